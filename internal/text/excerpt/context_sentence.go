package excerpt

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"letopis/internal/text/document"
)

// keepSentence keeps the sentence, or the line of code, that has token i, and returns it.
func (c *context) keepSentence(i int) tokenRange {
	if i < 0 || i >= len(c.written.tokens) {
		return tokenRange{}
	}
	s := tokenRange{c.sentenceStart(i), i + 1}
	for !c.surelyEnds(s.End) {
		s.End++
	}
	s.End = c.afterTrailingSigns(s.End)
	c.keepTokens(tokenRange{s.Start, i + 1})
	c.keepTokens(tokenRange{i, s.End})
	return s
}

func (c *context) sentenceStart(i int) int {
	for !c.surelyEnds(i) {
		i--
	}
	return i
}

// titles are abbreviations that a capital letter may follow. They are kept apart from the list that
// sentenceBreak uses, because that list decides ellipses, and so pins, and must not change.
var titles = strings.Fields(`prof st jr sr fig sec ch vol approx incl excl esp resp viz inc ltd co corp etc al
	проф акад доц тов гр им ул рис гл стр разд табл англ нем фр лат рус вкл искл др пр тыс млн руб
	ув св оз пос обл пер просп корп каб ред изд вер верс янв февр мар апр авг сент окт нояб дек`)

// longestAbbreviation is the length of a word, such as "approx", beyond which a full stop
// is taken to end the sentence even if no capital follows.
const longestAbbreviation = 6

// surelyEnds is a stricter sentenceBreak, since here a break in the wrong place would hide context.
// A sentence does not end inside quotation marks or brackets, nor before a remark in brackets or a dash.
func (c *context) surelyEnds(i int) bool {
	l := c.written
	switch {
	case i == 0 || i == len(l.tokens):
		return true
	case c.enclosed[i] || !c.sentenceBreak(i):
		return false
	case c.startsBlock(i):
		return true
	case c.blockOf(i).Kind.Preformatted():
		return l.key(i-1) != `\`
	}
	stop, next := l.key(i-1), firstRune(l.key(i))
	switch {
	case c.isCode(i-1) || next == '(':
		return false
	case stop != ellipsisKey && c.startsLine(i):
		return stop != "." || !unicode.IsLower(next) || !c.mayBeAbbreviation(i-2)
	case stop == ellipsisKey || l.isDash(i) || !l.touches(i-1):
		return false
	case stop != ".":
		return !unicode.IsLower(next) || c.isCode(i)
	case unicode.IsLower(next) && !c.isCode(i):
		// Only someone who uses no capitals begins a sentence without one.
		return !c.mayBeAbbreviation(i-2) && !unicode.IsUpper(firstRune(c.Text[c.blockOf(i).Start:]))
	case unicode.IsDigit(next):
		return !c.mayBeAbbreviation(i-2) && !isClippedRussian(l.key(i-2))
	case !c.startsWithCapital(i) && isClippedRussian(l.key(i-2)):
		return false
	}
	last := strings.ToLower(l.key(i - 2))
	return !isOneLetter(last) && !slices.Contains(titles, last)
}

// isClippedRussian reports whether a word may be the start of a longer one. Russian cuts any
// word short, always after a consonant.
func isClippedRussian(key string) bool {
	last, _ := utf8.DecodeLastRuneInString(key)
	return strings.ContainsRune("бвгджзклмнпрстфхцчшщ", last)
}

// startsWithCapital is false for code, a name such as @ann or #12, and a quotation in lower case.
func (c *context) startsWithCapital(i int) bool {
	for isOpening(c.written.key(i)) && c.written.touches(i+1) {
		i++
	}
	return !c.isCode(i) && unicode.IsUpper(firstRune(c.written.key(i)))
}

func (c *context) mayBeAbbreviation(i int) bool {
	return i >= 0 && unicode.IsLetter(firstRune(c.written.key(i))) &&
		utf8.RuneCountInString(c.written.key(i)) <= longestAbbreviation
}

// withSigns widens r to what belongs to it and is no token: a task's box or the
// indentation before it, and a footnote's number after it.
func (c *context) withSigns(r document.Range) document.Range {
	b := c.Blocks[c.BlockAt(r.Start)]
	if lead := between(b.Start, r.Start); !c.hasWords(lead) {
		r.Start = b.Start
	} else {
		r.Start = c.withIndentation(r.Start)
	}
	for _, sp := range c.SpansIn(between(r.End, r.End+1)) {
		if sp.Style&document.Ornament != 0 && sp.Style&document.Superscript != 0 {
			r.End = sp.End
		}
	}
	return r
}

func (c *context) blockOf(i int) document.Block {
	return c.Blocks[c.BlockAt(int(c.written.tokens[i].start))]
}

func (c *context) startsBlock(i int) bool {
	return i == 0 || int(c.written.tokens[i-1].start) < c.blockOf(i).Start
}

func (c *context) startsLine(i int) bool {
	return i == 0 || strings.Contains(c.Text[c.written.tokens[i-1].end:c.written.tokens[i].start], "\n")
}

func (c *context) isCode(i int) bool {
	return c.hasStyle(i, document.Monospaced) || c.blockOf(i).Kind.Preformatted()
}
