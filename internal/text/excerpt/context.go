package excerpt

import (
	"slices"

	"letopis/internal/text/document"
)

// The context of an excerpt is what a reader must see beside it to read it as it was
// meant. It is chosen by structure alone and never by vocabulary, since any word can
// turn a sentence round: "not", "hardly", «якобы», «миф». For each end of each piece
// it is the rest of the sentence (context_sentence.go), and whatever introduces the
// block (context_block.go). For each cut it is the places where the speaker changes.

// A context collects the ranges to keep in sight around one excerpt.
type context struct {
	// index has only the tokens that a reader sees, without the tags that the text spells out.
	*index
	// enclosed is set for each token that follows an opening quotation mark or bracket,
	// up to and including the closing one.
	enclosed []bool
	kept     []document.Range
}

func newContext(d *index) *context {
	c := &context{index: d}
	if markup := d.Markup(); markup != nil {
		unseen := make([]document.ShortLink, len(markup))
		for i, r := range markup {
			unseen[i].Range = r
		}
		c.index = &index{Document: d.Document, written: d.tokenise(unseen)}
	}
	c.enclosed = c.enclosures()
	return c
}

// context returns the ranges to show quietly, in order.
func (e *Excerpt) context() []document.Range {
	if e.Whole {
		return nil
	}
	c, words := newContext(e.doc), e.words()
	for i, p := range words {
		if first, end := c.written.at(p.Start), c.written.at(p.End); first < end {
			c.keepAround(first)
			c.keepAround(end - 1)
		}
		if i > 0 {
			c.keepSpeakers(words[i-1].End-1, p.Start)
		}
	}
	// A cut with no word in it would have nothing to show when opened, so it is kept in sight.
	shown := document.Merged(slices.Concat(words, c.kept))
	for i := 1; i < len(shown); i++ {
		if gap := between(shown[i-1].End, shown[i].Start); !c.hasWords(gap) {
			c.keep(gap)
		}
	}
	return without(document.Merged(c.kept), words)
}

func (c *context) keep(r document.Range) { c.kept = append(c.kept, r) }

// hasWords reports whether r has a token or a picture.
func (c *context) hasWords(r document.Range) bool {
	return c.written.at(r.Start) < c.written.at(r.End) ||
		slices.ContainsFunc(c.SpansIn(r), func(sp document.Span) bool { return sp.Style&document.Picture != 0 })
}

// A sentence or a row of more than longTokens, such as a log pasted as prose, is kept
// only by its two ends, each of endTokens. Its middle becomes a cut.
const (
	longTokens = 150
	endTokens  = 50
)

// keepTokens keeps a range of tokens.
func (c *context) keepTokens(s tokenRange) {
	switch l := c.written; {
	case s.Start >= s.End:
	case s.End-s.Start > longTokens:
		c.keepTokens(tokenRange{s.Start, s.Start + endTokens})
		c.keepTokens(tokenRange{s.End - endTokens, s.End})
	default:
		c.keep(c.withSigns(l.bytes(s)))
	}
}

func (c *context) tokensIn(r document.Range) tokenRange {
	return tokenRange{c.written.at(r.Start), c.written.at(r.End)}
}

// keepSpeakers keeps a cut from joining a quoted question to the answer of another. It is given the
// offsets of the last byte before the cut and the first byte after it. If the words before the cut
// are quoted, it keeps the place where they are really answered. If the words after it follow a change
// of speaker, it keeps what they really answer.
func (c *context) keepSpeakers(before, after int) {
	var changes []int // indexes of blocks
	depth := c.Depth(before)
	for i := c.BlockAt(before) + 1; i <= c.BlockAt(after); i++ {
		if next := c.Depth(c.Blocks[i].Start); next != depth {
			changes, depth = append(changes, i), next
		}
	}
	if changes == nil {
		return
	}
	keepChange := func(block int) {
		first := c.written.at(c.Blocks[block].Start)
		c.keepSentence(first - 1)
		c.keepSentence(first)
	}
	if c.Depth(before) > 0 {
		keepChange(changes[0])
	}
	if last := changes[len(changes)-1]; last == c.BlockAt(after) {
		keepChange(last)
	}
}
