package document

import (
	"bytes"
	"cmp"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"
)

// A codeBlock is code that is not fenced, and whose lines take in its tags. Its
// text is code, followed by that of its children.
type codeBlock struct {
	ast.BaseBlock
	code, language string
}

var kindCodeBlock = ast.NewNodeKind("TaggedCode")

func (*codeBlock) Kind() ast.NodeKind              { return kindCodeBlock }
func (n *codeBlock) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

var (
	// callout is the marker that turns a paragraph into a note.
	callout = regexp.MustCompile(`^\s*(?:[-~!=]>|\[![A-Za-z]+\])\s*`)
	// markupTag is a tag of HTML, or a JSX component. Any other, such as
	// <name>, is a placeholder that the writer meant to be read.
	markupTag = regexp.MustCompile(`^<(?:[!?/]|[A-Z][a-z]|[^>]*(?:=|/>)|(?i:a|abbr|b|big|blockquote|br|center|cite|` +
		`code|d[dlt]|del|details|dfn|div|em|font|h[1-6]|hr|i|ins|kbd|li|mark|[ou]l|p|q|s|samp|small|` +
		`span|strong|su[bp]|summary|table|t[dhrt]|tbody|thead|u|var|wbr)[\s>])`)
	spacingTag = regexp.MustCompile(`^</?(?i:br|p|div|li|t[dh])\b`)
	// preElement has the code of a <pre> in Markdown as its group.
	preElement = regexp.MustCompile(`(?is)^\s*<pre\b[^>]*>(?:\s*<code\b[^>]*>)?(.*?)(?:</code>\s*)?(?:</pre>|\z)`)
)

// A fileTree is a parsed file, with what is left of its budget. Its offsets are into
// source, whose lines have the numbers of the file's.
type fileTree struct {
	root   ast.Node
	source []byte
	budget *budget
}

func (t fileTree) read(out *builder) { readTree(out, t.root, t.source) }

// A treeReader turns the tree of a Markdown or MediaWiki file into blocks.
type treeReader struct {
	out        *builder
	source     []byte
	lineStarts []int
	// notes are the footnotes met within the block being read. They follow it.
	notes []ast.Node
}

func readTree(out *builder, tree ast.Node, source []byte) { newTreeReader(out, source).read(tree) }

func newTreeReader(out *builder, source []byte) *treeReader {
	r := &treeReader{out: out, source: source}
	offset := 0
	for line := range bytes.Lines(source) {
		r.lineStarts = append(r.lineStarts, offset)
		offset += len(line)
	}
	return r
}

func (r *treeReader) read(n ast.Node) {
	switch n := n.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		kind := Text
		if n.Parent().Kind() == ast.KindListItem {
			kind = Item
		}
		r.add(n, Block{Kind: kind, Text: callout.ReplaceAllString(r.wording(n), "")})
	case *ast.Heading:
		r.add(n, Block{Kind: Heading, Text: r.wording(n), Level: n.Level})
	case *east.TableRow, *east.TableHeader:
		r.readRow(n)
	case *ast.FencedCodeBlock:
		r.readFenced(n)
	case *ast.CodeBlock:
		r.add(n, Block{Kind: Code, Text: string(n.Lines().Value(r.source))})
	case *codeBlock:
		r.add(n, Block{Kind: Code, Text: n.code + r.visible(n), Language: n.language})
	case *ast.HTMLBlock:
		if n.HasClosure() {
			n.Lines().Append(n.ClosureLine)
		}
		if m := preElement.FindSubmatch(n.Lines().Value(r.source)); m != nil {
			r.add(n, Block{Kind: Code, Text: string(resolveEntities(m[1]))})
		}
	default:
		for child := n.FirstChild(); child != nil; child = child.NextSibling() {
			r.read(child)
		}
	}
	notes := r.notes
	r.notes = nil
	for _, note := range notes {
		r.read(note)
	}
}

// add appends a block that stands on the lines of n.
func (r *treeReader) add(n ast.Node, b Block) {
	if b.FirstLine, b.LastLine = r.linesOf(n); b.FirstLine > 0 {
		r.out.addFor(n, b)
	}
}

// linesOf returns zeros for a node that has no lines.
func (r *treeReader) linesOf(n ast.Node) (first, last int) {
	lines := n.Lines()
	if lines.Len() == 0 {
		return 0, 0
	}
	final := lines.At(lines.Len() - 1)
	first, _ = slices.BinarySearch(r.lineStarts, lines.At(0).Start+1)
	last, _ = slices.BinarySearch(r.lineStarts, max(final.Stop, final.Start+1))
	return first, last
}

func (r *treeReader) readRow(row ast.Node) {
	b := Block{Kind: Text}
	var cells []string
	for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
		first, last := r.linesOf(cell)
		cells, b.FirstLine, b.LastLine = append(cells, r.wording(cell)), cmp.Or(b.FirstLine, first), max(b.LastLine, last)
	}
	if b.Text = strings.Join(cells, " | "); b.FirstLine > 0 {
		r.out.addFor(row, b)
	}
}

// readFenced adds a block that runs from fence to fence.
func (r *treeReader) readFenced(n *ast.FencedCodeBlock) {
	first, last := r.linesOf(n)
	if first == 0 {
		return
	}
	if last < len(r.lineStarts) {
		next := bytes.TrimLeft(r.source[r.lineStarts[last]:], " \t>")
		if bytes.HasPrefix(next, []byte("```")) || bytes.HasPrefix(next, []byte("~~~")) {
			last++
		}
	}
	// Generators add options to the language, as in "hcl{2-3}", "rust,ignore" and "{.go}".
	language := strings.TrimLeft(string(n.Language(r.source)), "{.")
	if options := strings.IndexAny(language, "{},:"); options >= 0 {
		language = language[:options]
	}
	r.out.addFor(n, Block{
		Kind: Code, Text: string(n.Lines().Value(r.source)), Language: language, FirstLine: first - 1, LastLine: last,
	})
}

// wording is the text of a node's inline content, without markup or shortcodes.
func (r *treeReader) wording(n ast.Node) string { return withoutShortcodes(r.visible(n)) }

func (r *treeReader) visible(n ast.Node) string {
	var b strings.Builder
	r.writeVisible(&b, n)
	return b.String()
}

// textValue resolves the escapes and entities of a text, unless it is code.
func textValue(n *ast.Text, source []byte) string {
	if n.IsRaw() {
		return string(n.Value(source))
	}
	return html.UnescapeString(string(util.UnescapePunctuations(n.Value(source))))
}

func (r *treeReader) writeVisible(b *strings.Builder, parent ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		switch n := n.(type) {
		case *ast.Text:
			b.WriteString(textValue(n, r.source))
			if n.SoftLineBreak() || n.HardLineBreak() {
				b.WriteByte('\n')
			}
		case *ast.String:
			b.Write(n.Value)
			r.writeVisible(b, n)
		case *ast.AutoLink:
			b.Write(n.Label(r.source))
		case *ast.RawHTML:
			if tag := n.Segments.Value(r.source); spacingTag.Match(tag) {
				b.WriteByte(' ')
			} else if !markupTag.Match(tag) {
				b.Write(tag)
			}
		case *east.Footnote:
			r.notes = append(r.notes, n)
		default:
			r.writeVisible(b, n)
		}
	}
}
