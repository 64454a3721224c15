package page

import (
	"errors"
	"hash/maphash"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/sourcegraph/conc/iter"

	"letopis/internal/diag"
	"letopis/internal/text/textfile"
)

// A Loader loads a site's content, and remembers it: a later Load parses only
// the files that changed, and returns the same *Page for a page whose file and
// translations did not. The zero value is ready to use; it is not safe for
// concurrent use.
type Loader struct {
	// Parsed is how many files the last Load had to parse.
	Parsed int

	known map[file]*loaded
}

// loaded is one file's page, and how to tell that the file is still the same.
type loaded struct {
	info fs.FileInfo
	// settled says that the file was old enough, when read, for info to show any later change.
	settled bool
	// sum is the hash of the text, under seed.
	sum uint64
	// reading holds the problems of getting the text; problems adds those of parsing it.
	reading, problems diag.List
	// own is the page as its file has it. whole adds what it inherits from versions.
	own, whole *Page
	versions   []*Page
}

var seed = maphash.MakeSeed()

// settling is the coarsest step in which a file system keeps times (FAT's). A
// file read sooner than that after a change can change again at the same time.
const settling = 2 * time.Second

// Load reads content/ in the site at the root of fsys. A file with problems is
// still a page, as far as it could be read, so that links to it resolve.
func (l *Loader) Load(fsys fs.FS, languages []string) (*Content, diag.List) {
	s := survey{fsys: fsys, languages: languages, entries: make(map[string]fs.DirEntry, len(l.known))}
	actual, _, err := follow(fsys, Dir, nil)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		s.problems.Fail(diag.Pos{}, "there is no "+Dir+" folder here",
			`name the site's folder with --site, or start one with "letopis init"`)
	case err != nil:
		s.problems.Fail(diag.Pos{File: Dir}, "cannot read the folder: "+textfile.Cause(err),
			"put the folder itself in the site")
	default:
		s.walk(Dir, []string{actual})
	}
	slices.SortFunc(s.files, func(a, b file) int { return strings.Compare(a.path, b.path) })
	s.settleNames()
	s.warnOfOtherFolders()
	for _, file := range foreignSettings {
		warnOfExclusions(fsys, file, &s.problems)
	}

	all := l.loadFiles(&s)
	completeAll(all, languages)
	content := &Content{Pages: make([]*Page, 0, len(all))}
	material := lessonMaterial(all)
	for _, f := range all {
		if slices.ContainsFunc(material, func(dir string) bool { return strings.HasPrefix(f.own.Path, dir) }) {
			s.addAsset(f.own.Path)
			continue
		}
		content.Pages = append(content.Pages, f.whole)
		s.problems.Add(f.problems)
	}
	s.problems.Add(warnOfHeldBack(content.Pages))
	s.problems.Add(checkManuals(content.Pages))
	content.Assets = s.assets
	slices.SortFunc(content.Assets, func(a, b Asset) int { return strings.Compare(a.Path, b.Path) })
	return content, s.problems
}

func (l *Loader) loadFiles(s *survey) []*loaded {
	all := iter.Map(s.files, func(f *file) *loaded { return s.loadFile(*f, l.known[*f]) })
	known := make(map[file]*loaded, len(s.files))
	l.Parsed = 0
	for i, f := range s.files {
		known[f] = all[i]
		if all[i] != l.known[f] {
			l.Parsed++
		}
	}
	l.known = known
	return all
}

// loadFile parses a file, or returns before if the file's text has not changed.
func (s *survey) loadFile(f file, before *loaded) *loaded {
	info, err := s.stat(f.path)
	if err == nil && before != nil && before.settled && sameFile(info, before.info) {
		return before
	}
	settled := err == nil && !info.ModTime().IsZero() && time.Since(info.ModTime()) > settling
	text, problems := textfile.Read(s.fsys, f.path)
	now, sum := before, maphash.String(seed, text)
	if before == nil || sum != before.sum || !slices.Equal(problems, before.reading) {
		own, found := parse(f, text)
		now = &loaded{sum: sum, own: own, reading: problems, problems: slices.Concat(problems, found)}
	}
	now.info, now.settled = info, settled && len(problems) == 0
	return now
}

// sameFile notices, where the system can tell, another file renamed into place.
func sameFile(a, b fs.FileInfo) bool {
	return a.Size() == b.Size() && a.ModTime().Equal(b.ModTime()) && (a.Sys() == nil || os.SameFile(a, b))
}

// lessonMaterial lists the folders whose Markdown is a lesson's to hand out or
// run, and not pages.
func lessonMaterial(all []*loaded) []string {
	var dirs []string
	for _, f := range all {
		if dir := path.Dir(f.own.Path); f.whole.Kind == Lesson {
			dirs = append(dirs, dir+"/files/", dir+"/lab/")
		}
	}
	return dirs
}
