package document

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

var tagStyles = map[atom.Atom]Style{
	atom.Del: Struck, atom.Strong: Strong, atom.Em: Emphasised,
	atom.Sub: Subscript, atom.Sup: Superscript, atom.Code: Monospaced,
}

// A setting is what the elements around a text node make of it.
type setting struct {
	style  Style
	href   string
	kind   Kind
	quoted bool
}

// A flattener lays a cleaned tree out as text, as a browser would, and notes the
// range of each element in an outline.
type flattener struct {
	Document
	buffer  strings.Builder
	inBlock bool
	number  int    // for the next block
	gap     string // white space to write first, if more text follows in this block
	outliner
}

func flatten(root *html.Node, base *url.URL) *Document {
	var f flattener
	f.walk(root, setting{kind: Text})
	d := f.Document
	d.Text, d.root = f.buffer.String(), f.closed
	if f.spelled != nil {
		d.tags = d.readTags(f.spelled, base)
	}
	return &d
}

func (f *flattener) walk(n *html.Node, s setting) {
	if n.Type == html.TextNode {
		f.writeText(n.Data, s)
		return
	}
	s.style |= tagStyles[n.DataAtom]
	switch attribute(n, "class") {
	case classHeading:
		s.kind = Heading
	case classPicture:
		s.style |= Picture | Ornament
	case classMarker:
		s.style |= Ornament
	}
	suggestion := 0
	switch n.DataAtom {
	case atom.A:
		s.href = attribute(n, "href")
	case atom.Br:
		f.gap = "\n"
	case atom.Td, atom.Th:
		if f.inBlock {
			f.writeText(" | ", setting{style: Ornament})
		}
	case atom.Blockquote:
		s.quoted = true
	case atom.Li:
		s.kind = Item
	case atom.Pre:
		s.kind = Code
		if attribute(n, "class") == classSuggestion {
			s.kind = Suggestion
			if !s.quoted {
				f.Suggestions = append(f.Suggestions, strings.TrimSuffix(textOf(n), "\n"))
				suggestion = len(f.Suggestions)
			}
		}
	}
	f.breakAt(n)
	outlined := f.enter(n)
	outlined.suggestion = suggestion
	number := 1
	if start := attribute(n, "start"); start != "" {
		number, _ = strconv.Atoi(start) // anything else leaves the first item unnumbered
	}
	for child := range n.ChildNodes() {
		numbered := n.DataAtom == atom.Ol && child.DataAtom == atom.Li
		if numbered {
			f.number = number
		}
		f.walk(child, s)
		if numbered {
			f.closed.number = number
			number++
		}
	}
	f.leave(f.buffer.Len())
	f.breakAt(n)
}

// breakAt ends the current block at either edge of a block-level element.
func (f *flattener) breakAt(n *html.Node) {
	if slices.Contains(blockTags, n.DataAtom) {
		f.inBlock, f.gap = false, ""
	}
}

const htmlSpace = " \t\n\f\r"

func (f *flattener) writeText(text string, s setting) {
	if s.kind.Preformatted() {
		if !f.inBlock {
			text = strings.TrimLeft(text, "\n")
		}
		lines := strings.TrimRight(text, "\n")
		f.write(lines, s)
		f.gap += text[len(lines):]
		return
	}
	for text != "" {
		if rest := strings.TrimLeft(text, htmlSpace); rest != text {
			if text = rest; f.gap == "" {
				f.gap = " "
			}
		}
		end := strings.IndexAny(text, htmlSpace)
		if end < 0 {
			end = len(text)
		}
		f.write(text[:end], s)
		text = text[end:]
	}
}

func (f *flattener) write(text string, s setting) {
	if text == "" {
		return
	}
	if !f.inBlock {
		if len(f.Blocks) > 0 {
			f.buffer.WriteString(blockGap)
		}
		block := Block{Range: Range{Start: f.buffer.Len()}, Kind: s.kind, Quoted: s.quoted, Number: f.number}
		f.Blocks = append(f.Blocks, block)
		f.inBlock, f.number = true, 0
	} else if f.gap != "" {
		// A space has only the styles that both its neighbours have.
		last := f.Spans[len(f.Spans)-1]
		between := setting{style: last.Style & s.style}
		if last.Href == s.href {
			between.href = s.href
		} else {
			between.style &^= Picture
		}
		f.extend(f.gap, between)
	}
	f.gap = ""
	f.startAt(f.buffer.Len())
	f.extend(text, s)
}

func (f *flattener) extend(text string, s setting) {
	start := f.buffer.Len()
	f.buffer.WriteString(text)
	end := f.buffer.Len()
	f.Blocks[len(f.Blocks)-1].End = end
	if n := len(f.Spans); n > 0 {
		if last := &f.Spans[n-1]; last.End == start && last.Style == s.style && last.Href == s.href {
			last.End = end
			return
		}
	}
	f.Spans = append(f.Spans, Span{Range{start, end}, s.style, s.href})
}
