package markdown

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// fenceParser warns of a code block that is never closed, and so swallows the rest of the page.
type fenceParser struct{ parser.BlockParser }

func (p fenceParser) Close(node ast.Node, reader text.Reader, pc parser.Context) {
	p.BlockParser.Close(node, reader, pc)
	if n := node.Lines().Len(); n > 0 && node.Lines().At(n-1).Stop == len(reader.Source()) && !pasting(pc) {
		documentOf(pc).warn(node.Pos(), "this code block is never closed, so it runs to the end of the page",
			"end it with a line of as many ` or ~ as opened it, or with the closing shortcode")
	}
}
