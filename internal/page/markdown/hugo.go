package markdown

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// Two of Hugo's shortcodes mean what Markdown can say, and would be spoilt as
// text: a link by ref or relref, and a block of code under highlight.

const refAttribute = "ref"

// IsRef reports whether a link was written with Hugo's ref or relref.
func IsRef(link *ast.Link) bool {
	_, is := link.AttributeString(refAttribute)
	return is
}

// refParser reads [words]({{< ref "page" >}}) as a link to the page.
type refParser struct{ inlineCloser }

var refAddress = regexp.MustCompile(`^\]\((\{\{[<%] *(?:rel)?ref +(?:path=)?(?:"([^"]+)"|([^\s"=]+?)) *[>%]\}\})`)

func (p refParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line := ahead(block)
	if !bytes.HasPrefix(line, []byte("]({{")) {
		return p.inlineCloser.Parse(parent, block, pc)
	}
	m := refAddress.FindSubmatch(bytes.Clone(line))
	if m == nil {
		return p.inlineCloser.Parse(parent, block, pc)
	}
	// goldmark takes no address with spaces, so it is shown one word instead.
	address, shortcode, page := line[len("]("):], m[1], string(m[2])+string(m[3])
	copy(address, bytes.Repeat([]byte("x"), len(shortcode)))
	node := p.inlineCloser.Parse(parent, block, pc)
	copy(address, shortcode)
	if link, ok := node.(*ast.Link); ok {
		if rest, inline := bytes.CutPrefix(link.Destination, shortcode); inline {
			link.Destination = append([]byte(page), rest...)
			link.SetAttributeString(refAttribute, true)
		}
	}
	return node
}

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
