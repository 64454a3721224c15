// Package listing keeps all the threads of a repository in the cache, and reads them
// back one at a time. Package fetch fills it. Losing it costs only quota.
//
//	listings/SERVER/OWNER/REPO/48.json        a Thread
//	listings/SERVER/OWNER/REPO/bookmark.json  the Bookmark: how far each list was read
//	listings/erased.json                      the comments that no listing may hold
//
// Every file is replaced whole, and threads are written before the bookmark that passes
// them. So a listing that is killed goes on where it was, and can be read while it grows.
package listing

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"letopis/internal/diag"
)

const (
	// version changes whenever what is kept does. A listing of another version is made anew.
	version      = 1
	rootFolder   = "listings"
	bookmarkFile = "bookmark.json"
	lockPoll     = 100 * time.Millisecond
)

// A Listing is the threads of one repository.
type Listing struct{ root, dir string }

// At returns the listing of the repository OWNER/NAME in a cache's folder, which need not
// have it yet. The names of the server and the repository must be fit for a path.
func At(cache, server, repo string) *Listing {
	root := filepath.Join(cache, rootFolder)
	return &Listing{root, filepath.Join(root, server, filepath.FromSlash(strings.ToLower(repo)))}
}

// A Bookmark says how far a repository has been listed.
type Bookmark struct {
	Version int `json:"version"`
	// RepoID is GitHub's number for the repository, whose name may pass to another.
	RepoID int64 `json:"repo_id,omitempty"`
	// Complete says that every list has been read to its end at least once.
	Complete bool `json:"complete,omitempty"`
	// Since holds the latest time of change that was seen in each list, by the list's path.
	Since map[string]time.Time `json:"since"`
	// Pulls holds the pull requests whose Branch is yet to be read, with their times of change.
	Pulls map[int]time.Time `json:"pulls"`
	// PullsRead counts the items of the list of pull requests that were read in search of those.
	PullsRead int `json:"pulls_read,omitempty"`
	// Recount holds the threads that have changed, and whose comments are yet to be counted.
	Recount map[int]bool `json:"recount"`
}

// Bookmark says how far the listing has come. One that cannot be read is at the start.
func (l *Listing) Bookmark() *Bookmark {
	var b Bookmark
	err := readJSON(filepath.Join(l.dir, bookmarkFile), &b)
	if err != nil || b.Version != version || b.Since == nil || b.Pulls == nil || b.Recount == nil {
		return &Bookmark{
			Version: version, Since: map[string]time.Time{}, Pulls: map[int]time.Time{}, Recount: map[int]bool{},
		}
	}
	return &b
}

// Threads yields the threads by number. It holds only one in memory, and ends with
// the first error.
func (l *Listing) Threads() iter.Seq2[*Thread, error] {
	return func(yield func(*Thread, error) bool) {
		numbers, err := l.numbers()
		if err != nil {
			yield(nil, err)
			return
		}
		for _, number := range numbers {
			t, err := l.Thread(number)
			if err != nil {
				yield(nil, err)
				return
			}
			if t != nil && !yield(t, nil) {
				return
			}
		}
	}
}

func (l *Listing) numbers() ([]int, error) {
	entries, err := os.ReadDir(l.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, problem(err)
	}
	var numbers []int
	for _, entry := range entries {
		if number, err := strconv.Atoi(strings.TrimSuffix(entry.Name(), ".json")); err == nil {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return numbers, nil
}

// Thread returns the thread with a number, or nil if the listing has none.
func (l *Listing) Thread(number int) (*Thread, error) {
	t, err := l.load(number)
	if err != nil || !t.isDescribed() {
		return nil, err
	}
	return t, nil
}

func (l *Listing) file(number int) string { return filepath.Join(l.dir, strconv.Itoa(number)+".json") }

// load gives an empty thread for one that is not there. If the file is damaged, as by a
// power cut, it removes the bookmark, so that the next listing starts afresh.
func (l *Listing) load(number int) (*Thread, error) {
	t := &Thread{Number: number}
	err := readJSON(l.file(number), t)
	if errors.Is(err, errDamaged) {
		_ = os.Remove(filepath.Join(l.dir, bookmarkFile)) // if this fails, the same error comes again
		return nil, diag.Failure(err.Error(), "run the command again: it will list the repository anew")
	}
	return t, problem(err)
}

// Lock takes the right to fill the listing, until unlock is called. If another process
// has it, Lock calls waiting once and waits for as long as ctx lasts.
func (l *Listing) Lock(ctx context.Context, waiting func()) (unlock func(), err error) {
	if err := os.MkdirAll(l.dir, 0o700); err != nil {
		return nil, problem(err)
	}
	lock := flock.New(filepath.Join(l.dir, lockFile))
	locked, err := lock.TryLock()
	if err == nil && !locked {
		waiting()
		_, err = lock.TryLockContext(ctx, lockPoll)
	}
	if err != nil {
		return nil, cmp.Or(ctx.Err(), problem(err))
	}
	return func() { _ = lock.Close() }, nil
}

var errDamaged = errors.New("is damaged")

// readJSON leaves the value as it is for a file that does not exist.
func readJSON[T any](file string, value *T) error {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil && json.Unmarshal(data, value) != nil {
		return fmt.Errorf("the cache's file %s %w", file, errDamaged)
	}
	return err
}

func problem(err error) error {
	if err == nil {
		return nil
	}
	return diag.Failure("cannot use the cache of threads: "+err.Error(),
		"make that folder writable or free some space; on Linux, XDG_CACHE_HOME moves the cache")
}
