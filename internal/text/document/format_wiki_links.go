package document

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark/ast"
)

var (
	webAddress   = regexp.MustCompile(`^\[((?i:(?:https?|ftps?|ircs?|git|ssh):)?//|mailto:)`)
	pictureName  = regexp.MustCompile(`^(?i:file|image|файл|изображение):`)
	categoryName = regexp.MustCompile(`^(?i:category|категория):`)
	// pictureOption tells how a picture is laid out. Any other argument is its caption.
	pictureOption = regexp.MustCompile(`^(?:thumb(?:nail)?|frame(?:d|less)?|border|left|right|center|none|upright|` +
		`\d*x?\d+ ?px|\w+=.*)$`)
)

// pageLink returns what is inside the [[link]] that r begins with, if it does.
func (p *wikiParser) pageLink(r Range) (inner Range, ok bool) {
	if !bytes.HasPrefix(p.at(r), []byte("[[")) {
		return inner, false
	}
	inner.Start = r.Start + len("[[")
	// A page's name has none of these, which tells a link from an array such as [[1], [2]].
	name := p.search(Range{inner.Start, r.End}, func(s []byte) int { return bytes.IndexAny(s, "[]{}<>|\n") })
	if name <= inner.Start || p.source[name] != '|' && !bytes.HasPrefix(p.source[name:r.End], []byte("]]")) {
		return inner, false
	}
	inner.End = p.search(Range{name, r.End}, func(s []byte) int { return indexOfPair(s, "[[", "]]") })
	return inner, p.fitsInALink(inner)
}

// webLink returns what is inside the [address label] that r begins with, if it does.
func (p *wikiParser) webLink(r Range) (inner Range, ok bool) {
	if !webAddress.Match(p.at(r)) {
		return inner, false
	}
	inner = Range{r.Start + len("["), p.search(r, func(s []byte) int { return bytes.IndexByte(s, ']') })}
	return inner, p.fitsInALink(inner)
}

var blockStart = regexp.MustCompile(`\n[\n*#;:=|!]`)

// fitsInALink lets a label be wrapped, as GitHub does, but not run into the next block.
func (p *wikiParser) fitsInALink(inner Range) bool {
	if inner.End < 0 {
		return false
	}
	if blockStart.Match(p.at(inner)) {
		p.budget.spend(inner.End - inner.Start)
		return false
	}
	return true
}

func (p *wikiParser) pageLinkNode(inner Range) ast.Node {
	parts := p.split(inner, "|")
	target := p.at(p.trim(parts[0]))
	link := ast.NewLink()
	link.Destination = bytes.TrimPrefix(target, []byte(":"))
	switch {
	case categoryName.Match(target):
		return nil
	case pictureName.Match(target):
		link.Destination = pictureName.ReplaceAll(target, nil)
		if caption := p.trim(parts[len(parts)-1]); len(parts) > 1 && !pictureOption.Match(p.at(caption)) {
			p.inline(link, caption)
		}
		return ast.NewImage(link)
	case len(parts) > 1 && parts[1].Start < inner.End:
		p.inline(link, Range{parts[1].Start, inner.End})
	case webAddress.Match(p.source[inner.Start-len("[") : inner.End]):
		return p.webLinkNode(inner) // one pair of brackets too many
	default:
		appendText(link, link.Destination)
	}
	return link
}

// webLinkNode reads "address label". MediaWiki numbers a link that has no
// label, but a number would reword a paragraph whenever a link was added above
// it, so the address is shown.
func (p *wikiParser) webLinkNode(inner Range) ast.Node {
	link := ast.NewLink()
	link.Destination = p.at(inner)
	if space := bytes.IndexAny(link.Destination, htmlSpace); space >= 0 {
		link.Destination = link.Destination[:space]
		p.inline(link, p.trim(Range{inner.Start + space, inner.End}))
	}
	if !link.HasChildren() {
		appendText(link, link.Destination)
	}
	return link
}
