package site

import (
	"bytes"
	"errors"
	"fmt"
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
	// only ones that the next may remove.
	manifestName = ".letopis-files"
	stagePrefix  = ".letopis-stage-"
)

// Written counts what Write did.
type Written struct{ Files, Changed, Removed int }

// Write brings the folder up to date with the site. It renders everything
// aside before it touches anything, so a failure to render leaves the folder
// as it was. It rewrites no file that is unchanged, and removes only files
// that an earlier build made. Two builds into one folder take turns.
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
	if problems := out.obstacles("."); problems.Failed() {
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
func (o *output) keep(name string, data []byte) error {
	same := o.before[name] && o.holds(name, data)
	o.mu.Lock()
	o.names = append(o.names, name)
	if !same {
		o.changed++
	}
	o.mu.Unlock()
	if same {
		return nil
	}
	return o.put(name, data)
}

func (o *output) holds(name string, data []byte) bool {
	old, err := o.root.ReadFile(name)
	return err == nil && bytes.Equal(old, data)
}

func (o *output) put(name string, data []byte) error {
	staged := filepath.Join(o.stageDir, filepath.FromSlash(name))
	// Most files have a folder of their own whose parent is there already.
	if dir := filepath.Dir(staged); errors.Is(os.Mkdir(dir, 0o777), fs.ErrNotExist) {
		if err := os.MkdirAll(dir, 0o777); err != nil {
			return err
		}
	}
	return os.WriteFile(staged, data, 0o666)
}

// obstacles finds what would stop commit half-way. That is a file which no build
// made, either where a folder must go, or inside a folder that a file must replace.
func (o *output) obstacles(dir string) diag.List {
	var problems diag.List
	entries, _ := fs.ReadDir(o.root.FS(), path.Join(o.stage, dir)) // move reports a stage that cannot be read
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		switch info, err := o.root.Lstat(name); {
		case err != nil:
		case entry.IsDir() && info.IsDir():
			problems.Add(o.obstacles(name))
		case entry.IsDir() && !o.before[name], info.IsDir() && o.holdsOthersFiles(name):
			needed := "file"
			if entry.IsDir() {
				needed = "folder"
			}
			problems.Fail(diag.Pos{}, fmt.Sprintf("%s is in the way: the site needs a %s of that name", filepath.Join(o.root.Name(), name), needed),
				"move it away or delete it; a build removes only what an earlier build made")
		}
	}
	return problems
}

// holdsOthersFiles reports whether a folder has, or may have, a file that no build made.
func (o *output) holdsOthersFiles(dir string) bool {
	return fs.WalkDir(o.root.FS(), dir, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !o.before[name] {
			return fs.ErrExist
		}
		return err
	}) != nil
}

// commit removes the stale files, then moves the staged ones into place.
func (o *output) commit() (removed int, err error) {
	slices.Sort(o.names)
	if manifest := []byte(strings.Join(o.names, "\n") + "\n"); !o.holds(manifestName, manifest) {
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
