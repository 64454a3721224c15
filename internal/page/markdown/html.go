package markdown

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

func set(words string) map[string]bool {
	members := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		members[word] = true
	}
	return members
}

var (
	elements = set(`a abbr address article aside audio b bdi bdo big blockquote button canvas caption center cite code
		colgroup data datalist dd del details dfn dialog div dl dt em fieldset figcaption figure font footer form
		h1 h2 h3 h4 h5 h6 header hgroup i iframe ins kbd label legend li main map mark math menu meter nav nobr
		noscript object ol optgroup option output p picture pre progress q rp rt ruby s samp script search section select
		small span strike strong style sub summary sup svg table tbody td template textarea tfoot th thead
		time tr tt u ul var video`)
	void = set("area br col embed hr img input link meta param source track wbr")
	// unclosed are the elements that people write with no attribute and no end tag.
	unclosed = set("br col dd dt hr li p tbody td th thead tr wbr")

	tagStart   = regexp.MustCompile(`^\s*<(/?)([a-zA-Z][a-zA-Z\d-]*)(\s[^<>=]*=)?`)
	closingTag = regexp.MustCompile(`</([a-zA-Z][a-zA-Z\d-]*)\s*>`)
)

// NeedsEnd reports whether an element stays open until its end tag.
func NeedsEnd(name string) bool { return !void[name] && !unclosed[name] }

// IsPlaceholder reports whether the tag that raw begins with is only a word in
// angle brackets, which a browser would hide. <addr> is one, since HTML has no such
// element. So is <address>, if it has no attribute and the page never closes it.
func (d *Document) IsPlaceholder(raw []byte) bool {
	m := tagStart.FindSubmatch(raw)
	if m == nil {
		return false
	}
	name, attributed := strings.ToLower(string(m[2])), len(m[3]) > 0
	if !elements[name] && !void[name] {
		return !strings.Contains(name, "-") || !d.IsClosed(name) // a custom element has a hyphen and an end tag
	}
	return !attributed && !unclosed[name] && !d.IsClosed(name)
}

// IsClosed reports whether the page has an end tag of this name, in any case.
func (d *Document) IsClosed(name string) bool {
	if d.closed == nil {
		d.closed = map[string]bool{}
		for _, tag := range closingTag.FindAllSubmatch(d.source, -1) {
			d.closed[strings.ToLower(string(tag[1]))] = true
		}
	}
	return d.closed[strings.ToLower(name)]
}

// htmlBlockParser leaves a line that starts with a placeholder to be a paragraph.
type htmlBlockParser struct{ parser.BlockParser }

func (p htmlBlockParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if line, _ := reader.PeekLine(); documentOf(pc).IsPlaceholder(line) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}

// endsOnFirstLine reports whether a comment or a <pre> is whole on its first
// line; goldmark finds that out only when it sees the next.
func endsOnFirstLine(node *ast.HTMLBlock, source []byte) bool {
	if node.Lines().Len() != 1 {
		return false
	}
	first := node.Lines().At(0)
	end := ">"
	switch node.HTMLBlockType {
	case ast.HTMLBlockType1:
		end = "</"
	case ast.HTMLBlockType2:
		end = "-->"
	}
	return bytes.Contains(first.Value(source), []byte(end))
}
