package site

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// spacedRows are the classes of rows whose parts only the style sheet keeps apart.
var spacedRows = []string{"byline", "exhibit-foot", "recipe-facts", "launch-foot"}

func hasClass(n *html.Node, classes ...string) bool {
	isWanted := func(class string) bool { return slices.Contains(classes, class) }
	return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool {
		return a.Key == "class" && slices.ContainsFunc(strings.Fields(a.Val), isWanted)
	})
}

// spellOut says in plain markup what the style sheet says about an element.
func spellOut(n *html.Node) {
	switch {
	case n.DataAtom == atom.P && hasClass(n, "label", "kicker", "file"):
		bold := &html.Node{Type: html.ElementNode, Data: "b", DataAtom: atom.B}
		for _, child := range slices.Collect(n.ChildNodes()) {
			n.RemoveChild(child)
			bold.AppendChild(child)
		}
		n.AppendChild(bold)
	case n.DataAtom == atom.Div && hasClass(n, "alert", "event"):
		n.Data, n.DataAtom = "blockquote", atom.Blockquote
	case n.DataAtom == atom.Details && hasClass(n, "cut"):
		// Left as it is, it would break its sentence into three lines.
		n.Parent.InsertBefore(textNode("[…]"), n)
		n.Parent.RemoveChild(n)
	case n.DataAtom == atom.Ins && n.PrevSibling != nil && n.PrevSibling.DataAtom == atom.Del &&
		n.Parent.DataAtom != atom.Code:
		n.Parent.InsertBefore(textNode(" "), n)
	case hasClass(n, spacedRows...) || n.DataAtom == atom.Figcaption && hasClass(n.Parent, "exhibit"):
		parts := slices.DeleteFunc(slices.Collect(n.ChildNodes()), func(child *html.Node) bool {
			return child.Type != html.ElementNode || hasClass(child, "numbers") // a wording's number stays with its name
		})
		for _, part := range parts[min(1, len(parts)):] {
			n.InsertBefore(textNode(" · "), part)
		}
	}
}

func textNode(text string) *html.Node { return &html.Node{Type: html.TextNode, Data: text} }
