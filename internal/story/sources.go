package story

import (
	"slices"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
)

// The functions of this file serve fetch. They pass over a directive that has
// an error, which Build reports.

// Needs is what a page needs fetched.
type Needs struct {
	// Threads holds each thread once, with the place that first names it.
	Threads []ThreadUse
	Homes   []page.Home
}

// A ThreadUse is a place where a page names a thread.
type ThreadUse struct {
	Pos    diag.Pos
	Thread source.Thread
}

// Sources lists the threads of a page's quotes, events and expectations, and
// the homes of its paragraphs.
func Sources(p *page.Page) Needs {
	var needs Needs
	use := func(pos diag.Pos, ref source.Thread) {
		if ref.Number > 0 && !slices.ContainsFunc(needs.Threads, func(u ThreadUse) bool { return u.Thread == ref }) {
			needs.Threads = append(needs.Threads, ThreadUse{pos, ref})
		}
	}
	for _, d := range p.Directives {
		switch d.Name {
		case "quote":
			req, _ := readQuote(d)
			use(req.source.Pos, req.ref.Thread)
		case "event":
			if req, _ := readEvent(d); req.ref != nil {
				use(req.subject.Pos, req.ref.Thread)
			}
		}
	}
	for _, want := range p.Expect {
		use(want.Pos, want.Thread)
	}
	for _, paragraph := range p.Paragraphs {
		needs.Homes = append(needs.Homes, paragraph.Homes...)
	}
	return needs
}

// quoteRequests returns a page's sound quotes of threads.
func quoteRequests(p *page.Page) []*quoteRequest {
	var requests []*quoteRequest
	for _, d := range p.Directives {
		if d.Name != "quote" {
			continue
		}
		if req, problems := readQuote(d); !problems.Failed() && !req.other {
			requests = append(requests, req)
		}
	}
	return requests
}

// Logins returns, in order and each once, the people of a thread whom the page
// shows, as the thread spells them. stored is the thread that ref names.
func Logins(p *page.Page, ref source.Thread, stored *archive.Thread) []string {
	t := newThread(ref, stored)
	if !t.Fetched() {
		return nil
	}
	var logins []string
	for _, req := range quoteRequests(p) {
		if req.ref.Thread != ref {
			continue
		}
		if found := req.current(t); found.comment != nil {
			logins = append(logins, found.comment.Author)
		} else if all := req.matches(t, req.wanted(t)); len(all) > 0 {
			// Others have since repeated the words; a pin holds them to the first.
			logins = append(logins, all[0].comment.Author)
		}
	}
	for _, d := range p.Directives {
		if d.Name != "event" {
			continue
		}
		if req, r := readEvent(d); !r.problems.Failed() && req.ref != nil && req.ref.Thread == ref {
			found, _ := req.find(d, t)
			logins = append(logins, found.Actor)
		}
	}
	slices.Sort(logins)
	return slices.DeleteFunc(slices.Compact(logins), func(login string) bool { return login == "" || login == ghost })
}

// A QuoteState is how one quote stands with the archive and the lock.
type QuoteState struct {
	Pos      diag.Pos
	Thread   source.Thread
	Key      archive.QuoteKey
	Standing Standing
	// Pin is for the source as it is now; it is zero when the words have no
	// single match there, or a pinned quote would pass to someone else.
	Pin archive.Pin
	// URL is the address of the comment that the page shows, where one is known.
	URL string
}

// Quotes returns the state of each of a page's quotes of a thread. A file that
// the archive cannot read counts as absent.
func Quotes(p *page.Page, a *archive.Archive) []QuoteState {
	b := newBuilder(p, a)
	lock, _ := a.Lock()
	var states []QuoteState
	for _, req := range quoteRequests(p) {
		t := b.thread(req.ref.Thread, req.Pos)
		shown := req.resolve(t, lock)
		state := QuoteState{Pos: req.Pos, Thread: t.Ref, Key: req.key(), Standing: shown.standing, Pin: shown.pin(), URL: t.URL}
		if shown.comment != nil {
			state.URL = shown.comment.URL
		}
		if pin, ok := lock[state.Key]; ok && t.Fetched() {
			state.Pin = req.repinned(t, pin)
		}
		states = append(states, state)
	}
	return states
}
