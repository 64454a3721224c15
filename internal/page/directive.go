package page

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"letopis/internal/page/markdown"
)

// addDirective renders a directive's body, and leaves a hole for the directive.
func (r *renderer) addDirective(n *markdown.Directive) {
	if n.Name == "" { // the parser has reported it
		return
	}
	d := &Directive{Pos: r.pos(n), Name: n.Name, Args: r.parseArgs(n.Arguments.Start, n.Arguments.Stop), Parent: r.directive}
	r.page.Directives = append(r.page.Directives, d)
	r.directive = d
	rest := n.FirstChild()
	if quote, ok := rest.(*ast.Blockquote); ok && (markdown.IsQuoted(quote) || r.marker(quote) == nil) {
		d.Pasted, d.PastedPos, rest = n.Pasted(r.bytes), r.pos(quote), quote.NextSibling()
		d.Body = r.balanced(func() {
			if markdown.IsQuoted(quote) {
				// Someone else's words: their links and footnotes are not this page's.
				r.write("<blockquote>\n<p>", escape(d.Pasted), "</p>\n</blockquote>\n")
				r.text = append(append(r.text, d.Pasted...), '\n')
			} else {
				r.blockquote(quote)
			}
		})
	}
	if n.Name == markdown.QuoteDirective {
		d.Paragraphs = r.bodyParagraphs(rest, false)
	}
	start := len(r.text)
	d.Rest = r.balanced(func() { r.blocksFrom(rest) })
	if d.Body == nil {
		d.Body = d.Rest
	} else {
		d.Body = append(d.Body, d.Rest...)
	}
	r.directiveText[d] = [2]int{start, len(r.text)}
	r.directive = d.Parent
	r.hole(Part{Directive: d})
}

// bodyParagraphs lists the paragraphs in a block and in those after it. It leaves out
// nested directives and alerts, which are plainly the writer's own.
func (r *renderer) bodyParagraphs(first ast.Node, quoted bool) []BodyParagraph {
	var found []BodyParagraph
	open := 0 // the <blockquote> tags that earlier blocks left open
	for node := first; node != nil; node = node.NextSibling() {
		switch n := node.(type) {
		case *ast.HTMLBlock:
			found = append(found, r.taggedParagraphs(n, quoted, &open)...)
		case *ast.Paragraph, *ast.TextBlock:
			if hasBlockquoteTag(n, r.bytes) {
				found = append(found, r.taggedParagraphs(n, quoted, &open)...)
				continue
			}
			found = append(found, BodyParagraph{r.pos(n), string(n.Lines().Value(r.bytes)), r.proseOf(n), quoted || open > 0})
		case *ast.Blockquote:
			if r.marker(n) == nil {
				found = append(found, r.bodyParagraphs(n.FirstChild(), true)...)
			}
		case *ast.List, *ast.ListItem:
			found = append(found, r.bodyParagraphs(n.FirstChild(), quoted || open > 0)...)
		}
	}
	return found
}

func (r *renderer) proseOf(parent ast.Node) string {
	var prose strings.Builder
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if text, ok := node.(*ast.Text); ok {
			prose.Write(text.Value(r.bytes))
		} else if node.Kind() != ast.KindCodeSpan {
			prose.WriteString(r.proseOf(node))
		}
		prose.WriteByte(' ')
	}
	return prose.String()
}
