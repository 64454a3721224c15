package prose

import (
	"html/template"
	"slices"
	"sort"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// A Block is the part of an excerpt that lies in one block of its comment.
type Block struct {
	Kind Kind
	// Quoted is set on words that the comment's author merely quotes.
	Quoted bool
	// Number is an Item's place in an ordered list, or zero.
	Number int
	Runs   []Run
}

// A Run is inline HTML, with the spaces that part it from its neighbours. In
// Code and Suggestion blocks its lines are meant for a <pre>.
type Run struct {
	HTML template.HTML
	// Cut is set when HTML is what a cut hides.
	Cut bool
}

// Blocks returns the excerpt for display, with each of marks in <mark> wherever
// it occurs, matched like a quotation; and the marks that occur nowhere.
func (e *Excerpt) Blocks(marks ...string) (blocks []Block, unmatched []string) {
	d := e.doc
	var marked []stretch
	for _, mark := range marks {
		places := e.placesOf(mark)
		if places == nil {
			unmatched = append(unmatched, mark)
		}
		marked = append(marked, places...)
	}
	marked = merged(marked)

	current := -1
	add := func(run Run) {
		runs := &blocks[len(blocks)-1].Runs
		if n := len(*runs); n > 0 && !run.Cut && !(*runs)[n-1].Cut {
			(*runs)[n-1].HTML += run.HTML
		} else {
			*runs = append(*runs, run)
		}
	}
	for i, p := range e.pieces {
		if i > 0 {
			add(Run{HTML: " "})
			add(Run{HTML: d.cutHTML(e.cut(i), d.blocks[current].quoted), Cut: true})
		}
		for j := d.blockAt(p.start); j < len(d.blocks) && d.blocks[j].start < p.end; j++ {
			b := d.blocks[j]
			if j == current {
				add(Run{HTML: " "})
			} else {
				blocks, current = append(blocks, Block{Kind: b.kind, Quoted: b.quoted, Number: b.number}), j
			}
			root := element(atom.Span)
			d.appendInline(root, d.indented(b.within(p), b), marked, b.kind.preformatted())
			add(Run{HTML: rendered(root)})
		}
	}
	first := &blocks[0].Runs[0]
	first.HTML = template.HTML(e.lead) + first.HTML
	add(Run{HTML: template.HTML(e.trail)})
	return blocks, unmatched
}

// placesOf finds a mark within the pieces.
func (e *Excerpt) placesOf(mark string) []stretch {
	var places []stretch
	l := e.doc.written
	for _, words := range phrasesOf(mark, true) {
		for _, p := range e.pieces {
			for s, ok := words.find(l, l.at(p.start)); ok && l.bytes(s).end <= p.end; s, ok = words.find(l, s.end) {
				places = append(places, l.bytes(s))
			}
		}
	}
	return places
}

// indented widens a stretch of code to the indentation of its first line.
func (d *document) indented(s stretch, b block) stretch {
	before := strings.TrimRight(d.text[b.start:s.start], " \t")
	if b.kind.preformatted() && (before == "" || strings.HasSuffix(before, "\n")) {
		s.start = b.start + len(before)
	}
	return s
}

// cutHTML renders a cut inline, a line to a block. Quoted words go in <q>,
// unless the cut stands among quoted words itself.
func (d *document) cutHTML(cut stretch, inQuotation bool) template.HTML {
	root := element(atom.Span)
	for _, b := range d.blocks[d.blockAt(cut.start):] {
		s := b.within(cut)
		if s.empty() {
			break
		}
		text := d.text[s.start:s.end]
		s = stretch{s.end - len(strings.TrimLeft(text, htmlSpace)), s.start + len(strings.TrimRight(text, htmlSpace))}
		if s.empty() {
			continue
		}
		if root.FirstChild != nil {
			root.AppendChild(element(atom.Br))
		}
		parent := root
		if b.quoted && !inQuotation {
			parent = appendElement(root, atom.Q)
		}
		d.appendInline(parent, s, nil, false)
	}
	return rendered(root)
}

// appendInline adds a stretch of one block to root, in its styles.
func (d *document) appendInline(root *html.Node, s stretch, marked []stretch, preformatted bool) {
	for _, sp := range d.spansIn(s) {
		parent := root
		if sp.href != "" {
			// A link stays one link through its changes of style.
			if parent = root.LastChild; parent == nil || attribute(parent, "href") != sp.href {
				parent = appendElement(root, atom.A)
				setAttribute(parent, "href", sp.href)
				setAttribute(parent, "rel", linkRel)
			}
		}
		if sp.style&picture != 0 {
			parent = appendElement(parent, atom.Span)
			setAttribute(parent, "class", classPicture)
		}
		for _, st := range styleTags {
			if sp.style&st.style != 0 && (st.style != monospaced || !preformatted) {
				parent = appendElement(parent, st.tag)
			}
		}
		for rest := sp.within(s); !rest.empty(); {
			part, isMarked := nextPart(rest, marked)
			holder := parent
			if isMarked {
				holder = appendElement(parent, atom.Mark)
			}
			appendLines(holder, d.text[part.start:part.end], preformatted)
			rest.start = part.end
		}
	}
}

// merged orders stretches and joins those that overlap.
func merged(stretches []stretch) []stretch {
	slices.SortFunc(stretches, func(a, b stretch) int { return a.start - b.start })
	var joined []stretch
	for _, s := range stretches {
		if n := len(joined); n > 0 && s.start <= joined[n-1].end {
			joined[n-1].end = max(joined[n-1].end, s.end)
		} else {
			joined = append(joined, s)
		}
	}
	return joined
}

// nextPart returns the start of s up to the nearest edge of a mark.
func nextPart(s stretch, marked []stretch) (part stretch, isMarked bool) {
	i := sort.Search(len(marked), func(i int) bool { return marked[i].end > s.start })
	switch {
	case i == len(marked):
		return s, false
	case marked[i].start > s.start:
		return stretch{s.start, min(s.end, marked[i].start)}, false
	}
	return s.within(marked[i]), true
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
