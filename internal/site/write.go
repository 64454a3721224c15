package site

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gofrs/flock"

	"letopis/internal/diag"
)

const (
	// manifestName lists the files that the last build made, which are the
	// only ones that the next may replace or remove.
	manifestName = ".letopis-files"
	stagePrefix  = ".letopis-stage-"
)

// Written counts what Write did.
type Written struct{ Files, Changed, Removed int }

// Write brings the folder up to date with the site. It renders everything
// aside before it touches anything, so a failure to render leaves the folder
// as it was. It rewrites no file that is unchanged, and replaces or removes
// only files that an earlier build made. Two builds into one folder take turns.
func (s *Site) Write(dir string) (Written, diag.List) {
	out, err := openOutput(dir)
	if err != nil {
		return Written{}, diag.List{{Severity: diag.Error, Message: "cannot use the output folder: " + err.Error(),
			Hint: "give --out a folder that you can write to"}}
	}
	defer out.close()
	if problems := s.Render(out.keep); problems.Failed() {
		return Written{}, problems
	}
	if problems := out.checkWay(); problems.Failed() {
		return Written{}, problems
	}
	removed, err := out.commit()
	return Written{len(out.names), out.changed, removed}, asProblems([]error{err})
}

// An output is the folder being written, with the stage inside it.
type output struct {
	root *os.Root
	turn *flock.Flock
	// stage is the folder's name in root, and stageDir its path.
	stage, stageDir string
	// before holds the names in the last build's manifest.
	before map[string]bool

	mu      sync.Mutex
	names   []string
	changed int
}

func openOutput(dir string) (*output, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	// The lock is on the folder itself, since a file in it would be published.
	// Where folders cannot be locked, as on Windows, the build goes on without.
	turn := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	_ = turn.Lock()
	// A build that was killed leaves its stage behind.
	abandoned, _ := fs.Glob(root.FS(), stagePrefix+"*") // the pattern is sound
	for _, name := range abandoned {
		err = errors.Join(err, root.RemoveAll(name))
	}
	out := &output{root: root, turn: turn, stage: fmt.Sprint(stagePrefix, os.Getpid()), before: map[string]bool{}}
	out.stageDir = filepath.Join(dir, out.stage)
	if err = errors.Join(err, root.Mkdir(out.stage, 0o777)); err != nil {
		return nil, errors.Join(err, root.Close(), turn.Close())
	}
	manifest, _ := root.ReadFile(manifestName) // without a manifest, no file is removed
	for name := range strings.Lines(string(manifest)) {
		out.before[strings.TrimRight(name, "\r\n")] = true
	}
	return out, nil
}

func (o *output) close() {
	// A stage that cannot be removed now is removed by the next build.
	_ = o.root.RemoveAll(o.stage)
	_ = o.root.Close()
	_ = o.turn.Close()
}

// keep stages a file unless the folder has it already.
func (o *output) keep(name string, content io.ReadSeeker) error {
	same := o.before[name] && o.holds(name, content)
	o.mu.Lock()
	o.names = append(o.names, name)
	if !same {
		o.changed++
	}
	o.mu.Unlock()
	if same {
		return nil
	}
	return o.put(name, content)
}

// compareBuffers holds the memory in which two files are compared, a piece at a time.
var compareBuffers = sync.Pool{New: func() any { return new([2][64 << 10]byte) }}

// holds reports whether the folder's file of this name has the given content.
func (o *output) holds(name string, content io.Reader) bool {
	old, err := o.root.Open(name)
	if err != nil {
		return false
	}
	defer old.Close()
	buffers := compareBuffers.Get().(*[2][64 << 10]byte)
	defer compareBuffers.Put(buffers)
	for {
		n, oldErr := io.ReadFull(old, buffers[0][:])
		m, newErr := io.ReadFull(content, buffers[1][:])
		if same := bytes.Equal(buffers[0][:n], buffers[1][:m]); !same || oldErr != nil || newErr != nil {
			return same && isEnd(oldErr) && isEnd(newErr)
		}
	}
}

func isEnd(err error) bool { return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) }

func (o *output) put(name string, content io.ReadSeeker) error {
	if _, err := content.Seek(0, io.SeekStart); err != nil {
		return err
	}
	staged := filepath.Join(o.stageDir, filepath.FromSlash(name))
	// Most files have a folder of their own whose parent is there already.
	if dir := filepath.Dir(staged); errors.Is(os.Mkdir(dir, 0o777), fs.ErrNotExist) {
		if err := os.MkdirAll(dir, 0o777); err != nil {
			return err
		}
	}
	file, err := os.Create(staged)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

// commit removes the stale files, then moves the staged ones into place.
func (o *output) commit() (removed int, err error) {
	slices.Sort(o.names)
	manifest := strings.NewReader(strings.Join(o.names, "\n") + "\n")
	isNew := !o.holds(manifestName, manifest)
	if isNew {
		if err := o.put(manifestName, manifest); err != nil {
			return 0, err
		}
	}
	for name := range o.before {
		if _, kept := slices.BinarySearch(o.names, name); kept || o.root.Remove(name) != nil {
			continue
		}
		removed++
		// Remove refuses a folder that still holds something, which ends the climb.
		for dir := path.Dir(name); dir != "." && o.root.Remove(dir) == nil; {
			dir = path.Dir(dir)
		}
	}
	// The manifest goes first. Otherwise a build that is killed could leave files which
	// the next would take for somebody else's.
	if isNew {
		if err := o.root.Rename(path.Join(o.stage, manifestName), manifestName); err != nil {
			return removed, err
		}
	}
	return removed, o.move(".")
}

// move takes a staged folder's contents into place, whole folders at a time
// where the output does not have them yet.
func (o *output) move(dir string) error {
	entries, err := fs.ReadDir(o.root.FS(), path.Join(o.stage, dir))
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		switch info, statErr := o.root.Lstat(name); {
		case statErr != nil || !info.IsDir():
			err = o.root.Rename(path.Join(o.stage, name), name)
		case entry.IsDir():
			err = o.move(name)
		default:
			// Only empty folders are left in it, or it would have been an obstacle.
			err = errors.Join(o.root.RemoveAll(name), o.root.Rename(path.Join(o.stage, name), name))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
