package markdown

import (
	"bytes"
	"regexp"
	"unicode"

	"github.com/yuin/goldmark-emoji/definition"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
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

func ahead(block text.Reader) []byte {
	line, _ := block.PeekLine()
	return line[:min(len(line), maxSpan)]
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

type markParser struct{}

func (markParser) Trigger() []byte         { return []byte{'='} }
func (markParser) IsDelimiter(b byte) bool { return b == '=' }
func (markParser) OnMatch(int) ast.Node    { return &Span{Role: Mark} }

func (markParser) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}

func (p markParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	line, segment := block.PeekLine()
	if before == '=' {
		return nil
	}
	node := parser.ScanDelimiter(line, before, 2, p)
	// In "a==b and c==d" the signs compare.
	if node == nil || node.OriginalLength != 2 || node.CanOpen && node.CanClose && before <= unicode.MaxASCII && isAlphanumeric(before) {
		return nil
	}
	node.Segment = segment.WithStop(segment.Start + 2)
	block.Advance(2)
	pc.PushDelimiter(node)
	return node
}

type emojiParser struct{}

func (emojiParser) Trigger() []byte { return []byte{':'} }

func (emojiParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	name, rest, closed := bytes.Cut(ahead(block)[1:], []byte(":"))
	// In "arn:aws:s3:key:x" and "12:100:5" the colons divide.
	if before := block.PrecendingCharacter(); !closed || bytes.ContainsRune(name, ' ') || isAlphanumeric(before) ||
		len(rest) > 0 && rest[0] <= unicode.MaxASCII && isAlphanumeric(rune(rest[0])) {
		return nil
	}
	emoji, known := definition.Github().Get(string(name))
	if !known || !emoji.IsUnicode() {
		return nil
	}
	block.Advance(len(name) + 2)
	return &Span{Role: Emoji, Value: string(emoji.Unicode)}
}

// braceParser finds Hugo's shortcodes and the attributes of a heading.
type braceParser struct{}

// attributes leaves "{name}" and "${var.x}" to be the heading's words.
var attributes = regexp.MustCompile(`^\{:? *((?:[#.]\S|[\pL_-]+ *=)[^{}]*)\}\s*$`)

func (braceParser) Trigger() []byte { return []byte{'{'} }

func (braceParser) Parse(parent ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line := ahead(block)
	if bytes.HasPrefix(line, []byte("{{<")) || bytes.HasPrefix(line, []byte("{{%")) {
		n := len("{{<")
		if end := bytes.Index(line, []byte("}}")); end >= 0 {
			n = end + len("}}")
		}
		block.Advance(n)
		return &Span{Role: Shortcode, Value: string(line[:n])}
	}
	if parent.Kind() != ast.KindHeading || block.PrecendingCharacter() == '$' {
		return nil
	}
	// Several groups may follow one another: {date=2024-03-08} {#id}.
	group := line[:bytes.IndexByte(line, '}')+1]
	rest := bytes.TrimSpace(line[len(group):])
	m := attributes.FindSubmatch(group)
	if m == nil || len(rest) > 0 && !attributes.Match(rest) {
		return nil
	}
	block.Advance(len(group))
	return &Span{Role: Attributes, Value: string(m[1])}
}
