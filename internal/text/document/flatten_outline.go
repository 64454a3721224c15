package document

import (
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// An outliner builds a document's outline while its text is being written.
type outliner struct {
	// open holds the elements that are entered and not yet left. Those from index
	// started on have no text so far.
	open    []*node
	started int
	// closed is the element that was left last, and so in the end the root.
	closed *node
	// spelled holds the range of each spelledTag.
	spelled []Range
}

func (o *outliner) enter(element *html.Node) *node {
	n := &node{tag: element.DataAtom}
	for _, a := range element.Attr {
		switch a.Key {
		case "class":
			n.class = a.Val
		case "start": // the items have their numbers, so that a list can be shown from any of them
		default:
			n.attr = append(n.attr, a)
		}
	}
	o.open = append(o.open, n)
	return n
}

// startAt notes that text is about to be written at offset.
func (o *outliner) startAt(offset int) {
	for ; o.started < len(o.open); o.started++ {
		o.open[o.started].Start = offset
	}
}

// leave closes the innermost element, with the text written up to end.
func (o *outliner) leave(end int) {
	last := len(o.open) - 1
	n := o.open[last]
	if n.End = end; o.started <= last {
		// An element with no text stands inside the white space that follows the text so far.
		if end > 0 {
			n.End++
		}
		n.Start = n.End
	}
	for _, child := range n.children {
		if child.Empty() {
			child.moveTo(min(max(child.Start, n.Start), n.End))
		}
	}
	o.open, o.started, o.closed = o.open[:last], min(o.started, last), n
	if last == 0 {
		return
	}
	switch parent := o.open[last-1]; {
	case n.class == classTag:
		o.spelled = append(o.spelled, n.Range)
	case n.tag == atom.Span && n.class == "", n.tag == atom.Thead, n.tag == atom.Tbody, n.tag == atom.Tfoot,
		n.tag == atom.Code && parent.tag == atom.Pre:
		parent.children = append(parent.children, n.children...)
	case !n.Empty() || n.showsWhenEmpty():
		parent.children = append(parent.children, n)
	}
}

// moveTo places a node that has no text.
func (n *node) moveTo(offset int) {
	if n.Start != offset {
		n.walk(func(n *node) bool {
			n.Range = Range{offset, offset}
			return true
		})
	}
}

func (n *node) showsWhenEmpty() bool {
	return n.tag == atom.Hr || n.tag == atom.Li || n.isCell() || n.class == classSuggestion ||
		n.isBlock() && len(n.children) > 0
}
