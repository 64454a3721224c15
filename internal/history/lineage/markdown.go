package lineage

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// markdown is CommonMark with tables, bent towards what documentation
// generators accept: text inside an HTML or JSX element is still text, and so
// is indented text, which in MDX and under MkDocs' admonitions is not code.
var markdown = parser.NewParser(
	parser.WithBlockParsers(
		util.Prioritized(parser.NewSetextHeadingParser(), 100),
		util.Prioritized(parser.NewThematicBreakParser(), 200),
		util.Prioritized(parser.NewListParser(), 300),
		util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewATXHeadingParser(), 600),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
		util.Prioritized(parser.NewBlockquoteParser(), 800),
		util.Prioritized(hiddenHTMLParser{parser.NewHTMLBlockParser()}, 900),
		util.Prioritized(indentedParagraphParser{parser.NewParagraphParser()}, 1000)),
	parser.WithInlineParsers(append(parser.DefaultInlineParsers(),
		util.Prioritized(extension.NewTaskCheckBoxParser(), 0))...),
	parser.WithParagraphTransformers(append(parser.DefaultParagraphTransformers(),
		util.Prioritized(extension.NewTableParagraphTransformer(), 200))...))

type indentedParagraphParser struct{ parser.BlockParser }

func (indentedParagraphParser) CanAcceptIndentedLine() bool { return true }

// hiddenHTMLParser opens only the HTML blocks that hold no prose.
type hiddenHTMLParser struct{ parser.BlockParser }

var hiddenHTML = regexp.MustCompile(`^\s*<(!--|(?i:pre|script|style)[\s>])`)

func (p hiddenHTMLParser) Open(parent ast.Node, r text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if line, _ := r.PeekLine(); !hiddenHTML.Match(line) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, r, pc)
}

var (
	frontMatter = regexp.MustCompile(`(?s)\A(?:---[ \t]*\n.*?\n(?:---|\.\.\.)|\+\+\+\n.*?\n\+\+\+)[ \t]*(?:\n|\z)`)
	// wrapperLine is a line that only opens or closes a container: tags,
	// shortcodes, a directive's colons, an admonition's title, an attribute list.
	// MDX's imports are no more prose than these.
	wrapperLine = regexp.MustCompile(`^(?:(?:</?[A-Za-z][\w.-]*(?:\s[^<>]*)?/?>|\{\{[<%][^}]*[>%]\}\}|\{%[^}]*%\}|\{/\*[^}]*\*/\})\s*)+$` +
		`|^:::|^(?:!!!|\?\?\?\+?|===) +[\w"]|^\{[:.#][^}]*\}$|^import .* from ['"]\S+$`)
	// callout is the marker that turns a paragraph into a note.
	callout = regexp.MustCompile(`^\s*(?:[-~!=]>|\[![A-Za-z]+\])\s*`)
	// shortcode is markup of Hugo's, Liquid's or MDX's within a paragraph.
	shortcode     = regexp.MustCompile(`(?s)\{\{[<%].*?[>%]\}\}|\{%.*?%\}|\{/\*.*?\*/\}`)
	shortcodeText = regexp.MustCompile(`\btext="([^"]*)"`)
	// shortcodeTarget is a link's target that CommonMark would reject for its spaces.
	shortcodeTarget = regexp.MustCompile(`\]\(\{[{%][^)\n]*\)`)
	// markupTag is a tag of HTML, or a JSX component. Any other, such as
	// <name>, is a placeholder that the writer meant to be read.
	markupTag  = regexp.MustCompile(`^<(?:[!?/]|[A-Z][a-z]|[^>]*(?:=|/>)|(?i:a|abbr|b|big|blockquote|br|center|cite|code|d[dlt]|del|details|dfn|div|em|font|h[1-6]|hr|i|ins|kbd|li|mark|[ou]l|p|q|s|samp|small|span|strong|su[bp]|summary|table|t[dhrt]|tbody|thead|u|var|wbr)[\s>])`)
	spacingTag = regexp.MustCompile(`^</?(?i:br|p|div|li|t[dh])\b`)
)

