package archive

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"letopis/internal/history/source"
	"letopis/internal/text/textfile"
)

const (
	// busyFile is locked by the one Store that may write. The system frees the
	// lock when its holder dies, so a file left behind means nothing.
	busyFile = Dir + "/.busy"
	// partialFile is where every file is written before it takes its place.
	partialFile = Dir + "/.partial"
	// lockPoll is how often a waiting Store tries the lock again.
	lockPoll = 100 * time.Millisecond
)

// A Store writes a site's archive and lock. A file is replaced whole or not at
// all, and only when its bytes change. A Store never leaves the site's folder,
// and neither reads nor writes the sample. It is for one goroutine.
type Store struct {
	root *os.Root
	busy *flock.Flock
}

// OpenStore takes the site's archive for writing. If another process has it,
// OpenStore calls waiting once and waits for as long as ctx lasts.
func OpenStore(ctx context.Context, siteDir string, waiting func()) (*Store, error) {
	root, err := os.OpenRoot(siteDir)
	if err != nil {
		return nil, err
	}
	s := &Store{root: root, busy: flock.New(filepath.Join(siteDir, busyFile))}
	for first := true; ; first = false {
		locked, err := s.tryLock()
		if err != nil {
			root.Close()
			return nil, writeProblem(busyFile, err)
		}
		if locked {
			_ = root.Remove(partialFile) // left by a fetch that was killed
			return s, nil
		}
		if first {
			waiting()
		}
		select {
		case <-ctx.Done():
			root.Close()
			return nil, ctx.Err()
		case <-time.After(lockPoll):
		}
	}
}

func (s *Store) tryLock() (bool, error) {
	if err := s.root.MkdirAll(Dir, 0o777); err != nil {
		return false, err
	}
	// Package flock opens the file by its path, outside root. So root must first
	// confirm that no symbolic link leads that path out of the site.
	if _, err := s.root.Stat(busyFile); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false, err
	}
	if locked, err := s.busy.TryLock(); !locked {
		return false, err
	}
	// The last holder may have removed the file after it was opened here. A lock on
	// a removed file keeps nobody out, so the caller must then try again.
	held, err := s.busy.Stat()
	if named, gone := s.root.Stat(busyFile); err == nil && gone == nil && os.SameFile(held, named) {
		return true, nil
	}
	return false, s.busy.Unlock()
}

// Close lets the next writer in, and leaves no file of its own behind.
func (s *Store) Close() error {
	stillThere := s.root.Remove(busyFile) != nil // Windows removes no open file
	err := s.busy.Unlock()
	if stillThere {
		_ = s.root.Remove(busyFile)
	}
	return errors.Join(err, s.root.Close())
}

// Archive returns a reader of the site as it is now.
func (s *Store) Archive() *Archive { return Open(s.root.FS()) }

// Thread returns a stored thread, or nil.
func (s *Store) Thread(ref source.Thread) (*Thread, error) {
	return read(s.root.FS(), path.Join(Dir, threadFile(ref)), decodeThread)
}

// Threads is Archive.Threads for the site as it is now.
func (s *Store) Threads() (map[source.Thread]*Thread, error) { return s.Archive().Threads() }

// Lineage returns a stored lineage, or nil.
func (s *Store) Lineage(home source.Home) (*Lineage, error) {
	return read(s.root.FS(), path.Join(Dir, lineageFile(home)), decodeLineage)
}

// Lock returns the site's own pins, for the caller to change.
func (s *Store) Lock() (Lock, error) {
	lock, err := read(s.root.FS(), LockFile, decodeLock)
	if lock == nil {
		lock = Lock{}
	}
	return lock, err
}

// PutThread stores a thread under the name that the content gives it, and
// reports whether its file changed.
func (s *Store) PutThread(ref source.Thread, thread Thread) (bool, error) {
	thread.Format = Format
	return putJSON(s, threadFile(ref), &thread, decodeThread)
}

// PutLineage is PutThread for a paragraph's home.
func (s *Store) PutLineage(home source.Home, lineage Lineage) (bool, error) {
	lineage.Format, lineage.Home = Format, home.Public()
	return putJSON(s, lineageFile(home), &lineage, decodeLineage)
}

// PutLock replaces the site's own pins. A site that never had any gets no file.
func (s *Store) PutLock(lock Lock) error {
	if _, err := s.root.Stat(LockFile); errors.Is(err, fs.ErrNotExist) && len(lock) == 0 {
		return nil
	}
	_, err := put(s, LockFile, lock.encode(), decodeLock)
	return err
}

// CheckedThread notes that the stored thread was found current on a day.
func (s *Store) CheckedThread(ref source.Thread, day time.Time) error {
	return s.check(threadFile(ref), day)
}

// CheckedLineage is CheckedThread for a paragraph's home.
func (s *Store) CheckedLineage(home source.Home, day time.Time) error {
	return s.check(lineageFile(home), day)
}

// PutServer notes the server of the sources that the site names without one.
func (s *Store) PutServer(server source.Server) error {
	return s.editChecked(func(days *checked) { days.Server = server })
}

func (s *Store) check(file string, day time.Time) error {
	return s.editChecked(func(days *checked) { days.Days[file] = day.UTC().Format(time.DateOnly) })
}

func (s *Store) editChecked(edit func(*checked)) error {
	days, err := read(s.root.FS(), path.Join(Dir, checkedFile), decodeChecked)
	if err != nil {
		return err
	}
	if days = cmp.Or(days, &checked{}); days.Days == nil {
		days.Days = map[string]string{}
	}
	days.Format = Format
	edit(days)
	_, err = putJSON(s, checkedFile, days, decodeChecked)
	return err
}

func putJSON[T any](s *Store, file string, value *T, decode func([]byte) (*T, error)) (bool, error) {
	data, err := encode(value)
	if err != nil {
		return false, writeProblem(path.Join(Dir, file), err)
	}
	return put(s, path.Join(Dir, file), data, decode)
}

// put replaces a file and reports whether it changed. It refuses data that it could
// not read back, and never overwrites a file that is damaged or of a newer format.
func put[T any](s *Store, name string, data []byte, decode func([]byte) (T, error)) (bool, error) {
	if _, err := decode(data); err != nil {
		return false, senselessProblem(name, err)
	}
	same := false
	if _, err := read(s.root.FS(), name, func(old []byte) (T, error) {
		same = sameText(old, data)
		return decode(old)
	}); err != nil || same {
		return false, err
	}
	if err := textfile.Replace(s.root, name, partialFile, data); err != nil {
		return false, writeProblem(name, err)
	}
	return true, nil
}
