package page

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"golang.org/x/net/html"

	"letopis/internal/diag"
	"letopis/internal/page/markdown"
	"letopis/internal/page/typography"
	"letopis/internal/text/word"
)

func (r *renderer) inlineHTML(n *ast.RawHTML) { r.gatherHTML(n.Segments.Sliced(0, n.Segments.Len())) }

func (r *renderer) htmlBlock(n *ast.HTMLBlock) {
	lines := n.Lines().Sliced(0, n.Lines().Len())
	if n.HasClosure() {
		lines = append(slices.Clip(lines), n.ClosureLine)
	}
	r.gatherHTML(lines)
	r.emit()
}

var shortcode = regexp.MustCompile(`\{\{[<%][^{}]*\}\}`)

// gatherHTML adds the writer's HTML to the run as it is, with three exceptions.
// Comments are private, and are dropped. A placeholder such as <addr> is shown as
// text. An address within the site becomes a hole.
func (r *renderer) gatherHTML(lines []text.Segment) {
	var source []byte
	for _, line := range lines {
		source = append(source, r.bytes[line.Start:line.Stop]...)
	}
	// source lacks the marks of lists and blockquotes, so place maps its offsets to the file.
	passed := 0
	place := func(offset int) diag.Pos {
		for len(lines) > 1 && offset >= passed+lines[0].Stop-lines[0].Start {
			passed, lines = passed+lines[0].Stop-lines[0].Start, lines[1:]
		}
		return r.lines.Pos(lines[0].Start + offset - passed)
	}
	title := false // within the <h1> that became the page's title
	tokens := html.NewTokenizer(bytes.NewReader(source))
	for offset := 0; offset < len(source); {
		kind := tokens.Next()
		raw := string(tokens.Raw())
		size := len(raw)
		switch {
		case kind == html.ErrorToken:
			r.run.literal(string(source[offset:]))
			return
		case kind == html.CommentToken && strings.HasPrefix(raw, "<!--"):
			if !strings.HasSuffix(raw, "-->") {
				r.problems.Warn(place(offset), "this comment is never closed, so it hides all that follows",
					`end it with "-->"`)
			}
		case kind == html.TextToken && r.open.inside("script", "style"):
			r.run.tag(raw)
		case kind == html.TextToken && title:
		case kind == html.TextToken:
			r.warnInline(raw, 0, size, func(at int) diag.Pos { return place(offset + at) })
			for _, m := range shortcode.FindAllStringIndex(raw, -1) {
				r.warnShortcode(raw[m[0]:m[1]], place(offset+m[0]))
			}
			r.run.word(strings.ReplaceAll(raw, "<", "&lt;"), html.UnescapeString(raw))
		case kind == html.CommentToken || kind == html.DoctypeToken ||
			!r.open.inDrawing() && r.doc.IsPlaceholder([]byte(raw)):
			tokens.NextIsNotRawText()
			r.warnComponent(raw, place(offset))
			r.run.literal(raw)
		default:
			r.warnNamesake(raw, place(offset))
			tag := tokens.Token()
			if inner, ok := headingContent(tag, source[offset+size:]); ok {
				title = r.rawHeading(&tag, inner)
				raw = tag.String()
			} else if title && kind == html.EndTagToken && tag.Data == "h1" {
				title, tag.Data, raw = false, "div", "</div>"
			}
			r.element(tag, raw, place(offset))
		}
		offset += size
	}
}

var anyTag = regexp.MustCompile(`<[^>]*>`)

// maxRawHeading leaves room for a logo and a few badges.
const maxRawHeading = 2000

// headingContent returns what stands between a heading's start tag and its end.
func headingContent(tag html.Token, rest []byte) (string, bool) {
	if tag.Type != html.StartTagToken || !slices.Contains([]string{"h1", "h2", "h3", "h4", "h5", "h6"}, tag.Data) {
		return "", false
	}
	rest = rest[:min(len(rest), maxRawHeading)]
	end := bytes.Index(rest, []byte("</"+tag.Data))
	return string(rest[:max(0, end)]), end >= 0
}

// rawHeading gives a heading written in HTML the id that it has on GitHub. A README
// often opens with <h1 align="center">. That becomes the page's title, whose words
// the layout shows, and the element turns into a <div> that keeps the pictures.
func (r *renderer) rawHeading(tag *html.Token, inner string) (isTitle bool) {
	words := strings.Join(strings.Fields(html.UnescapeString(anyTag.ReplaceAllString(inner, ""))), " ")
	hasID := slices.ContainsFunc(tag.Attr, func(a html.Attribute) bool { return a.Key == "id" })
	if id := word.HeadingSlug(words); id != "" && !hasID {
		tag.Attr = append(tag.Attr, html.Attribute{Key: "id", Val: r.freeID(id)})
	}
	text := typography.Set(r.page.Lang, words)
	if tag.Data == "h1" && r.isTitle(&Heading{Level: 1, Text: text, Nested: r.directive != nil}) {
		r.page.Title, tag.Data = text, "div"
		return true
	}
	return false
}

// element adds one tag. A tag with an address in the site is written anew
// around the holes; any other stays as typed.
func (r *renderer) element(tag html.Token, raw string, pos diag.Pos) {
	switch {
	case tag.Type == html.EndTagToken && !r.closeElement(tag.Data, pos):
		return
	case tag.Type == html.StartTagToken && markdown.NeedsEnd(tag.Data):
		r.open.push(tag.Data, pos)
	case tag.Type == html.SelfClosingTagToken && markdown.NeedsEnd(tag.Data) && !r.open.inDrawing() && tag.Data != "svg":
		// A browser would leave <a name="x"/> open.
		defer r.run.tag("</" + tag.Data + ">")
	}
	for _, a := range tag.Attr {
		// <a name="x"> is an anchor too, unless the same tag has that id as well.
		isName := a.Key == "name" && tag.Data == "a" && !slices.Contains(tag.Attr, html.Attribute{Key: "id", Val: a.Val})
		if a.Val != "" && (a.Key == "id" || isName) {
			r.addAnchor(a.Val, pos)
		}
	}
	if keepShape(&tag) {
		raw = tag.String()
	}
	if !slices.ContainsFunc(tag.Attr, pointsIntoSite) {
		r.run.tag(raw)
		return
	}
	var source *Link
	r.run.tag("<" + tag.Data)
	for _, a := range tag.Attr {
		switch {
		case !pointsIntoSite(a):
			r.run.tag(" " + a.Key + `="` + escape(a.Val))
		case a.Key == "srcset":
			open := ` srcset="`
			for candidate := range strings.SplitSeq(a.Val, ",") {
				target, size, _ := strings.Cut(strings.TrimSpace(candidate), " ")
				r.address(open, Link{Pos: pos, Target: target, Picture: true})
				r.run.tag(strings.TrimRight(" "+escape(size), " "))
				open = ", "
			}
		default:
			picture := a.Key != "href" && tag.Data != "iframe"
			source = r.address(" "+a.Key+`="`, Link{Pos: pos, Target: strings.TrimSpace(a.Val), Picture: picture})
		}
		r.run.tag(`"`)
	}
	if size := missingSize(tag, source); size != nil {
		r.run.markup(piece{size: size})
	}
	if tag.Type == html.SelfClosingTagToken {
		r.run.tag("/")
	}
	r.run.tag(">")
}

func pointsIntoSite(a html.Attribute) bool {
	return slices.Contains([]string{"href", "src", "srcset", "poster"}, a.Key) &&
		!elsewhere.MatchString(strings.TrimSpace(a.Val))
}
