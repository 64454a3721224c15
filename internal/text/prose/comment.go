// Package prose reads other people's words: it finds the visible text of a
// GitHub comment, locates an excerpt in it, and compares two wordings.
//
// A comment goes from Markdown to a tree of harmless HTML (markdown.go,
// clean.go), from the tree to visible text with its styles (document.go), and
// from the text to tokens (tokens.go). Two passages match when their tokens are
// equal, so all that a match forgives is what tokens.go leaves out, and the
// readings that query.go adds. Similarity only ever picks the passage that an
// error shows.
package prose

import (
	"html/template"
	"slices"
	"strings"
	"sync"
)

// A Comment is untrusted text in GitHub's Markdown. It is parsed on first use,
// once, and is safe for concurrent use.
type Comment struct {
	body, threadURL string

	once sync.Once
	doc  *document
}

// NewComment wraps a comment's body. Its relative links, and the short forms in
// which GitHub displays links, depend on threadURL, which may be empty.
func NewComment(body, threadURL string) *Comment {
	return &Comment{body: body, threadURL: threadURL}
}

func (c *Comment) document() *document {
	c.once.Do(func() { c.doc = newDocument(parseMarkdown(c.body, c.threadURL), c.threadURL) })
	return c.doc
}

// commentsPerWorker is enough parsing to be worth a goroutine.
const commentsPerWorker = 200

// parseAll spreads the parsing of a long thread over the processors.
func parseAll(comments []*Comment) {
	if len(comments) <= commentsPerWorker {
		return
	}
	var workers sync.WaitGroup
	for share := range slices.Chunk(comments, commentsPerWorker) {
		workers.Go(func() {
			for _, c := range share {
				c.document()
			}
		})
	}
	workers.Wait()
}

// Text returns the visible text, with a blank line between paragraphs.
func (c *Comment) Text() string {
	d := c.document()
	return d.plain(stretch{0, len(d.text)})
}

// HTML returns the whole comment, fit to stand inside another page: it has no
// script, style, id or heading, and loads nothing. A heading becomes
// p.heading, a picture a.picture, and a suggested change pre.suggestion.
func (c *Comment) HTML() template.HTML {
	return sanitised(parseMarkdown(c.body, c.threadURL))
}

// Lang guesses the language of the comment as GuessLang does, going by its
// author's own prose where there is any.
func (c *Comment) Lang() string {
	d := c.document()
	return d.lang([]stretch{{0, len(d.text)}})
}

// Kind is what sort of block a paragraph is.
type Kind string

// The kinds of block. A table's row is Text.
const (
	Text       Kind = "text"
	Heading    Kind = "heading"
	Item       Kind = "item"
	Code       Kind = "code"
	Suggestion Kind = "suggestion"
)

func (k Kind) preformatted() bool { return k == Code || k == Suggestion }

// A Paragraph is the visible text of one block of a comment.
type Paragraph struct {
	Text string
	Kind Kind
	// Quoted is set on words that the author merely quotes.
	Quoted bool
}

// Paragraphs returns the blocks that have text, in order.
func (c *Comment) Paragraphs() []Paragraph {
	d := c.document()
	var paragraphs []Paragraph
	for _, b := range d.blocks {
		if text := d.plain(b.stretch); strings.TrimSpace(text) != "" {
			paragraphs = append(paragraphs, Paragraph{text, b.kind, b.quoted})
		}
	}
	return paragraphs
}

// Suggestions returns the text of each change that the author suggests. One
// that deletes its lines is empty.
func (c *Comment) Suggestions() []string { return c.document().suggestions }
