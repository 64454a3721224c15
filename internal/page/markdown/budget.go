package markdown

import (
	"bytes"
	"fmt"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// MaxMarkup bounds a page's blocks, lines of prose, table cells and inline
// marks, taken together. Each takes hundreds of bytes in the tree. Ordinary
// prose uses a quarter of this limit in the largest file that is read.
const MaxMarkup = 200_000

// maxDepth bounds how deep blocks nest, since each line costs a step for every
// block that is open. A list and its item count as two.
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

// spend counts n pieces of markup, and reports whether the page may have them.
func spend(n int, reader text.Reader, pc parser.Context) bool {
	doc := documentOf(pc)
	if doc.markup > MaxMarkup {
		return false
	}
	if doc.markup += n; doc.markup > MaxMarkup {
		_, at := reader.Position()
		doc.excess = Fault{
			Offset:  at.Start,
			Message: fmt.Sprintf("the page has more than the limit of %d lines, cells and marks of Markdown", MaxMarkup),
			Hint:    "split it, or put the data in a code block or a file of its own",
		}
		return false
	}
	return true
}

// countedBlocks opens no block once the page is over the limit.
type countedBlocks struct{ parser.BlockParser }

func (p countedBlocks) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if documentOf(pc).markup > MaxMarkup {
		return nil, parser.NoChildren
	}
	node, state := p.BlockParser.Open(parent, reader, pc)
	if node != nil {
		spend(1, reader, pc)
	}
	return node, state
}

func (p countedBlocks) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	if node.Kind() == ast.KindParagraph && !spend(1, reader, pc) {
		return parser.Close
	}
	return p.BlockParser.Continue(node, reader, pc)
}

// countedMarks sees each mark before its parser does. Over the limit, it takes
// the rest of the line as text.
type countedMarks struct{}

func (countedMarks) Trigger() []byte { return []byte("*_~=[]!<`{$:@") }

func (countedMarks) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	if spend(1, block, pc) {
		return nil
	}
	line, at := block.PeekLine()
	block.Advance(len(line))
	return ast.NewTextSegment(at)
}

// countedCells counts a table before it is made: every row gets as many cells
// as the line of hyphens has, however few were typed.
type countedCells struct{ parser.ParagraphTransformer }

func (t countedCells) Transform(node *ast.Paragraph, reader text.Reader, pc parser.Context) {
	lines, cells := node.Lines(), 0
	for i := 1; i < lines.Len(); i++ {
		at := lines.At(i)
		if line := at.Value(reader.Source()); len(bytes.Trim(line, "|-: \t\n")) == 0 {
			cells = max(cells, bytes.Count(line, []byte("|"))*(lines.Len()-i))
		}
	}
	if spend(cells, reader, pc) {
		t.ParagraphTransformer.Transform(node, reader, pc)
	}
}
