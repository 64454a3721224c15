package excerpt

import (
	"slices"
	"strings"

	"letopis/internal/text/document"
)

// View returns the excerpt for display, with its context. Each of marks is matched
// like a quotation and highlighted wherever it occurs in the quoted words. Those that
// occur nowhere are returned too.
func (e *Excerpt) View(marks ...string) (view *document.View, unmatched []string) {
	view = &document.View{Document: e.doc.Document, Words: e.words(), Context: e.context()}
	view.Marked, unmatched = e.doc.findMarks(marks, e.pieces)
	return view, unmatched
}

// BareView is View for a source of which nothing but the quoted words may be published.
// It has no context, its cuts do not open, and an ellipsis stands where it starts or
// stops inside a sentence.
func (e *Excerpt) BareView(marks ...string) (view *document.View, unmatched []string) {
	view = &document.View{Document: e.doc.Document, Words: e.words(), Sealed: true, Lead: e.lead, Trail: e.trail}
	view.Marked, unmatched = e.doc.findMarks(marks, e.pieces)
	return view, unmatched
}

// NeedsContext reports whether View shows any words that BareView does not.
func (e *Excerpt) NeedsContext() bool {
	return slices.ContainsFunc(e.context(), func(r document.Range) bool { return !e.doc.isBlank(r) })
}

// words returns the pieces. One that starts a line of code takes in its indentation.
func (e *Excerpt) words() []document.Range {
	words := slices.Clone(e.pieces)
	for i, p := range words {
		words[i].Start = e.doc.withIndentation(p.Start)
	}
	return words
}

// withIndentation moves an offset back to the start of its line, if only the indentation of code is before it.
func (d *index) withIndentation(offset int) int {
	b := d.Blocks[d.BlockAt(offset)]
	if !b.Kind.Preformatted() {
		return offset
	}
	if before := strings.TrimRight(d.Text[b.Start:offset], " \t"); before == "" || strings.HasSuffix(before, "\n") {
		return b.Start + len(before)
	}
	return offset
}

// isBlank reports whether a reader sees nothing in r.
func (d *index) isBlank(r document.Range) bool {
	return !slices.ContainsFunc(without([]document.Range{r}, d.Markup()), func(r document.Range) bool {
		return strings.TrimSpace(d.Text[r.Start:r.End]) != ""
	})
}

// without returns the parts of ranges that are in none of holes. Both are in order.
func without(ranges, holes []document.Range) []document.Range {
	var rest []document.Range
	for _, r := range ranges {
		for len(holes) > 0 && holes[0].End <= r.Start {
			holes = holes[1:]
		}
		for _, hole := range holes {
			if hole.Start >= r.End {
				break
			}
			rest, r.Start = append(rest, between(r.Start, hole.Start)), hole.End
		}
		rest = append(rest, r)
	}
	return slices.DeleteFunc(rest, document.Range.Empty)
}
