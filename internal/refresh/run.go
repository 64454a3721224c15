// Package refresh brings a site's archive up to date with the sources that its
// pages name, and reports what changed. It is the only code that writes to the
// archive: Fetch refreshes every source, and a Run takes one step at a time.
package refresh

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"sync"
	"time"

	"letopis/fetch"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

// Options say which site to refresh, and how to reach the world.
type Options struct {
	// Site is the site's folder.
	Site string
	// Repin makes Fetch move each pin to its source as the source is today.
	Repin bool
	// CheckSite returns all that keeps the site from building, in drafts too. Repin needs
	// it, and drops no pin while it reports an error.
	CheckSite func(fs.FS) diag.List
	// Progress is told what is being fetched, and Notice of each wait. Either
	// may be nil.
	Progress, Notice func(string)
	// GitHub, if nil, is what the environment says.
	GitHub *fetch.Settings
	// Web says how web pages are fetched.
	Web fetch.Web
	// Today, if zero, is read from the clock.
	Today time.Time
}

// A Run has the archive to itself, from Start until Close.
type Run struct {
	site   string
	files  fs.FS
	wanted wanted
	store  *archive.Store
	github *fetch.GitHub
	clones *fetch.Clones
	web    fetch.Web
	cache  string
	day    time.Time
	report *Report

	notice    func(string)
	checkSite func(fs.FS) diag.List
	// tombstones reads the archive's erased comments, once.
	tombstones func() []storedComment
	// erasedWorks does the same for works.
	erasedWorks func() []source.Work
}

// Start takes the archive of the site whose files are given, waiting for any
// other run to end. Errors in the site's pages do not stop it, since a command
// that concerns one source should not have to wait until they are mended.
func Start(ctx context.Context, files fs.FS, options Options) (*Run, error) {
	wanted, _ := readWanted(files)
	return start(ctx, files, wanted, options)
}

func start(ctx context.Context, files fs.FS, wanted wanted, options Options) (*Run, error) {
	settings := options.settings()
	github, err := fetch.NewGitHub(settings)
	if err != nil {
		return nil, err
	}
	store, err := archive.OpenStore(ctx, options.Site, func() {
		if options.Notice != nil {
			options.Notice("another fetch is writing to this archive; waiting for it to end")
		}
	})
	if err != nil {
		return nil, explain(err)
	}
	r := &Run{
		site: options.Site, files: files, wanted: wanted, store: store,
		github: github, clones: clonesFor(settings), cache: settings.CacheDir,
		day:    cmp.Or(options.Today, time.Now()).UTC().Truncate(24 * time.Hour),
		report: &Report{}, web: options.Web, checkSite: options.CheckSite, notice: options.Notice,
	}
	r.tombstones = sync.OnceValue(r.findTombstones)
	r.erasedWorks = sync.OnceValue(r.findErasedWorks)
	return r, nil
}

func (o Options) settings() fetch.Settings {
	settings := *cmp.Or(o.GitHub, new(fetch.Environment()))
	settings.Progress, settings.Notice = o.Progress, o.Notice
	return settings
}

func clonesFor(settings fetch.Settings) *fetch.Clones {
	clones := &fetch.Clones{GitHub: &settings, Progress: settings.Progress}
	if settings.CacheDir != "" {
		clones.Dir = filepath.Join(settings.CacheDir, "clones")
	}
	return clones
}

// Close lets other runs have the archive.
func (r *Run) Close() { r.store.Close() }

// explain is diag.From for a step that the user may have interrupted.
func explain(err error) diag.Problem {
	if errors.Is(err, context.Canceled) {
		return diag.Failure("interrupted", "what arrived whole is stored; run the command again to go on")
	}
	return diag.From(err)
}
