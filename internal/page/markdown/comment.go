package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// commentParser keeps MDX's {/* comment */} whole. Read as Markdown, its
// asterisks would be emphasis.
type commentParser struct{}

// maxCommentLines bounds the search for a comment's end.
const maxCommentLines = 40

func (commentParser) Trigger() []byte { return []byte{'{'} }

func (commentParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	if !bytes.HasPrefix(ahead(block), []byte("{/*")) {
		return nil
	}
	if comment, closed := readUpTo(block, "*/}", maxCommentLines); closed {
		return &Span{Role: Comment, Value: comment}
	}
	return nil
}
