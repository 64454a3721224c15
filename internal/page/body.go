package page

import (
	"time"

	"letopis/internal/diag"
)

// A Body is rendered Markdown with holes. Joining its parts in order, each
// hole filled, gives balanced HTML; a single part need not be balanced.
type Body []Part

// A Part has exactly one field set.
type Part struct {
	HTML      string
	Link      *Link
	Size      *Size
	Heading   *Heading
	Code      *Code
	Alert     *Alert
	Directive *Directive
}

// A Link stands for the value of an href or src attribute that points into the
// site: anything without a scheme or a host.
type Link struct {
	Pos diag.Pos
	// Target is as the writer gave it: "other.ru.md#якорь", "map.png", "#top".
	Target  string
	Picture bool
	// Ref is set for Hugo's ref and relref, whose Target may also start from
	// content/, or be a page's name alone.
	Ref bool
}

// A Size stands for the attributes that an <img> of the site's own lacks: its
// width, its height or both, which only the picture's file can tell.
type Size struct {
	Of *Link
	// Width and Height are the writer's, in pixels. At most one is set.
	Width, Height int
}

// A Heading stands for a whole heading element.
type Heading struct {
	Pos   diag.Pos
	Level int
	ID    string
	Text  string
	// Body is the heading's inline content.
	Body Body
	// Nested is set inside a list, a blockquote, an alert or a directive.
	Nested bool
	// From and To are {date=FROM..TO}, as midnight UTC; To is zero for one day.
	From, To time.Time
}

// Code stands for a fenced or indented code block.
type Code struct {
	// Pos is where the first line of Text stands.
	Pos  diag.Pos
	Lang string
	Text string
	// File is the name given by file= or title=.
	File string
	// Marked holds the lines named by mark=2,4-5 or {2,4-5}, counted from 1.
	Marked []int
	// Fragment says that the block is not meant to parse.
	Fragment bool
	// Args is everything after the language, for directives that read more.
	Args Args
}

// An Alert stands for a blockquote that opens with [!NOTE] or its like.
type Alert struct {
	// Kind is "note", "tip", "important", "warning" or "caution".
	Kind string
	Body Body
}

// A Directive stands for "::: name arguments" and all up to its ":::". Any name
// is accepted here; the package that shows a directive checks its arguments.
//
// Two kinds of name matter while parsing. The blockquote that opens a "quote" is
// someone else's words, and is kept as text. And the names in admonitions, such
// as "tip", give an Alert instead of a Directive.
type Directive struct {
	Pos  diag.Pos
	Name string
	Args Args
	// Pasted is the Markdown of the blockquote that the body opens with, without
	// the ">" marks and with no typography; empty when there is none.
	Pasted    string
	PastedPos diag.Pos
	// Body is the whole body, and Rest the part of it after Pasted.
	Body, Rest Body
	// Text is the visible text of Rest.
	Text string
	// Paragraphs are those of Rest in a "quote", for checking that the writer has not
	// pasted any more of the source there.
	Paragraphs []BodyParagraph
	// Parent is the directive that this one stands in, or nil.
	Parent *Directive
}

// A BodyParagraph is a paragraph, or the text of a list item, in a directive's body.
type BodyParagraph struct {
	Pos diag.Pos
	// Text is its Markdown as it was typed.
	Text string
	// Prose is its text without code, which says nothing of its language.
	Prose string
	// Quoted is set inside a blockquote.
	Quoted bool
}
