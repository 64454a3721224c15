package document

import (
	"fmt"
	"strings"

	"golang.org/x/net/html/atom"

	"letopis/internal/text/harmless"
)

// Text returns the view as plain text, with a line for each block and its cuts closed.
// What only styles could tell is said in brackets: [Ann quotes: …], [struck out: …].
func (v *View) Text(labels Labels) string {
	return harmless.Text(v.Lead + v.plain(v.outline(), labels) + v.Trail)
}

func (v *View) plain(n *node, labels Labels) string {
	w := textWriter{d: v.Document, labels: labels}
	w.contents(n)
	return w.String()
}

// A textWriter writes an outline as plain text.
type textWriter struct {
	strings.Builder
	d      *Document
	labels Labels
	// gap is the white space to write first, if more text follows.
	gap string
	// opened is set while nothing has followed an opening bracket or an item's number.
	opened bool
	// quotations counts those that are open.
	quotations int
}

func (w *textWriter) write(text string) {
	if text == "" {
		return
	}
	if w.Len() > 0 && !w.opened {
		w.WriteString(w.gap)
	}
	w.WriteString(text)
	w.gap, w.opened = "", false
}

func (w *textWriter) contents(n *node) {
	at := n.Start
	for _, child := range n.children {
		w.text(Range{at, child.Start})
		w.element(child)
		at = child.End
	}
	w.text(Range{at, n.End})
}

func (w *textWriter) text(r Range) {
	for i := w.d.BlockAt(r.Start); i < len(w.d.Blocks) && w.d.Blocks[i].Start < r.End; i++ {
		b := w.d.Blocks[i]
		for rest := b.Within(r); !rest.Empty(); {
			if rest.Start == b.Start {
				w.gap = "\n"
			}
			part, isTag := firstPart(rest, w.d.tags.all)
			if !isTag {
				w.write(w.d.Text[part.Start:part.End])
			} else if w.d.tags.effects[part] != (tagEffect{}) {
				w.gap = "\n"
			}
			rest.Start = part.End
		}
	}
}

func (w *textWriter) element(n *node) {
	if n.isBlock() {
		w.gap = "\n"
	}
	switch {
	case n.class == classCut:
		w.gap = " "
		w.write(cutMark)
		w.gap = " "
	case n.Empty():
	case n.tag == atom.Blockquote, n.tag == atom.Q:
		w.quotations++
		w.labelled(w.labels.quotation(w.quotations-1), n)
		w.quotations--
	case n.tag == atom.Del:
		w.labelled(w.labels.Struck, n)
	case n.class == classPicture:
		w.labelled(w.labels.Picture, n)
	case n.class == classSuggestion:
		w.labelled(w.labels.Suggestion, n)
	case n.number != 0:
		w.open(fmt.Sprintf("%d. ", n.number))
		w.contents(n)
	default:
		w.contents(n)
	}
}

func (w *textWriter) labelled(label string, n *node) {
	w.open(openingBracket(label))
	w.contents(n)
	w.WriteString("]")
	w.opened = false
}

// open writes something that the next text follows with no gap.
func (w *textWriter) open(text string) {
	w.write(text)
	w.opened = true
}

func openingBracket(label string) string {
	if label == "" {
		return "["
	}
	return "[" + label + ": "
}