func (d *document) readMarkdown(content []byte) {
	source := withoutWrappers(content)
	var lineStarts []int
	offset := 0
	for line := range bytes.Lines(source) {
		lineStarts = append(lineStarts, offset)
		offset += len(line)
	}
	lineAt := func(offset int) int {
		line, _ := slices.BinarySearch(lineStarts, offset+1)
		return line
	}
	add := func(kind blockKind, lines *text.Segments, wording string) {
		if lines.Len() > 0 {
			d.add(kind, lineAt(lines.At(0).Start), lineAt(lines.At(lines.Len()-1).Start), wording)
		}
	}
	_ = ast.Walk(markdown.Parse(text.NewReader(source)), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n.(type) {
		case *ast.Paragraph, *ast.TextBlock:
			add(paragraph, n.Lines(), callout.ReplaceAllString(visible(n, source), ""))
		case *ast.Heading:
			add(heading, n.Lines(), visible(n, source))
		case *ast.FencedCodeBlock:
			add(code, n.Lines(), string(n.Lines().Value(source)))
		case *east.TableRow, *east.TableHeader:
			var cells []string
			for cell := n.FirstChild(); cell != nil; cell = cell.NextSibling() {
				cells = append(cells, visible(cell, source))
			}
			if n.HasChildren() {
				add(paragraph, n.FirstChild().Lines(), strings.Join(cells, " | "))
			}
		default:
			return ast.WalkContinue, nil
		}
		return ast.WalkSkipChildren, nil
	})
}

// withoutWrappers empties the lines of front matter and of containers, and
// takes away the indentation of what a container holds. Lines keep their numbers.
func withoutWrappers(content []byte) []byte {
	source := make([]byte, 0, len(content))
	if front := frontMatter.Find(content); front != nil {
		source = append(source, bytes.Repeat([]byte("\n"), bytes.Count(front, []byte("\n")))...)
		content = content[len(front):]
	}
	wrapped, inset := false, 0
	for line := range bytes.Lines(content) {
		trimmed := bytes.TrimSpace(line)
		if len(trimmed) == 0 {
			source = append(source, line...)
			continue
		}
		indent := len(line) - len(bytes.TrimLeft(line, " \t"))
		if isWrapper(trimmed) {
			source, wrapped = append(source, '\n'), wrapped || indent <= inset
			continue
		}
		if wrapped || indent < inset {
			wrapped, inset = false, indent
		}
		if line = line[inset:]; bytes.Contains(line, []byte("]({")) {
			line = shortcodeTarget.ReplaceAll(line, []byte("]()"))
		}
		source = append(source, line...)
	}
	return source
}

func isWrapper(line []byte) bool {
	if strings.IndexByte("<{:!?=", line[0]) < 0 && !bytes.HasPrefix(line, []byte("import ")) {
		return false // most lines; the patterns are slow
	}
	return wrapperLine.Match(line) && !hiddenHTML.Match(line) && !hiddenEnd.Match(line) && !shortcodeText.Match(line)
}

var hiddenEnd = regexp.MustCompile(`</(?i:pre|script|style)>`)

// visible is the text of a node's inline content, without markup.
func visible(n ast.Node, source []byte) string {
	var b strings.Builder
	writeVisible(&b, n, source)
	s := b.String()
	if strings.Contains(s, "{") {
		s = shortcode.ReplaceAllStringFunc(s, func(call string) string {
			if m := shortcodeText.FindStringSubmatch(call); m != nil {
				return m[1]
			}
			return ""
		})
	}
	return s
}

func writeVisible(b *strings.Builder, parent ast.Node, source []byte) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		switch n := n.(type) {
		case *ast.Text:
			if n.IsRaw() {
				b.Write(n.Value(source))
			} else {
				b.WriteString(html.UnescapeString(string(util.UnescapePunctuations(n.Value(source)))))
			}
			if n.SoftLineBreak() || n.HardLineBreak() {
				b.WriteByte('\n')
			}
		case *ast.AutoLink:
			b.Write(n.Label(source))
		case *ast.RawHTML:
			if tag := n.Segments.Value(source); spacingTag.Match(tag) {
				b.WriteByte(' ')
			} else if !markupTag.Match(tag) {
				b.Write(tag)
			}
		default:
			writeVisible(b, n, source)
		}
	}
}
