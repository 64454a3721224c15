package markdown

import (
	"fmt"
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// maxDepth bounds lists, blockquotes and directives within one another, a list
// counting twice. Each line costs a step for every block that is open.
const maxDepth = 100

// shallow keeps a kind of container within maxDepth.
type shallow struct{ parser.BlockParser }

func (p shallow) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if len(pc.OpenedBlocks()) < maxDepth {
		return p.BlockParser.Open(parent, reader, pc)
	}
	message := fmt.Sprintf("blocks are nested deeper than the limit of %d", maxDepth)
	if doc := documentOf(pc); len(doc.Faults) == 0 || doc.Faults[len(doc.Faults)-1].Message != message {
		_, at := reader.Position()
		doc.fail(at.Start, message, "flatten the lists and blockquotes")
	}
	return nil, parser.NoChildren
}

// fenceParser notices a code block that swallows the rest of the page.
type fenceParser struct{ parser.BlockParser }

func (p fenceParser) Close(node ast.Node, reader text.Reader, pc parser.Context) {
	p.BlockParser.Close(node, reader, pc)
	if n := node.Lines().Len(); n > 0 && node.Lines().At(n-1).Stop == len(reader.Source()) && !pasting(pc) {
		documentOf(pc).warn(node.Pos(), "this code block is never closed, so it runs to the end of the page",
			"end it with a line of as many ` or ~ as opened it, or with the closing shortcode")
	}
}

// verbatim reports whether the innermost open block takes its lines as they are.
func verbatim(pc parser.Context) bool {
	switch node := pc.LastOpenedBlock().Node.(type) {
	case *ast.FencedCodeBlock:
		return true
	case *ast.HTMLBlock:
		// The first five kinds are <pre>, <script>, comments and their like.
		return node.HTMLBlockType <= ast.HTMLBlockType5 && !node.HasClosure() && !endsOnFirstLine(node, documentOf(pc).source)
	}
	return false
}

// pasting reports whether the parser is in the blockquote that opens a quote.
func pasting(pc parser.Context) bool {
	return slices.ContainsFunc(pc.OpenedBlocks(), func(b parser.Block) bool { return IsQuoted(b.Node) })
}
