package markdown

import (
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

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
