// Package archive holds what fetch stored: threads, paragraph lineages, manuals, the
// quoted passages of works, the day on which each was last checked, and the pins of cards.
//
//	content/archive/threads/OWNER/REPO/48.json   a Thread
//	content/archive/paragraphs/NAME-HASH.json    a Lineage
//	content/archive/manuals/NAME-HASH/           a Manual, and a ManualPage for each of its pages
//	content/archive/manuals/withheld.json        the comments that no manual may show
//	content/archive/quoted/NAME-HASH.json        a Work
//	content/archive/checked.json                 the last-checked days
//	content/quotes.lock                          the Lock
//	content/archive/sample/                      the same files, for the sample story
//
// The sample's folder is read for whatever the site's own files lack and is
// never written, so fetching leaves it alone and removing it removes the sample.
//
// An Archive reads and a Store writes. Every file states its Format; one that
// is damaged or newer is a diag.Problem, and is never overwritten.
package archive

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"strings"
	"sync"
	"time"

	"letopis/internal/history/source"
)

// Where the archive lies in a site.
const (
	Dir       = "content/archive"
	SampleDir = Dir + "/sample"
	LockFile  = "content/quotes.lock"
)

// An Archive reads a site's stored sources, each file once and on demand. It
// is safe for concurrent use. What it returns is shared: do not change it.
type Archive struct {
	fsys     fs.FS
	threads  memo[*Thread]
	lineages memo[*Lineage]
	works    memo[*Work]
	days     memo[*checked]
	locks    memo[Lock]

	manuals     memo[*Manual]
	manualPages memo[*ManualPage]
}

// Open returns the archive of the site whose root is fsys.
func Open(fsys fs.FS) *Archive { return &Archive{fsys: fsys} }

// Thread returns a stored thread, or nil when it has not been fetched.
func (a *Archive) Thread(ref source.Thread) (*Thread, error) {
	file := threadFile(ref)
	return a.threads.get(file, func() (*Thread, error) { return find(a.fsys, file, decodeThread) })
}

// Threads returns every stored thread, by the name under which it is stored. If some
// files cannot be read, it returns the rest together with the first one's problem.
func (a *Archive) Threads() (map[source.Thread]*Thread, error) {
	threads := map[source.Thread]*Thread{}
	var first error
	_ = fs.WalkDir(a.fsys, path.Join(Dir, threadsDir), func(name string, _ fs.DirEntry, err error) error {
		if err != nil && !errors.Is(err, fs.ErrNotExist) && first == nil {
			first = fileProblem(name, "cannot be read", err, "check that you may read it")
		}
		if ref, ok := threadOfFile(strings.TrimPrefix(name, Dir+"/")); ok {
			if thread, err := read(a.fsys, path.Join(Dir, threadFile(ref)), decodeThread); thread != nil {
				threads[ref] = thread
			} else if first == nil {
				first = err
			}
		}
		return nil
	})
	return threads, first
}

// Lineage returns a paragraph's stored history in one home, or nil when it
// has not been fetched.
func (a *Archive) Lineage(home source.Home) (*Lineage, error) {
	file := lineageFile(home)
	return a.lineages.get(file, func() (*Lineage, error) { return find(a.fsys, file, decodeLineage) })
}

// ThreadChecked returns midnight UTC of the day on which fetch last saw the
// thread, or zero when that is unknown.
func (a *Archive) ThreadChecked(ref source.Thread) (time.Time, error) {
	return a.checked(threadFile(ref))
}

// LineageChecked is ThreadChecked for a paragraph's home.
func (a *Archive) LineageChecked(home source.Home) (time.Time, error) {
	return a.checked(lineageFile(home))
}

// Server returns the server on which fetch found the sources that the site names
// without one. It is empty for a site that has used none but the default server.
func (a *Archive) Server() (source.Server, error) {
	days, err := a.checkedIn(Dir)
	if days == nil {
		return "", err
	}
	return days.Server, nil
}

func (a *Archive) checkedIn(dir string) (*checked, error) {
	return a.days.get(dir, func() (*checked, error) { return read(a.fsys, path.Join(dir, checkedFile), decodeChecked) })
}

func (a *Archive) checked(file string) (time.Time, error) {
	for _, dir := range []string{Dir, SampleDir} {
		days, err := a.checkedIn(dir)
		if err != nil {
			return time.Time{}, err
		}
		if days != nil && days.Days[file] != "" {
			return time.Parse(time.DateOnly, days.Days[file])
		}
	}
	return time.Time{}, nil
}

// Lock returns the pins of the site's quotations; none is an empty Lock.
func (a *Archive) Lock() (Lock, error) {
	return a.locks.get(LockFile, func() (Lock, error) {
		all := Lock{}
		for _, name := range []string{path.Join(SampleDir, path.Base(LockFile)), LockFile} {
			lock, err := read(a.fsys, name, decodeLock)
			if err != nil {
				return nil, err
			}
			maps.Copy(all, lock)
		}
		return all, nil
	})
}

// find reads a source's file from the site's own archive, or else the sample's.
func find[T any](fsys fs.FS, file string, decode func([]byte) (*T, error)) (*T, error) {
	if value, err := read(fsys, path.Join(Dir, file), decode); value != nil || err != nil {
		return value, err
	}
	return read(fsys, path.Join(SampleDir, file), decode)
}

// read gives the zero T for a file that does not exist.
func read[T any](fsys fs.FS, name string, decode func([]byte) (T, error)) (T, error) {
	var none T
	data, err := fs.ReadFile(fsys, name)
	if errors.Is(err, fs.ErrNotExist) {
		return none, nil
	}
	if err != nil {
		return none, fileProblem(name, "cannot be read", err,
			"check that it is a file inside the site and that you may read it")
	}
	value, err := decode(data)
	if err != nil {
		return none, decodeProblem(name, data, err)
	}
	return value, nil
}

// A memo computes each key's value once, and different keys in parallel.
type memo[T any] struct{ once sync.Map }

func (m *memo[T]) get(key string, compute func() (T, error)) (T, error) {
	once, _ := m.once.LoadOrStore(key, sync.OnceValues(compute))
	return once.(func() (T, error))()
}
