package highlight

import (
	"html/template"
	"strings"

	"letopis/internal/text/worddiff"
)

// lineTags are the elements that hold the lines of a comparison.
var lineTags = map[worddiff.Op]string{worddiff.Keep: "span", worddiff.Delete: "del", worddiff.Insert: "ins"}

// Compare shows how code changed, as the inside of <code>: each line is a span, a del
// or an ins, with a mark around the words that changed in it. Each side is coloured
// whole, so a line in the middle of a string or a comment keeps its colour.
func Compare(lang, before, after string) template.HTML {
	return NewComparer(lang).Compare(before, after)
}

// A Comparer compares the versions of one block, and colours each of them only once.
type Comparer struct {
	lang    string
	painted map[string]canvas
}

// NewComparer returns a Comparer for code in a language.
func NewComparer(lang string) Comparer { return Comparer{lang, map[string]canvas{"": {}}} }

func (c Comparer) paint(text string) canvas {
	if _, known := c.painted[text]; !known {
		c.painted[text], _ = painted(c.lang, text)
	}
	return c.painted[text]
}

// Compare is like the function of that name.
func (c Comparer) Compare(before, after string) template.HTML {
	old, now := c.paint(before), c.paint(after)
	var b strings.Builder
	for _, line := range worddiff.Lines(before, after) {
		side, at := now, line.Offset
		if line.Op == worddiff.Delete {
			side = old
		}
		b.WriteString("<" + lineTags[line.Op] + ">")
		for _, part := range line.Parts {
			side.part(at, at+len(part.Text)).writeStretch(&b, part.Op != worddiff.Keep)
			at += len(part.Text)
		}
		b.WriteString("\n</" + lineTags[line.Op] + ">")
	}
	return template.HTML(b.String())
}

// A Stretch is a part of some code, which may be marked.
type Stretch struct {
	Text   string
	Marked bool
}

// Stretches colours the code that its parts spell, as the inside of <code>.
func Stretches(lang string, parts []Stretch) template.HTML {
	var text, b strings.Builder
	for _, part := range parts {
		text.WriteString(part.Text)
	}
	c, _ := painted(lang, text.String())
	at := 0
	// A mark directly inside <code> would be styled as a whole line.
	b.WriteString("<span>")
	for _, part := range parts {
		c.part(at, at+len(part.Text)).writeStretch(&b, part.Marked)
		at += len(part.Text)
	}
	return template.HTML(b.String() + "</span>")
}

func (c canvas) writeStretch(b *strings.Builder, marked bool) {
	if marked {
		b.WriteString("<mark>")
		defer b.WriteString("</mark>")
	}
	for line := range c.lines() {
		line.writeLine(b)
	}
}
