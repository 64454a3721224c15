package excerpt

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"letopis/internal/text/document"
	"letopis/internal/text/word"
)

// keepAround keeps all that token i depends on: its sentence, and what introduces its
// block and each frame around it.
func (c *context) keepAround(i int) {
	sentence, b := c.keepSentence(i), c.blockOf(i)
	frames := c.FramesAt(int(c.written.tokens[i].start))
	if b.Kind.Preformatted() {
		c.keepCodeComment(sentence.Start)
	} else {
		c.keepLineOpening(sentence.Start)
		c.keepLeadingLine(sentence.Start)
		c.keepNeighbours(b, sentence, frames)
	}
	if b.Kind == document.Suggestion {
		c.keep(b.Range) // it is shown as one change
	}
	for _, f := range frames {
		if !f.Head.Empty() {
			c.keepTokens(c.tokensIn(f.Head))
		}
		switch f.Kind {
		case document.List, document.Listing, document.Table:
			c.keepIntroduction(f.Start, true, introductionReach)
			c.keepContinuation(f.End)
		case document.Quotation, document.Details:
			c.keepIntroduction(f.Start, false, introductionReach)
			c.keepContinuation(f.End)
		case document.ListItem:
			if spans := c.SpansIn(f.Range); spans[0].Style&(document.Ornament|document.Picture) == document.Ornament {
				c.keepSentence(c.written.at(f.Start)) // with its task's box
			}
		case document.Row:
			row := c.tokensIn(f.Range)
			c.keepTokens(tokenRange{row.Start, i + 1})
			c.keepTokens(tokenRange{i, row.End})
		}
	}
}

// keepNeighbours keeps the paragraph's introduction, and the rest of a sentence that runs
// on past its end. It never runs on into the next item or row, however it is punctuated.
func (c *context) keepNeighbours(b document.Block, sentence tokenRange, frames []document.Frame) {
	within := c.Whole()
	if len(frames) > 0 {
		within = frames[len(frames)-1].Range
	}
	if b.Start > within.Start && (c.startsBlock(sentence.Start) || !c.startsInLowerCase(b.Start)) {
		c.keepIntroduction(b.Start, false, introductionReach)
	}
	if b.End < within.End && sentence.End == c.written.at(b.End) && !c.endsSentence(sentence.End) {
		c.keepContinuation(b.End)
		if c.written.key(sentence.End-1) == "," {
			c.keepSentence(sentence.End)
		}
	}
}

const (
	// introductionReach is how many blocks an introduction may go back through: enough for
	// a heading, a line and a piece of code.
	introductionReach = 3
	// An introduction of fewer than fewTokens, such as "For example:", says nothing
	// without the sentence before it.
	fewTokens = 6
)

// keepIntroduction keeps the end of the block before offset, if that introduces what
// starts there. Any prose introduces a list, a table or code, for which the caller sets
// anyProse. Otherwise it takes a heading, a colon or an unfinished sentence.
func (c *context) keepIntroduction(offset int, anyProse bool, reach int) {
	at := c.BlockAt(offset)
	if at == 0 || reach == 0 {
		return
	}
	b := c.Blocks[at-1]
	s := c.tokensIn(b.Range)
	runsOn := c.startsInLowerCase(offset) ||
		b.Kind == document.Text && c.Depth(b.Start) == c.Depth(offset) && c.hidesCase(s)
	switch {
	case c.Depth(b.Start) > c.Depth(offset) && !runsOn:
		return // a reply is not introduced by what it answers
	case b.Kind.Preformatted() && runsOn && !anyProse:
		c.keepTokens(s)
		fallthrough
	case (b.Kind.Preformatted() || s.Start == s.End) && anyProse:
		c.keepIntroduction(b.Start, true, reach-1)
		return
	case b.Kind.Preformatted() || s.Start == s.End:
		return
	case !anyProse && !c.isTitle(b) && !isColon(c.written.key(s.End-1)) && (!runsOn || c.endsSentence(s.End)):
		return
	}
	first := c.keepSentence(s.End - 1).Start
	for first > s.Start && s.End-first < fewTokens {
		first = c.keepSentence(first - 1).Start
	}
	if first == s.Start && b.Kind != document.Item && !c.isTitle(b) {
		c.keepIntroduction(b.Start, false, reach-1)
	}
}

