package lesson

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/page"
	"letopis/internal/page/config"
)

// A Found is a lesson's folder, made into a site of its own. That site holds
// just what the lesson's download would, so a lab that works for its writer
// works for its readers.
type Found struct {
	Name string
	// Shown is the folder as messages name it, and Origin says where it is from.
	Shown, Origin string
	Site          fs.FS
}

// Dir is the lesson's folder within Site.
func (f *Found) Dir() string { return Home + "/" + f.Name }

// Find returns the lab that a reader asks for. A name with a slash is a folder.
// A bare name is a lesson of the site in siteDir, or else a folder in the current
// one, or else a lesson of builtIn, which is a site of labs.
func Find(name, siteDir string, builtIn fs.FS) (*Found, error) {
	if name == "." || name == ".." || strings.ContainsAny(name, `/\`) {
		if !hasIndex(name) {
			return nil, diag.Failure(fmt.Sprintf("%q is not a lesson's folder", name),
				"name the folder that holds index.ru.md or index.en.md, and lab/; unpack a download first")
		}
		return inFolder(name, nil)
	}
	inSite := labFolders(siteDir)
	switch dirs := inSite[name]; {
	case len(dirs) > 1:
		return nil, diag.Failure(fmt.Sprintf("the site has several labs called %q", name),
			"name one by its folder: "+strings.Join(dirs, ", "))
	case len(dirs) == 1:
		var renamed map[string]string
		if cfg, problems := config.Load(os.DirFS(siteDir)); !problems.Failed() {
			renamed = map[string]string{"index.md": "index." + cfg.Languages[0] + ".md"}
		}
		return inFolder(dirs[0], renamed)
	case name != "" && hasIndex(name):
		return inFolder(name, nil)
	case slices.Contains(labsOf(builtIn), name):
		found := &Found{Name: name, Shown: name, Origin: "built in"}
		return found, found.pack(builtIn, found.Dir(), nil)
	}
	known := slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(labsOf(builtIn), maps.Keys(inSite)))))
	return nil, diag.Failure(fmt.Sprintf("there is no lab called %q", name),
		diag.Suggest(name, known)+"\na downloaded lab runs from its folder, as in \"letopis lab ./FOLDER\"; "+
			"a lesson with no lab/ folder has no lab")
}

// labsOf names the lessons in a site of labs.
func labsOf(labs fs.FS) []string {
	entries, _ := fs.ReadDir(labs, Home) // without that folder, the site has no labs
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names
}

func hasIndex(dir string) bool {
	entries, _ := os.ReadDir(dir) // what cannot be read is no lesson
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		return strings.HasPrefix(entry.Name(), "index.") && strings.HasSuffix(entry.Name(), ".md")
	})
}

// labFolders finds the site's folders that hold a page and a lab, by name.
func labFolders(siteDir string) map[string][]string {
	found := map[string][]string{}
	_ = filepath.WalkDir(filepath.Join(siteDir, page.Dir), func(name string, entry fs.DirEntry, err error) error {
		if dir := filepath.Dir(name); err == nil && entry.IsDir() && entry.Name() == LabDir && hasIndex(dir) {
			found[filepath.Base(dir)] = append(found[filepath.Base(dir)], dir)
		}
		return nil
	})
	return found
}

func inFolder(dir string, renamed map[string]string) (*Found, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	// A lesson takes its name from its folder, even when that is "." or a link.
	resolved, err := filepath.Abs(dir)
	if err == nil {
		resolved, err = filepath.EvalSymlinks(resolved)
	}
	if err != nil {
		return nil, err
	}
	found := &Found{Name: filepath.Base(resolved), Shown: filepath.ToSlash(filepath.Clean(dir)), Origin: "from " + dir}
	return found, found.pack(root.FS(), ".", renamed)
}

// pack makes Site by zipping the folder, exactly as for its download.
func (f *Found) pack(fsys fs.FS, dir string, renamed map[string]string) error {
	packed, err := Zip(fsys, dir, f.Dir(), renamed)
	if err == nil {
		f.Site, err = zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	}
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", f.Shown, err)
	}
	return nil
}
