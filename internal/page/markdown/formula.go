package markdown

import (
	"bytes"
	"regexp"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// formulaParser keeps TeX between dollar signs whole. Read as Markdown, it
// would lose its backslashes and asterisks.
type formulaParser struct{}

// inlineFormula needs one of \ ^ _ * = between the dollar signs, so that it does
// not match prices, $HOME/$USER or ${var.x}.
var inlineFormula = regexp.MustCompile("^(\\$(?:[^\\s${(`][^$`]*?)?[\\\\^_*=](?:[^$`]*?[^\\s$`])?\\$)(?:[^\\pL\\d{(]|$)")

// maxFormulaLines bounds the search for the "$$" that ends a displayed formula.
const maxFormulaLines = 40

func (formulaParser) Trigger() []byte { return []byte{'$'} }

func (formulaParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	if before := block.PrecendingCharacter(); !unicode.IsSpace(before) && before != '(' {
		return nil
	}
	line := ahead(block)
	if m := inlineFormula.FindSubmatch(line); m != nil {
		block.Advance(len(m[1]))
		return &Span{Role: Formula, Value: string(m[1])}
	}
	if !bytes.HasPrefix(line, []byte("$$")) || bytes.HasPrefix(line, []byte("$${")) {
		return nil
	}
	block.Advance(len("$$"))
	if rest, closed := readUpTo(block, "$$", maxFormulaLines); closed {
		return &Span{Role: Formula, Value: "$$" + rest}
	}
	return nil
}
