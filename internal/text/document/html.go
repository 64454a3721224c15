package document

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// This file makes and reads the nodes and tokens of package html.

func element(tag atom.Atom) *html.Node {
	return &html.Node{Type: html.ElementNode, DataAtom: tag, Data: tag.String()}
}

func textNode(text string) *html.Node { return &html.Node{Type: html.TextNode, Data: text} }

func rename(n *html.Node, tag atom.Atom) { n.DataAtom, n.Data = tag, tag.String() }

// attribute returns the value of an element's attribute, or "".
func attribute(n *html.Node, key string) string { return valueOf(n.Attr, key) }

func valueOf(attributes []html.Attribute, key string) string {
	for _, a := range attributes {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

func hasAttribute(n *html.Node, key string) bool {
	return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return a.Key == key })
}

func setAttribute(n *html.Node, key, value string) {
	if value != "" {
		n.Attr = append(n.Attr, html.Attribute{Key: key, Val: value})
	}
}

func textOf(n *html.Node) string {
	var b strings.Builder
	for d := range n.Descendants() {
		if d.Type == html.TextNode {
			b.WriteString(d.Data)
		}
	}
	return b.String()
}

func isInside(n *html.Node, tag atom.Atom) bool {
	for ancestor := range n.Ancestors() {
		if ancestor.DataAtom == tag {
			return true
		}
	}
	return false
}

// tokenOf parses a single tag.
func tokenOf(tag []byte) html.Token {
	z := html.NewTokenizer(bytes.NewReader(tag))
	z.Next()
	return z.Token()
}

// textOfTokens returns the text of a page without building its tree.
func textOfTokens(page []byte) string {
	var text strings.Builder
	for z := html.NewTokenizer(bytes.NewReader(page)); ; {
		switch z.Next() {
		case html.ErrorToken:
			return text.String()
		case html.TextToken:
			text.Write(z.Text())
		}
	}
}
