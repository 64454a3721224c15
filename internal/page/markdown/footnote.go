package markdown

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// footnoteParser leaves definitions where they stand and indexes them.
// goldmark's own drops unused ones in silence, and searches a list for each link.
type footnoteParser struct{ parser.BlockParser }

func (footnoteParser) Close(node ast.Node, _ text.Reader, pc parser.Context) {
	doc, label := documentOf(pc), strings.ToLower(string(node.(*east.Footnote).Ref))
	switch {
	case pasting(pc):
	case doc.Footnotes[label] != nil:
		doc.fail(node.Pos(), fmt.Sprintf("footnote [^%s] is defined twice", label), "give one of them another label")
	default:
		doc.Footnotes[label] = node
	}
}

// footnoteLinkParser reads [^label], whether or not the label is defined.
type footnoteLinkParser struct{}

// Trigger has "!" because "Wow![^1]" would otherwise begin a picture.
func (footnoteLinkParser) Trigger() []byte { return []byte{'[', '!'} }

func (footnoteLinkParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line := ahead(block)
	if bytes.HasPrefix(line, []byte("![^")) {
		_, at := block.Position()
		block.Advance(1)
		return ast.NewTextSegment(at.WithStop(at.Start + 1))
	}
	rest, ok := bytes.CutPrefix(line, []byte("[^"))
	if !ok {
		return nil
	}
	label, after, closed := bytes.Cut(rest, []byte("]"))
	defined := documentOf(pc).Footnotes[strings.ToLower(string(label))] != nil
	plausible := len(label) > 0 && !bytes.HasPrefix(after, []byte("(")) && !bytes.ContainsFunc(label, notInLabel)
	if !closed || !defined && !plausible {
		return nil
	}
	block.Advance(len(line) - len(after))
	return &Span{Role: Footnote, Value: string(label)}
}

// notInLabel rejects the characters that an undefined label may not have, so
// that the pattern "[^a-z]" is not reported as a footnote with no text.
func notInLabel(r rune) bool { return !isAlphanumeric(r) }
