package markdown

import (
	"bytes"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// A Role says which of this dialect's inline constructs a Span is.
type Role int

// The roles of a Span, and what its Value holds.
const (
	Mark       Role = iota // nothing: ==text== has children
	Emoji                  // the character
	Shortcode              // Hugo's {{< … >}}, whole
	Attributes             // what stands between the braces that end a heading
	Footnote               // the label
	BareLink               // the address as typed
	Formula                // TeX with its dollar signs
	Comment                // MDX's {/* … */}, whole
)

// A Span is an inline construct that goldmark has no node for.
type Span struct {
	ast.BaseInline
	Role  Role
	Value string
}

var kindSpan = ast.NewNodeKind("Span")

// Kind implements ast.Node.
func (*Span) Kind() ast.NodeKind { return kindSpan }

// Dump implements ast.Node.
func (s *Span) Dump(source []byte, level int) { ast.DumpHelper(s, source, level, nil, nil) }

// maxSpan bounds the search for a construct's end, which keeps a line full of
// unclosed ones linear.
const maxSpan = 500

// ahead returns the rest of the line, up to maxSpan bytes.
func ahead(block text.Reader) []byte {
	line, _ := block.PeekLine()
	return line[:min(len(line), maxSpan)]
}

// readUpTo reads through the next end mark, if that is within so many lines.
func readUpTo(block text.Reader, end string, lines int) (read string, found bool) {
	var passed []byte
	for range lines {
		line := ahead(block)
		if at := bytes.Index(line, []byte(end)); at >= 0 {
			block.Advance(at + len(end))
			return string(append(passed, line[:at+len(end)]...)), true
		}
		if !bytes.HasSuffix(line, []byte("\n")) {
			break
		}
		passed = append(passed, line...)
		block.AdvanceLine()
	}
	return "", false
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
