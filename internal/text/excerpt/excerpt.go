package excerpt

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"letopis/internal/text/document"
)

// An Excerpt is the words of one comment that a query found, in the source's
// own characters.
type Excerpt struct {
	// Comment is an index into the comments searched.
	Comment int
	// Quoting is set when the comment's author merely quotes all these words.
	Quoting bool
	// Whole is set when the comment has no other words.
	Whole bool

	doc    *index
	pieces match
	// lead is an ellipsis if the excerpt starts inside a sentence, and trail is one
	// if it stops inside one. Otherwise they are empty.
	lead, trail string
}

func newExcerpt(d *index, comment int, matched []document.Range) *Excerpt {
	e := &Excerpt{Comment: comment, Quoting: d.ownership(matched) == allQuoted, doc: d}
	l := d.written
	for _, s := range matched {
		s = d.punctuated(s)
		if n := len(e.pieces); n > 0 && d.hidesNothing(between(e.pieces[n-1].End, s.Start)) {
			e.pieces[n-1].End = max(e.pieces[n-1].End, s.End)
		} else {
			e.pieces = append(e.pieces, s)
		}
	}
	first, end := l.at(e.extent().Start), l.at(e.extent().End)
	if !d.sentenceBreak(first) {
		e.lead = ellipsisKey
	}
	if !d.sentenceBreak(end) {
		e.trail = ellipsisKey
	}
	e.Whole = len(e.pieces) == 1 && e.pieces[0] == d.Whole()
	return e
}

// hidesNothing reports whether a cut would leave out no words: it is empty, or
// all that it holds is a "[…]" of the source's own.
func (d *index) hidesNothing(cut document.Range) bool {
	if d.written.at(cut.Start) >= d.written.at(cut.End) {
		return true
	}
	text := strings.TrimSpace(d.Text[cut.Start:cut.End])
	return cutMark.FindString(text) == text
}

// extent is the range from the start of the first piece to the end of the last.
func (e *Excerpt) extent() document.Range {
	return e.pieces.extent()
}

// cut returns what lies between piece i and the one before.
func (e *Excerpt) cut(i int) document.Range { return between(e.pieces[i-1].End, e.pieces[i].Start) }

func (e *Excerpt) startsWith(other *Excerpt) bool {
	return e.Comment == other.Comment && !e.pieces[0].Within(other.pieces[0]).Empty()
}

// Text returns the quoted words alone as plain text, with their ellipses and "[…]" for a cut.
func (e *Excerpt) Text() string {
	texts := make([]string, len(e.pieces))
	for i, p := range e.pieces {
		texts[i] = strings.TrimSpace(e.doc.Plain(p))
	}
	return e.lead + strings.Join(texts, " […] ") + e.trail
}

// Hash identifies what the excerpt says, without holding the words. It changes
// with Text and with what is struck out, and not with other markup or white
// space. Sites store it, so it must stay the same in every release.
func (e *Excerpt) Hash() string {
	said := oneLine(e.Text())
	for _, p := range e.pieces {
		for _, sp := range e.doc.SpansIn(p) {
			if sp.Style&document.Struck != 0 {
				said += "\n" + oneLine(e.doc.Plain(sp.Within(p)))
			}
		}
	}
	sum := sha256.Sum256([]byte(said))
	return hex.EncodeToString(sum[:16])
}

// Lang guesses the excerpt's language as document.GuessLang does.
func (e *Excerpt) Lang() string { return e.doc.LangOf(e.pieces) }

// Negations returns the English and Russian negations that a cut takes out of a
// sentence of which a part is quoted.
func (e *Excerpt) Negations() []string {
	var found []string
	for i := 1; i < len(e.pieces); i++ {
		found = append(found, e.doc.negationsIn(e.cut(i))...)
	}
	return found
}
