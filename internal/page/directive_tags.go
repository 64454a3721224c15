package page

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"
)

// paragraphTags part one paragraph of raw HTML from the next.
var paragraphTags = strings.Fields("blockquote p div li dd dt td th figcaption footer summary h1 h2 h3 h4 h5 h6")

func hasBlockquoteTag(paragraph ast.Node, source []byte) bool {
	for n := paragraph.FirstChild(); n != nil; n = n.NextSibling() {
		if tag, ok := n.(*ast.RawHTML); ok && bytes.Contains(bytes.ToLower(tag.Segments.Value(source)), []byte("blockquote")) {
			return true
		}
	}
	return false
}

// taggedParagraphs is bodyParagraphs for a block with raw HTML. Open counts the
// <blockquote> tags that are not closed yet, from one block to the next.
func (r *renderer) taggedParagraphs(block ast.Node, quoted bool, open *int) []BodyParagraph {
	var found []BodyParagraph
	var text strings.Builder
	endParagraph := func() {
		if words := strings.TrimSpace(text.String()); words != "" {
			found = append(found, BodyParagraph{r.pos(block), words, words, quoted || *open > 0})
		}
		text.Reset()
	}
	for z := html.NewTokenizer(bytes.NewReader(block.Lines().Value(r.bytes))); z.Next() != html.ErrorToken; {
		switch token := z.Token(); {
		case token.Type == html.TextToken:
			text.WriteString(token.Data)
		case token.Data == "br":
			text.WriteByte('\n')
		case token.Type != html.CommentToken && slices.Contains(paragraphTags, token.Data):
			endParagraph()
			if token.Data == "blockquote" && token.Type == html.EndTagToken {
				*open = max(0, *open-1)
			} else if token.Data == "blockquote" {
				*open++
			}
		}
	}
	endParagraph()
	return found
}
