package document

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"
)

// maxAround is the most bytes that Around adds on each side: a short paragraph, or ten lines of code.
const maxAround = 400

// Around returns r with its surroundings: the rest of its blocks and one more on each side,
// as far as maxAround allows. It ends at the edge of a block, a line or a sentence.
func (d *Document) Around(r Range) Range {
	first, last := d.BlockAt(r.Start), d.BlockAt(r.End-1)
	blocks := Range{d.Blocks[max(0, first-1)].Start, d.Blocks[min(last+1, len(d.Blocks)-1)].End}
	reach := blocks.Within(Range{r.Start - maxAround, r.End + maxAround})
	around := r
	for _, edge := range []string{". ", "\n", blockGap} { // the last that is found wins
		if i := strings.Index(d.Text[reach.Start:r.Start], edge); i >= 0 {
			around.Start = reach.Start + i + len(edge)
		}
		if i := strings.LastIndex(d.Text[r.End:reach.End], edge); i >= 0 {
			around.End = r.End + i + len(strings.TrimSpace(edge))
		}
	}
	if reach.Start == blocks.Start {
		around.Start = blocks.Start
	}
	if reach.End == blocks.End {
		around.End = blocks.End
	}
	return around
}

// Clip writes a part of a file, a page or typed text as HTML, from which ParseHTML reads
// the same words in the same structure. It is for storing, and not for showing.
func (d *Document) Clip(r Range) string {
	w := clipWriter{Document: d, block: -1}
	w.contents(d.outline().clip(r))
	return w.out.String()
}

type clipWriter struct {
	*Document
	out strings.Builder
	// block is the index of the block that is being written, or -1 after a tag that ends one.
	block    int
	listings int
}

func (w *clipWriter) contents(n *node) {
	at := n.Start
	for _, child := range append(slices.Clip(n.children), nil) {
		loose := Range{at, n.End}
		if child != nil {
			loose.End, at = child.Start, child.End
		}
		if n.hasOwnText() {
			w.text(loose)
		}
		if child != nil {
			w.element(child)
		}
	}
}

func (w *clipWriter) element(n *node) {
	tag := n.tag
	switch {
	case tag == atom.Div: // a page has dozens around each paragraph; w.text writes one where it parts two blocks
		w.contents(n)
		return
	case n.class == classHeading:
		tag = atom.H2
	case tag == atom.Pre:
		w.listings++
		defer func() { w.listings-- }()
	}
	w.out.WriteString("<" + tag.String())
	for _, a := range n.attr {
		if slices.Contains(keptAttributes, a.Key) {
			fmt.Fprintf(&w.out, " %s='%s'", a.Key, strings.ReplaceAll(textEscapes.Replace(a.Val), "'", "&#39;"))
		}
	}
	if start := n.firstNumber(); start != 1 {
		fmt.Fprintf(&w.out, " start='%d'", start)
	}
	w.out.WriteString(">")
	w.breakAt(n)
	if tag != atom.Hr {
		w.contents(n)
		w.out.WriteString("</" + tag.String() + ">")
		w.breakAt(n)
	}
}

func (w *clipWriter) breakAt(n *node) {
	if n.isBlock() {
		w.block = -1
	}
}

// textEscapes leaves quotation marks alone, so that the archive stays readable.
var textEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;")

func (w *clipWriter) text(r Range) {
	for i := w.BlockAt(r.Start); i < len(w.Blocks) && w.Blocks[i].Start < r.End; i++ {
		part := w.Blocks[i].Within(r)
		if part.Empty() {
			continue
		}
		if w.block >= 0 && w.block != i {
			w.out.WriteString("<div></div>")
		}
		w.block = i
		text := textEscapes.Replace(w.Text[part.Start:part.End])
		if w.listings == 0 {
			text = strings.ReplaceAll(text, "\n", "<br>")
		}
		w.out.WriteString(text)
	}
}
