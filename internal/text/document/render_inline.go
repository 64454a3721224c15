package document

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"letopis/internal/text/harmless"
)

// A phrase is the inline content of a block, as cleaned HTML.
type phrase struct {
	html string
	// shows says that it has any text, and hasBlocks that it has an element which may not stand in a <p>.
	shows, hasBlocks bool
	// asksForNotes says that it has MediaWiki's <references/>.
	asksForNotes bool
}

// inline renders the children of n. If marked, they open with the mark of a callout, which is left out.
func (w *fileWriter) inline(n ast.Node, marked bool) phrase {
	var page bytes.Buffer
	w.notes.asked = false
	w.writeInline(&page, n, 0)
	p := w.cleaned(page.Bytes(), marked)
	p.asksForNotes = w.notes.asked
	return p
}

// writeInline writes HTML that is not yet cleaned, and need not be balanced.
func (w *fileWriter) writeInline(page *bytes.Buffer, parent ast.Node, depth int) {
	if depth > maxDepth {
		page.WriteString(html.EscapeString(w.reader.visible(parent)))
		return
	}
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		within := func(opening, closing string) {
			page.WriteString(opening)
			w.writeInline(page, n, depth+1)
			page.WriteString(closing)
		}
		switch n := n.(type) {
		case *ast.Text:
			page.WriteString(html.EscapeString(textValue(n, w.source)))
			if n.HardLineBreak() {
				page.WriteString("<br>")
			} else if n.SoftLineBreak() {
				page.WriteByte('\n')
			}
		case *ast.String:
			within(html.EscapeString(string(n.Value)), "")
		case *ast.CodeSpan:
			within("<code>", "</code>")
		case *ast.Emphasis:
			if n.Level == 1 {
				within("<em>", "</em>")
			} else {
				within("<strong>", "</strong>")
			}
		case *east.Strikethrough:
			within("<del>", "</del>")
		case *ast.Link:
			within(`<a href="`+destination(n.Destination)+`">`, "</a>")
		case *ast.AutoLink:
			page.WriteString(html.EscapeString(string(n.Label(w.source))))
		case *ast.Image:
			alt := html.EscapeString(w.reader.visible(n))
			page.WriteString(`<img src="` + destination(n.Destination) + `" alt="` + alt + `">`)
		case *east.TaskCheckBox:
			page.WriteString(map[bool]string{false: "☐ ", true: "☑ "}[n.IsChecked])
		case *ast.RawHTML:
			w.writeTag(page, n.Segments.Value(w.source))
		case *noteMark:
			within("", w.noteMark(w.notes.byLabel[n.label]))
		case *east.Footnote:
			page.WriteString(w.noteMark(w.notes.of(n)))
		default:
			within("", "")
		}
	}
}

func destination(written []byte) string {
	return html.EscapeString(string(resolveEntities(util.UnescapePunctuations(written))))
}

// writeTag passes on a tag that the sanitiser knows. A placeholder is written as text, and any other is dropped.
func (w *fileWriter) writeTag(page *bytes.Buffer, written []byte) {
	if !markupTag.Match(written) {
		page.WriteString(html.EscapeString(string(written)))
		return
	}
	tag := tokenOf(written)
	w.notes.asked = w.notes.asked || tag.Data == "references"
	w.anchorOf(tag)
	if spacingTag.Match(written) {
		page.WriteByte(' ')
	}
	// A paragraph may hold just the start of a folded part, which would hide the rest of it.
	if _, known := tags[tag.DataAtom]; known && tag.DataAtom != atom.Details && tag.DataAtom != atom.Summary {
		page.Write(written)
	}
}

// anchorOf notes the name that a tag gives to its place.
func (w *fileWriter) anchorOf(tag html.Token) {
	for _, a := range tag.Attr {
		if a.Key == "id" || a.Key == "name" && tag.DataAtom == atom.A {
			w.anchorAt(a.Val)
		}
	}
}

// cleaned passes HTML through the sanitiser.
func (w *fileWriter) cleaned(page []byte, marked bool) phrase {
	if !marked && !bytes.ContainsAny(page, "<{") && !bytes.Contains(page, []byte("://")) {
		return phrase{html: harmless.Text(string(page)), shows: len(bytes.TrimSpace(page)) > 0} // half of all blocks
	}
	root := cleanedTree(w.budget.payForTags(page), w.address)
	var p phrase
	for _, n := range slices.Collect(root.Descendants()) {
		p.hasBlocks = p.hasBlocks || slices.Contains(blockTags, n.DataAtom)
		if n.Type != html.TextNode {
			continue
		}
		if marked {
			n.Data, marked = callout.ReplaceAllString(n.Data, ""), false
		}
		if !isInside(n, atom.Code) {
			n.Data = withoutShortcodes(n.Data)
		}
		p.shows = p.shows || strings.TrimSpace(n.Data) != ""
		w.linkAddresses(n)
	}
	var out strings.Builder
	for n := range root.ChildNodes() {
		_ = html.Render(&out, n) // it fails only when its writer does, and a Builder never does
	}
	p.html = harmless.Text(filePolicy.Sanitize(out.String()))
	return p
}

// addressInText leaves out the punctuation that follows an address.
var addressInText = regexp.MustCompile(`https?://[\pL\pN](?:[^\s<>"«»“”()]|\([^\s<>()]*\))*(?:[\pL\pN/=_#-]|\([^\s<>()]*\))`)

// linkAddresses makes a link of each address that is spelled out in a text node.
func (w *fileWriter) linkAddresses(n *html.Node) {
	if !strings.Contains(n.Data, "://") || isInside(n, atom.A) || isInside(n, atom.Code) {
		return
	}
	at := 0
	for _, found := range addressInText.FindAllStringIndex(n.Data, -1) {
		a, address := element(atom.A), n.Data[found[0]:found[1]]
		a.AppendChild(textNode(address))
		link(a, address, w.address)
		n.Parent.InsertBefore(textNode(n.Data[at:found[0]]), n)
		n.Parent.InsertBefore(a, n)
		at = found[1]
	}
	n.Data = n.Data[at:]
}
