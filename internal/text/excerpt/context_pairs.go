package excerpt

import "letopis/internal/text/word"

// The kinds of paired marks. A mark closes only one of its own kind.
const (
	doubleQuotes = iota
	singleQuotes
	brackets
	pairKinds
)

// enclosures says of each token whether it follows an opening quotation mark or bracket
// that is not closed before it.
//
// A pair of double quotation marks may span paragraphs, and one that is never closed
// holds to the end of its own. An apostrophe or a bracket is too often alone for that.
func (c *context) enclosures() []bool {
	l := c.written
	// Each pair adds one where it starts and takes one away where it ends.
	steps := make([]int, len(l.tokens)+1)
	enclose := func(opening, closing int) {
		steps[opening+1]++
		steps[closing+1]--
	}
	var open [pairKinds][]int
	for i := range l.tokens {
		kind, opens, isMark := c.pairedMark(i)
		if !isMark {
			continue
		}
		last := len(open[kind]) - 1
		switch {
		case opens:
			open[kind] = append(open[kind], i)
		case last >= 0 && (kind == doubleQuotes || c.blockOf(open[kind][last]).Start == c.blockOf(i).Start):
			enclose(open[kind][last], i)
			open[kind] = open[kind][:last]
		}
	}
	for _, i := range open[doubleQuotes] {
		enclose(i, l.at(c.blockOf(i).End)-1)
	}
	enclosed, depth := make([]bool, len(l.tokens)), 0
	for i := range enclosed {
		depth += steps[i]
		enclosed[i] = depth > 0
	}
	return enclosed
}

// pairedMark says what token i opens or closes. Languages disagree about which way a
// quotation mark faces, so it opens if it touches the next word and not the last.
func (c *context) pairedMark(i int) (kind int, opens, isMark bool) {
	l := c.written
	key := l.key(i)
	if !isOneOf(key, quoteKey+"()[]") || c.isCode(i) {
		return 0, false, false
	}
	mark := c.Text[l.tokens[i].start:l.tokens[i].end]
	switch {
	case key != quoteKey:
		return brackets, isOpening(key), true
	case isOneOf(mark, word.Apostrophes+"‚‛‹›"):
		kind = singleQuotes
	case isOneOf(mark, "「『„"):
		return kind, true, true
	}
	followsWord := l.touches(i) && !isOpening(l.key(i-1)) && l.key(i-1) != ":" && l.key(i-1) != dashKey
	switch {
	case followsWord && l.touches(i+1) && word.In(l.key(i+1)), !followsWord && !l.touches(i+1):
		return kind, isOneOf(mark, "«“"), true // spaces on both sides or on neither
	default:
		return kind, !followsWord, true
	}
}
