package document

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"
)

// A View says which parts of a document a reader is shown. An excerpt, what its cuts
// hide and the whole document are all views, and are written by the same code from
// the same outline, so they cannot differ in structure.
//
// Each list of ranges is in order and has no overlaps. Whatever lies between the
// ranges of Words and Context is a cut, which the reader can open.
type View struct {
	Document *Document
	// Words are shown as they are.
	Words []Range
	// Context is shown more quietly. It does not overlap Words.
	Context []Range
	// Marked are the parts of Words to highlight.
	Marked []Range
	// Sealed leaves the cuts empty, so that nothing but Words and Context is published.
	Sealed bool
	// Lead and Trail stand before the first word and after the last, as an ellipsis does.
	Lead, Trail string
	// Replaced is the text that the document's suggestions would replace. If it is set,
	// each suggestion is shown as a word diff.
	Replaced *string
}

// Labels are the words, in the reader's language, that a view adds to a document's own.
type Labels struct {
	Lang string
	// Cut names the control that opens a cut.
	Cut string
	// Quoted introduces words that the author only quotes, and Requoted those that are
	// quoted within them.
	Quoted, Requoted string
	// The others name what they stand before. Struck is for plain text only.
	Suggestion, Picture, Video, Struck string
}

// quotation returns the label of a quotation inside so many others. Deeper ones are told
// apart by their rules or brackets alone.
func (l Labels) quotation(depth int) string {
	return map[int]string{0: l.Quoted, 1: l.Requoted}[depth]
}

// View returns a view of the whole document.
func (d *Document) View() *View { return &View{Document: d, Words: []Range{d.Whole()}} }

// Merged orders ranges, joins those that overlap or touch, and drops the empty ones.
func Merged(ranges []Range) []Range {
	var joined []Range
	for _, r := range slices.SortedFunc(slices.Values(ranges), func(a, b Range) int { return a.Start - b.Start }) {
		if n := len(joined); n > 0 && r.Start <= joined[n-1].End {
			joined[n-1].End = max(joined[n-1].End, r.End)
		} else if !r.Empty() {
			joined = append(joined, r)
		}
	}
	return joined
}

// Shows reports whether the reader sees the whole of the document's suggestion with
// this index, without opening a cut.
func (v *View) Shows(suggestion int) bool {
	found := false
	v.outline().walk(func(n *node) bool {
		found = found || n.suggestion == suggestion+1
		return n.class != classCut
	})
	return found
}

// outline returns the document's outline from the first word shown to the last, with
// each cut in a node of its own.
func (v *View) outline() *node {
	shown := Merged(slices.Concat(v.Words, v.Context))
	root := v.Document.outline()
	if len(shown) == 0 {
		return root.clip(Range{})
	}
	root = root.clip(Range{shown[0].Start, shown[len(shown)-1].End})
	for i := 1; i < len(shown); i++ {
		root = v.withCut(root, Range{shown[i-1].End, shown[i].Start})
	}
	return root
}

// cutHolders are the elements in which a cut may stand. Any other, such as a list or
// a link, is split around it.
var cutHolders = []atom.Atom{
	atom.P, atom.Div, atom.Blockquote, atom.Pre, atom.Details, atom.Summary, atom.Li, atom.Dt, atom.Dd,
	atom.Table, atom.Caption, atom.Td, atom.Th,
}

// withCut returns n with a cut in the innermost element that can hold all of it, or nil
// if there is no such element. The cut's only child has what it hides.
func (v *View) withCut(n *node, gap Range) *node {
	if i := n.childAt(gap.Start); i >= 0 && gap.End <= n.children[i].End {
		if child := v.withCut(n.children[i], gap); child != nil {
			parent := *n
			parent.children, parent.suggestion = slices.Clone(n.children), 0
			parent.children[i] = child
			return &parent
		}
	}
	if !slices.Contains(cutHolders, n.tag) {
		return nil
	}
	inner := v.Document.trimmed(gap)
	hidden := &node{Range: inner, tag: atom.Span, children: n.clip(inner).children}
	cut := &node{Range: gap, class: classCut, children: []*node{hidden}}
	if n.tag == atom.Table {
		hidden.children = []*node{{Range: inner, tag: atom.Table, children: hidden.children}}
	}
	n = n.wrap(gap, cut)
	n.suggestion = 0

	// A cut that follows a paragraph ends its last line, rather than taking a line of its own.
	i := slices.Index(n.children, cut)
	if i == 0 {
		return n
	}
	if last := *n.children[i-1]; last.tag == atom.P && last.class == "" && last.End == gap.Start {
		if rest := hidden.children; len(rest) > 0 && rest[0].tag == atom.P && rest[0].continued {
			hidden.children = slices.Concat(rest[0].children, rest[1:])
		}
		last.End, last.children = gap.End, append(slices.Clone(last.children), cut)
		n.children = slices.Replace(n.children, i-1, i+1, &last)
	}
	return n
}

// trimmed takes the white space off each end of r that is inside a block. A line of
// code keeps its indentation.
func (d *Document) trimmed(r Range) Range {
	if b := d.Blocks[d.BlockAt(r.Start)]; b.Start <= r.Start {
		space := htmlSpace
		if b.Kind.Preformatted() {
			space = "\n"
		}
		r.Start = r.End - len(strings.TrimLeft(d.Text[r.Start:r.End], space))
	}
	if b := d.Blocks[d.BlockAt(r.End)]; b.Start < r.End {
		r.End = r.Start + len(strings.TrimRight(d.Text[r.Start:r.End], htmlSpace))
	}
	return r
}

// firstPart returns the start of r up to the nearest edge of any of ranges, and
// whether that part is inside one of them.
func firstPart(r Range, ranges []Range) (part Range, inside bool) {
	i, _ := slices.BinarySearchFunc(ranges, r.Start+1, func(known Range, end int) int { return known.End - end })
	switch {
	case i == len(ranges):
		return r, false
	case ranges[i].Start > r.Start:
		return Range{r.Start, min(r.End, ranges[i].Start)}, false
	}
	return r.Within(ranges[i]), true
}
