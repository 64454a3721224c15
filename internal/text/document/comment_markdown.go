package document

import (
	"bytes"
	"net/url"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	emoji "github.com/yuin/goldmark-emoji"
	emojiast "github.com/yuin/goldmark-emoji/ast"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer"
	markdownhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// bareURL runs on through letters of any script, where goldmark's own stops.
var bareURL = regexp.MustCompile(`^https?://[\pL\pN][^\s<>«»“”\x{3000}-\x{303F}\x{FF00}-\x{FF20}]*`)

// commentMarkdown is Markdown as GitHub reads it in a comment.
var commentMarkdown = func() goldmark.Markdown {
	m := goldmark.New(
		goldmark.WithExtensions(
			extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
			extension.NewLinkify(extension.WithLinkifyURLRegexp(bareURL)),
			extension.Strikethrough, extension.TaskList, extension.Footnote,
			emoji.New(emoji.WithRenderingMethod(emoji.Func), emoji.WithRendererFunc(writeEmoji))),
		goldmark.WithRendererOptions(markdownhtml.WithHardWraps(),
			renderer.WithNodeRenderers(util.Prioritized(rawHTML{}, 0))))
	m.Parser().AddOptions(withinBudget{})
	return m
}()

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// commentPage returns a comment as HTML that is not yet cleaned.
func commentPage(body string) []byte {
	source := []byte(lineEnds.Replace(strings.ToValidUTF8(body, "\uFFFD")))
	b := newBudget(source)
	tree := parseWithin(b, commentMarkdown.Parser(), source)
	b.payForAddresses(tree)
	var page bytes.Buffer
	// Render fails only when its writer does, and a Buffer never does.
	_ = commentMarkdown.Renderer().Render(&page, source, tree)
	if !strings.Contains(body, "<") {
		return page.Bytes() // Markdown itself leaves no tag unclosed
	}
	return b.payForTags(page.Bytes())
}

// commentTree returns a comment as a cleaned tree under one root element.
func commentTree(body string, base *url.URL) *html.Node {
	return cleanedTree(commentPage(body), func(target string) string { return linkAddress(target, base) })
}

func writeEmoji(w util.BufWriter, _ []byte, n *emojiast.Emoji, _ *emoji.RendererConfig) {
	if n.Value.IsUnicode() {
		_, _ = w.WriteString(string(n.Value.Unicode))
	} else {
		_, _ = w.WriteString(":" + string(n.ShortName) + ":")
	}
}

// rawHTML renders a comment's own HTML. Whatever only looks like a tag, such as
// <MIME>, and every tag that a comment may not use, such as <script>, is
// written as text.
type rawHTML struct{}

func (rawHTML) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(ast.KindRawHTML, writeRawHTML)
	r.Register(ast.KindHTMLBlock, writeRawHTML)
}

// tagOpening matches the whole of a spelledTag, and the start of any other.
var tagOpening = regexp.MustCompile(`<!--|<source\s+(?:media|srcset)=|` + spelledTag + `|</?[^\s/<>]*`)

func writeRawHTML(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	var raw []byte
	switch n := node.(type) {
	case *ast.RawHTML:
		raw = n.Segments.Value(source)
	case *ast.HTMLBlock:
		raw = n.Lines().Value(source)
		if n.HasClosure() {
			raw = append(raw, n.ClosureLine.Value(source)...)
		}
	}
	_, err := w.WriteString(withTagsAsText(string(raw)))
	return ast.WalkSkipChildren, err
}

// withTagsAsText escapes the tags that a comment may not use, and sets each spelledTag
// between tagStart and tagEnd.
func withTagsAsText(raw string) string {
	return tagOpening.ReplaceAllStringFunc(raw, func(opening string) string {
		_, known := tags[atom.Lookup([]byte(strings.ToLower(strings.TrimLeft(opening, "</"))))]
		switch {
		case known, opening == "<!--", strings.HasPrefix(opening, "<source ") && strings.HasSuffix(opening, "="):
			return opening
		case strings.HasSuffix(opening, ">"):
			return tagStart + "&lt;" + opening[1:] + tagEnd
		}
		return "&lt;" + opening[1:]
	})
}
