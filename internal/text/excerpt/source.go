// Package excerpt finds exact words in a document, and shows them.
//
// A document's visible text is cut into tokens (tokens.go), and two passages
// match when their tokens are equal. So a match forgives only what the tokens
// leave out, and the other readings of a query that query.go adds. Similarity
// never makes a match: it only picks the passage that an error shows.
//
// Exact words can still mislead by what they leave out. So an excerpt is shown with
// its context (context.go): the rest of its sentences, and what introduces them.
package excerpt

import (
	"slices"
	"sync"

	"github.com/sourcegraph/conc/iter"

	"letopis/internal/text/document"
)

// A Source is a document to look for words in. It is parsed on first use, once,
// and is safe for concurrent use.
type Source struct {
	document func() *document.Document
	index    func() *index
	onPage   func() *pageText
}

// NewSource makes a source of the document that parse returns.
func NewSource(parse func() *document.Document) *Source {
	s := &Source{document: sync.OnceValue(parse)}
	s.index = sync.OnceValue(func() *index { return newIndex(s.document()) })
	s.onPage = sync.OnceValue(func() *pageText { return newPageText(s.document().Text) })
	return s
}

// NewComment makes a source of a comment, as document.ParseComment reads it.
func NewComment(body, threadURL string) *Source {
	return NewSource(func() *document.Document { return document.ParseComment(body, threadURL) })
}

// Document returns the source's visible text.
func (s *Source) Document() *document.Document { return s.document() }

// An index is a document with the tokens that a match compares.
type index struct {
	*document.Document
	shortLinks []document.ShortLink
	// written holds the tokens of the text as its author wrote it.
	written *tokenList
	// spellings holds written, then the same with links as GitHub shortens them.
	spellings []*tokenList
}

func newIndex(doc *document.Document) *index {
	d := &index{Document: doc, shortLinks: doc.ShortLinks()}
	d.written = d.tokenise(nil)
	d.spellings = []*tokenList{d.written}
	certain := slices.DeleteFunc(slices.Clone(d.shortLinks), func(link document.ShortLink) bool { return link.Guess })
	if len(certain) > 0 {
		d.spellings = append(d.spellings, d.tokenise(certain))
	}
	if len(certain) < len(d.shortLinks) {
		d.spellings = append(d.spellings, d.tokenise(d.shortLinks))
	}
	return d
}

// longThread is how many comments are enough parsing to be worth goroutines.
const longThread = 200

// indexAll spreads the parsing of a long thread over the processors.
func indexAll(sources []*Source) {
	if len(sources) <= longThread {
		return
	}
	iter.ForEach(sources, func(s **Source) { (*s).index() })
}
