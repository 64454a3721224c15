package document

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// Goldmark's time grows with the square of a line that nests containers, or
// opens links without closing them. One such comment would cost every build
// seconds, so past these bounds the marks are read as text.
const (
	// maxDepth is far beyond the longest chain of replies by e-mail.
	maxDepth = 64
	// maxLinkScan is the bytes that a comment's links may have the parser scan:
	// enough for a thousand links on one line.
	maxLinkScan = 32 << 20
)

// boundedParser is goldmark's own parser within the bounds.
func boundedParser() parser.Parser {
	blocks, inlines := parser.DefaultBlockParsers(), parser.DefaultInlineParsers()
	for i := range blocks {
		if p := blocks[i].Value.(parser.BlockParser); p == parser.NewBlockquoteParser() || p == parser.NewListParser() {
			blocks[i].Value = boundedContainer{p}
		}
	}
	for i := range inlines {
		if p, ok := inlines[i].Value.(linkParser); ok && p == parser.NewLinkParser() {
			inlines[i].Value = boundedLinks{p}
		}
	}
	return parser.NewParser(parser.WithBlockParsers(blocks...), parser.WithInlineParsers(inlines...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...))
}

type boundedContainer struct{ parser.BlockParser }

func (b boundedContainer) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if len(pc.OpenedBlocks()) >= maxDepth {
		return nil, parser.NoChildren
	}
	return b.BlockParser.Open(parent, reader, pc)
}

type linkParser interface {
	parser.InlineParser
	parser.CloseBlocker
}

type boundedLinks struct{ linkParser }

var linkScanKey = parser.NewContextKey()

func (b boundedLinks) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	if line, _ := reader.PeekLine(); bytes.HasPrefix(line, []byte("](")) {
		scanned, _ := pc.Get(linkScanKey).(int)
		if scanned > maxLinkScan {
			return nil
		}
		pc.Set(linkScanKey, scanned+len(line))
	}
	return b.linkParser.Parse(parent, reader, pc)
}
