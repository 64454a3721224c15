package document

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// styleTags pairs the styles with their tags, outermost first.
var styleTags = []struct {
	style Style
	tag   atom.Atom
}{
	{Struck, atom.Del}, {Strong, atom.Strong}, {Emphasised, atom.Em},
	{Subscript, atom.Sub}, {Superscript, atom.Sup}, {Monospaced, atom.Code},
}

// A setting is what the elements around a text node make of it.
type setting struct {
	style  Style
	href   string
	kind   Kind
	quoted bool
}

// A flattener lays a cleaned tree out as text, as a browser would.
type flattener struct {
	Document
	buffer  strings.Builder
	inBlock bool
	number  int    // for the next block
	gap     string // white space to write first, if more text follows in this block
}

func flatten(root *html.Node) *Document {
	var f flattener
	f.walk(root, setting{kind: Text})
	d := f.Document
	d.Text = f.buffer.String()
	return &d
}

func (f *flattener) walk(n *html.Node, s setting) {
	if n.Type == html.TextNode {
		f.writeText(n.Data, s)
		return
	}
	for _, st := range styleTags {
		if st.tag == n.DataAtom {
			s.style |= st.style
		}
	}
	switch attribute(n, "class") {
	case classHeading:
		s.kind = Heading
	case classPicture:
		s.style |= Picture | Ornament
	case classMarker:
		s.style |= Ornament
	}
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
			}
		}
	}
	f.breakAt(n)
	number := 1
	if start := attribute(n, "start"); start != "" {
		number, _ = strconv.Atoi(start) // anything else leaves the first item unnumbered
	}
	for child := range n.ChildNodes() {
		if n.DataAtom == atom.Ol && child.DataAtom == atom.Li {
			f.number = number
			number++
		}
		f.walk(child, s)
	}
	f.breakAt(n)
}

// breakAt ends the current block at either edge of a block-level element.
func (f *flattener) breakAt(n *html.Node) {
	switch n.DataAtom {
	case atom.P, atom.Div, atom.Blockquote, atom.Pre, atom.Hr, atom.Details, atom.Summary,
		atom.Ul, atom.Ol, atom.Li, atom.Dl, atom.Dt, atom.Dd, atom.Table, atom.Caption, atom.Tr:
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