// keepContinuation keeps the rest of a sentence that goes on after offset, the end of a
// block, perhaps past a piece of code: "… is what you must not do".
func (c *context) keepContinuation(offset int) {
	next := c.Blocks[c.BlockAt(offset):]
	code := 0
	if len(next) > 1 && next[0].Kind.Preformatted() {
		code++
	}
	if len(next) == 0 || next[code].Kind != document.Text || !c.startsInLowerCase(next[code].Start) ||
		c.Depth(next[code].Start) > c.Depth(offset-1) {
		return
	}
	if code > 0 {
		c.keepTokens(c.tokensIn(next[0].Range))
	}
	c.keepSentence(c.written.at(next[code].Start))
}

// keepLeadingLine keeps the nearest line above token i, in its own paragraph, that ends
// in a colon. It introduces a list that was typed without Markdown.
func (c *context) keepLeadingLine(i int) {
	for ; !c.startsBlock(i); i-- {
		if isColon(c.written.key(i-1)) && c.startsLine(i) {
			c.keepTokens(tokenRange{c.sentenceStart(i - 1), i})
			return
		}
	}
}

// codeComment matches a line of code that is only a comment, in most languages.
var codeComment = regexp.MustCompile(`^\s*(?:#|//|/\*|\*|--\s|;|%|<!--|REM\b)`)

// keepCodeComment keeps the nearest comment above the line of code that token i starts,
// unless a blank line parts them.
func (c *context) keepCodeComment(i int) {
	b, end := c.blockOf(i), int(c.written.tokens[i].start)
	lines := slices.Collect(strings.Lines(c.Text[b.Start:end]))
	comment := document.Range{}
	for _, line := range slices.Backward(lines) {
		start := end - len(line)
		if codeComment.MatchString(line) {
			comment = between(start, max(end, comment.End))
		} else if whole := strings.HasSuffix(line, "\n"); whole && (!comment.Empty() || strings.TrimSpace(line) == "") {
			break
		}
		end = start
	}
	c.keepTokens(c.tokensIn(comment))
}

func isColon(key string) bool { return key == ":" || key == "：" }

// isTitle reports whether a block is a heading, or a line in bold that stands for one.
func (c *context) isTitle(b document.Block) bool {
	return b.Kind == document.Heading ||
		!slices.ContainsFunc(c.SpansIn(b.Range), func(sp document.Span) bool { return sp.Style&document.Strong == 0 })
}

// startsInLowerCase reports whether the prose at offset reads as the middle of a sentence.
func (c *context) startsInLowerCase(offset int) bool {
	l, i := c.written, c.written.at(offset)
	if i == len(l.tokens) || c.isCode(i) {
		return false
	}
	key := l.key(i)
	isAddress := strings.HasPrefix(key, "http")
	return unicode.IsLower(firstRune(key)) && !isAddress || isOneOf(key, ",^↑"+ellipsisKey) || l.isDash(i)
}

// hidesCase reports whether the word after a paragraph looks the same in the middle of a
// sentence as at its start: it is code, or a Latin name in Russian prose.
func (c *context) hidesCase(paragraph tokenRange) bool {
	l, next := c.written, paragraph.End
	if paragraph.Start == next || next == len(l.tokens) || c.blockOf(next).Kind != document.Text {
		return false
	}
	isCyrillic := func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }
	isRussian := strings.ContainsFunc(c.Plain(l.bytes(paragraph)), isCyrillic)
	return c.isCode(next) || isRussian && unicode.Is(unicode.Latin, firstRune(l.key(next)))
}

// endsSentence reports whether the tokens before i end in a full stop or the like.
func (c *context) endsSentence(i int) bool {
	l := c.written
	for i > 1 && !isStop(l.key(i-1)) && !word.In(l.key(i-1)) && !isPause(l.key(i-1)) {
		i-- // a closing bracket, or an emoji
	}
	return isStop(l.key(i-1)) && l.key(i-1) != ellipsisKey
}
