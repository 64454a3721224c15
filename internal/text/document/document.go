// Package document reads other people's text as blocks of what its reader sees, and
// shows any part of it.
//
// A comment (comment*.go) goes from GitHub's Markdown to a tree of harmless HTML
// (clean.go), and from the tree to text with its styles (flatten*.go). A web page
// (web*.go) and text with no markup (typed.go) become such a tree too. A file of
// documentation goes straight to blocks with their line numbers, by the Format that its
// name selects (format*.go); a PassageCache (passages*.go) does that for many versions of
// a file. Each gives a Document. Markup is read within a budget (budget*.go), so that no
// text can cost much more than its size.
//
// A View (view*.go) shows any part of a Document, as HTML or as plain text. It takes
// the structure from the document's outline (outline.go), and every word from its Text.
// Render (render*.go) shows a whole file. It walks the tree that the blocks were read from,
// and passes the words of each through the sanitiser that cleans a comment.
package document

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"letopis/internal/text/word"
)

// A Document is the visible text of a comment or a file. Nothing changes it once
// it is parsed, so goroutines may share it.
type Document struct {
	// Text holds every block, with a blank line between each and the next.
	Text   string
	Blocks []Block
	// Spans cover the blocks, in order.
	Spans []Span
	// Suggestions holds the text of each change that a comment's author suggests.
	// One that deletes its lines is empty.
	Suggestions []string

	url string // of a comment's thread
	// root is nil in a document that has no structure beyond its blocks.
	root *node
	tags spelledTags
}

// blockGap stands between two blocks in a document's Text.
const blockGap = "\n\n"

// Literal returns a document of one paragraph that is text, character for character.
func Literal(text string) *Document {
	whole := Range{0, len(text)}
	return &Document{Text: text, Blocks: []Block{{Range: whole, Kind: Text, Text: text}}, Spans: []Span{{Range: whole}}}
}

// A Range is a half-open range of bytes in a document's Text.
type Range struct{ Start, End int }

// Within returns the part of r that lies in other.
func (r Range) Within(other Range) Range {
	return Range{max(r.Start, other.Start), min(r.End, other.End)}
}

// Empty reports whether r holds no byte.
func (r Range) Empty() bool { return r.Start >= r.End }

// A Block is a paragraph, a list item, a table's row, a heading or a piece of code.
type Block struct {
	Range
	Kind Kind
	// Text is the block's part of the document's Text, without its ornaments.
	Text string
	// Quoted is set on words that a comment's author merely quotes.
	Quoted bool
	// Number is an Item's place in an ordered list, or zero.
	Number int
	// Level is a Heading's rank from 1, where the file's format tells it.
	Level int
	// Language is what a file says that its Code is written in, if it says.
	Language string
	// FirstLine and LastLine say where the block stands in its file, counting from
	// 1. Those of Code take in its fences. They are zero in a comment.
	FirstLine, LastLine int
}

// maxLevel is the last rank of a heading in HTML, and deeper than any list that fits a page.
const maxLevel = 6

// Kind is what sort of block a block is.
type Kind string

// The kinds of block. A table's row is Text.
const (
	Text       Kind = "text"
	Heading    Kind = "heading"
	Item       Kind = "item"
	Code       Kind = "code"
	Suggestion Kind = "suggestion"
)

// Preformatted reports whether blocks of this kind are code rather than prose.
func (k Kind) Preformatted() bool { return k == Code || k == Suggestion }

// A Span is a range of text that has one style and belongs to at most one link.
type Span struct {
	Range
	Style Style
	Href  string
}

// A Style is a set of the ways in which text is shown.
type Style uint8

// The styles.
const (
	Emphasised Style = 1 << iota
	Strong
	Monospaced
	Struck
	Subscript
	Superscript
	Picture
	// An Ornament is shown but is nobody's words: a picture's label, a task's
	// box, the bar between table cells. It never takes part in a match.
	Ornament
)

// Whole returns the range of all the text.
func (d *Document) Whole() Range { return Range{0, len(d.Text)} }

// BlockAt returns the index of the first block that ends after offset.
func (d *Document) BlockAt(offset int) int {
	return sort.Search(len(d.Blocks), func(i int) bool { return d.Blocks[i].End > offset })
}

// SpansIn returns the spans that overlap r.
func (d *Document) SpansIn(r Range) []Span {
	first := sort.Search(len(d.Spans), func(i int) bool { return d.Spans[i].End > r.Start })
	rest := d.Spans[first:]
	return rest[:sort.Search(len(rest), func(i int) bool { return rest[i].Start >= r.End })]
}

// Plain returns the text of r without its ornaments.
func (d *Document) Plain(r Range) string {
	var b strings.Builder
	at := r.Start
	for _, sp := range d.SpansIn(r) {
		if sp.Style&Ornament != 0 {
			in := sp.Within(r)
			b.WriteString(d.Text[at:in.Start])
			at = in.End
			if next, _ := utf8.DecodeRuneInString(d.Text[at:r.End]); word.Starts(next) {
				b.WriteByte(' ')
			}
		}
	}
	return b.String() + d.Text[at:r.End]
}

// PlainText returns all the text without its ornaments.
func (d *Document) PlainText() string { return d.Plain(d.Whole()) }

// Paragraphs returns the blocks that have more than ornaments in them.
func (d *Document) Paragraphs() []Block {
	return slices.DeleteFunc(slices.Clone(d.Blocks), func(b Block) bool { return strings.TrimSpace(b.Text) == "" })
}

// fillBlocks gives each block its Text. It is the last step of parsing.
func (d *Document) fillBlocks() {
	for i, b := range d.Blocks {
		d.Blocks[i].Text = d.Plain(b.Range)
	}
}
