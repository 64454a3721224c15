package archive

import (
	"io/fs"
	"path"
	"strings"
	"time"
)

const (
	manualsDir = "manuals"
	pagesDir   = "pages"
	nextDir    = "next"
	indexFile  = "index.json"
)

// manualDir is the folder of the manual whose front page has a key.
func manualDir(key string) string {
	return path.Join(manualsDir, labelled(path.Base(key), longestManualLabel, strings.ToLower(key)))
}

// pageFile is a page's file in its manual's folder. The folder is flat, since the repository's
// own paths may be too long for Windows, or differ only in case.
func pageFile(page string) string {
	label := path.Base(path.Dir(page)) + " " + path.Base(page)
	return path.Join(pagesDir, labelled(label, longestPageLabel, page)+".json")
}

// nextFile is where a page's new text waits until the index names its digest.
func nextFile(e ManualEntry) string { return path.Join(nextDir, e.Digest+".json") }

// Manual returns the index of the manual whose front page has a key, or nil when it has not been fetched.
func (a *Archive) Manual(key string) (*Manual, error) {
	file := path.Join(manualDir(key), indexFile)
	return a.manuals.get(file, func() (*Manual, error) { return find(a.fsys, file, decodeManual) })
}

// ManualChecked is ThreadChecked for a manual. It is the day up to which an open thread is known to be open.
func (a *Archive) ManualChecked(key string) (time.Time, error) {
	return a.checked(path.Join(manualDir(key), indexFile))
}

// ManualPage returns one of the pages that a manual's index lists. It is never nil without an error.
func (a *Archive) ManualPage(key string, e ManualEntry) (*ManualPage, error) {
	return a.manualPages.get(key+"\n"+e.Path, func() (*ManualPage, error) {
		dir := path.Join(Dir, manualDir(key))
		if _, err := fs.Stat(a.fsys, path.Join(dir, indexFile)); err != nil {
			dir = path.Join(SampleDir, manualDir(key))
		}
		if page, err := readManualPage(a.fsys, dir, e); page != nil || err != nil {
			return page, err
		}
		return nil, fileProblem(path.Join(dir, pageFile(e.Path)), "is named in the manual's index", fs.ErrNotExist,
			"restore it from version control, or run `letopis fetch` to write it anew")
	})
}

// readManualPage gives nil for a page that has no file.
func readManualPage(fsys fs.FS, dir string, e ManualEntry) (*ManualPage, error) {
	for _, file := range []string{nextFile(e), pageFile(e.Path)} {
		if page, err := read(fsys, path.Join(dir, file), decodeManualPage); page != nil || err != nil {
			return page, err
		}
	}
	return nil, nil
}

// OwnThreads reports whether the Pull of a revision is the Number of one of the manual's threads.
func (m *Manual) OwnThreads() bool { return m.URL.OwnsThreads(m.ThreadsOf) }
