package story

import (
	"html/template"

	"letopis/internal/text/document"
)

// Words returns the quoted words with their context and their cuts, or "" if the card
// has no words of the source.
func (q *Quote) Words() template.HTML {
	if q.View == nil {
		return ""
	}
	return q.View.HTML(q.Labels)
}

// Text is Words without markup.
func (q *Quote) Text() string {
	if q.View == nil {
		return ""
	}
	return q.View.Text(q.Labels)
}

// Whole returns the comment as it is now, or the passage of a work. It is empty if Words are
// all of it, or the comment is deleted.
func (q *Quote) Whole() template.HTML {
	if q.whole == nil {
		return ""
	}
	return q.whole.HTML(q.Labels)
}

// A Block is Words in the shape that a site's own copy of quote.html may expect, from
// the release in which that template laid out an excerpt block by block.
type Block struct {
	Kind   document.Kind
	Quoted bool
	Number int
	Runs   []Run
}

// A Run is the HTML of a Block.
type Run struct {
	HTML template.HTML
	Cut  bool
}

// Blocks returns all of Words as one block, so that such a template shows the same
// context, speakers and cuts as the built-in one.
func (q *Quote) Blocks() []Block {
	if q.View == nil {
		return nil
	}
	return []Block{{Kind: document.Text, Runs: []Run{{HTML: q.Words()}}}}
}
