package page

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"letopis/internal/diag"
	"letopis/internal/page/markdown"
)

var (
	alertKinds  = []string{"note", "tip", "important", "warning", "caution"}
	alertMarker = regexp.MustCompile(`^\[!(\pL+)\](?:\s|$)`)
)

// marker returns the "[!NOTE]" that a blockquote opens with, and its word.
func (r *renderer) marker(quote ast.Node) []string {
	first, ok := quote.FirstChild().(*ast.Paragraph)
	if !ok || first.Lines().Len() == 0 {
		return nil
	}
	line := first.Lines().At(0)
	return alertMarker.FindStringSubmatch(r.source[line.Start:line.Stop])
}

func (r *renderer) blockquote(n *ast.Blockquote) {
	if m := r.marker(n); m != nil {
		if kind := strings.ToLower(m[1]); slices.Contains(alertKinds, kind) {
			dropStart(n.FirstChild(), len(m[0]))
			r.hole(Part{Alert: &Alert{strings.Clone(kind), r.balanced(func() { r.blocks(n) })}})
			return
		}
		r.problems.Warn(r.pos(n.FirstChild()), fmt.Sprintf("unknown alert [!%s] is shown as a blockquote", m[1]),
			diag.Suggest(m[1], alertKinds))
	}
	r.write("<blockquote>\n")
	r.blocks(n)
	r.write("</blockquote>\n")
}

// dropStart takes n bytes off the front of a paragraph, and the paragraph out
// of its parent if that empties it.
func dropStart(paragraph ast.Node, n int) {
	stop := paragraph.Lines().At(0).Start + n
	for first := paragraph.FirstChild(); first != nil; first = paragraph.FirstChild() {
		text, ok := first.(*ast.Text)
		if ok && text.Segment.Stop > stop {
			text.Segment.Start = max(text.Segment.Start, stop)
			return
		}
		if !ok && first.Pos() >= stop {
			return
		}
		paragraph.RemoveChild(paragraph, first)
	}
	paragraph.Parent().RemoveChild(paragraph.Parent(), paragraph)
}

// admonitions gives the alert for each ":::name" of Docusaurus and VitePress.
var admonitions = map[string]string{
	"note": "note", "info": "note", "tip": "tip", "important": "important",
	"warning": "warning", "caution": "caution", "danger": "caution",
}

// admonition makes an alert of a directive, whose arguments are a title.
func (r *renderer) admonition(n *markdown.Directive, kind string) {
	title := strings.TrimSpace(r.source[n.Arguments.Start:n.Arguments.Stop])
	if strings.HasPrefix(title, "[") && strings.HasSuffix(title, "]") {
		title = title[1 : len(title)-1]
	}
	r.hole(Part{Alert: &Alert{kind, r.balanced(func() {
		if title != "" {
			r.write("<p><strong>")
			r.run.prose(title)
			r.emit()
			r.write("</strong></p>\n")
		}
		r.blocks(n)
	})}})
}
