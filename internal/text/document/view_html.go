package document

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"letopis/internal/text/harmless"
)

// The classes that only a view gives.
const (
	classCut       = "cut"
	classContinued = "continued"
)

// cutMark stands where words are left out.
const cutMark = "[…]"

// HTML returns the view as one div.said, fit to stand inside another page: it has no
// script, style, id or heading, and loads nothing. Context is in small.context, and a
// cut is details.cut. A heading becomes p.heading, a picture a.picture, and a suggested
// change pre.suggestion. It reads correctly with no style sheet.
func (v *View) HTML(labels Labels) template.HTML {
	root := v.outline()
	if root.Empty() && len(root.children) == 0 {
		return ""
	}
	w := htmlWriter{View: v, labels: labels, extent: root.Range}
	if v.isTall(root) {
		w.WriteString(`<div class="said tall" tabindex="0">`)
	} else {
		w.WriteString(`<div class="said">`)
	}
	w.contentsWithinBudget(root)
	w.WriteString("</div>")
	return template.HTML(policy.Sanitize(w.String()))
}

// An htmlWriter writes one view.
type htmlWriter struct {
	strings.Builder
	*View
	labels Labels
	extent Range
	// These count the <pre> and the <blockquote> elements that are open.
	listings, quotations int
	// diffs counts the suggestions shown as diffs so far.
	diffs int
}

func (w *htmlWriter) contentsWithinBudget(n *node) {
	if w.room(n) <= maxRoom {
		w.contents(n)
		return
	}
	w.WriteString(escaped(strings.Join(strings.Fields(w.plain(n, w.labels)), " ")))
}

func (w *htmlWriter) contents(n *node) {
	at := n.Start
	loose := func(end int) {
		if n.hasOwnText() {
			w.text(Range{at, end})
		}
	}
	for _, child := range n.children {
		loose(child.Start)
		if child.class == classCut && n.tag == atom.Table {
			fmt.Fprintf(w, `<tr><td colspan="%d">`, columnsOf(n))
			w.cut(child)
			w.WriteString("</td></tr>")
		} else {
			w.element(child)
		}
		at = child.End
	}
	loose(n.End)
}

func columnsOf(table *node) int {
	most := 1
	for _, row := range table.children {
		columns := 0
		for _, cell := range row.children {
			columns += cell.span("colspan")
		}
		most = max(most, columns)
	}
	return most
}

func (w *htmlWriter) element(n *node) {
	switch n.class {
	case classCut:
		w.cut(n)
		return
	case classPicture:
		w.media(n.attribute("href"), w.labels.Picture, w.Document.Text[n.Start:n.End], n.Range)
		return
	case classSuggestion:
		w.label(w.labels.Suggestion)
	}
	tag := w.open(n)
	switch {
	case n.tag == atom.Hr:
		return
	case n.tag == atom.Blockquote:
		w.label(w.labels.quotation(w.quotations))
		w.quotations++
		w.contents(n)
		w.quotations--
	case n.suggestion > 0 && w.Replaced != nil && w.diffs < MaxDiffs:
		w.diffs++
		w.WriteString(string(DiffHTML(SuggestedChange(*w.Replaced, w.Document.Suggestions[n.suggestion-1]))))
	case n.tag == atom.Pre:
		w.listings++
		w.contents(n)
		w.listings--
	default:
		w.contents(n)
	}
	w.WriteString("</" + tag.String() + ">")
}

// open writes a node's opening tag, and returns the tag that it chose.
func (w *htmlWriter) open(n *node) atom.Atom {
	tag, class := n.tag, n.class
	switch {
	case tag == atom.Details, tag == atom.Summary:
		// Words that the author folded away may be the very words quoted, so nothing is folded.
		tag, class = atom.Div, n.tag.String()
	case tag == atom.P && slices.ContainsFunc(n.children, isMoreThanText):
		tag, class = atom.Div, "paragraph "+class // a browser would end a <p> there
	}
	if n.continued && n.isBlock() {
		class += " " + classContinued
	}
	w.WriteString("<" + tag.String())
	for _, a := range n.attr {
		fmt.Fprintf(w, ` %s="%s"`, a.Key, escaped(a.Val))
	}
	if start := n.firstNumber(); start != 1 {
		fmt.Fprintf(w, ` start="%d"`, start)
	}
	if class = strings.TrimSpace(class); class != "" {
		fmt.Fprintf(w, ` class="%s"`, class)
	}
	w.WriteString(">")
	return tag
}

func isMoreThanText(n *node) bool {
	return n.class == classCut || n.isBlock() || slices.ContainsFunc(n.children, isMoreThanText)
}

func (w *htmlWriter) label(text string) {
	if text != "" {
		fmt.Fprintf(w, `<div class="caption" lang="%s"><small>%s</small></div>`, escaped(w.labels.Lang), escaped(text))
	}
}

// cut writes a cut, with the white space that parts it from its neighbours.
func (w *htmlWriter) cut(n *node) {
	d, hidden := w.Document, n.children[0]
	before, after := " ", " "
	if w.listings > 0 {
		before, after = cmp.Or(d.Text[n.Start:hidden.Start], before), cmp.Or(d.Text[hidden.End:n.End], after)
	} else if b := d.Blocks[d.BlockAt(n.Start)]; b.Within(n.Range) == n.Range && d.Text[n.End-1] == '\n' {
		after = "<br>"
	}
	w.WriteString(before)
	if w.Sealed {
		w.WriteString(cutMark)
	} else {
		fmt.Fprintf(w, `<details class="cut"><summary lang="%s" title="%[2]s" aria-label="%[2]s">%s</summary><span>`,
			escaped(w.labels.Lang), escaped(w.labels.Cut), cutMark)
		w.contentsWithinBudget(hidden)
		w.WriteString("</span></details>")
	}
	w.WriteString(after)
}

func escaped(text string) string { return html.EscapeString(harmless.Text(text)) }
