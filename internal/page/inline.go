package page

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"letopis/internal/page/markdown"
)

// prose renders the inline content of a block.
func (r *renderer) prose(block ast.Node) {
	r.gather(block)
	if isTask(block) {
		r.run.tag("</label>")
	}
	if block == r.notes.last {
		r.run.tag(r.notes.back)
	}
	r.emit()
}

// gather adds a node's children to the run.
func (r *renderer) gather(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch n := node.(type) {
		case *ast.Text:
			node = r.gatherText(n)
		case *ast.CodeSpan:
			r.codeSpan(n)
		case *ast.Emphasis:
			if n.Level == 2 {
				r.wrap("<strong>", n, "</strong>")
			} else {
				r.wrap("<em>", n, "</em>")
			}
		case *east.Strikethrough:
			r.wrap("<del>", n, "</del>")
		case *east.TaskCheckBox:
			if n.IsChecked {
				r.run.tag(`<label><input type="checkbox" disabled checked> `)
			} else {
				r.run.tag(`<label><input type="checkbox" disabled> `)
			}
		case *ast.Link:
			r.address(`<a href="`, Link{Pos: r.pos(n), Target: unescape(string(n.Destination)), Ref: markdown.IsRef(n)})
			r.wrap(`"`+attribute("title", unescape(string(n.Title)))+">", n, "</a>")
		case *ast.Image:
			r.picture(n)
		case *ast.AutoLink:
			r.bareLink(string(n.Label(r.bytes)))
		case *ast.RawHTML:
			r.inlineHTML(n)
		case *markdown.Span:
			r.span(n)
		}
	}
}

// maxWhole is the longest code span that is kept on one line: it fits a phone's
// screen even inside a list.
const maxWhole = 24

func (r *renderer) codeSpan(n *ast.CodeSpan) {
	text, open := r.plainText(n), "<code>"
	if r.inTable {
		text = strings.ReplaceAll(text, `\|`, "|")
	}
	// Otherwise a browser may break the line after the hyphen of a flag.
	if len(text) <= maxWhole && strings.Contains(text, "-") {
		open = `<code class="whole">`
	}
	r.run.word(open+escape(text)+"</code>", text)
}

func (r *renderer) wrap(open string, node ast.Node, end string) {
	r.run.tag(open)
	r.gather(node)
	r.run.tag(end)
}

// gatherText adds n and the text that adjoins it, and returns the last node
// that it took. An escaped character is the writer's way to keep it as typed.
func (r *renderer) gatherText(n *ast.Text) ast.Node {
	start := n.Segment.Start
	for !n.SoftLineBreak() && !n.HardLineBreak() {
		next, ok := n.NextSibling().(*ast.Text)
		if !ok || next.Segment.Start != n.Segment.Stop {
			break
		}
		n = next
	}
	text := r.source[start:n.Segment.Stop]
	r.warnUnlinked(text, start)
	r.warnInline(r.source, start, n.Segment.Stop, r.lines.Pos)
	switch {
	case r.open.inCode():
		r.run.literal(unescape(text))
	case strings.IndexByte(text, '\\') < 0 && strings.IndexByte(text, '&') < 0:
		r.run.prose(text)
	default:
		at := 0
		for _, m := range escaped.FindAllStringIndex(text, -1) {
			r.run.prose(text[at:m[0]])
			r.run.literal(resolve(text[m[0]:m[1]]))
			at = m[1]
		}
		r.run.prose(text[at:])
	}
	if n.HardLineBreak() {
		r.run.tag("<br>")
	}
	if n.HardLineBreak() || n.SoftLineBreak() {
		r.run.prose("\n")
	}
	return n
}

// plainText returns the words under a code span or a picture.
func (r *renderer) plainText(parent ast.Node) string {
	var b strings.Builder
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch n := node.(type) {
		case *ast.Text:
			if text := string(n.Segment.Value(r.bytes)); parent.Kind() == ast.KindCodeSpan {
				b.WriteString(strings.ReplaceAll(text, "\n", " "))
			} else if b.WriteString(unescape(text)); n.SoftLineBreak() || n.HardLineBreak() {
				b.WriteByte(' ')
			}
		case *ast.RawHTML:
			b.Write(n.Segments.Value(r.bytes))
		case *markdown.Span:
			b.WriteString(n.Value + r.plainText(n))
		default:
			b.WriteString(r.plainText(n))
		}
	}
	return b.String()
}

// elsewhere matches an address with a scheme or a host. One letter before a
// colon is a Windows drive, which is to be reported as a dead link.
var elsewhere = regexp.MustCompile(`^(?:[a-zA-Z][a-zA-Z\d+.-]+:|//)`)

// address adds the start of a tag, and the value of its href or src. It
// returns the hole that stands for that value, or nil if it leaves the site.
func (r *renderer) address(open string, link Link) *Link {
	if link.Remote() {
		r.run.tag(open + escapeURL(link.Target))
		return nil
	}
	r.page.Links = append(r.page.Links, &link)
	r.run.markup(piece{html: open, link: &link})
	return &link
}

func (r *renderer) bareLink(typed string) {
	address := typed
	if strings.HasPrefix(typed, "www.") {
		address = "https://" + typed
	} else if !elsewhere.MatchString(typed) {
		address = "mailto:" + typed
	}
	if r.open.inCode() || r.open.inside("a") {
		r.run.literal(typed)
		return
	}
	r.run.word(`<a href="`+escapeURL(address)+`">`+escape(typed)+"</a>", typed)
}

func (r *renderer) span(n *markdown.Span) {
	switch n.Role {
	case markdown.Mark:
		r.wrap("<mark>", n, "</mark>")
	case markdown.Emoji:
		r.run.literal(n.Value)
	case markdown.BareLink:
		r.bareLink(n.Value)
	case markdown.Footnote:
		r.footnoteLink(n)
	case markdown.Shortcode:
		r.warnShortcode(n.Value, r.pos(n))
		r.run.literal(n.Value)
	case markdown.Formula:
		r.problems.Warn(r.pos(n), "formulas are not typeset, so this one is shown as typed",
			`put it in backticks, or use MathML or a picture; a dollar sign is \$`)
		r.run.literal(n.Value)
	case markdown.Comment:
		r.mdxComment(n)
	case markdown.Attributes: // the heading reads them
	}
}
