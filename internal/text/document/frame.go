package document

import (
	"slices"

	"golang.org/x/net/html/atom"
)

// A Frame is a part of a document's structure that gives meaning to the words in it.
type Frame struct {
	Range
	Kind FrameKind
	// Head is what names the frame's contents: a table's caption and header, the
	// summary of a folded part, or the term of a definition. It may be empty.
	Head Range
}

// FrameKind is what sort of frame a frame is.
type FrameKind int

// The kinds of frame.
const (
	List FrameKind = iota + 1
	ListItem
	Listing
	Table
	Row
	Quotation
	Details
	Definition
)

var frameKinds = map[atom.Atom]FrameKind{
	atom.Ul: List, atom.Ol: List, atom.Dl: List, atom.Li: ListItem, atom.Pre: Listing, atom.Table: Table,
	atom.Tr: Row, atom.Blockquote: Quotation, atom.Details: Details, atom.Dd: Definition,
}

// FramesAt returns the frames around the byte at offset, outermost first.
func (d *Document) FramesAt(offset int) []Frame {
	var frames []Frame
	for parent := d.outline(); ; {
		i := parent.childAt(offset)
		if i < 0 {
			return frames
		}
		n := parent.children[i]
		if kind := frameKinds[n.tag]; kind != 0 {
			frames = append(frames, Frame{n.Range, kind, headOf(n, parent.children[:i], offset)})
		}
		parent = n
	}
}

// Depth says whose words the byte at offset is: 0 for the author's own, 1 for those
// that the author quotes, 2 for those that they quote in turn, and so on.
func (d *Document) Depth(offset int) int {
	depth := 0
	for _, f := range d.FramesAt(offset) {
		if f.Kind == Quotation {
			depth++
		}
	}
	return depth
}

func headOf(n *node, earlierSiblings []*node, offset int) Range {
	switch n.tag {
	case atom.Table:
		return tableHead(n, offset)
	case atom.Details:
		if i := slices.IndexFunc(n.children, func(c *node) bool { return c.tag == atom.Summary }); i >= 0 {
			return n.children[i].Range
		}
	case atom.Dd:
		for _, sibling := range slices.Backward(earlierSiblings) {
			if sibling.tag == atom.Dt {
				return sibling.Range
			}
		}
	}
	return Range{}
}

// tableHead takes the first row for a header even if its cells do not say so. A cell
// that spans rows heads those under it, and so the head reaches down to it.
func tableHead(table *node, offset int) Range {
	head, rows := Range{table.Start, table.Start}, 0
	for _, row := range table.children {
		if row.Start > offset {
			break
		}
		allHeaders := !slices.ContainsFunc(row.children, func(cell *node) bool { return cell.tag == atom.Td })
		if rows == 0 || allHeaders {
			head.End = row.End
		}
		if slices.ContainsFunc(row.children, func(cell *node) bool { return cell.span("rowspan") > 1 }) {
			return Range{table.Start, offset}
		}
		if row.tag == atom.Tr {
			rows++
		}
	}
	return head
}
