package document

import (
	"bytes"
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
)

// inline parses the markup within one line into children of parent.
func (p *wikiParser) inline(parent ast.Node, line Range) {
	if p.depth == maxDepth {
		appendText(parent, p.at(line))
		return
	}
	p.depth++
	var pieces []wikiPiece
	plain := line.Start // where the text begins that is not yet in pieces
	for at := line.Start; ; {
		next := bytes.IndexAny(p.source[at:line.End], "'<[{_")
		if next < 0 {
			break
		}
		at += next
		piece, end := p.construct(Range{at, line.End})
		if end == at {
			at++
			continue
		}
		piece.before = p.source[plain:at]
		pieces, plain, at = append(pieces, piece), end, end
	}
	emphasise(parent, append(pieces, wikiPiece{before: p.source[plain:line.End]}))
	p.depth--
}

// A wikiPiece is some plain text and what follows it: a node, a run of
// apostrophes, or markup that shows nothing.
type wikiPiece struct {
	before      []byte
	node        ast.Node
	apostrophes int
}

var (
	magicWord    = regexp.MustCompile(`^__(?:(?:NO|FORCE)?TOC|NOEDITSECTION|(?:NO)?INDEX|NOTITLE|NOGALLERY)__`)
	argumentName = regexp.MustCompile(`^\s*([\pL\pN_ -]+?)\s*=`)
)

// construct reads the markup that r begins with. If there is none, end is r.Start.
func (p *wikiParser) construct(r Range) (piece wikiPiece, end int) {
	if tag, ok := p.enclosed(r); ok {
		return wikiPiece{node: p.tagNode(tag)}, tag.End
	}
	if inner, ok := p.pageLink(r); ok {
		return wikiPiece{node: p.pageLinkNode(inner)}, inner.End + len("]]")
	}
	switch s := p.at(r); s[0] {
	case '\'':
		if n := p.leading(r, "'"); n > 1 {
			return wikiPiece{apostrophes: n}, r.Start + n
		}
	case '_':
		return piece, r.Start + len(magicWord.Find(s))
	case '<':
		tag := wikiMarkup.Find(s)
		if markupTag.Match(tag) {
			raw := ast.NewRawHTML()
			raw.Segments.Append(text.NewSegment(r.Start, r.Start+len(tag)))
			piece.node = raw
		}
		return piece, r.Start + len(tag)
	case '[':
		if inner, ok := p.webLink(r); ok {
			return wikiPiece{node: p.webLinkNode(inner)}, inner.End + len("]")
		}
	}
	return piece, r.Start
}

// tagNode returns what a tag shows within a line, which may be nil.
func (p *wikiParser) tagNode(tag wikiTag) ast.Node {
	switch tag.name {
	case commentTag:
		return nil
	case templateTag:
		return p.templateNode(tag.body)
	case "nowiki":
		return ast.NewString(p.codeOf(tag))
	case "ref":
		note := east.NewFootnote(bytes.Trim(tag.attributes, "/ "))
		p.blocks(note, p.trim(tag.body))
		return note
	}
	code := ast.NewCodeSpan()
	appendText(code, p.codeOf(tag))
	return code
}

// templateNode stands in for a template, whose definition is not in the file. Most
// show their unnamed arguments, as {{Note|Words}} does, so those are kept.
func (p *wikiParser) templateNode(body Range) ast.Node {
	parts := p.split(body, "|")
	switch string(p.at(body)) {
	case "!":
		return ast.NewString([]byte("|"))
	case "=":
		return ast.NewString([]byte("="))
	}
	shown := ast.NewString(nil)
	for _, argument := range parts[1:] {
		if m := argumentName.FindSubmatch(p.at(argument)); m != nil {
			if name := string(m[1]); name != "text" && strings.Trim(name, "0123456789") != "" {
				continue
			}
			argument.Start += len(m[0])
		}
		if shown.HasChildren() {
			appendText(shown, []byte(" "))
		}
		p.inline(shown, p.trim(argument))
	}
	return shown
}

func appendText(parent ast.Node, s []byte) {
	if len(s) > 0 {
		parent.AppendChild(parent, ast.NewString(s))
	}
}

var entity = regexp.MustCompile(`&#?\w+;`)

func resolveEntities(s []byte) []byte {
	if bytes.IndexByte(s, '&') < 0 {
		return s
	}
	return entity.ReplaceAllFunc(s, func(e []byte) []byte { return []byte(html.UnescapeString(string(e))) })
}
