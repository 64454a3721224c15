package document

import (
	"slices"
	"sort"
	"strconv"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// A node is an element of a document's structure. It holds no text of its own, only
// a range of the document's Text, so what is shown cannot differ from what is matched.
// Whatever part of the range no child covers stands directly in the node.
//
// A node with no text, such as a rule or an empty cell, has an empty range at its
// place. Nodes are never changed once a document is parsed.
type node struct {
	Range
	tag      atom.Atom
	class    string
	attr     []html.Attribute
	children []*node
	// number is an item's place in an ordered list, or zero.
	number int
	// suggestion counts from 1 into the document's Suggestions.
	suggestion int
	// continued is set on the later half of a node that a cut has split.
	continued bool
}

// kindTags says how a block is shown in a document that has only blocks.
var kindTags = map[Kind]node{
	Text: {tag: atom.P}, Heading: {tag: atom.P, class: classHeading}, Item: {tag: atom.Li},
	Code: {tag: atom.Pre}, Suggestion: {tag: atom.Pre, class: classSuggestion},
}

// outline returns the document's structure. A file is read only as far as its blocks,
// and so its outline is a row of them, with each run of items in a list.
func (d *Document) outline() *node {
	if d.root != nil {
		return d.root
	}
	root := &node{Range: d.Whole(), tag: atom.Div}
	for i, b := range d.Blocks {
		n, parent := kindTags[b.Kind], root
		n.Range, n.number = b.Range, b.Number
		if b.Kind == Item {
			if i == 0 || d.Blocks[i-1].Kind != Item {
				list := &node{Range: b.Range, tag: atom.Ul}
				if b.Number > 0 {
					list.tag = atom.Ol
				}
				root.children = append(root.children, list)
			}
			parent = root.children[len(root.children)-1]
			parent.End = b.End
		}
		parent.children = append(parent.children, &n)
	}
	return root
}

// childAt returns the index of the child that holds the byte at offset, or -1.
func (n *node) childAt(offset int) int {
	i := sort.Search(len(n.children), func(i int) bool { return n.children[i].End > offset })
	if i == len(n.children) || n.children[i].Start > offset {
		return -1
	}
	return i
}

func (n *node) attribute(key string) string { return valueOf(n.attr, key) }

// span returns how many columns or rows a cell takes.
func (n *node) span(key string) int {
	count, _ := strconv.Atoi(n.attribute(key))
	return max(1, count)
}

// clip returns the part of n that lies in r. A row keeps all its cells, if only as
// empty ones, so that the others stay in their columns.
func (n *node) clip(r Range) *node {
	if n.Within(r) == n.Range {
		return n
	}
	part := *n
	part.Range, part.children, part.suggestion = n.Within(r), nil, 0
	part.continued = n.continued || r.Start > n.Start
	for _, child := range n.children {
		inside := (child.Start > r.Start || r.Start <= n.Start) && (child.End < r.End || r.End >= n.End)
		switch {
		case !child.Within(r).Empty(), child.Empty() && inside:
			part.children = append(part.children, child.clip(r))
		case n.tag == atom.Tr:
			at := min(max(child.Start, part.Start), part.End)
			part.children = append(part.children, &node{Range: Range{at, at}, tag: child.tag, attr: child.attr})
		}
	}
	return &part
}

// wrap returns n with its part r inside wrapper. The children that cross an end of r
// are split in two.
func (n *node) wrap(r Range, wrapper *node) *node {
	whole := *n
	whole.children = nil
	if r.Start > n.Start {
		whole.children = slices.Clone(n.clip(Range{n.Start, r.Start}).children)
	}
	whole.children = append(whole.children, wrapper)
	if r.End < n.End {
		whole.children = append(whole.children, n.clip(Range{r.End, n.End}).children...)
	}
	return &whole
}

// walk calls visit for n and, for as long as visit returns true, for its descendants.
func (n *node) walk(visit func(*node) bool) {
	if visit(n) {
		for _, child := range n.children {
			child.walk(visit)
		}
	}
}

// blockTags are the elements that stand on lines of their own.
var blockTags = []atom.Atom{
	atom.P, atom.Div, atom.Blockquote, atom.Pre, atom.Hr, atom.Details, atom.Summary,
	atom.Ul, atom.Ol, atom.Li, atom.Dl, atom.Dt, atom.Dd, atom.Table, atom.Caption, atom.Tr,
}

func (n *node) isBlock() bool { return slices.Contains(blockTags, n.tag) }

func (n *node) isCell() bool { return n.tag == atom.Td || n.tag == atom.Th }

// hasOwnText is false for a table and a row, where only the bars between cells stand outside the children.
func (n *node) hasOwnText() bool { return n.tag != atom.Tr && n.tag != atom.Table }

// firstNumber returns the number of an ordered list's first item, and 1 for any other node.
func (n *node) firstNumber() int {
	if n.tag != atom.Ol || len(n.children) == 0 {
		return 1
	}
	return n.children[0].number
}
