package highlight

import (
	"html/template"
	"iter"
	"slices"
	"strings"
)

// A class is the one-letter CSS class of a byte. Themes rely on the letters.
type class byte

const (
	plain     class = 0
	keyword   class = 'k'
	str       class = 's'
	constant  class = 'n'
	variable  class = 'v'
	function  class = 'f'
	attribute class = 'a'
	comment   class = 'c'
	prompt    class = 'p'
	output    class = 'o'
	heading   class = 'h'
	added     class = 'i'
	removed   class = 'd'
	changed   class = 'm'
	invalid   class = 'e'
)

// A canvas is a text and the class of each of its bytes.
type canvas struct {
	text    string
	classes []class
}

// part returns a canvas that paints onto a stretch of this one.
func (c canvas) part(from, to int) canvas {
	return canvas{c.text[from:to], c.classes[from:to]}
}

// paint gives a stretch its class, over whatever it had.
func (c canvas) paint(from, to int, with class) {
	for i := from; i < min(to, len(c.classes)); i++ {
		c.classes[i] = with
	}
}

func (c canvas) fill(with class) { c.paint(0, len(c.text), with) }

// lines yields each line with its line break.
func (c canvas) lines() iter.Seq[canvas] {
	return func(yield func(canvas) bool) {
		at := 0
		for line := range strings.Lines(c.text) {
			if !yield(c.part(at, at+len(line))) {
				return
			}
			at += len(line)
		}
	}
}

// html writes the text in spans, none of which crosses a line.
func (c canvas) html(marked []int) template.HTML {
	var b strings.Builder
	b.Grow(3 * len(c.text))
	marked = slices.Sorted(slices.Values(marked))
	number := 0
	for line := range c.lines() {
		number++
		_, isMarked := slices.BinarySearch(marked, number)
		if isMarked {
			b.WriteString("<mark>")
		}
		line.writeLine(&b)
		if isMarked {
			b.WriteString("</mark>")
		}
	}
	return template.HTML(b.String())
}

func (c canvas) writeLine(b *strings.Builder) {
	end := len(strings.TrimRight(c.text, "\r\n"))
	for from := 0; from < end; {
		with, to := c.classes[from], from+1
		for to < end && c.classes[to] == with {
			to++
		}
		if with == plain {
			writeEscaped(b, c.text[from:to])
		} else {
			b.WriteString(`<span class="`)
			b.WriteByte(byte(with))
			b.WriteString(`">`)
			writeEscaped(b, c.text[from:to])
			b.WriteString("</span>")
		}
		from = to
	}
	b.WriteString(c.text[end:])
}

// escaper leaves quotation marks alone: code is full of them, and they mean
// nothing outside an attribute.
var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func writeEscaped(b *strings.Builder, text string) {
	_, _ = escaper.WriteString(b, text) // a Builder never fails
}
