package site

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// screenOnly are the classes of what makes no sense without the site's own
// styles and scripts.
var screenOnly = []string{"js-only", "anchor", "no-feed"}

// rootRelative finds the start of each address of the site's own in a srcset.
var rootRelative = regexp.MustCompile(`(^|, )(/[^/])`)

// standalone makes a page's HTML fit to be shown elsewhere, as in a feed
// reader: its links are absolute, its controls are gone, and it needs no style sheet.
func standalone(text, origin, pageURL string) string {
	holder := &html.Node{Type: html.ElementNode, Data: "article", DataAtom: atom.Article}
	nodes, err := html.ParseFragment(strings.NewReader(text), holder)
	if err != nil {
		return text // nested too deeply to parse
	}
	for _, n := range nodes {
		holder.AppendChild(n)
	}
	for _, n := range slices.Collect(holder.Descendants()) {
		drop := n.DataAtom == atom.Button || n.DataAtom == atom.Template || hasClass(n, screenOnly...)
		for i, a := range n.Attr {
			switch isURL := a.Key == "href" || a.Key == "src" || a.Key == "poster"; {
			case isURL && strings.HasSuffix(a.Val, "#"+darkOnly):
				drop = true // its twin for the light theme is enough
			case a.Key == "srcset":
				n.Attr[i].Val = rootRelative.ReplaceAllString(a.Val, "${1}"+origin+"${2}")
			case isURL && strings.HasPrefix(a.Val, "#"):
				n.Attr[i].Val = origin + pageURL + a.Val
			case isURL && strings.HasPrefix(a.Val, "/") && !strings.HasPrefix(a.Val, "//"):
				n.Attr[i].Val = origin + a.Val
			case a.Key == "hidden":
				drop = true
			}
		}
		// Such attributes are for the site's scripts, and some are large.
		n.Attr = slices.DeleteFunc(n.Attr, func(a html.Attribute) bool { return strings.HasPrefix(a.Key, "data-") })
		if drop {
			n.Parent.RemoveChild(n)
		}
	}
	for _, n := range slices.Collect(holder.Descendants()) {
		spellOut(n)
	}
	var out strings.Builder
	for n := range holder.ChildNodes() {
		_ = html.Render(&out, n) // a parsed tree renders, and a Builder takes all
	}
	return out.String()
}
