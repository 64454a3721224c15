package highlight

import (
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
)

// lexersByName holds chroma's lexers by name, alias and file extension. Its own
// lookup tries every glob of every lexer on a name it does not know, which
// costs milliseconds a block.
var lexersByName = sync.OnceValue(func() map[string]chroma.Lexer {
	// HCL inside another language, such as Markdown, gets the real scanner too.
	lexers.Register(hclLexer)

	byName := map[string]chroma.Lexer{}
	for _, lexer := range lexers.GlobalLexerRegistry.Lexers {
		for _, glob := range lexer.Config().Filenames {
			name := strings.ToLower(strings.TrimPrefix(glob, "*."))
			if rival := byName[name]; rival == nil || lexer.Config().Priority > rival.Config().Priority {
				byName[name] = lexer
			}
		}
	}
	for _, name := range lexers.Names(true) {
		byName[strings.ToLower(name)] = lexers.Get(name)
	}
	return byName
})

// lexerFor returns nil for plain text and for a language that chroma lacks.
func lexerFor(lang string) chroma.Lexer {
	if lang == "" || lang == "text" {
		return nil
	}
	return lexersByName()[strings.ToLower(lang)]
}

// chroma paints a lexer's tokens for as long as they spell the text.
func (c canvas) chroma(lexer chroma.Lexer) {
	if lexer == nil {
		return
	}
	next, err := lexer.Tokenise(&chroma.TokeniseOptions{State: "root"}, c.text)
	if err != nil {
		return
	}
	at := 0
	for token := next(); token != chroma.EOF; token = next() {
		rest := c.text[at:]
		// Some lexers add a line break to the last token.
		value := token.Value[:min(len(token.Value), len(rest))]
		if !strings.HasPrefix(rest, value) {
			return
		}
		// A regexp lexer's error is more often its own than the writer's.
		if token.Type != chroma.Error || lexer == hclLexer {
			c.paint(at, at+len(value), classOf(token.Type))
		}
		at += len(value)
	}
}

func classOf(t chroma.TokenType) class {
	switch t {
	case chroma.Text, chroma.Punctuation, chroma.Name:
		return plain
	case chroma.Error:
		return invalid
	case chroma.KeywordConstant, chroma.NameConstant, chroma.LiteralStringEscape:
		return constant
	case chroma.LiteralStringInterpol, chroma.OperatorWord, chroma.CommentPreproc:
		return keyword
	case chroma.NameAttribute, chroma.NameTag, chroma.NameProperty:
		return attribute
	case chroma.NameFunction, chroma.NameBuiltin, chroma.NameClass, chroma.NameDecorator, chroma.KeywordType:
		return function
	case chroma.GenericInserted:
		return added
	case chroma.GenericDeleted:
		return removed
	case chroma.GenericHeading, chroma.GenericSubheading, chroma.GenericStrong:
		return heading
	case chroma.GenericOutput:
		return output
	case chroma.GenericPrompt:
		return prompt
	}
	switch {
	case t.InCategory(chroma.Keyword):
		return keyword
	case t.InCategory(chroma.Comment):
		return comment
	case t.InSubCategory(chroma.LiteralNumber):
		return constant
	case t.InCategory(chroma.Literal):
		return str
	case t == chroma.NameVariable:
		return variable
	}
	return plain
}
