package document

import (
	"html/template"
	"sort"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// InlineHTML renders a range of one block in its styles, with <mark> around each
// of marked, which must be in order and must not overlap.
func (d *Document) InlineHTML(r Range, marked []Range, kind Kind) template.HTML {
	root := element(atom.Span)
	d.appendInline(root, r, marked, kind.Preformatted())
	return rendered(root)
}

// CutHTML renders what a cut hides as inline HTML, with a line for each block.
// Quoted words go in <q>, unless the cut stands among quoted words itself.
func (d *Document) CutHTML(cut Range, inQuotation bool) template.HTML {
	root := element(atom.Span)
	for _, b := range d.Blocks[d.BlockAt(cut.Start):] {
		s := b.Within(cut)
		if s.Empty() {
			break
		}
		text := d.Text[s.Start:s.End]
		s = Range{s.End - len(strings.TrimLeft(text, htmlSpace)), s.Start + len(strings.TrimRight(text, htmlSpace))}
		if s.Empty() {
			continue
		}
		if root.FirstChild != nil {
			root.AppendChild(element(atom.Br))
		}
		parent := root
		if b.Quoted && !inQuotation {
			parent = appendElement(root, atom.Q)
		}
		d.appendInline(parent, s, nil, false)
	}
	return rendered(root)
}

// appendInline adds a stretch of one block to root, in its styles.
func (d *Document) appendInline(root *html.Node, s Range, marked []Range, preformatted bool) {
	for _, sp := range d.SpansIn(s) {
		parent := root
		if sp.Href != "" {
			// A link stays one link through its changes of style.
			if parent = root.LastChild; parent == nil || attribute(parent, "href") != sp.Href {
				parent = appendElement(root, atom.A)
				setAttribute(parent, "href", sp.Href)
				setAttribute(parent, "rel", linkRel)
			}
		}
		if sp.Style&Picture != 0 {
			parent = appendElement(parent, atom.Span)
			setAttribute(parent, "class", classPicture)
		}
		for _, st := range styleTags {
			if sp.Style&st.style != 0 && (st.style != Monospaced || !preformatted) {
				parent = appendElement(parent, st.tag)
			}
		}
		for rest := sp.Within(s); !rest.Empty(); {
			part, isMarked := nextPart(rest, marked)
			holder := parent
			if isMarked {
				holder = appendElement(parent, atom.Mark)
			}
			appendLines(holder, d.Text[part.Start:part.End], preformatted)
			rest.Start = part.End
		}
	}
}

// nextPart returns the start of s up to the nearest edge of a mark.
func nextPart(s Range, marked []Range) (part Range, isMarked bool) {
	i := sort.Search(len(marked), func(i int) bool { return marked[i].End > s.Start })
	switch {
	case i == len(marked):
		return s, false
	case marked[i].Start > s.Start:
		return Range{s.Start, min(s.End, marked[i].Start)}, false
	}
	return s.Within(marked[i]), true
}

func appendLines(parent *html.Node, text string, preformatted bool) {
	if preformatted {
		parent.AppendChild(textNode(text))
		return
	}
	for i, line := range strings.Split(text, "\n") {
		if i > 0 {
			parent.AppendChild(element(atom.Br))
		}
		parent.AppendChild(textNode(line))
	}
}

func appendElement(parent *html.Node, tag atom.Atom) *html.Node {
	n := element(tag)
	parent.AppendChild(n)
	return n
}
