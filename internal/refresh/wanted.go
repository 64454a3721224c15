package refresh

import (
	"fmt"
	"io/fs"
	"slices"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/page"
	"letopis/internal/page/config"
	"letopis/internal/story"
)

// wanted is what the content asks of fetch.
type wanted struct {
	// pages name a source and are not frozen; frozenPages are the rest of those
	// that name one.
	pages, frozenPages []*page.Page
	sources            []*source
}

// A source is a thread or a paragraph's home, with the pages that name it.
type source struct {
	thread archive.ThreadRef
	home   archive.Home
	// pos is the first place that names it in pages.
	pos diag.Pos
	// pages are those that are not frozen.
	pages        []*page.Page
	inFrozenPage bool
}

// readWanted returns errors only: warnings about the prose are for build.
func readWanted(fsys fs.FS) (wanted, diag.List) {
	var w wanted
	settings, problems := config.Load(fsys)
	if !problems.Failed() {
		content, more := new(page.Loader).Load(fsys, settings.Languages)
		problems.Add(more)
		for _, p := range content.Pages {
			w.add(p)
		}
	}
	return w, slices.DeleteFunc(problems, func(p diag.Problem) bool { return p.Severity != diag.Error })
}

func (w *wanted) add(p *page.Page) {
	needs := story.Sources(p)
	for _, use := range needs.Threads {
		w.name(p, source{thread: use.Thread, pos: use.Pos})
	}
	for _, home := range needs.Homes {
		w.name(p, source{home: home.Home, pos: home.Pos})
	}
	switch {
	case len(needs.Threads)+len(needs.Homes) == 0:
	case p.Frozen:
		w.frozenPages = append(w.frozenPages, p)
	default:
		w.pages = append(w.pages, p)
	}
}

// find returns the source as the pages name it, or as it is given if none does.
func (w *wanted) find(like source) *source {
	for _, s := range w.sources {
		if s.thread == like.thread && s.home == like.home {
			return s
		}
	}
	return &like
}

// name records that a page names a source.
func (w *wanted) name(p *page.Page, named source) {
	s := w.find(named)
	if !slices.Contains(w.sources, s) {
		w.sources = append(w.sources, s)
	}
	if p.Frozen {
		s.inFrozenPage = true
		return
	}
	if len(s.pages) == 0 {
		s.pos = named.pos
	}
	s.pages = append(s.pages, p)
}

func (s *source) isThread() bool { return s.thread.Number > 0 }

func (s *source) name() string {
	if s.isThread() {
		return s.thread.String()
	}
	return fmt.Sprintf("%s in %s", s.home.Path, s.home.Public().Repo)
}

// isFrozen keeps a frozen story as it is even where another page shares its
// source. Such a source is fetched once, so that the other page has it at all.
func (s *source) isFrozen(a *archive.Archive) bool {
	if !s.inFrozenPage || len(s.pages) == 0 {
		return s.inFrozenPage
	}
	if s.isThread() {
		thread, _ := a.Thread(s.thread)
		return thread != nil
	}
	lineage, _ := a.Lineage(s.home)
	return lineage != nil
}

func (s *source) checked(a *archive.Archive) (time.Time, error) {
	if s.isThread() {
		return a.ThreadChecked(s.thread)
	}
	return a.LineageChecked(s.home)
}

// logins lists the people of the thread whom some page shows.
func (s *source) logins(thread *archive.Thread) []string {
	var logins []string
	for _, p := range s.pages {
		logins = append(logins, story.Logins(p, s.thread, thread)...)
	}
	slices.Sort(logins)
	return slices.Compact(logins)
}
