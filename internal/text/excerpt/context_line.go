package excerpt

import (
	"unicode"
	"unicode/utf8"

	"letopis/internal/text/document"
	"letopis/internal/text/word"
)

// This file finds the signs and labels that stand at either end of a line and bear on all of it.

const (
	// A colon within labelTokens of a line's start ends a label, as in "[12:01] Ann:".
	labelTokens = 8
	// A line of up to afterwordTokens can be a remark on the one before, or its signature.
	afterwordTokens = 12
	// typedBullets make a list that Markdown does not know for one.
	typedBullets = "•◦▪‣●·"
)

// keepLineOpening keeps what opens the line in which a sentence starts at token i: a sign such
// as "❌", a heading in bold, or a label such as a speaker's name. A typed bullet brings the
// sentence above its list.
func (c *context) keepLineOpening(i int) {
	l, start := c.written, c.lineStart(i)
	if end := c.labelEnd(start, i); end > start {
		c.keepTokens(tokenRange{c.sentenceStart(start), end})
	}
	if bullet := l.key(start); isOneOf(bullet, typedBullets) {
		for start > 0 && l.key(c.lineStart(start-1)) == bullet {
			start = c.lineStart(start - 1)
		}
		if start > 0 {
			c.keepTokens(tokenRange{c.sentenceStart(start - 1), start})
		}
	}
}

// labelEnd returns the end of the label that opens a line at token start, or start if there is
// none before limit.
func (c *context) labelEnd(start, limit int) int {
	l, end := c.written, start
	for end < limit && (isPictogram(l.key(end)) || c.hasStyle(end, document.Strong)) {
		end++
	}
	// Bold words that run on into their sentence are only stressed.
	if end > start && !isPictogram(l.key(end-1)) && !c.sentenceBreak(end) {
		end = start
	}
	for i := start + 1; i < min(limit, start+labelTokens) && !c.sentenceBreak(i); i++ {
		if isColon(l.key(i)) && l.touches(i) && !l.touches(i+1) && !c.isCode(i) {
			return max(end, i+1)
		}
	}
	return end
}

// afterTrailingSigns returns the end of whatever changes the tone of the sentence that ends before
// token i, on its own line and on the next: an emoji, "/s", "(not really)" or "— Ann".
func (c *context) afterTrailingSigns(i int) int {
	l := c.written
	if i < len(l.tokens) && !c.startsLine(i) {
		i = max(c.afterSigns(i), c.afterword(i))
	}
	if i == len(l.tokens) || !c.startsLine(i) || c.blockOf(i-1).Kind.Preformatted() {
		return i
	}
	b, before := c.blockOf(i), c.blockOf(i-1)
	if b.Start != before.Start && (b.Kind != document.Text || c.Depth(b.Start) > c.Depth(before.Start)) {
		return i
	}
	return c.afterword(i)
}

// afterSigns passes over the emoji and the tags, such as "/sarcasm" and ":wink:", from token i.
func (c *context) afterSigns(i int) int {
	l := c.written
	for first := i; i < len(l.tokens) && !c.isCode(i) && (i == first || !c.startsLine(i)); {
		named := l.touches(i+1) && word.In(l.key(i+1))
		switch key := l.key(i); {
		case isPictogram(key):
			i++
		case key == "/" && named && !l.touches(i+2):
			i += 2
		case key == ":" && named && l.touches(i+2) && l.key(i+2) == ":":
			i += 3
		default:
			return i
		}
	}
	return i
}

// afterword returns the end of the line if from token i it is no more than signs, a short
// remark in brackets or a signature. Otherwise it returns i.
func (c *context) afterword(i int) int {
	l, signs := c.written, c.afterSigns(i)
	end, onlySigns := i, true
	for ; end < len(l.tokens) && (end == i || !c.startsLine(end)); end++ {
		key := l.key(end)
		if end >= signs && word.In(key) && (utf8.RuneCountInString(key) > 1 || word.Unspaced(firstRune(key))) {
			onlySigns = false
		}
		if !onlySigns && end-i >= afterwordTokens {
			return i
		}
	}
	first, endsBlock := l.key(i), end == len(l.tokens) || c.startsBlock(end)
	signature := endsBlock && (first == "©" || l.isDash(i))
	if onlySigns || signature || first == "(" && l.key(end-1) == ")" {
		return end
	}
	return i
}

func (c *context) lineStart(i int) int {
	for !c.startsLine(i) {
		i--
	}
	return i
}

func (c *context) hasStyle(i int, style document.Style) bool {
	spans := c.SpansIn(c.written.bytes(tokenRange{i, i + 1}))
	return len(spans) > 0 && spans[0].Style&style != 0
}

// isPictogram reports whether a token is an emoji or the like. "№" is a word cut short.
func isPictogram(key string) bool { return unicode.Is(unicode.So, firstRune(key)) && key != "№" }
