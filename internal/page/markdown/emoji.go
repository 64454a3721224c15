package markdown

import (
	"unicode"

	emoji "github.com/yuin/goldmark-emoji"
	emojiast "github.com/yuin/goldmark-emoji/ast"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// emojiParser is goldmark-emoji's parser, kept away from colons that divide the
// parts of a name or a number, as in "arn:aws:s3:key:x" and "12:100:5".
type emojiParser struct{ parser.InlineParser }

func newEmojiParser() emojiParser { return emojiParser{emoji.NewParser()} }

func (p emojiParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	if isAlphanumeric(block.PrecendingCharacter()) {
		return nil
	}
	found, ok := p.InlineParser.Parse(parent, block, pc).(*emojiast.Emoji)
	if after := rune(block.Peek()); !ok || !found.Value.IsUnicode() || after <= unicode.MaxASCII && isAlphanumeric(after) {
		return nil
	}
	return &Span{Role: Emoji, Value: string(found.Value.Unicode)}
}
