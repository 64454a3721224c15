package document

import (
	"bytes"
	"cmp"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/microcosm-cc/bluemonday"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// tags maps each tag that a comment may use to the one it is shown as.
var tags = map[atom.Atom]atom.Atom{
	atom.P: atom.P, atom.Div: atom.Div, atom.Span: atom.Span, atom.Br: atom.Br, atom.Hr: atom.Hr,
	atom.H1: atom.P, atom.H2: atom.P, atom.H3: atom.P, atom.H4: atom.P, atom.H5: atom.P, atom.H6: atom.P,
	atom.Blockquote: atom.Blockquote, atom.Pre: atom.Pre, atom.Details: atom.Details, atom.Summary: atom.Summary,
	atom.Ul: atom.Ul, atom.Ol: atom.Ol, atom.Li: atom.Li, atom.Dl: atom.Dl, atom.Dt: atom.Dt, atom.Dd: atom.Dd,
	atom.Table: atom.Table, atom.Caption: atom.Caption, atom.Thead: atom.Thead, atom.Tbody: atom.Tbody,
	atom.Tfoot: atom.Tfoot, atom.Tr: atom.Tr, atom.Th: atom.Th, atom.Td: atom.Td,
	atom.A: atom.A, atom.Img: atom.A, atom.Picture: atom.Span, atom.Q: atom.Q,
	atom.Em: atom.Em, atom.I: atom.Em, atom.Var: atom.Em, atom.Strong: atom.Strong, atom.B: atom.Strong,
	atom.Code: atom.Code, atom.Tt: atom.Code, atom.Samp: atom.Code, atom.Kbd: atom.Code,
	atom.Del: atom.Del, atom.S: atom.Del, atom.Strike: atom.Del, atom.Ins: atom.Ins,
	atom.Sub: atom.Sub, atom.Sup: atom.Sup, atom.Small: atom.Span, atom.Mark: atom.Span,
}

// parents lists the only elements in which some tags may stand. Anywhere else, such a
// tag would close an element of the page around the comment.
var parents = map[atom.Atom][]atom.Atom{
	atom.Li: {atom.Ul, atom.Ol}, atom.Dt: {atom.Dl}, atom.Dd: {atom.Dl}, atom.Summary: {atom.Details},
}

// The classes that cleaning gives. A comment's own classes never survive it.
const (
	classHeading    = "heading"
	classPicture    = "picture"
	classSuggestion = "suggestion"
	classMarker     = "marker" // a task's box or a footnote's number
	classTag        = "tag"    // a spelledTag
)

// linkRel says that the site does not vouch for a commenter's link.
const linkRel = "nofollow ugc"

// policy is a second line of defence behind cleanElement. A file, unlike a comment, may link to its neighbours.
var policy, filePolicy = newPolicy(), newPolicy().AllowRelativeURLs(true)

func newPolicy() *bluemonday.Policy {
	p := bluemonday.NewPolicy()
	for _, shown := range tags {
		p.AllowNoAttrs().OnElements(shown.String())
	}
	p.AllowNoAttrs().OnElements("mark", "small", "u")
	p.AllowAttrs("lang").OnElements("div", "summary")
	p.AllowAttrs("title", "aria-label").OnElements("summary")
	p.AllowURLSchemes("http", "https", "mailto")
	p.AllowAttrs("href", "rel").OnElements("a")
	p.AllowAttrs("class").Globally()
	p.AllowAttrs("tabindex").OnElements("div", "table")
	p.AllowAttrs("start").Matching(bluemonday.Integer).OnElements("ol")
	p.AllowAttrs("colspan", "rowspan").Matching(bluemonday.Integer).OnElements("td", "th")
	p.AllowAttrs("align").Matching(bluemonday.CellAlign).OnElements("td", "th")
	return p
}

// A linker returns the address that a link's target leads to, or "" if a page may not link to it.
type linker func(target string) string

// cleanedTree parses HTML, and returns it cleaned under one root element.
func cleanedTree(page []byte, resolve linker) *html.Node {
	root := element(atom.Div)
	nodes, err := html.ParseFragment(bytes.NewReader(page), root)
	if err != nil {
		// The parser refuses absurdly deep nesting; the words can still be had.
		nodes = []*html.Node{textNode(textOfTokens(page))}
	}
	for _, n := range nodes {
		root.AppendChild(n)
	}
	cleanChildren(root, resolve)
	return root
}

func cleanChildren(parent *html.Node, resolve linker) {
	for _, n := range slices.Collect(parent.ChildNodes()) {
		switch {
		case n.Type == html.TextNode:
			separateTags(n)
		case n.Type != html.ElementNode, attribute(n, "class") == "footnote-backref":
			parent.RemoveChild(n)
		default:
			cleanElement(n, resolve)
		}
	}
}

// cleanElement leaves an element with a tag and attributes of our choosing.
func cleanElement(n *html.Node, resolve linker) {
	was := *n
	for i, a := range was.Attr {
		was.Attr[i].Val = tagEdges.Replace(a.Val)
	}
	n.Attr = nil
	rename(n, cmp.Or(tags[was.DataAtom], atom.Span))
	if allowed, picky := parents[n.DataAtom]; picky && !slices.Contains(allowed, n.Parent.DataAtom) {
		rename(n, atom.Div)
	}
	switch was.DataAtom {
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		setAttribute(n, "class", classHeading)
	case atom.A:
		if attribute(&was, "class") == "footnote-ref" && strings.Trim(textOf(n), "0123456789") == "" {
			rename(n, atom.Span)
			setAttribute(n, "class", classMarker)
		} else {
			link(n, attribute(&was, "href"), resolve)
		}
	case atom.Img:
		source := attribute(&was, "src")
		n.AppendChild(textNode(cmp.Or(strings.TrimSpace(attribute(&was, "alt")), path.Base(source))))
		link(n, source, resolve)
		setAttribute(n, "class", classPicture)
	case atom.Input:
		box := "☐"
		if hasAttribute(&was, "checked") {
			box = "☑"
		}
		n.AppendChild(textNode(box))
		setAttribute(n, "class", classMarker)
	case atom.Pre:
		if n.FirstChild != nil && attribute(n.FirstChild, "class") == "language-suggestion" {
			setAttribute(n, "class", classSuggestion)
		}
	case atom.Table:
		setAttribute(n, "tabindex", "0")
	case atom.Blockquote:
		unquoteAlert(n)
	case atom.Ol:
		setAttribute(n, "start", attribute(&was, "start"))
	case atom.Td, atom.Th:
		setAttribute(n, "align", attribute(&was, "align"))
		for _, key := range []string{"colspan", "rowspan"} {
			if count, _ := strconv.Atoi(attribute(&was, key)); count > 1 {
				setAttribute(n, key, strconv.Itoa(min(count, maxSpan)))
			}
		}
	}
	cleanChildren(n, resolve)
	if n.DataAtom == atom.A && strings.TrimSpace(textOf(n)) == "" {
		rename(n, atom.Span)
		n.Attr = nil
	}
}

// link points n at target, or makes it plain text where the target is not on
// the web or n is inside another link.
func link(n *html.Node, target string, resolve linker) {
	address := resolve(target)
	if address == "" || isInside(n, atom.A) {
		rename(n, atom.Span)
		return
	}
	setAttribute(n, "href", address)
	if strings.Contains(address, ":") {
		setAttribute(n, "rel", linkRel)
	}
}

// linkAddress returns target as an absolute address, or "" if a page may not link to it.
func linkAddress(target string, base *url.URL) string {
	u, err := base.Parse(strings.TrimSpace(target))
	if err != nil || target == "" {
		return ""
	}
	if onWeb := (u.Scheme == "http" || u.Scheme == "https") && u.Host != ""; !onWeb && u.Scheme != "mailto" {
		return ""
	}
	return u.String()
}

var alertMarker = regexp.MustCompile(`(?i)^\[!(note|tip|important|warning|caution)\]$`)

// unquoteAlert turns "> [!NOTE]" into what GitHub shows: the author's own words
// under a title.
func unquoteAlert(quote *html.Node) {
	for n := range quote.Descendants() {
		if n.Type != html.TextNode || strings.TrimSpace(n.Data) == "" {
			continue
		}
		if m := alertMarker.FindStringSubmatch(n.Data); m != nil && n.Parent.Parent == quote {
			n.Data = strings.ToUpper(m[1][:1]) + strings.ToLower(m[1][1:])
			rename(quote, atom.Div)
		}
		return
	}
}
