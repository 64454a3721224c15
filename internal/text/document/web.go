package document

import (
	"bytes"
	"errors"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"letopis/internal/text/redact"
)

// ErrTooDeep is the error for a page that the HTML parser refuses.
var ErrTooDeep = errors.New("its elements are nested too deeply to be read")

// ParseHTML reads a web page, or a part of one, as a reader sees it. It leaves out pictures,
// controls and whatever is hidden, and masks e-mail addresses. The page must be in UTF-8.
func ParseHTML(page, address string) (d *Document, title string, err error) {
	base, err := url.Parse(address)
	if err != nil {
		base = &url.URL{}
	}
	tree, err := html.Parse(bytes.NewReader(withoutReopening(strings.ToValidUTF8(page, "\uFFFD"))))
	if err != nil {
		return nil, "", ErrTooDeep
	}
	hiding, root := hidingRules{}, element(atom.Div)
	for n := range tree.Descendants() {
		switch {
		case n.DataAtom == atom.Body:
			root = n
		case n.DataAtom == atom.Style:
			hiding.read(n)
		case n.DataAtom == atom.Title && n.Namespace == "" && title == "":
			title = redact.Comment(strings.Join(strings.Fields(textOf(n)), " "))
		}
	}
	rename(root, atom.Div)
	root.Attr = nil // a page that hides all of itself does so only until it has loaded
	keepVisible(root, hiding)
	cleanChildren(root, func(target string) string { return linkAddress(target, base) })
	d = flatten(root, base)
	d.fillBlocks()
	return d, title, nil
}

// standIn goes before the name of each of reopenedTags while a page is parsed. The parser
// makes no copies of an element that it does not know, so the tree stays as small as the page.
const standIn = "letopis-"

func withoutReopening(page string) []byte {
	var out bytes.Buffer
	for z := html.NewTokenizer(strings.NewReader(page)); z.Next() != html.ErrorToken; {
		raw := slices.Clone(z.Raw())
		if name, _ := z.TagName(); slices.Contains(reopenedTags, atom.Lookup(name)) {
			opening := len(raw) - len(bytes.TrimLeft(raw, "</"))
			raw = slices.Insert(raw, opening, []byte(standIn)...)
		}
		out.Write(raw)
	}
	return out.Bytes()
}

// sectionTags stand on lines of their own, and mean no more to a quotation than a <div>.
var sectionTags = strings.Fields(`main article section nav aside header footer hgroup address
	figure figcaption form fieldset legend center menu dialog search`)

// keptAttributes are those that cleaning may use. A page's classes must not pass for a comment's.
var keptAttributes = []string{"href", "start", "colspan", "rowspan"}

// keepVisible removes what a reader does not see, and readies the rest for cleanChildren.
func keepVisible(parent *html.Node, hiding hidingRules) {
	for _, n := range slices.Collect(parent.ChildNodes()) {
		if name, stoodIn := strings.CutPrefix(n.Data, standIn); stoodIn && n.Type == html.ElementNode {
			rename(n, atom.Lookup([]byte(name)))
		}
		switch {
		case n.Type == html.TextNode:
			n.Data = redact.Comment(n.Data)
		case n.Type != html.ElementNode || hiding.hides(n):
			parent.RemoveChild(n)
		default:
			n.Attr = slices.DeleteFunc(n.Attr, func(a html.Attribute) bool {
				return !slices.Contains(keptAttributes, a.Key) || strings.HasPrefix(strings.ToLower(a.Val), "mailto:")
			})
			if slices.Contains(sectionTags, n.Data) {
				rename(n, atom.Div)
			}
			keepVisible(n, hiding)
		}
	}
}
