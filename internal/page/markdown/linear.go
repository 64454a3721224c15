package markdown

import (
	"bytes"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// In a few places goldmark's time grows with the square of a paragraph's size.
// The parsers here bound each, far beyond what prose has.

// maxParentheses is how deep a link's address may nest them, as on GitHub.
const maxParentheses = 32

// linkParser gives up early on "[a]([a]([a](…". It also keeps goldmark from
// going over the whole of a long paragraph again after each link in it.
type linkParser struct{ inlineCloser }

type inlineCloser interface {
	parser.InlineParser
	parser.CloseBlocker
}

func (p linkParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	pairIfMany(block, pc)
	line, at := block.PeekLine()
	if pc.LastDelimiter() == nil && line[0] != ']' && parent.ChildCount() > maxDelimiters {
		// After a link, goldmark searches back to the nearest delimiter. An empty
		// one here ends that search at once.
		stop := parser.NewDelimiter(false, false, 0, '[', markParser{})
		stop.Segment = at.WithStop(at.Start)
		parent.AppendChild(parent, stop)
		pc.PushDelimiter(stop)
	}
	if bytes.HasPrefix(line, []byte("](")) {
		for i, depth := 2, 1; i < len(line) && depth > 0 && line[i] != ' '; i++ {
			switch line[i] {
			case '(':
				if depth++; depth > maxParentheses {
					return nil
				}
			case ')':
				depth--
			}
		}
	}
	return p.inlineCloser.Parse(parent, block, pc)
}

// maxDelimiters is how many of a block's *, _, ~ and == are paired at a time.
const maxDelimiters = 500

// batched counts the delimiters that wait to be paired.
type batched struct{ parser.InlineParser }

func (p batched) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	pairIfMany(block, pc)
	documentOf(pc).delimiters++
	return p.InlineParser.Parse(parent, block, pc)
}

// pairIfMany pairs the delimiters seen so far once there are more than
// maxDelimiters. It waits for the start of a word, where emphasis is least likely
// to be open, unless there are twice as many.
func pairIfMany(block text.Reader, pc parser.Context) {
	doc := documentOf(pc)
	if pc.LastDelimiter() != nil && doc.delimiters > maxDelimiters &&
		(doc.delimiters > 2*maxDelimiters || unicode.IsSpace(block.PrecendingCharacter()) && !pc.IsInLinkLabel()) {
		parser.ProcessDelimiters(pc.FirstDelimiter().PreviousSibling(), pc)
	}
	if pc.LastDelimiter() == nil {
		doc.delimiters = 0
	}
}

// maxDefinitions is how many lines of "[label]: address" are read at a time.
const maxDefinitions = 100

// definitionsParser breaks a long list of link definitions into paragraphs of
// maxDefinitions lines, since goldmark copies the rest of one for each definition.
type definitionsParser struct{ parser.BlockParser }

func (definitionsParser) Trigger() []byte             { return []byte{'['} }
func (definitionsParser) CanInterruptParagraph() bool { return true }

func (p definitionsParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	open, ok := pc.LastOpenedBlock().Node.(*ast.Paragraph)
	if !ok || open.Parent() != parent || open.Lines().Len() < maxDefinitions ||
		!bytes.Contains(ahead(reader), []byte("]:")) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}
