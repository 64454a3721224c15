// Package preview serves a site from its sources while they are being edited.
//
// A save plans the site again, which parses only the files that changed, and a
// page is rendered only when a browser asks for it. Nothing is written to disk.
package preview

import (
	"fmt"
	"io/fs"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"letopis/internal/diag"
	"letopis/internal/page/config"
	"letopis/internal/site"
)

// An Update says how planning the site went.
type Update struct {
	// URL is the address of the site's root.
	URL      string
	Problems diag.List
	// Parsed is how many pages had to be read anew.
	Parsed int
	Took   time.Duration
}

// A Server is the http.Handler of one site's preview, drafts included.
type Server struct {
	fsys   fs.FS
	origin string
	report func(Update)

	// stale says that a file changed after the last plan began.
	stale atomic.Bool
	// rendered counts the pages rendered so far.
	rendered atomic.Int64

	mu      sync.Mutex
	builder *site.Builder
	state   *state

	visitsMu sync.Mutex
	// visits is keyed by the address, with the site's root and not escaped.
	visits map[string]visit
}

// A state is the site as it was at one moment.
type state struct {
	// version differs for each state, also after a restart.
	version string
	// number counts the plans from 1, and arrived is as arrivals gives it.
	number  int
	arrived map[string]int
	// root is the path that the site is published under, not escaped.
	root     string
	problems diag.List
	// latest is nil when the site could not be planned at all. sound is the
	// last plan with no errors, which fills in for what latest cannot show.
	latest, sound *site.Site
	// replaced is closed when there is a newer state.
	replaced chan struct{}
}

// New makes the preview that will be served at origin, "http://127.0.0.1:1313".
// It calls report after each plan, one call at a time.
func New(builder *site.Builder, fsys fs.FS, origin string, report func(Update)) *Server {
	s := &Server{builder: builder, fsys: fsys, origin: origin, report: report, visits: map[string]visit{}}
	s.state = &state{root: "/", replaced: make(chan struct{})}
	s.Invalidate()
	return s
}

// Invalidate says that a file changed. No later request gets the old site.
func (s *Server) Invalidate() { s.stale.Store(true) }

// Refresh plans the site if a file changed, and makes browsers reload.
func (s *Server) Refresh() { s.current() }

func (s *Server) current() *state {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stale.Swap(false) {
		old := s.state
		s.state = s.plan(old)
		close(old.replaced)
	}
	return s.state
}

func (s *Server) plan(old *state) *state {
	start := time.Now()
	next := &state{
		version: fmt.Sprintf("%x", start.UnixNano()), root: old.root, sound: old.sound, replaced: make(chan struct{}),
	}
	if next.version == old.version { // a coarse clock
		next.version += "+"
	}
	// The preview keeps the published site's path, so that a link which would
	// break there breaks here.
	if cfg, problems := config.Load(s.fsys); !problems.Failed() {
		next.root = "/"
		if base, err := url.Parse(cfg.BaseURL); err == nil && base.Path != "" {
			next.root = base.Path
		}
	}
	address := s.origin + escapePath(next.root)
	next.latest, next.problems = s.builder.Plan(s.fsys, site.Options{BaseURL: address, Drafts: true})
	next.number = old.number + 1
	next.arrived = arrivals(old, next)
	if !next.problems.Failed() {
		next.sound = next.latest
	}
	s.report(Update{address, next.problems, s.builder.Loader.Parsed, time.Since(start)})
	return next
}

func escapePath(path string) string { return (&url.URL{Path: path}).EscapedPath() }
