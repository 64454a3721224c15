package markdown

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// attributesParser reads the braces that end a heading: {#id} or {date=2024-03-08}.
type attributesParser struct{}

// attributes needs a "#", a "." or a "key=", so that "{name}" stays among the heading's words.
var attributes = regexp.MustCompile(`^\{:? *((?:[#.]\S|[\pL_-]+ *=)[^{}]*)\}\s*$`)

func (attributesParser) Trigger() []byte { return []byte{'{'} }

func (attributesParser) Parse(parent ast.Node, block text.Reader, _ parser.Context) ast.Node {
	if parent.Kind() != ast.KindHeading || block.PrecendingCharacter() == '$' {
		return nil
	}
	// Several groups may follow one another: {date=2024-03-08} {#id}.
	line := ahead(block)
	group := line[:bytes.IndexByte(line, '}')+1]
	rest := bytes.TrimSpace(line[len(group):])
	m := attributes.FindSubmatch(group)
	if m == nil || len(rest) > 0 && !attributes.Match(rest) {
		return nil
	}
	block.Advance(len(group))
	return &Span{Role: Attributes, Value: string(m[1])}
}
