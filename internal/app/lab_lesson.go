package app

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"letopis"
	"letopis/internal/diag"
	"letopis/internal/guide/lesson"
	"letopis/internal/page/config"
	"letopis/internal/site"
)

// labSiteDir is where a lesson's folder goes in the site that is made of it.
const labSiteDir = lesson.Home + "/"

// A foundLesson is a lesson's folder, made into a site of its own. That site
// holds just what the lesson's download would, so a lab that works for its
// writer works for its readers.
type foundLesson struct {
	name string
	// shown is the folder as messages name it, and origin says where it is from.
	shown, origin string
	site          fs.FS
}

// findLesson takes anything with a slash for a folder. A bare name is a lesson
// of the site, or else a folder here, or else a built-in lesson.
func findLesson(siteDir, name string) (*foundLesson, error) {
	if name == "." || name == ".." || strings.ContainsAny(name, `/\`) {
		if !hasIndex(name) {
			return nil, diag.Failure(fmt.Sprintf("%q is not a lesson's folder", name),
				"name the folder that holds index.ru.md or index.en.md, and lab/; unpack a download first")
		}
		return lessonInFolder(name, nil)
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
		return lessonInFolder(dirs[0], renamed)
	case name != "" && hasIndex(name):
		return lessonInFolder(name, nil)
	case slices.Contains(builtInLabs(), name):
		found := &foundLesson{name: name, shown: name, origin: "built in"}
		return found, found.pack(letopis.Labs, labSiteDir+name, nil)
	}
	known := slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(builtInLabs(), maps.Keys(inSite)))))
	return nil, diag.Failure(fmt.Sprintf("there is no lab called %q", name),
		diag.Suggest(name, known)+"\na downloaded lab runs from its folder, as in \"letopis lab ./FOLDER\"; a lesson with no lab/ folder has no lab")
}

// builtInLabs names the labs that the binary carries.
func builtInLabs() []string {
	entries, _ := fs.ReadDir(letopis.Labs, lesson.Home) // go:embed fails the build without it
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
	_ = filepath.WalkDir(filepath.Join(siteDir, "content"), func(name string, entry fs.DirEntry, err error) error {
		if dir := filepath.Dir(name); err == nil && entry.IsDir() && entry.Name() == lesson.LabDir && hasIndex(dir) {
			found[filepath.Base(dir)] = append(found[filepath.Base(dir)], dir)
		}
		return nil
	})
	return found
}

func lessonInFolder(dir string, renamed map[string]string) (*foundLesson, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	found := &foundLesson{name: filepath.Base(realPath(dir)), shown: filepath.ToSlash(filepath.Clean(dir)), origin: "from " + dir}
	return found, found.pack(root.FS(), ".", renamed)
}

func (f *foundLesson) pack(fsys fs.FS, dir string, renamed map[string]string) error {
	packed, err := lesson.Zip(fsys, dir, labSiteDir+f.name, renamed)
	if err == nil {
		f.site, err = zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	}
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", f.shown, err)
	}
	return nil
}

// plan checks the lesson, and names its files as the reader knows them.
func (f *foundLesson) plan(base string) (*site.Site, diag.List) {
	planned, problems := plan(f.site, site.Options{BaseURL: base, Drafts: true, Lab: true}, false)
	shown := strings.NewReplacer(labSiteDir+f.name+"/", f.shown+"/")
	for i, p := range problems {
		problems[i].File, problems[i].Hint = path.Clean(shown.Replace(p.File)), shown.Replace(p.Hint)
	}
	return planned, problems
}

// page returns the lesson in a language. With none given, that is the language
// of the reader's locale, or else whichever the lesson has.
func (f *foundLesson) page(planned *site.Site, lang string) (*site.Entry, error) {
	versions := map[string]*site.Entry{}
	for _, e := range planned.Entries {
		if e.Lesson != nil && e.Lesson.Dir == labSiteDir+f.name && e.Lesson.HasLab {
			versions[e.Lang] = e
		}
	}
	languages := slices.Sorted(maps.Keys(versions))
	switch {
	case len(versions) == 0:
		return nil, diag.Failure(f.shown+" has no lab",
			`a lab is a page with "kind: lesson" and, beside it, lab/STEP.check.sh and lab/STEP.solve.sh for each step`)
	case lang == "":
		locale, _, _ := strings.Cut(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")), "_")
		return cmp.Or(versions[locale], versions[languages[0]]), nil
	case versions[lang] == nil:
		return nil, diag.Failure(fmt.Sprintf("the lesson is not written in %q", lang),
			"use --lang "+strings.Join(languages, " or --lang "))
	}
	return versions[lang], nil
}
