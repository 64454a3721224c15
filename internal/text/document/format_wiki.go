package document

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
)

// MediaWiki's markup is parsed into the same tree as Markdown, so whatever reads
// that tree serves both, and a page keeps its wordings when it is converted. This
// file has the blocks, which MediaWiki tells by the first characters of a line.

func readWiki(out *builder, content []byte) { wikiTree(content).read(out) }

func wikiTree(content []byte) fileTree {
	p := wikiParser{source: content, budget: newBudget(content)}
	tree := ast.NewDocument()
	p.blocks(tree, Range{0, len(content)})
	return fileTree{tree, content, p.budget}
}

// A wikiParser parses ranges of one file. Every Range here is one of its source.
type wikiParser struct {
	source []byte
	budget *budget
	depth  int // of links, templates and footnotes within one another
	// unclosed says that a search for the end of something ran to the end of the source.
	unclosed bool
}

func (p *wikiParser) at(r Range) []byte { return p.source[r.Start:r.End] }

func (p *wikiParser) trim(r Range) Range {
	r.Start = r.End - len(bytes.TrimLeft(p.at(r), htmlSpace))
	r.End = r.Start + len(bytes.TrimRight(p.at(r), htmlSpace))
	return r
}

// leading counts the bytes at the start of r that are among marks.
func (p *wikiParser) leading(r Range, marks string) int {
	return r.End - r.Start - len(bytes.TrimLeft(p.at(r), marks))
}

// blocks parses a file, or the text of a footnote, into children of parent.
func (p *wikiParser) blocks(parent ast.Node, r Range) {
	var lists wikiLists
	inNote := parent.Kind() == east.KindFootnote
	for lines := p.split(r, "\n"); len(lines) > 0; {
		taken, kind := 1, p.kindOf(lines[0], inNote)
		if kind != wikiItem && kind != wikiComment {
			lists = nil
		}
		switch kind {
		case wikiBlank, wikiComment:
		case wikiRule:
			parent.AppendChild(parent, ast.NewThematicBreak())
		case wikiHeading:
			level, title := p.heading(lines[0])
			heading := ast.NewHeading(level)
			p.addLine(heading, title)
			parent.AppendChild(parent, heading)
		case wikiItem:
			lists = p.item(parent, lists, lines[0])
		case wikiTable:
			taken = p.table(parent, lines)
		case wikiIndented:
			taken = p.runOf(kind, lines, inNote)
			parent.AppendChild(parent, p.indentedCode(lines[:taken]))
		case wikiProse:
			taken = p.runOf(kind, lines, inNote)
			p.prose(parent, lines[:taken])
		}
		lines = lines[taken:]
	}
}

type wikiLine int

const (
	wikiProse wikiLine = iota
	wikiBlank
	wikiComment
	wikiRule
	wikiHeading
	wikiItem
	wikiTable
	wikiIndented
)

// listMarks open an item of a bulleted list, of a numbered one, a term, and its
// definition, which is also how people indent a paragraph.
const listMarks = "*#;:"

func (p *wikiParser) kindOf(line Range, inNote bool) wikiLine {
	words := p.trim(line)
	if words.Empty() {
		return wikiBlank
	}
	tag, isTag := p.enclosed(words)
	switch first := p.source[line.Start]; {
	case isTag && tag.name == commentTag && tag.End == words.End:
		return wikiComment
	case bytes.HasPrefix(bytes.TrimLeft(p.at(words), ": "), []byte("{|")):
		return wikiTable
	case strings.IndexByte(listMarks, first) >= 0:
		return wikiItem
	case bytes.HasPrefix(p.at(line), []byte("----")) && p.leading(words, "-") == len(p.at(words)):
		return wikiRule
	case first == ' ' && !inNote && (!isTag || !tag.isCode()) && !wikiBlockTag.Match(p.at(words)):
		return wikiIndented
	}
	if level, _ := p.heading(line); level > 0 {
		return wikiHeading
	}
	return wikiProse
}

// runOf counts the lines that continue the block which the first of them opens.
// A comment interrupts nothing, and a line of spaces does not interrupt code.
func (p *wikiParser) runOf(kind wikiLine, lines []Range, inNote bool) int {
	taken := 1
	for i := 1; i < len(lines); i++ {
		switch next := p.kindOf(lines[i], inNote); {
		case next == kind:
			taken = i + 1
		case next == wikiComment, next == wikiBlank && kind == wikiIndented && !lines[i].Empty():
		default:
			return taken
		}
	}
	return taken
}

// heading reads a line such as "== Title ==". The level of any other line is zero.
func (p *wikiParser) heading(line Range) (level int, title Range) {
	if line.Empty() || p.source[line.Start] != '=' {
		return 0, line
	}
	line = p.trim(line)
	if comment := bytes.LastIndex(p.at(line), []byte("<!--")); comment > 0 && bytes.HasSuffix(p.at(line), []byte("-->")) {
		line = p.trim(Range{line.Start, line.Start + comment})
	}
	s := p.at(line)
	level = min(p.leading(line, "="), len(s)-len(bytes.TrimRight(s, "=")), (len(s)-1)/2, maxLevel)
	return level, Range{line.Start + level, line.End - level}
}

// prose makes a paragraph of some lines. Code may stand anywhere in them, and
// then parts the paragraph in two.
func (p *wikiParser) prose(parent ast.Node, lines []Range) {
	var paragraph ast.Node
	add := func(words Range) {
		if words = p.trim(words); words.Empty() {
			return
		}
		if paragraph == nil {
			paragraph = ast.NewParagraph()
			parent.AppendChild(parent, paragraph)
		}
		p.addLine(paragraph, words)
	}
	for _, line := range lines {
		for tag := range p.tagsIn(line) {
			if tag.isCode() {
				add(Range{line.Start, tag.Start})
				parent.AppendChild(parent, p.taggedCode(tag))
				paragraph, line.Start = nil, tag.End
			}
		}
		add(line)
	}
}

// addLine appends a line of inline markup to a block.
func (p *wikiParser) addLine(block ast.Node, line Range) {
	if block.HasChildren() {
		appendText(block, []byte("\n"))
	}
	block.Lines().Append(text.NewSegment(line.Start, line.End))
	p.inline(block, line)
}

// wikiLists holds the lists that are open, outermost first.
type wikiLists []struct {
	mark byte
	node ast.Node
}

// item adds a line such as "*# Words" to its lists, and returns those that stay open.
func (p *wikiParser) item(parent ast.Node, open wikiLists, line Range) wikiLists {
	depth := min(p.leading(line, listMarks), maxDepth)
	for level, mark := range p.at(line)[:depth] {
		if mark == ';' {
			mark = ':' // terms and definitions share a list
		}
		opens := level == len(open) || open[level].mark != mark
		if opens {
			open = append(open[:level], wikiLists{{mark, newWikiList(mark)}}...)
			parent.AppendChild(parent, open[level].node)
		}
		list := open[level].node
		if opens || level == depth-1 {
			list.AppendChild(list, newWikiItem(p.source[line.Start+level]))
		}
		parent = list.LastChild()
	}
	p.prose(parent, []Range{{line.Start + depth, line.End}})
	return open[:depth]
}

func newWikiList(mark byte) ast.Node {
	switch mark {
	case '*':
		return ast.NewList('*')
	case '#':
		list := ast.NewList('.')
		list.Start = 1
		return list
	}
	return east.NewDefinitionList(0, nil)
}

func newWikiItem(mark byte) ast.Node {
	switch mark {
	case ';':
		return east.NewDefinitionTerm()
	case ':':
		return east.NewDefinitionDescription()
	}
	return ast.NewListItem(0)
}
