package excerpt

import (
	"fmt"
	"slices"

	"letopis/internal/text/document"
)

// maxMatches bounds the matches taken from one comment, which pieces as common
// as "the" would multiply without end. Two are already an error.
const maxMatches = 50

// A Passage is a place in one of the comments searched, for an error to show.
type Passage struct {
	// Comment is an index into those comments.
	Comment int
	// Text is one line, and a long passage loses its middle.
	Text string
	// Quoted is set on words that the comment's author merely quotes.
	Quoted bool
}

// NotFound is the error for a query that no comment matches.
type NotFound struct {
	Reason string
	// Nearest is nil when nothing comes close.
	Nearest *Passage
}

func (e *NotFound) Error() string { return e.Reason }

// Ambiguous is the error for a query with more than one match.
type Ambiguous struct{ Passages []Passage }

func (e *Ambiguous) Error() string { return fmt.Sprintf("%d passages match", len(e.Passages)) }

// Locate finds the one excerpt that q names among the comments. Its error is a
// *NotFound or an *Ambiguous; the latter also when the first from of a query
// occurs in a second place that no to follows.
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
		// A from that opens a quoted match has no rival in words that did not match.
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
// text. Where the words are somebody's own, the places that merely quote them
// are left out.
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
		for _, pieces := range d.matches(q) {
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

// ownership says whose words a match is made of; the lowest wins.
type ownership int

const (
	own ownership = iota
	partlyQuoted
	allQuoted
)

// ownership counts a piece that only passes over a quotation as the author's.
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

// matches returns the pieces of each match of q, in the order of the text.
func (d *index) matches(q Query) [][]document.Range {
	var all [][]document.Range
	for _, pieces := range q.readings {
		for _, l := range d.spellings {
			if !l.seen.covers(pieces[0].from.needs) {
				continue
			}
			earlier := all
			for _, match := range l.matches(pieces, 0, nil, nil) {
				// The same place, found by another reading, is not a second match.
				if !slices.ContainsFunc(earlier, func(m []document.Range) bool { return overlap(m, match) }) {
					all = append(all, match)
				}
			}
		}
	}
	slices.SortStableFunc(all, func(a, b []document.Range) int { return a[0].Start - b[0].Start })
	return all
}

func overlap(a, b []document.Range) bool {
	return !between(a[0].Start, a[len(a)-1].End).Within(between(b[0].Start, b[len(b)-1].End)).Empty()
}

// matches adds to all each way of finding the pieces from the given token on,
// after those already placed.
func (l *tokenList) matches(pieces []piece, from int, placed []document.Range, all [][]document.Range) [][]document.Range {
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
			break // the rest does not fit after this place, nor then after a later one
		}
		from = s.Start + 1
	}
	return all
}

func (p piece) find(l *tokenList, from int) (tokenRange, bool) {
	start, ok := p.from.find(l, from)
	if !ok || p.to == nil {
		return start, ok
	}
	// to="it." means the end of a sentence, if there is one, and not any "it".
	for _, find := range []func(*tokenList, int) (tokenRange, bool){p.to.findClosed, p.to.find} {
		// The two ends of a short piece may share words.
		for _, from := range []int{start.End, max(start.Start, start.End-p.to.length)} {
			if end, ok := find(l, from); ok {
				return tokenRange{start.Start, end.End}, true
			}
		}
	}
	return tokenRange{}, false
}
