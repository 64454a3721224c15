package highlight

import (
	"github.com/alecthomas/chroma/v2"
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// hclLexer is a chroma lexer over HCL's own scanner. It gives an error token
// only where Terraform itself would reject a character.
var hclLexer chroma.Lexer = &scannerLexer{config: chroma.Config{
	Name:      "HCL",
	Aliases:   []string{"hcl", "tf", "terraform", "tfvars", "tofu", "opentofu"},
	Filenames: []string{"*.hcl", "*.tf", "*.tfvars", "*.tofu"},
	MimeTypes: []string{"application/x-hcl", "application/x-terraform"},
}}

type scannerLexer struct{ config chroma.Config }

func (l *scannerLexer) Config() *chroma.Config                         { return &l.config }
func (l *scannerLexer) SetRegistry(*chroma.LexerRegistry) chroma.Lexer { return l }
func (l *scannerLexer) SetAnalyser(func(string) float32) chroma.Lexer  { return l }
func (l *scannerLexer) AnalyseText(string) float32                     { return 0 }

// Tokenise gives tokens that spell the text exactly, white space included.
func (l *scannerLexer) Tokenise(_ *chroma.TokeniseOptions, text string) (chroma.Iterator, error) {
	// A heredoc's closing marker counts only with a line break after it.
	scanned, _ := hclsyntax.LexConfig([]byte(text+"\n"), "", hcl.InitialPos)
	reader := hclReader{tokens: scanned}
	next, at := 0, 0
	return func() chroma.Token {
		for at < len(text) {
			kind, end := chroma.Text, len(text)
			if next < len(scanned) {
				if span := scanned[next].Range; span.Start.Byte > at {
					end = span.Start.Byte
				} else {
					kind, end = reader.typeOf(next), span.End.Byte
					next++
				}
			}
			if from := at; end > from {
				at = min(end, len(text))
				return chroma.Token{Type: kind, Value: text[from:at]}
			}
		}
		return chroma.EOF
	}, nil
}

// An hclReader tells names apart by their neighbours, since the scanner knows
// neither keywords nor blocks. It must be asked about tokens in order.
type hclReader struct {
	tokens hclsyntax.Tokens
	// reference is the type of the name that a dotted chain began with.
	reference chroma.TokenType
	// labelsEnd is the index of the "{" of the block header being read.
	labelsEnd int
}

func (r *hclReader) at(i int) hclsyntax.TokenType {
	if i < 0 || i >= len(r.tokens) {
		return hclsyntax.TokenNewline
	}
	return r.tokens[i].Type
}

func (r *hclReader) typeOf(i int) chroma.TokenType {
	switch r.at(i) {
	case hclsyntax.TokenIdent:
		r.reference = r.nameType(i)
		return r.reference
	case hclsyntax.TokenDot:
		if r.at(i-1) == hclsyntax.TokenIdent && r.at(i+1) == hclsyntax.TokenIdent {
			return r.reference
		}
	case hclsyntax.TokenComment:
		return chroma.Comment
	case hclsyntax.TokenNumberLit:
		return chroma.LiteralNumber
	case hclsyntax.TokenOQuote, hclsyntax.TokenCQuote, hclsyntax.TokenQuotedLit, hclsyntax.TokenStringLit:
		return chroma.LiteralString
	case hclsyntax.TokenOHeredoc, hclsyntax.TokenCHeredoc,
		hclsyntax.TokenTemplateInterp, hclsyntax.TokenTemplateControl, hclsyntax.TokenTemplateSeqEnd:
		return chroma.LiteralStringInterpol
	case hclsyntax.TokenNewline, hclsyntax.TokenTabs, hclsyntax.TokenQuotedNewline:
		return chroma.Text
	case hclsyntax.TokenInvalid:
		// Writers leave things out with an ellipsis; that is no mistake.
		if string(r.tokens[i].Bytes) == "…" {
			return chroma.Comment
		}
		return chroma.Error
	case hclsyntax.TokenBadUTF8, hclsyntax.TokenBacktick, hclsyntax.TokenApostrophe, hclsyntax.TokenSemicolon:
		return chroma.Error
	}
	return chroma.Punctuation
}

func (r *hclReader) nameType(i int) chroma.TokenType {
	before, after := r.at(i-1), r.at(i+1)
	name := string(r.tokens[i].Bytes)
	switch {
	case i < r.labelsEnd:
		return chroma.LiteralString
	case before == hclsyntax.TokenDot:
		return chroma.NameVariable
	case after == hclsyntax.TokenEqual:
		return chroma.NameAttribute
	}
	switch name {
	case "true", "false", "null":
		return chroma.KeywordConstant
	case "for", "in", "if", "else", "endif", "endfor":
		return chroma.Keyword
	}
	switch {
	case after == hclsyntax.TokenOParen || after == hclsyntax.TokenDoubleColon:
		return chroma.NameFunction
	case after == hclsyntax.TokenDot:
		return chroma.NameVariable
	case (before == hclsyntax.TokenNewline || before == hclsyntax.TokenComment) && r.opensBlock(i):
		return chroma.Keyword
	}
	switch name {
	case "string", "number", "bool", "any":
		return chroma.KeywordType
	}
	return chroma.NameVariable
}

// opensBlock reports whether only labels stand between a name and a "{".
func (r *hclReader) opensBlock(i int) bool {
	for i++; ; i++ {
		switch r.at(i) {
		case hclsyntax.TokenIdent, hclsyntax.TokenOQuote, hclsyntax.TokenQuotedLit, hclsyntax.TokenCQuote:
		case hclsyntax.TokenOBrace:
			r.labelsEnd = i
			return true
		default:
			return false
		}
	}
}
