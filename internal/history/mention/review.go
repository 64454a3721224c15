package mention

import (
	"slices"
	"time"

	"letopis/internal/history/lineage"
	"letopis/internal/text/document"
)

const (
	// A draft is of a wording if they share draftWords words, which are draftShare of the draft.
	draftWords, draftShare = 5, 0.6
	// Less will do where the diff shows that the draft takes that wording's place.
	replacingShare = 0.25
	// A draft has a rival if another paragraph shares rivalShare as much with it as the best one does.
	rivalShare = 0.85
	// blocksAbove is how many of the blocks before a paragraph may tell it from its twins.
	blocksAbove = 6
)

// A review is the place of a review comment.
type review struct {
	hunk
	// pages are those that the reviewed file stands for.
	pages []page
	// line is the number of the reviewed line, or zero if that is not known.
	line int
	at   time.Time
}

// A placed is a paragraph that was reviewed, with the words that the reviewer saw.
type placed struct {
	candidate
	text     string
	proposed bool
}

// reviewed returns the paragraph that a review comment is on.
func (x *Index) reviewed(r review) (placed, bool) {
	for _, b := range r.readings() {
		if found := x.holding(b.Text, r); len(found) > 0 {
			c, ok := x.choose(found, x.termsOf(b.Text), r)
			return placed{c, b.Text, false}, ok
		}
	}
	for _, b := range r.readings() {
		terms := x.termsOf(b.Text)
		// Code that is like prose is a hunk that began inside a fence, and holds several paragraphs.
		found := slices.DeleteFunc(x.drafted(terms, r), func(c candidate) bool {
			return b.Kind == document.Code && c.Kind != lineage.Code
		})
		if len(found) == 0 {
			found = x.replacedBy(terms, r)
		}
		if len(found) > 0 {
			c, ok := x.choose(found, terms, r)
			return placed{c, b.Text, true}, ok
		}
	}
	return placed{}, false
}

// inPages returns the candidates for a passage among the paragraphs of the reviewed file.
func (x *Index) inPages(terms []term, r review, keep func(match) bool) []candidate {
	inPage := func(u use) bool { return u.wasIn(r.pages) }
	matches := x.matches(terms, 1, 2, func(w *wording) bool { return slices.ContainsFunc(w.uses, inPage) })
	return candidatesOf(slices.DeleteFunc(matches, func(m match) bool { return !keep(m) }), r.at, inPage)
}

// holding returns the paragraphs of the reviewed file that have had a text word for word. Those
// that had nothing else come first, and a few words count only as the whole or the start of one.
func (x *Index) holding(text string, r review) []candidate {
	terms := x.termsOf(text)
	terms = terms[:min(len(terms), maxTerms)]
	found := x.inPages(terms, r, func(m match) bool {
		return m.longest == len(terms) && (len(terms) >= draftWords || slices.Equal(m.terms[:len(terms)], terms))
	})
	return prefer(found, func(c candidate) bool {
		return slices.ContainsFunc(x.exactly(terms), func(u use) bool { return u.paragraph == c.paragraph })
	})
}

// exactly returns the revisions whose wording is these very terms.
func (x *Index) exactly(terms []term) []use {
	if n, ok := x.whole[hash(terms)]; ok {
		return x.wordings[n].uses
	}
	return nil
}

// drafted returns the paragraphs that have had a wording much like the reviewed one.
func (x *Index) drafted(terms []term, r review) []candidate {
	found := x.inPages(terms, r, func(m match) bool {
		return m.shared >= draftWords && (share(m.shared, len(terms)) >= draftShare ||
			m.shared >= pastedWords && share(m.shared, len(m.terms)) >= quotedShare)
	})
	if len(found) == 0 {
		return nil
	}
	top := slices.MaxFunc(found, func(a, b candidate) int { return a.shared - b.shared })
	return slices.DeleteFunc(found, func(c candidate) bool { return share(c.shared, top.shared) < rivalShare })
}

// replacedBy returns the paragraph whose place the reviewed lines take, if they keep some of it.
func (x *Index) replacedBy(terms []term, r review) []candidate {
	var found []candidate
	for _, old := range r.replaced {
		for _, c := range x.holding(old, r) {
			if shared, ok := replaces(terms, c.terms); ok {
				c.shared = shared
				found = append(found, c)
			}
		}
	}
	return best(found, func(c candidate) int { return c.shared })
}

// replaces says how much a text shares with one that the same diff takes away, and whether
// that makes it a rewording.
func replaces(text, old []term) (shared int, ok bool) {
	shorter := min(len(text), len(old))
	// In a few words, one typo leaves no run at all.
	minRun := 2
	if shorter < quoteWords {
		minRun = 1
	}
	shared, _ = overlap(text, old, minRun)
	return shared, shared >= min(seedWords, (shorter+1)/2) && share(shared, shorter) >= replacingShare
}

// choose settles which of several paragraphs of one file was reviewed, or gives up.
func (x *Index) choose(found []candidate, terms []term, r review) (candidate, bool) {
	found = heirs(found, terms)
	if len(found) > 1 {
		found = x.following(found, r)
	}
	found = prefer(found, func(c candidate) bool { return c.distance(r.at) == 0 })
	found = prefer(found, func(c candidate) bool { return c.Revisions[c.revision].Line == r.line })
	if len(found) != 1 {
		return candidate{}, false
	}
	return found[0], true
}

// following keeps the candidate that comes next after a paragraph which the hunk shows above it.
func (x *Index) following(found []candidate, r review) []candidate {
	for between, text := range r.above[:min(len(r.above), blocksAbove)] {
		above := x.holding(text, r)
		if len(above) != 1 || above[0].order == 0 {
			continue
		}
		expected := above[0].order + between + 1
		miss := func(c candidate) int { return max(c.order-expected, expected-c.order) }
		// A later edit may have put a paragraph or two between them.
		const slack = 2
		near := slices.DeleteFunc(slices.Clone(found), func(c candidate) bool {
			return c.Path != above[0].Path || c.order <= above[0].order || miss(c) > slack
		})
		if len(near) > 0 {
			return best(near, func(c candidate) int { return -miss(c) })
		}
		break
	}
	return found
}
