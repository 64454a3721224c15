package document

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// In MDX, indented text is prose. In Markdown it is code, except under an element
// or an admonition, from which withoutWrappers has taken the indentation.
var (
	markdownParser = newFileParser(util.Prioritized(parser.NewCodeBlockParser(), 500))
	mdxParser      = newFileParser()
)

func markdownTree(content []byte) fileTree { return treeWith(markdownParser, content) }
func mdxTree(content []byte) fileTree      { return treeWith(mdxParser, content) }

func treeWith(p parser.Parser, content []byte) fileTree {
	source := withoutWrappers(content)
	b := newBudget(source)
	return fileTree{parseWithin(b, p, source), source, b}
}

func readMarkdown(out *builder, content []byte) { markdownTree(content).read(out) }
func readMDX(out *builder, content []byte)      { mdxTree(content).read(out) }

// newFileParser reads CommonMark with tables, footnotes and ~~, bent towards what
// documentation generators accept: text inside an HTML or JSX element is still text.
func newFileParser(more ...util.PrioritizedValue) parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(parser.NewListParser(), 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
			util.Prioritized(parser.NewBlockquoteParser(), 800),
			util.Prioritized(hiddenHTMLParser{parser.NewHTMLBlockParser()}, 900),
			util.Prioritized(footnoteParser{extension.NewFootnoteBlockParser()}, 999),
			util.Prioritized(indentedParagraphParser{parser.NewParagraphParser()}, 1000)),
		parser.WithInlineParsers(append(parser.DefaultInlineParsers(),
			util.Prioritized(extension.NewTaskCheckBoxParser(), 0),
			util.Prioritized(footnoteMarkParser{}, 101),
			util.Prioritized(doubleTildeParser{extension.NewStrikethroughParser()}, 500))...),
		parser.WithParagraphTransformers(append(parser.DefaultParagraphTransformers(),
			util.Prioritized(extension.NewTableParagraphTransformer(), 200))...),
		parser.WithBlockParsers(more...),
		withinBudget{})
}

// doubleTildeParser leaves a single ~ alone. In documentation it is a home
// folder, "about", or a part of the operator ~>.
type doubleTildeParser struct{ parser.InlineParser }

func (p doubleTildeParser) Parse(parent ast.Node, r text.Reader, pc parser.Context) ast.Node {
	if line, _ := r.PeekLine(); !bytes.HasPrefix(line, []byte("~~")) {
		return nil
	}
	return p.InlineParser.Parse(parent, r, pc)
}

type indentedParagraphParser struct{ parser.BlockParser }

func (indentedParagraphParser) CanAcceptIndentedLine() bool { return true }

// hiddenHTMLParser opens only the HTML blocks that hold no prose.
type hiddenHTMLParser struct{ parser.BlockParser }

var hiddenHTML = regexp.MustCompile(`^\s*<(!--|(?i:pre|script|style)[\s>])`)

func (p hiddenHTMLParser) Open(parent ast.Node, r text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if line, _ := r.PeekLine(); !hiddenHTML.Match(line) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, r, pc)
}
