package page

import (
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
