package excerpt

import (
	"slices"

	"letopis/internal/text/document"
)

// Literal makes a query of a source's own text, in which nothing is markup or a cut.
func Literal(text string) Query {
	if p := newPhrase(text, false); p != nil {
		return Query{[][]piece{{{from: p}}}}
	}
	return Query{}
}

// LocateWithin is LocateAll for the matches that lie in one range of one source. There,
// the zero Query is the whole range.
func LocateWithin(q Query, s *Source, r document.Range) []*Excerpt {
	d := s.index()
	if d.written.at(r.Start) >= d.written.at(r.End) {
		return nil
	}
	if q.readings == nil {
		return []*Excerpt{newExcerpt(d, 0, []document.Range{r})}
	}
	var found []*Excerpt
	for _, m := range d.matches(q, r.Start) {
		if m.extent().End <= r.End {
			found = append(found, newExcerpt(d, 0, m))
		}
	}
	return found
}

// Extent is the range of the document from the first quoted word to the last.
func (e *Excerpt) Extent() document.Range { return e.extent() }

// Shown is Extent with the context: all that View shows, or hides in a cut.
func (e *Excerpt) Shown() document.Range {
	return match(document.Merged(slices.Concat(e.words(), e.context()))).extent()
}
