package page

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"letopis/internal/page/markdown"
)

// notes numbers a page's footnotes in the order of their first links. Their
// markup has only numbers and an arrow, so it needs no translation.
type notes struct {
	labels  []string
	numbers map[string]int
	// back is the link back to the text, which goes at the end of last, the
	// final paragraph of the footnote being written.
	back string
	last ast.Node
}

func (n *notes) add(label string) (number string, isNew bool) {
	if isNew = n.numbers[label] == 0; isNew {
		if n.numbers == nil {
			n.numbers = map[string]int{}
		}
		n.labels = append(n.labels, label)
		n.numbers[label] = len(n.labels)
	}
	return strconv.Itoa(n.numbers[label]), isNew
}

func (r *renderer) footnoteLink(n *markdown.Span) {
	label := strings.ToLower(n.Value)
	if r.doc.Footnotes[label] == nil {
		r.problems.Warn(r.pos(n), fmt.Sprintf("footnote [^%s] has no text", n.Value),
			fmt.Sprintf(`add a line "[^%s]: its text"`, n.Value))
		r.run.literal("[^" + n.Value + "]")
		return
	}
	number, isNew := r.notes.add(label)
	id := ""
	if isNew {
		id = attribute("id", "fnref:"+number)
		r.addAnchor("fnref:"+number, r.pos(n))
	}
	r.run.tag(`<sup class="footnote-ref"><a href="#fn:` + number + `"` + id + ` role="doc-noteref">` +
		number + "</a></sup>")
}

func (r *renderer) footnotes() {
	if len(r.doc.Footnotes) == 0 {
		return
	}
	r.write("<ol>\n")
	unused := slices.SortedFunc(maps.Keys(r.doc.Footnotes), func(a, b string) int {
		return r.doc.Footnotes[a].Pos() - r.doc.Footnotes[b].Pos()
	})
	// A footnote may link to another, so the list grows while it is written.
	for i := range len(r.doc.Footnotes) {
		linked := i < len(r.notes.labels)
		if !linked {
			for r.notes.numbers[unused[0]] != 0 {
				unused = unused[1:]
			}
			r.notes.add(unused[0])
			r.problems.Warn(r.pos(r.doc.Footnotes[unused[0]]), fmt.Sprintf("nothing refers to footnote [^%s]", unused[0]),
				fmt.Sprintf("put [^%s] after the words that it is about, or remove it", unused[0]))
		}
		r.footnote(r.doc.Footnotes[r.notes.labels[i]], strconv.Itoa(i+1), linked)
	}
	r.write("</ol>\n")
}

func (r *renderer) footnote(note ast.Node, number string, linked bool) {
	r.addAnchor("fn:"+number, r.pos(note))
	r.notes.back, r.notes.last = "", nil
	if linked {
		r.notes.back = "\u00a0" + `<a href="#fnref:` + number + `" class="footnote-back" role="doc-backlink">` +
			"↑\u00a0" + number + "</a>"
	}
	if last, ok := note.LastChild().(*ast.Paragraph); ok {
		r.notes.last = last
	}
	r.write(`<li id="fn:`, number, `">`)
	r.blocks(note)
	if r.notes.last == nil {
		r.write(r.notes.back)
	}
	r.write("</li>\n")
}
