package markdown

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// Two of Hugo's shortcodes have an equivalent in Markdown and are read as that:
// ref or relref as a link's address, and highlight as a fenced block. Any other
// is kept whole, so that page can show it as typed and warn about it.

type shortcodeParser struct{}

func (shortcodeParser) Trigger() []byte { return []byte{'{'} }

func (shortcodeParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line := ahead(block)
	if !bytes.HasPrefix(line, []byte("{{<")) && !bytes.HasPrefix(line, []byte("{{%")) {
		return nil
	}
	n := len("{{<")
	if end := bytes.Index(line, []byte("}}")); end >= 0 {
		n = end + len("}}")
	}
	block.Advance(n)
	return &Span{Role: Shortcode, Value: string(line[:n])}
}

const refAttribute = "ref"

// IsRef reports whether a link was written with Hugo's ref or relref.
func IsRef(link *ast.Link) bool {
	_, is := link.AttributeString(refAttribute)
	return is
}

// refParser reads [words]({{< ref "page" >}}) as a link to the page. An address
// in parentheses cannot have spaces, so goldmark takes the words for a reference
// link instead, and the shortcode serves as that link's definition.
type refParser struct{ inlineCloser }

// refTarget matches from the "]" to the ")". Its groups are the shortcode, the
// page with or without quotation marks, what follows the shortcode, and the title.
var refTarget = regexp.MustCompile(`^\]\(` +
	`(\{\{[<%] *(?:rel)?ref +(?:path=)?(?:"([^"]+)"|([^\s"=]+?)) *[>%]\}\})` +
	`((?:[^\s()]|\([^\s()]*\))*)` +
	`(?:\s+("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\([^()]*\)))?\s*\)`)

func (p refParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line := ahead(block)
	if !bytes.HasPrefix(line, []byte("]({{")) {
		return p.inlineCloser.Parse(parent, block, pc)
	}
	m := refTarget.FindSubmatch(line)
	if m == nil {
		return p.inlineCloser.Parse(parent, block, pc)
	}
	shortcode, page, anchor, title := m[1], slices.Concat(m[2], m[3]), m[4], m[5]
	if len(title) > 0 {
		title = title[1 : len(title)-1]
	}
	definition := parser.NewReference(nil, slices.Concat(shortcode, anchor), title)
	node := p.inlineCloser.Parse(parent, block, withDefinition{pc, definition})
	if node != nil {
		block.Advance(len(m[0]) - len("]"))
	}
	if link, ok := node.(*ast.Link); ok {
		link.Destination = slices.Concat(page, anchor)
		link.SetAttributeString(refAttribute, true)
	}
	return node
}

// withDefinition is a context in which every label has the one definition.
type withDefinition struct {
	parser.Context
	definition parser.Reference
}

func (c withDefinition) Reference(string) (parser.Reference, bool) { return c.definition, true }

// highlightParser reads the lines between {{< highlight LANG >}} and
// {{< /highlight >}} as a fenced block.
type highlightParser struct{}

var (
	highlightStart = regexp.MustCompile(`^\s*\{\{< *highlight +([^{}]*?) *>\}\}\s*$`)
	highlightEnd   = regexp.MustCompile(`\{\{< */ *highlight *>\}\}\s*$`)
)

func (highlightParser) Trigger() []byte                             { return []byte{'{'} }
func (highlightParser) CanInterruptParagraph() bool                 { return true }
func (highlightParser) CanAcceptIndentedLine() bool                 { return false }
func (highlightParser) Close(ast.Node, text.Reader, parser.Context) {}

func (highlightParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, at := reader.PeekLine()
	m := highlightStart.FindSubmatchIndex(line)
	if m == nil {
		return nil, parser.NoChildren
	}
	start := at.Start - at.Padding
	reader.AdvanceToEOL()
	return ast.NewFencedCodeBlock(ast.NewTextSegment(text.NewSegment(start+m[2], start+m[3]))), parser.NoChildren
}

func (highlightParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	line, at := reader.PeekLine()
	end := highlightEnd.FindIndex(line)
	reader.AdvanceToEOL()
	if end == nil {
		node.Lines().Append(at)
		return parser.Continue | parser.NoChildren
	}
	if len(bytes.TrimSpace(line[:end[0]])) > 0 {
		last := at.WithStop(at.Start - at.Padding + end[0])
		node.Lines().Append(last)
	}
	return parser.Close
}
