package cite

import (
	"slices"

	"letopis/internal/history/archive"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
)

// borrowed serves a quote that is newer than the last fetch, from the clipping of another.
// So a writer can shorten a quote or mend a slip without the network.
//
// The quote is Unmatched if a clipping nearly has its words, or has them twice. It is
// Unfetched if only the whole work can tell. That is so if the quote has nth= or names lines, if
// its context may lie beyond the clipping, or if no clipping has anything like its words.
func (req *quoteRequest) borrowed(w *work) clipped {
	seen, missed := false, false
	for _, l := range w.lookups() {
		if l.Now == nil || req.ref.Lines.First > 0 && len(req.words) == 0 {
			continue
		}
		lent := &archive.Clipping{
			Origin: l.Now.Origin, HTML: l.Now.HTML, Seen: l.Now.Seen,
			MoreBefore: l.Now.MoreBefore, MoreAfter: l.Now.MoreAfter,
		}
		whole := !lent.MoreBefore && !lent.MoreAfter
		needsWhole := req.ref.Lines.First > 0 || req.nth > 0 && !whole
		switch found, miss := req.choose(w.text(lent), document.Range{}, archive.Pin{}); {
		case miss == nil && !needsWhole && !atEdge(lent, w.text(lent).Document(), found):
			match := req.place(w, lent, w.text(lent), found)
			match.noticed, match.partial = l.Gone, !whole
			return match
		case miss == nil, miss.Matches > 0 && needsWhole:
			seen = true
		case whole || len(miss.Passages) > 0:
			missed = true
		}
	}
	if missed && !seen {
		return clipped{standing: Unmatched}
	}
	return clipped{standing: Unfetched}
}

// atEdge reports whether an excerpt's sentence, or the list or table that it stands in,
// may go on beyond its clipping. Code is read line by line.
func atEdge(clipping *archive.Clipping, text *document.Document, found *excerpt.Excerpt) bool {
	shown := found.Shown()
	opensClipping := func(f document.Frame) bool { return f.Start == 0 && f.Kind != document.Listing }
	return clipping.MoreBefore && (shown.Start == 0 || slices.ContainsFunc(text.FramesAt(shown.Start), opensClipping)) ||
		clipping.MoreAfter && shown.End == len(text.Text)
}
