package document

import (
	"regexp"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// In a file, a footnote's text is a paragraph like any other, and its mark is no
// part of a wording: renumbering the notes rewords nothing.

var footnoteLabelsKey = parser.NewContextKey()

func footnoteLabels(pc parser.Context) map[string]bool {
	return pc.ComputeIfAbsent(footnoteLabelsKey, func() any { return map[string]bool{} }).(map[string]bool)
}

// footnoteParser leaves a footnote where it is written. Goldmark's own moves it
// to the end, which would put the blocks out of the order of their lines.
type footnoteParser struct{ parser.BlockParser }

func (footnoteParser) Close(node ast.Node, _ text.Reader, pc parser.Context) {
	footnoteLabels(pc)[string(node.(*east.Footnote).Ref)] = true
}

// footnoteMarkParser drops a mark such as [^1]. One that names no footnote stays,
// since it may be a regular expression such as [^a-z].
type footnoteMarkParser struct{}

// footnoteMark takes in a "!" before the mark, which would otherwise open a picture.
var footnoteMark = regexp.MustCompile(`^(!?)\[\^([^\[\]]+)\]`)

func (footnoteMarkParser) Trigger() []byte { return []byte("![") }

func (footnoteMarkParser) Parse(_ ast.Node, r text.Reader, pc parser.Context) ast.Node {
	if pc.Get(footnoteLabelsKey) == nil {
		return nil
	}
	line, at := r.PeekLine()
	m := footnoteMark.FindSubmatch(line)
	if m == nil || !footnoteLabels(pc)[string(m[2])] {
		return nil
	}
	r.Advance(len(m[0]))
	mark := &noteMark{label: string(m[2])}
	mark.AppendChild(mark, ast.NewTextSegment(at.WithStop(at.Start+len(m[1]))))
	return mark
}

// A noteMark is where a footnote is referred to. Its child is the "!" before it, or empty.
type noteMark struct {
	ast.BaseInline
	label string
}

var kindNoteMark = ast.NewNodeKind("NoteMark")

func (*noteMark) Kind() ast.NodeKind              { return kindNoteMark }
func (n *noteMark) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

var anyFootnoteMark = regexp.MustCompile(`(?m)^\[\^[^\[\]]+\]:|\[\^[^\[\]]+\]`)

// ParsePasted reads words that were copied from a Markdown file. The footnotes
// stayed behind in the file, so whatever looks like a footnote's mark is dropped.
// Indentation says nothing in a paste, so it does not make code.
func ParsePasted(words string) *Document {
	var out builder
	readMDX(&out, anyFootnoteMark.ReplaceAll([]byte(words), nil))
	return out.document()
}
