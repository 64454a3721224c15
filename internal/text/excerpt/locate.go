package excerpt

import (
	"fmt"
	"slices"

	"letopis/internal/text/document"
)

// maxMatches limits the matches taken from one comment. A query made of pieces as
// common as "the" has countless matches, and two are enough to call it ambiguous.
const maxMatches = 50

// A Passage is a place in one of the comments searched, for an error to show.
type Passage struct {
	// Comment is an index into those comments.
	Comment int
	// Text is the passage on one line, with its middle left out if it is long.
	Text string
	// Quoted is set on words that the comment's author merely quotes.
	Quoted bool
}

// NotFound is the error for a query that no comment matches.
type NotFound struct {
	Reason string
	// Nearest is nil when nothing comes close.
	Nearest *Near
}

// Near is the passage that comes closest to a query, with its place in its comment.
type Near struct {
	Passage
	Range document.Range
}

func (e *NotFound) Error() string { return e.Reason }

// Ambiguous is the error for a query with more than one match.
type Ambiguous struct{ Passages []Passage }

func (e *Ambiguous) Error() string { return fmt.Sprintf("%d passages match", len(e.Passages)) }

// Locate finds the one excerpt that q names among the comments. Its error is a
// *NotFound or an *Ambiguous.
//
// The words of the first from= must themselves occur only once. If they occur
// twice the query is ambiguous, even when to= follows only one of them.
func Locate(q Query, comments []*Source) (*Excerpt, error) {
	found := LocateAll(q, comments)
	if len(found) == 0 {
		return nil, explainMiss(q, comments)
	}
	rivals := found
	if len(found) == 1 && q.readings != nil && q.readings[0][0].to != nil {
		var froms Query
		for _, pieces := range q.readings {
			froms.readings = append(froms.readings, []piece{{from: pieces[0].from}})
		}
		// LocateAll prefers an author's own words to quoted ones. So when our match is in
		// a quotation, it may return only other places, where to= did not follow. Those
		// are no rivals.
		if starts := LocateAll(froms, comments); slices.ContainsFunc(starts, found[0].startsWith) {
			rivals = starts
		}
	}
	if len(rivals) == 1 {
		return found[0], nil
	}
	ambiguous := &Ambiguous{}
	for _, e := range rivals {
		ambiguous.Passages = append(ambiguous.Passages, Passage{e.Comment, e.doc.passage(e.extent()), e.Quoting})
	}
	return nil, ambiguous
}

// LocateAll returns every match of q, in the order of the comments and of their
// text. If an author wrote the words, the matches in replies that merely quote
// them are left out.
func LocateAll(q Query, comments []*Source) []*Excerpt {
	indexAll(comments)
	var found []*Excerpt
	best := allQuoted
	for i, c := range comments {
		d := c.index()
		if q.readings == nil {
			if d.Text != "" {
				found = append(found, newExcerpt(d, i, []document.Range{d.Whole()}))
			}
			continue
		}
		for _, pieces := range d.matches(q, 0) {
			whose := d.ownership(pieces)
			if whose < best {
				found, best = nil, whose
			}
			if whose == best {
				found = append(found, newExcerpt(d, i, pieces))
			}
		}
	}
	return found
}

// ownership says whose words a match is made of. A lower value is preferred.
type ownership int

const (
	own ownership = iota
	partlyQuoted
	allQuoted
)

// ownership judges a match by the ends of its pieces. A piece that starts and ends
// in the author's own words is the author's, even with a quotation in between.
func (d *index) ownership(pieces []document.Range) ownership {
	quotedEdge, ownWords := false, false
	for _, p := range pieces {
		blocks := d.Blocks[d.BlockAt(p.Start) : d.BlockAt(p.End-1)+1]
		quotedEdge = quotedEdge || blocks[0].Quoted || blocks[len(blocks)-1].Quoted
		ownWords = ownWords || slices.ContainsFunc(blocks, func(b document.Block) bool { return !b.Quoted })
	}
	switch {
	case !ownWords:
		return allQuoted
	case quotedEdge:
		return partlyQuoted
	}
	return own
}

// A match holds the place of each of a query's pieces.
type match []document.Range

func (m match) extent() document.Range { return between(m[0].Start, m[len(m)-1].End) }

func (m match) overlaps(other match) bool { return !m.extent().Within(other.extent()).Empty() }

// matches returns every match of q from an offset on, in the order of the text.
func (d *index) matches(q Query, offset int) []match {
	var all []match
	for _, pieces := range q.readings {
		for _, l := range d.spellings {
			if !l.seen.covers(pieces[0].from.needs) {
				continue
			}
			earlier := all
			for _, m := range l.matches(pieces, l.at(offset), nil, nil) {
				// The same place, found by another reading, is not a second match.
				if !slices.ContainsFunc(earlier, m.overlaps) {
					all = append(all, m)
				}
			}
		}
	}
	slices.SortStableFunc(all, func(a, b match) int { return a[0].Start - b[0].Start })
	return all
}

// matches appends to all every way of placing the pieces, in order, from the given
// token on. The pieces before them have the places in placed.
func (l *tokenList) matches(pieces []piece, from int, placed match, all []match) []match {
	if len(pieces) == 0 {
		return append(all, slices.Clone(placed))
	}
	for len(all) < maxMatches {
		s, ok := pieces[0].find(l, from)
		if !ok {
			break
		}
		before := len(all)
		if all = l.matches(pieces[1:], s.End, append(placed, l.bytes(s)), all); len(all) == before {
			break // if the other pieces do not follow this place, they follow no later one
		}
		from = s.Start + 1
	}
	return all
}

// find returns the first place of the piece, from the given token on.
func (p piece) find(l *tokenList, from int) (tokenRange, bool) {
	start, ok := p.from.find(l, from)
	if !ok || p.to == nil {
		return start, ok
	}
	// With to="it." an "it" that ends a sentence is preferred to an earlier one that does not.
	for _, find := range []func(*tokenList, int) (tokenRange, bool){p.to.findClosed, p.to.find} {
		// If to does not come after from, it may overlap it, as it does in a short piece.
		for _, from := range []int{start.End, max(start.Start, start.End-p.to.length)} {
			if end, ok := find(l, from); ok {
				return tokenRange{start.Start, end.End}, true
			}
		}
	}
	return tokenRange{}, false
}
