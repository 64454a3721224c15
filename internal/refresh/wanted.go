package refresh

import (
	"fmt"
	"io/fs"
	"slices"
	"time"

	"letopis/internal/cite"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
	"letopis/internal/page/config"
)

// wanted is what the content asks of fetch.
type wanted struct {
	// pages and frozenPages together are all the pages that name a source.
	pages, frozenPages []*page.Page
	sources            []*target
	// manuals holds one front page for each manual, and manualFiles the key of each of their files.
	manuals     []*page.Page
	manualFiles map[string]string
}

// A target is a source to refresh, with the pages that name it.
type target struct {
	source.Ref
	// pos is the first place in pages that names the source.
	pos diag.Pos
	// pages leaves out the frozen pages, and inFrozenPage says whether there are any.
	pages        []*page.Page
	inFrozenPage bool
	// servers holds each server that a page says the thread is on, and "" for a short name.
	servers []source.Server
}

// readWanted loads the site's pages. Of their problems it returns only the
// errors, since warnings about the writing are the build's to give.
func readWanted(fsys fs.FS) (wanted, diag.List) {
	var w wanted
	settings, problems := config.Load(fsys)
	if !problems.Failed() {
		content, more := new(page.Loader).Load(fsys, settings.Languages)
		problems.Add(more)
		for _, p := range content.Pages {
			w.add(p)
			w.addManual(p)
		}
	}
	return w, slices.DeleteFunc(problems, func(p diag.Problem) bool { return p.Severity != diag.Error })
}

func (w *wanted) add(p *page.Page) {
	uses := cite.Sources(p)
	for _, use := range uses {
		w.name(p, use.Source, use.Pos)
	}
	switch {
	case len(uses) == 0:
	case p.Frozen:
		w.frozenPages = append(w.frozenPages, p)
	default:
		w.pages = append(w.pages, p)
	}
}

// find returns the target for a source, which is new if no page names it.
func (w *wanted) find(ref source.Ref) *target {
	isIt := func(s *target) bool { return s.Ref == ref || ref.Kind.IsWork() && s.Work.Is(ref.Work) }
	if i := slices.IndexFunc(w.sources, isIt); i >= 0 {
		return w.sources[i]
	}
	return &target{Ref: ref}
}

// name records that a page names a source at pos.
func (w *wanted) name(p *page.Page, ref source.Ref, pos diag.Pos) {
	s := w.find(ref.Whole())
	if !slices.Contains(w.sources, s) {
		w.sources = append(w.sources, s)
	}
	if p.Frozen {
		s.inFrozenPage = true
		return
	}
	if len(s.pages) == 0 {
		s.pos = pos
	}
	s.pages, s.servers = append(s.pages, p), append(s.servers, ref.Server)
}

func (s *target) isThread() bool { return s.Kind == source.KindThread }

func (s *target) name() string {
	if s.isThread() || s.Kind.IsWork() {
		return s.String()
	}
	return fmt.Sprintf("%s in %s", s.Home.Path, s.Home.Public().Repo)
}

// isFrozen reports whether a frozen story keeps the source from being refreshed.
// A source that an ordinary page also names is fetched once, so that this page
// has something to show, and is frozen from then on. A work is not, since each of its
// quotes has a clipping of its own.
func (s *target) isFrozen(a *archive.Archive) bool {
	if !s.inFrozenPage || len(s.pages) == 0 {
		return s.inFrozenPage
	}
	if s.Kind.IsWork() {
		return false
	}
	if s.isThread() {
		thread, _ := a.Thread(s.Thread)
		return thread != nil
	}
	lineage, _ := a.Lineage(s.Home)
	return lineage != nil
}

func (s *target) checked(a *archive.Archive) (time.Time, error) {
	if s.Kind.IsWork() {
		return a.WorkChecked(s.Work)
	}
	if s.isThread() {
		return a.ThreadChecked(s.Thread)
	}
	return a.LineageChecked(s.Home)
}

// logins lists the people of the thread whom some page shows.
func (s *target) logins(thread *archive.Thread) []string {
	var logins []string
	for _, p := range s.pages {
		logins = append(logins, cite.Logins(p, s.Thread, thread)...)
	}
	slices.Sort(logins)
	return slices.Compact(logins)
}
