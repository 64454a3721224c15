package page

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
	"letopis/internal/text/textfile"
)

// Dir is the folder of a site that holds its pages.
const Dir = "content"

// A file is a Markdown file as its name describes it.
type file struct {
	path, key, lang string
}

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

// walk lists dir. Within are the folders being listed, dir last, by the names
// that they have with every symbolic link followed.
func (s *survey) walk(dir string, within []string) {
	entries, err := fs.ReadDir(s.fsys, dir)
	if err != nil {
		s.problems.Fail(diag.Pos{File: dir}, "cannot read the folder: "+textfile.Cause(err), "check that you may read it")
		return
	}
	first := len(s.files)
	var folders [][2]string
	for _, entry := range entries {
		name, actual, mode := dir+"/"+entry.Name(), within[len(within)-1]+"/"+entry.Name(), entry.Type()
		if IsLitter(entry.Name()) || name == Dir+"/archive" || path.Ext(name) == ".lock" {
			continue
		}
		if mode&fs.ModeSymlink != 0 {
			if actual, mode, err = follow(s.fsys, actual, within); err != nil {
				s.problems.Warn(diag.Pos{File: name}, "this symbolic link is skipped: "+textfile.Cause(err), "put the file itself here")
				continue
			}
		}
		switch ext := strings.ToLower(path.Ext(name)); {
		case mode.IsDir():
			folders = append(folders, [2]string{name, actual})
		case !mode.IsRegular():
			s.problems.Warn(diag.Pos{File: name}, "this is skipped: it is neither a file nor a folder", "move it out of "+Dir)
		case ext == ".md" || ext == ".markdown":
			if s.addPage(name); entry.Type().IsRegular() {
				s.entries[name] = entry
			}
		default:
			s.addAsset(name)
		}
	}
	nameFolderPages(s.files[first:])
	for _, folder := range folders {
		s.walk(folder[0], append(within, folder[1]))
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

func assetName(name string) string { return norm.NFC.String(strings.TrimPrefix(name, Dir+"/")) }

func (s *survey) addAsset(name string) {
	if lower := strings.ToLower(name); strings.HasSuffix(lower, ".md.txt") || strings.HasSuffix(lower, ".mdx") {
		s.problems.Warn(diag.Pos{File: name}, "this file is published as it is, not as a page", "to make it a page, end its name in .md")
	}
	s.assets = append(s.assets, Asset{name, assetName(name)})
}

// otherLanguages are suffixes that surely name a language; most pairs of
// letters, such as "tf" and "js", do not.
var otherLanguages = strings.Fields("ru en uk be kk de fr es it pt nl cs tr zh ja ko ar he")

func (s *survey) addPage(name string) {
	f := file{path: name, key: assetName(strings.TrimSuffix(name, path.Ext(name))), lang: s.languages[0]}
	ext := path.Ext(f.key)
	switch lang := strings.ToLower(strings.TrimPrefix(ext, ".")); {
	case slices.Contains(s.languages, lang):
		f.key, f.lang = strings.TrimSuffix(f.key, ext), lang
	case slices.Contains(otherLanguages, lang):
		s.problems.Warn(diag.Pos{File: name}, fmt.Sprintf("this page is skipped: %q is not one of the site's languages", lang),
			"add it to languages in letopis.yaml, or rename the file")
		return
	}
	s.files = append(s.files, f)
}

// nameFolderPages gives the folder's key to the files of one folder that stand
// for it: index.md, Hugo's _index.md, or with neither GitHub's README.md.
func nameFolderPages(files []file) {
	for _, names := range [][]string{{"index", "_index"}, {"readme"}} {
		found := false
		for i, f := range files {
			if dir, base := path.Split(f.key); slices.Contains(names, strings.ToLower(base)) {
				files[i].key, found = strings.TrimSuffix(dir, "/"), true
			}
		}
		if found {
			return
		}
	}
}

// routeName makes one part of an address from a file's name or a slug: lower
// case, with hyphens for spaces and for what a URL or Windows would trip over.
func routeName(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark, unicode.So) && !strings.ContainsRune("-_.+@~", r)
	})
	return strings.Trim(strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "-" }), "-"), ".")
}

func route(key, slug string) string {
	if key == "" {
		return ""
	}
	parts := strings.Split(key, "/")
	for i, part := range parts {
		if parts[i] = routeName(part); parts[i] == "" {
			parts[i] = fmt.Sprintf("%x", part)
		}
	}
	if slug != "" {
		parts[len(parts)-1] = slug
	}
	return strings.Join(parts, "/") + "/"
}

// maxLinks is how many symbolic links one path may pass through, as in Linux.
const maxLinks = 40

// follow returns what a symbolic link leads to, if that is a visible part of
// the site and not a folder that the link is within.
func follow(fsys fs.FS, name string, within []string) (string, fs.FileMode, error) {
	actual, mode := ".", fs.ModeDir
	rest := strings.Split(name, "/")
	for links := 0; len(rest) > 0; {
		part := rest[0]
		next := path.Join(actual, part)
		rest = rest[1:]
		if !fs.ValidPath(next) {
			return "", 0, errors.New("it leads out of the site")
		}
		if strings.HasPrefix(part, ".") && strings.Trim(part, ".") != "" {
			return "", 0, errors.New("it leads to a hidden file")
		}
		info, err := fs.Lstat(fsys, next)
		if err != nil {
			return "", 0, err
		}
		if info.Mode()&fs.ModeSymlink == 0 {
			actual, mode = next, info.Mode().Type()
			continue
		}
		target, err := fs.ReadLink(fsys, next)
		target = strings.ReplaceAll(target, `\`, "/")
		switch links++; {
		case err != nil:
			return "", 0, err
		case links > maxLinks:
			return "", 0, errors.New("it leads in a circle")
		case path.IsAbs(target) || strings.Contains(target, ":/"):
			return "", 0, errors.New("it is an absolute path, which leads out of the site")
		}
		rest = append(strings.Split(target, "/"), rest...)
	}
	if actual == "." || slices.ContainsFunc(within, func(dir string) bool { return strings.HasPrefix(dir+"/", actual+"/") }) {
		return "", 0, errors.New("it leads in a circle")
	}
	return actual, mode, nil
}
