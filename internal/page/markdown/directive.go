package markdown

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// MaxDirectives is how deep directives may stand within one another.
const MaxDirectives = 16

// A Directive is "::: name arguments" and the blocks up to its ":::".
type Directive struct {
	ast.BaseBlock
	// Name is empty for a ":::" that could not open a directive.
	Name      string
	Arguments text.Segment

	indent int
	closed bool
	// opening holds the body's lines up to its second block, from which Pasted
	// takes the blockquote as it was typed.
	opening []text.Segment
}

var kindDirective = ast.NewNodeKind("Directive")

// Kind implements ast.Node.
func (*Directive) Kind() ast.NodeKind { return kindDirective }

// Dump implements ast.Node.
func (d *Directive) Dump(source []byte, level int) { ast.DumpHelper(d, source, level, nil, nil) }

// Pasted returns the Markdown of the blockquote that the body opens with,
// without its ">" marks.
func (d *Directive) Pasted(source []byte) string {
	var pasted strings.Builder
	second := d.FirstChild().NextSibling()
	for _, segment := range d.opening {
		if second != nil && second.Pos() < segment.Stop {
			break
		}
		line := bytes.TrimLeft(segment.Value(source), " \t")
		if rest, marked := bytes.CutPrefix(line, []byte(">")); marked {
			line = bytes.TrimPrefix(rest, []byte(" "))
		}
		pasted.Write(line)
	}
	return strings.Trim(pasted.String(), "\n")
}

// QuoteDirective is the one directive whose name changes how its body is parsed.
const QuoteDirective = "quote"

// IsQuoted reports whether node is the blockquote that opens a "::: quote". It
// holds someone else's words, so a ":::" or a footnote in it is not the page's.
func IsQuoted(node ast.Node) bool {
	d, ok := node.Parent().(*Directive)
	return ok && d.Name == QuoteDirective && d.FirstChild() == node && node.Kind() == ast.KindBlockquote
}

type directiveParser struct{}

// opener matches the first line of a directive. Its groups are the name, the
// arguments, and the ":::" of a directive that closes on the same line.
var opener = regexp.MustCompile(`^:{3,}[ \t\x{a0}]*(\pL[\pL\d_-]*)?(.*?)([ \t]:{3,})?[\s\x{a0}]*$`)

func (directiveParser) Trigger() []byte             { return []byte{':'} }
func (directiveParser) CanInterruptParagraph() bool { return true }
func (directiveParser) CanAcceptIndentedLine() bool { return false }

func (directiveParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	indent := pc.BlockOffset()
	if indent < 0 {
		return nil, parser.NoChildren
	}
	m := opener.FindSubmatchIndex(line[indent:])
	depth := 0
	for n := parent; n != nil; n = n.Parent() {
		if IsQuoted(n) {
			m = nil
		} else if n.Kind() == kindDirective {
			depth++
		}
	}
	if m == nil {
		return nil, parser.NoChildren
	}
	doc, start := documentOf(pc), segment.Start-segment.Padding+indent
	d := &Directive{indent: pc.BlockIndent(), Arguments: text.NewSegment(start+m[4], start+m[5]), closed: true}
	switch {
	case m[2] < 0 && m[4] == m[5]:
		doc.fail(start, `this ":::" closes nothing`,
			"remove it, or indent it as far as the directive that it is meant to close")
	case m[2] < 0:
		d.closed = false
		doc.fail(start, "a directive needs a name", `write "::: name arguments"`)
	case depth > MaxDirectives: // the directive around this one has reported the limit
		d.closed = false
	case depth == MaxDirectives:
		d.closed = false
		doc.fail(start, fmt.Sprintf("directives are nested deeper than the limit of %d", MaxDirectives),
			`close each directive with ":::" before the next one opens`)
	default:
		d.Name, d.closed = string(line[indent:][m[2]:m[3]]), m[6] >= 0
	}
	reader.AdvanceToEOL()
	if d.closed {
		return d, parser.NoChildren
	}
	return d, parser.HasChildren
}

func (directiveParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	d := node.(*Directive)
	if d.closed {
		return parser.Close
	}
	line, _ := reader.PeekLine()
	width, _ := util.IndentWidth(line, reader.LineOffset())
	// Four more columns make indented code.
	if width < d.indent+4 && isCloser(line) && innermost(pc) == d && (!verbatim(pc) || d.leavesInnermost(width, pc)) {
		d.closed = true
		reader.AdvanceToEOL()
		return parser.Close
	}
	// As in a fence, the body loses the opening line's indentation, so nested
	// directives can be indented without turning into code.
	if strip := min(width, d.indent); strip > 0 && !util.IsBlank(line) {
		reader.AdvanceAndSetPadding(util.IndentPosition(line, reader.LineOffset(), strip))
	}
	if first := d.FirstChild(); first == nil || first == d.LastChild() && first.Kind() == ast.KindBlockquote {
		_, segment := reader.PeekLine()
		d.opening = append(d.opening, segment)
	}
	return parser.Continue | parser.HasChildren
}

func (directiveParser) Close(node ast.Node, _ text.Reader, pc parser.Context) {
	if d := node.(*Directive); !d.closed && d.Name != "" {
		documentOf(pc).fail(d.Pos(), fmt.Sprintf(`"::: %s" is never closed`, d.Name),
			`end it with a line of ":::", indented as far as this one; a directive with no body needs it too`)
	}
}

func isCloser(line []byte) bool {
	line = bytes.TrimSpace(line)
	return len(line) >= 3 && len(bytes.TrimLeft(line, ":")) == 0
}

// innermost returns the directive that a ":::" would close, or nil.
func innermost(pc parser.Context) *Directive {
	blocks := pc.OpenedBlocks()
	for i := len(blocks) - 1; i >= 0; i-- {
		if d, ok := blocks[i].Node.(*Directive); ok && !d.closed {
			return d
		}
	}
	return nil
}

// leavesInnermost reports whether a line of d's body with no ">" and this much
// indentation ends a blockquote or a list item, and so any code left open in it.
func (d *Directive) leavesInnermost(width int, pc parser.Context) bool {
	needed := 0
	for node := pc.LastOpenedBlock().Node; node != nil && node != ast.Node(d); node = node.Parent() {
		if item, ok := node.(*ast.ListItem); ok {
			needed += item.Offset
		} else if node.Kind() == ast.KindBlockquote {
			return true
		}
	}
	return max(0, width-d.indent) < needed
}

// verbatim reports whether the innermost open block takes its lines as they are.
func verbatim(pc parser.Context) bool {
	switch node := pc.LastOpenedBlock().Node.(type) {
	case *ast.FencedCodeBlock:
		return true
	case *ast.HTMLBlock:
		// The first five kinds are <pre>, <script>, comments and their like.
		return node.HTMLBlockType <= ast.HTMLBlockType5 && !node.HasClosure() &&
			!endsOnFirstLine(node, documentOf(pc).source)
	}
	return false
}

// pasting reports whether the parser is inside a blockquote for which IsQuoted holds.
func pasting(pc parser.Context) bool {
	return slices.ContainsFunc(pc.OpenedBlocks(), func(b parser.Block) bool { return IsQuoted(b.Node) })
}
