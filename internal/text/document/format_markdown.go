package document

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// fileMarkdown is CommonMark with tables, footnotes and ~~, bent towards what
// documentation generators accept: text inside an HTML or JSX element is still
// text, and so is indented text, which in MDX and under MkDocs' admonitions is not code.
var fileMarkdown = parser.NewParser(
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
	withinBudget{})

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

var (
	// callout is the marker that turns a paragraph into a note.
	callout = regexp.MustCompile(`^\s*(?:[-~!=]>|\[![A-Za-z]+\])\s*`)
	// markupTag is a tag of HTML, or a JSX component. Any other, such as
	// <name>, is a placeholder that the writer meant to be read.
	markupTag = regexp.MustCompile(`^<(?:[!?/]|[A-Z][a-z]|[^>]*(?:=|/>)|(?i:a|abbr|b|big|blockquote|br|center|cite|` +
		`code|d[dlt]|del|details|dfn|div|em|font|h[1-6]|hr|i|ins|kbd|li|mark|[ou]l|p|q|s|samp|small|` +
		`span|strong|su[bp]|summary|table|t[dhrt]|tbody|thead|u|var|wbr)[\s>])`)
	spacingTag = regexp.MustCompile(`^</?(?i:br|p|div|li|t[dh])\b`)
)

func readMarkdown(out *builder, content []byte) {
	source := withoutWrappers(content)
	var lineStarts []int
	offset := 0
	for line := range bytes.Lines(source) {
		lineStarts = append(lineStarts, offset)
		offset += len(line)
	}
	lineAt := func(offset int) int {
		line, _ := slices.BinarySearch(lineStarts, offset+1)
		return line
	}
	add := func(kind Kind, lines *text.Segments, wording string) {
		if lines.Len() > 0 {
			out.add(kind, lineAt(lines.At(0).Start), lineAt(lines.At(lines.Len()-1).Start), wording)
		}
	}
	tree := parseWithin(newBudget(source), fileMarkdown, source)
	// The walker never fails.
	_ = ast.Walk(tree, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n.(type) {
		case *ast.Paragraph, *ast.TextBlock:
			kind := Text
			if n.Parent().Kind() == ast.KindListItem {
				kind = Item
			}
			add(kind, n.Lines(), callout.ReplaceAllString(visible(n, source), ""))
		case *ast.Heading:
			add(Heading, n.Lines(), visible(n, source))
		case *ast.FencedCodeBlock:
			add(Code, n.Lines(), string(n.Lines().Value(source)))
		case *east.TableRow, *east.TableHeader:
			var cells []string
			for cell := n.FirstChild(); cell != nil; cell = cell.NextSibling() {
				cells = append(cells, visible(cell, source))
			}
			if n.HasChildren() {
				add(Text, n.FirstChild().Lines(), strings.Join(cells, " | "))
			}
		default:
			return ast.WalkContinue, nil
		}
		return ast.WalkSkipChildren, nil
	})
}

// visible is the text of a node's inline content, without markup.
func visible(n ast.Node, source []byte) string {
	var b strings.Builder
	writeVisible(&b, n, source)
	return withoutShortcodes(b.String())
}

func writeVisible(b *strings.Builder, parent ast.Node, source []byte) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		switch n := n.(type) {
		case *ast.Text:
			if n.IsRaw() {
				b.Write(n.Value(source))
			} else {
				b.WriteString(html.UnescapeString(string(util.UnescapePunctuations(n.Value(source)))))
			}
			if n.SoftLineBreak() || n.HardLineBreak() {
				b.WriteByte('\n')
			}
		case *ast.AutoLink:
			b.Write(n.Label(source))
		case *ast.RawHTML:
			if tag := n.Segments.Value(source); spacingTag.Match(tag) {
				b.WriteByte(' ')
			} else if !markupTag.Match(tag) {
				b.Write(tag)
			}
		default:
			writeVisible(b, n, source)
		}
	}
}
