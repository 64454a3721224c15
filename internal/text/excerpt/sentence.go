package excerpt

import (
	"slices"
	"strings"
	"unicode"

	"letopis/internal/text/document"
)

const fullWidthStops = "。！？．"

func isOneOf(key, characters string) bool {
	return strings.Contains(characters, key) && len([]rune(key)) == 1
}

func isOneLetter(key string) bool { return len([]rune(key)) == 1 && unicode.IsLetter(firstRune(key)) }

func isStop(key string) bool    { return isOneOf(key, ".!?"+ellipsisKey+fullWidthStops) }
func isPause(key string) bool   { return isOneOf(key, ",;:、，；：") }
func isOpening(key string) bool { return isOneOf(key, quoteKey+"([（¿¡") }
func isClosing(key string) bool { return isOneOf(key, quoteKey+")]）") }

// abbreviations end in a full stop that ends no sentence. So does any single
// letter before a word in lower case, as in "e.g." and "т. е.".
var abbreviations = []string{"cf", "vs", "mr", "mrs", "ms", "dr", "eg", "ie", "см", "ср", "напр"}

// sentenceBreak reports whether a sentence, a block or a line of code ends just
// before token i. In doubt it says no, since the worst result of that is a
// needless ellipsis.
func (d *index) sentenceBreak(i int) bool {
	l := d.written
	if i == 0 || i == len(l.tokens) {
		return true
	}
	gap := between(int(l.tokens[i-1].end), int(l.tokens[i].start))
	switch b := d.Blocks[d.BlockAt(gap.End)]; {
	case b.Start >= gap.Start:
		return true
	case b.Kind.Preformatted():
		return strings.Contains(d.Text[gap.Start:gap.End], "\n")
	case gap.Empty():
		return isOneOf(l.key(i-1), fullWidthStops) && !isClosing(l.key(i))
	}
	stop := i - 1
	for isClosing(l.key(stop)) && l.touches(stop) {
		stop--
	}
	runsOn := unicode.IsLower(firstRune(l.key(i)))
	switch key := l.key(stop); {
	case !isStop(key):
		return false
	case key == ellipsisKey || stop < i-1:
		return !runsOn
	case key != "." || !l.touches(stop):
		return true
	}
	last := strings.ToLower(l.key(stop - 1))
	letter := isOneLetter(last)
	dotted := letter && stop >= 2 && l.key(stop-2) == "." && l.touches(stop-1)
	return !dotted && !slices.Contains(abbreviations, last) && (!runsOn || !letter && last != "etc")
}

// punctuated widens a piece to the punctuation that belongs to it: whatever
// opens or closes its sentence, and the closing half of a pair that it opened.
func (d *index) punctuated(s document.Range) document.Range {
	l := d.written
	first, end := l.at(s.Start), l.at(s.End)
	if first >= end {
		return s
	}
	opening := first
	for l.touches(opening) && isOpening(l.key(opening-1)) {
		opening--
	}
	if d.sentenceBreak(opening) {
		first = opening
	}
	closing := end
	for ; l.touches(closing) && !d.sentenceBreak(closing); closing++ {
		key := l.key(closing)
		if !isStop(key) && !isPause(key) && !isClosing(key) {
			break
		}
		if isClosing(key) && l.leavesOpen(tokenRange{first, closing}, key) {
			end = closing + 1
		}
	}
	if d.sentenceBreak(closing) {
		end = closing
	}
	wide := l.bytes(tokenRange{first, end})
	return between(min(s.Start, wide.Start), max(s.End, wide.End))
}

// leavesOpen reports whether a stretch of tokens opens a pair that closer closes.
func (l *tokenList) leavesOpen(s tokenRange, closer string) bool {
	opener := map[string]string{")": "(", "]": "[", "）": "（"}[closer]
	opened, closed := 0, 0
	for i := s.Start; i < s.End; i++ {
		switch l.key(i) {
		case opener:
			opened++
		case closer:
			closed++
		}
	}
	return opened > closed || closer == quoteKey && closed%2 == 1
}

// Sentences splits a paragraph's visible text at the ends of its sentences.
func Sentences(paragraph string) []string {
	d := &index{Document: document.Literal(paragraph), written: tokenise(paragraph)}
	var sentences []string
	for first, end := 0, 1; end <= len(d.written.tokens); end++ {
		if d.sentenceBreak(end) {
			sentences, first = append(sentences, d.Plain(d.written.bytes(tokenRange{first, end}))), end
		}
	}
	return sentences
}
