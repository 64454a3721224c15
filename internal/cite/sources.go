package cite

import (
	"slices"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
)

// Sources lists, each once, what must be fetched for a page: the sources of its
// quotes, events and expectations, and then the homes of its paragraphs. A thread
// is listed once for each server that the page says it is on.
func Sources(p *page.Page) []Use {
	var uses []Use
	use := func(pos diag.Pos, ref source.Ref) {
		fetchable := ref.Kind != 0 && ref.Kind != source.KindWeb
		ref.Comment, ref.Lines, ref.Anchor = "", source.Lines{}, ""
		if fetchable && !slices.ContainsFunc(uses, func(u Use) bool { return u.Source == ref }) {
			uses = append(uses, Use{pos, ref})
		}
	}
	for _, d := range p.Directives {
		switch d.Name {
		case "quote":
			// A work is read only for its quotes' words, so one with an error asks for nothing.
			if req, problems := readQuote(d); !req.ref.Kind.IsWork() || !problems.Failed() {
				use(req.sourcePos, req.ref)
			}
		case "event":
			req, _ := readEvent(d)
			use(req.subject.Pos, req.ref)
		}
	}
	for _, want := range p.Expect {
		use(want.Pos, want.Thread.On(want.Server))
	}
	for _, paragraph := range p.Paragraphs {
		for _, home := range paragraph.Homes {
			use(home.Pos, home.Ref())
		}
	}
	return uses
}

// Logins returns the people of a thread whom the page shows, so that fetch can ask
// for their names. They are sorted, and spelt as the thread spells them. Stored is
// the thread that ref names, which need not be in the archive yet.
func Logins(p *page.Page, ref source.Thread, stored *archive.Thread) []string {
	t := newThread(ref, stored)
	if !t.Fetched() {
		return nil
	}
	var logins []string
	for _, req := range checkedQuotes(p) {
		if req.ref.Thread != ref {
			continue
		}
		if found := req.current(t); found.comment != nil {
			logins = append(logins, found.comment.Author)
		} else if all := req.matches(t, req.wanted(t)); len(all) > 0 {
			// The words are ambiguous by now, but they may have been pinned before
			// others repeated them. The page then shows whoever said them first.
			logins = append(logins, all[0].comment.Author)
		}
	}
	for _, d := range p.Directives {
		if d.Name != "event" {
			continue
		}
		if req, problems := readEvent(d); !problems.Failed() && req.ref.Thread == ref {
			found, _ := req.findInThread(t)
			logins = append(logins, found.Actor)
		}
	}
	slices.Sort(logins)
	return slices.DeleteFunc(slices.Compact(logins), archive.IsDeletedAccount)
}

// checkedQuotes returns a page's quotes of threads and works, without those whose arguments
// have an error.
func checkedQuotes(p *page.Page) []*quoteRequest {
	var requests []*quoteRequest
	for _, d := range p.Directives {
		if d.Name != "quote" {
			continue
		}
		if req, problems := readQuote(d); !problems.Failed() && req.ref.Kind != source.KindWeb {
			requests = append(requests, req)
		}
	}
	return requests
}
