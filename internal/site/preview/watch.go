package preview

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"letopis/internal/page"
	"letopis/internal/page/config"
)

// quiet is how long the files must rest before the site is planned: an editor
// saves in several steps, and between two of them the file may be gone.
const quiet = 10 * time.Millisecond

// sources are the names in a site's folder that a build reads.
var sources = []string{config.FileName, page.Dir, "templates", "static"}

// A Watcher follows a site's sources. It watches folders and never files,
// because an editor that saves by renaming replaces the file.
type Watcher struct {
	dir    string
	events *fsnotify.Watcher
	// wanted holds the folders whose every file matters, and the single paths
	// that matter in other folders.
	wanted map[string]bool
}

// Watch starts to follow the site in dir. The caller must Close the result.
func Watch(dir string) (*Watcher, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return nil, err
	}
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch the site for changes: %w", err)
	}
	w := &Watcher{dir: dir, events: events}
	if err := w.scan(); err != nil {
		return nil, errors.Join(err, events.Close())
	}
	return w, nil
}

// Close stops the watching.
func (w *Watcher) Close() error { return w.events.Close() }

// Run keeps the server up to date until ctx ends, or watching fails.
func (w *Watcher) Run(ctx context.Context, server *Server) error {
	var rested <-chan time.Time
	rescan := false
	for {
		select {
		case <-ctx.Done():
			return nil
		case event := <-w.events.Events:
			if !w.matters(event) {
				continue
			}
			info, err := os.Lstat(event.Name)
			rescan = rescan || err == nil && !info.Mode().IsRegular() || w.wanted[event.Name]
		case <-w.events.Errors: // events were lost, so anything may have changed
			rescan = true
		case <-rested:
			if rescan {
				if err := w.scan(); err != nil {
					return err
				}
				// Files may have come to a new folder before it was watched.
				server.Invalidate()
			}
			rescan = false
			server.Refresh()
			continue
		}
		server.Invalidate()
		rested = time.After(quiet)
	}
}

func (w *Watcher) matters(event fsnotify.Event) bool {
	inWantedFolder := w.wanted[filepath.Dir(event.Name)] && !page.IsLitter(filepath.Base(event.Name))
	return event.Op != fsnotify.Chmod && (w.wanted[event.Name] || inWantedFolder)
}

// scan watches every folder anew, since one that was renamed keeps its watch
// under the old name.
func (w *Watcher) scan() error {
	for _, name := range w.events.WatchList() {
		_ = w.events.Remove(name) // it may be gone already
	}
	w.wanted = map[string]bool{}
	err := w.watch(w.dir)
	for _, name := range sources {
		err = errors.Join(err, w.add(filepath.Join(w.dir, name)))
	}
	return err
}

// add watches a path and all under it, and where its links lead within the site.
func (w *Watcher) add(name string) error {
	if w.wanted[name] {
		return nil
	}
	w.wanted[name] = true
	if target, err := filepath.EvalSymlinks(name); err == nil && target != name {
		if rel, err := filepath.Rel(w.dir, target); err == nil && filepath.IsLocal(rel) && rel != "." {
			return errors.Join(w.watch(filepath.Dir(target)), w.add(target))
		}
		return nil
	}
	entries, unlisted := os.ReadDir(name)
	var err error
	if unlisted == nil { // otherwise it is a file, or absent, or the plan's to report
		err = w.watch(name)
	}
	for _, entry := range entries {
		if !entry.Type().IsRegular() && (!page.IsLitter(entry.Name()) || entry.Name() == ".well-known") {
			err = errors.Join(err, w.add(filepath.Join(name, entry.Name())))
		}
	}
	return err
}

func (w *Watcher) watch(dir string) error {
	if err := w.events.Add(dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot watch %s for changes: %w; "+
			"the system's limit on watches or open files may be too low", dir, err)
	}
	return nil
}
