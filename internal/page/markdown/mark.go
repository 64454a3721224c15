package markdown

import (
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// markParser reads ==highlighted words==, which pair as emphasis does.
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
	if node == nil || node.OriginalLength != 2 {
		return nil
	}
	// In "a==b and c==d" the signs compare.
	if node.CanOpen && node.CanClose && before <= unicode.MaxASCII && isAlphanumeric(before) {
		return nil
	}
	node.Segment = segment.WithStop(segment.Start + 2)
	block.Advance(2)
	pc.PushDelimiter(node)
	return node
}
