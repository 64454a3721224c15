package prose

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// A stretch is a half-open range: of bytes in a document's text, unless said
// to be of tokens.
type stretch struct{ start, end int }

func (s stretch) within(t stretch) stretch { return stretch{max(s.start, t.start), min(s.end, t.end)} }

func (s stretch) empty() bool { return s.start >= s.end }

type style uint8

const (
	emphasised style = 1 << iota
	strong
	monospaced
	struck
	subscript
	superscript
	picture
	// An ornament is shown but is nobody's words: a picture's label, a task's
	// box, the bar between table cells. It never takes part in a match.
	ornament
)

// styleTags pairs the styles with their tags, outermost first.
var styleTags = []struct {
	style style
	tag   atom.Atom
}{
	{struck, atom.Del}, {strong, atom.Strong}, {emphasised, atom.Em},
	{subscript, atom.Sub}, {superscript, atom.Sup}, {monospaced, atom.Code},
}

type span struct {
	stretch
	style style
	href  string
}

type block struct {
	stretch
	kind   Kind
	quoted bool
	number int // of an item in an ordered list
}

// A document is a comment's visible text. Its spans cover its blocks; between
// blocks stands a blank line.
type document struct {
	text        string
	spans       []span
	blocks      []block
	suggestions []string
	shortLinks  []shortLink
	// written holds the text's tokens. spellings holds those, then the same with
	// links as GitHub shortens them.
	written   *tokenList
	spellings []*tokenList
}

func newDocument(root *html.Node, threadURL string) *document {
	var f flattener
	f.walk(root, setting{kind: Text})
	d := &f.document
	d.text = f.buffer.String()
	d.quoteEmailTail()
	d.written = d.tokenise(nil)
	d.spellings, d.shortLinks = []*tokenList{d.written}, d.findShortLinks(threadURL)
	certain := slices.DeleteFunc(slices.Clone(d.shortLinks), func(link shortLink) bool { return link.guess })
	if len(certain) > 0 {
		d.spellings = append(d.spellings, d.tokenise(certain))
	}
	if len(certain) < len(d.shortLinks) {
		d.spellings = append(d.spellings, d.tokenise(d.shortLinks))
	}
	return d
}

// blockAt returns the index of the first block that ends after offset.
func (d *document) blockAt(offset int) int {
	return sort.Search(len(d.blocks), func(i int) bool { return d.blocks[i].end > offset })
}

// spansIn returns the spans that overlap s.
func (d *document) spansIn(s stretch) []span {
	first := sort.Search(len(d.spans), func(i int) bool { return d.spans[i].end > s.start })
	rest := d.spans[first:]
	return rest[:sort.Search(len(rest), func(i int) bool { return rest[i].start >= s.end })]
}

// plain returns the text of s without its ornaments.
func (d *document) plain(s stretch) string {
	var b strings.Builder
	at := s.start
	for _, sp := range d.spansIn(s) {
		if sp.style&ornament != 0 {
			in := sp.within(s)
			b.WriteString(d.text[at:in.start])
			at = in.end
			if at < s.end && isWordRune(firstRune(d.text[at:])) {
				b.WriteByte(' ')
			}
		}
	}
	return b.String() + d.text[at:s.end]
}

// A setting is what the elements around a text node make of it.
type setting struct {
	style  style
	href   string
	kind   Kind
	quoted bool
}

// A flattener lays a cleaned tree out as text, as a browser would.
type flattener struct {
	document
	buffer  strings.Builder
	inBlock bool
	number  int    // for the next block
	gap     string // white space owed, if more text follows in this block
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
		s.style |= picture | ornament
	case classMarker:
		s.style |= ornament
	}
	switch n.DataAtom {
	case atom.A:
		s.href = attribute(n, "href")
	case atom.Br:
		f.gap = "\n"
	case atom.Td, atom.Th:
		if f.inBlock {
			f.writeText(" | ", setting{style: ornament})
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
				f.suggestions = append(f.suggestions, strings.TrimSuffix(textOf(n), "\n"))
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
	if s.kind.preformatted() {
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
		if len(f.blocks) > 0 {
			f.buffer.WriteString("\n\n")
		}
		f.blocks = append(f.blocks, block{stretch{start: f.buffer.Len()}, s.kind, s.quoted, f.number})
		f.inBlock, f.number = true, 0
	} else if f.gap != "" {
		// A space has only the styles that both its neighbours have.
		last := f.spans[len(f.spans)-1]
		between := setting{style: last.style & s.style}
		if last.href == s.href {
			between.href = s.href
		} else {
			between.style &^= picture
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
	f.blocks[len(f.blocks)-1].end = end
	if n := len(f.spans); n > 0 {
		if last := &f.spans[n-1]; last.end == start && last.style == s.style && last.href == s.href {
			last.end = end
			return
		}
	}
	f.spans = append(f.spans, span{stretch{start, end}, s.style, s.href})
}
