package document

import (
	"bytes"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// A wikiTag is a stretch that the markup around it cannot see into, so that a line
// feed or a bar in it ends nothing: code, a footnote, a comment or a template.
type wikiTag struct {
	Range
	name       string
	attributes []byte
	body       Range
}

// The names given to the two kinds that are not written as tags.
const (
	commentTag  = "!--"
	templateTag = "{{"
)

func (t wikiTag) isCode() bool {
	return t.name == "pre" || t.name == "source" || t.name == "syntaxhighlight"
}

var (
	wikiOpening = regexp.MustCompile(`^<((?i:pre|source|syntaxhighlight|nowiki|math|ref))(\s[^<>]*|/)?>`)
	// wikiMarkup is a tag that MediaWiki passes on as HTML, or acts on. Any other,
	// such as <name>, is shown as it is written.
	wikiMarkup = regexp.MustCompile(`^</?(?i:a|abbr|b|big|blockquote|br|caption|center|cite|code|d[dlt]|del|dfn|div|` +
		`em|font|h[1-6]|hr|i|img|ins|kbd|li|mark|[ou]l|p|q|s|samp|small|span|strike|strong|su[bp]|table|t[dhrt]|` +
		`tbody|thead|u|var|wbr|poem|ref|references|noinclude|includeonly|onlyinclude)(?:\s[^<>]*|/)?>`)
	// wikiBlockTag keeps an indented line from being code.
	wikiBlockTag = regexp.MustCompile(`^</?(?i:blockquote|center|d[dlt]|div|h[1-6]|hr|li|[ou]l|p|` +
		`table|t[dhr]|references)[\s/>]`)
	wikiLanguage = regexp.MustCompile(`\blang\s*=\s*["']?([^\s"']+)`)
	templateName = regexp.MustCompile(`^\{\{\s*(?:[!=]|#?[\pL\pN][\pL\pN _/.:-]*)\s*(?:\||\}\})`)
)

// enclosed reads the wikiTag that r begins with, if it also ends within r.
func (p *wikiParser) enclosed(r Range) (tag wikiTag, ok bool) {
	s, end := p.at(r), -1
	switch {
	case len(s) == 0 || s[0] != '<' && s[0] != '{':
		return tag, false
	case bytes.HasPrefix(s, []byte("<!--")):
		tag.name, tag.body.Start = commentTag, r.Start+len("<!--")
		end = p.search(Range{tag.body.Start, r.End}, func(s []byte) int { return bytes.Index(s, []byte("-->")) })
		tag.End = end + len("-->")
	case s[0] == '{':
		if templateName.Match(s) {
			tag.name, tag.body.Start = templateTag, r.Start+len("{{")
			end = p.search(Range{tag.body.Start, r.End}, func(s []byte) int { return indexOfPair(s, "{{", "}}") })
			tag.End = end + len("}}")
		}
	default:
		m := wikiOpening.FindSubmatch(s)
		if m == nil {
			return tag, false
		}
		tag.name, tag.attributes, tag.body.Start = strings.ToLower(string(m[1])), m[2], r.Start+len(m[0])
		if end, tag.End = tag.body.Start, tag.body.Start; !bytes.HasSuffix(m[0], []byte("/>")) {
			end = p.search(Range{end, r.End}, func(s []byte) int { return indexOfEndTag(s, tag.name) })
			tag.End = end + len("</>") + len(tag.name)
		}
	}
	tag.Start, tag.body.End = r.Start, end
	return tag, end >= 0
}

// search returns the offset in the source of what index finds in r, or -1. Only a
// search that fails is work done twice, so only that is paid for. When the budget
// is spent, searches look just a little way ahead.
func (p *wikiParser) search(r Range, index func([]byte) int) int {
	if !p.budget.affords(r.End - r.Start) {
		r.End = r.Start + freeSteps
	}
	if i := index(p.at(r)); i >= 0 {
		return r.Start + i
	}
	p.budget.spend(r.End - r.Start)
	p.unclosed = p.unclosed || r.End == len(p.source)
	return -1
}

// indexOfPair finds the closing mark that ends a pair opened just before s.
func indexOfPair(s []byte, opening, closing string) int {
	for i, depth := 0, 0; i+len(closing) <= len(s); i++ {
		switch string(s[i : i+len(closing)]) {
		case opening:
			depth, i = depth+1, i+len(opening)-1
		case closing:
			if depth == 0 {
				return i
			}
			depth, i = depth-1, i+len(closing)-1
		}
	}
	return -1
}

// indexOfEndTag finds </name>. Footnotes do not nest, so one that meets another
// was left unclosed, and must not swallow the text between them.
func indexOfEndTag(s []byte, name string) int {
	startsWith := func(i int, tag string) bool {
		return len(s)-i >= len(tag) && bytes.EqualFold(s[i:i+len(tag)], []byte(tag))
	}
	endTag := "</" + name + ">"
	for i, c := range s {
		switch {
		case c != '<':
		case startsWith(i, endTag):
			return i
		case name == "ref" && startsWith(i, "<ref>"):
			return -1
		}
	}
	return -1
}

// tagsIn yields the outermost tags of r.
func (p *wikiParser) tagsIn(r Range) iter.Seq[wikiTag] {
	return func(yield func(wikiTag) bool) {
		for at := r.Start; at < r.End; at++ {
			if c := p.source[at]; c != '<' && c != '{' {
				continue
			}
			if tag, ok := p.enclosed(Range{at, r.End}); ok {
				if at = tag.End - 1; !yield(tag) {
					return
				}
			}
		}
	}
}

// split cuts r at each separator that stands outside tags and links.
func (p *wikiParser) split(r Range, separators ...string) []Range {
	var parts []Range
	stops := "<{["
	for _, separator := range separators {
		stops += separator[:1]
	}
	for at := r.Start; ; {
		next := bytes.IndexAny(p.source[at:r.End], stops)
		if next < 0 {
			return append(parts, r)
		}
		rest := Range{at + next, r.End}
		found := slices.IndexFunc(separators, func(s string) bool { return bytes.HasPrefix(p.at(rest), []byte(s)) })
		if found >= 0 {
			parts = append(parts, Range{r.Start, rest.Start})
			at = rest.Start + len(separators[found])
			r.Start = at
		} else if tag, ok := p.enclosed(rest); ok {
			at = tag.End
		} else if inner, ok := p.pageLink(rest); ok {
			at = inner.End + len("]]")
		} else if inner, ok := p.webLink(rest); ok {
			at = inner.End + len("]")
		} else {
			at = rest.Start + 1
		}
	}
}

// taggedCode makes a block of <pre>, <source> or <syntaxhighlight>.
func (p *wikiParser) taggedCode(tag wikiTag) ast.Node {
	block := &codeBlock{code: string(p.codeOf(tag))}
	if m := wikiLanguage.FindSubmatch(tag.attributes); m != nil {
		block.language = string(m[1])
	}
	block.Lines().Append(text.NewSegment(tag.Start, tag.End))
	return block
}

var nowikiTag = regexp.MustCompile(`</?nowiki>`)

// codeOf is the text inside a tag in which markup is off. Entities are still read
// in two of them.
func (p *wikiParser) codeOf(tag wikiTag) []byte {
	if tag.name == "pre" || tag.name == "nowiki" {
		return resolveEntities(nowikiTag.ReplaceAll(p.at(tag.body), nil))
	}
	return p.at(tag.body)
}

// indentedCode makes a block of lines that begin with a space. Markup works in them.
func (p *wikiParser) indentedCode(lines []Range) ast.Node {
	block := &codeBlock{}
	for _, line := range lines {
		p.addLine(block, Range{line.Start + p.leading(Range{line.Start, line.Start + 1}, " "), line.End})
	}
	return block
}
