// Package markdown parses the Markdown of pages into goldmark's tree: GitHub's
// dialect, with directives, ==marks== and attributes on headings. It is syntax
// only; package page gives the tree its meaning.
//
// Each construct has a file here, and a file of examples in testdata.
package markdown

import (
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A Document is a parsed page. Offsets in it count from the start of the source.
type Document struct {
	Root ast.Node
	// Footnotes holds each label's first definition.
	Footnotes map[string]ast.Node
	Faults    []Fault

	source []byte
	// closed holds the names that have a closing tag somewhere in the source.
	closed map[string]bool
	// delimiters counts the emphasis marks that wait to be paired; see linear.go.
	delimiters int
	// markup is how much of MaxMarkup is spent, and excess says where it ran out.
	markup int
	excess Fault
}

// A Fault is a mistake in the syntax, at an offset of the source.
type Fault struct {
	Offset        int
	Message, Hint string
	// Warning is set where the page is still what the writer most likely meant.
	Warning bool
}

var documentKey = parser.NewContextKey()

func documentOf(pc parser.Context) *Document { return pc.Get(documentKey).(*Document) }

func (d *Document) fail(offset int, message, hint string) {
	d.Faults = append(d.Faults, Fault{offset, message, hint, false})
}

func (d *Document) warn(offset int, message, hint string) {
	d.Faults = append(d.Faults, Fault{offset, message, hint, true})
}

func block(p parser.BlockParser, priority int) util.PrioritizedValue {
	return util.Prioritized(countedBlocks{p}, priority)
}

// dialect is made on first use, so that a command which reads no page does not
// build the table of emoji.
var dialect = sync.OnceValue(newDialect)

// newDialect lists every construct. Parsers with a lower number are tried first.
func newDialect() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(
			block(parser.NewSetextHeadingParser(), 100),
			block(parser.NewThematicBreakParser(), 200),
			block(shallow{parser.NewListParser()}, 300),
			block(parser.NewListItemParser(), 400),
			block(parser.NewCodeBlockParser(), 500),
			block(parser.NewATXHeadingParser(), 600),
			block(fenceParser{parser.NewFencedCodeBlockParser()}, 700),
			block(fenceParser{highlightParser{}}, 710),
			block(shallow{directiveParser{}}, 750),
			block(shallow{parser.NewBlockquoteParser()}, 800),
			block(htmlBlockParser{parser.NewHTMLBlockParser()}, 900),
			block(shallow{footnoteParser{extension.NewFootnoteBlockParser()}}, 950),
			block(definitionsParser{parser.NewParagraphParser()}, 960),
			block(parser.NewParagraphParser(), 1000),
		),
		parser.WithInlineParsers(
			util.Prioritized(countedMarks{}, 0),
			util.Prioritized(extension.NewTaskCheckBoxParser(), 50),
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(footnoteLinkParser{}, 150),
			util.Prioritized(linkParser{refParser{parser.NewLinkParser().(inlineCloser)}}, 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300),
			util.Prioritized(parser.NewRawHTMLParser(), 400),
			util.Prioritized(batched{parser.NewEmphasisParser()}, 500),
			util.Prioritized(batched{extension.NewStrikethroughParser()}, 500),
			util.Prioritized(batched{markParser{}}, 500),
			util.Prioritized(shortcodeParser{}, 600),
			util.Prioritized(commentParser{}, 605),
			util.Prioritized(attributesParser{}, 610),
			util.Prioritized(formulaParser{}, 650),
			util.Prioritized(bareLinkParser{}, 700),
			util.Prioritized(newEmojiParser(), 800),
		),
		parser.WithParagraphTransformers(append(parser.DefaultParagraphTransformers(),
			util.Prioritized(countedCells{extension.NewTableParagraphTransformer()}, 200))...),
	)
}

// Parse reads source from the offset start, which begins a line. Every line
// must end in a line feed.
func Parse(source []byte, start int) *Document {
	doc := &Document{source: source, Footnotes: map[string]ast.Node{}}
	pc := parser.NewContext()
	pc.Set(documentKey, doc)
	reader := text.NewReader(source)
	for _, at := reader.Position(); at.Start < start; _, at = reader.Position() {
		reader.AdvanceLine()
	}
	doc.Root = dialect().Parse(reader, parser.WithContext(pc))
	if doc.markup > MaxMarkup {
		// Parsing stopped half-way, so the other faults are not the writer's.
		doc.Root, doc.Footnotes, doc.Faults = ast.NewDocument(), nil, []Fault{doc.excess}
	}
	return doc
}
