package page

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
	"letopis/internal/text/textfile"
)

// Dir is the folder of a site that holds its pages.
const Dir = "content"

// A survey is one walk over content/.
type survey struct {
	fsys      fs.FS
	languages []string
	files     []file
	// entries holds the pages that are not links. A listing may already have
	// their sizes and times, which saves asking for each.
	entries  map[string]fs.DirEntry
	assets   []Asset
	problems diag.List
}

// walk lists dir and the folders under it. within holds the real paths of dir's
// ancestors and then of dir, so that a symbolic link back into one is noticed.
func (s *survey) walk(dir string, within []string) {
	entries, err := fs.ReadDir(s.fsys, dir)
	if err != nil {
		s.problems.Fail(diag.Pos{File: dir}, "cannot read the folder: "+textfile.Cause(err), "check that you may read it")
		return
	}
	first := len(s.files)
	type folder struct{ name, actual string }
	var folders []folder
	for _, entry := range entries {
		name, actual, mode := dir+"/"+entry.Name(), within[len(within)-1]+"/"+entry.Name(), entry.Type()
		if isForeignSettings(name) {
			warnOfExclusions(s.fsys, name, &s.problems)
		}
		if IsLitter(entry.Name()) || name == Dir+"/archive" || path.Ext(name) == ".lock" {
			continue
		}
		if mode&fs.ModeSymlink != 0 {
			if actual, mode, err = follow(s.fsys, actual, within); err != nil {
				s.problems.Warn(diag.Pos{File: name}, "this symbolic link is skipped: "+textfile.Cause(err),
					"put the file itself here")
				continue
			}
		}
		switch {
		case mode.IsDir():
			folders = append(folders, folder{name, actual})
		case !mode.IsRegular():
			s.problems.Warn(diag.Pos{File: name}, "this is skipped: it is neither a file nor a folder",
				"move it out of "+Dir)
		case isMarkdown(name):
			if s.addPage(name); entry.Type().IsRegular() {
				s.entries[name] = entry
			}
		default:
			s.addAsset(name)
		}
	}
	nameFolderPages(s.files[first:])
	for _, f := range folders {
		s.walk(f.name, append(within, f.actual))
	}
}

func (s *survey) stat(name string) (fs.FileInfo, error) {
	if entry := s.entries[name]; entry != nil {
		return entry.Info()
	}
	return fs.Stat(s.fsys, name)
}

// IsLitter reports whether a file is one that editors and file managers leave
// behind, or a hidden one.
func IsLitter(name string) bool {
	name = strings.ToLower(name)
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#") ||
		strings.Contains(name, "___jb_") || strings.Contains(name, ".md.tmp") ||
		slices.Contains([]string{".swp", ".swo", ".swx", ".bak", ".orig", ".rej", ".tmp", ".crswap"}, path.Ext(name)) ||
		slices.Contains([]string{"thumbs.db", "desktop.ini", "__macosx", "4913"}, name) // Vim tests a folder with 4913
}

// UnderContent gives the path of one of the site's files from content/. It is in Unicode NFC,
// because macOS may decompose the letters of a file's name.
func UnderContent(name string) string { return norm.NFC.String(strings.TrimPrefix(name, Dir+"/")) }

func (s *survey) addAsset(name string) {
	if strings.HasSuffix(strings.ToLower(name), ".md.txt") {
		s.problems.Warn(diag.Pos{File: name}, "this file is published as it is, not as a page",
			"to make it a page, end its name in .md")
	}
	s.assets = append(s.assets, Asset{name, UnderContent(name)})
}
