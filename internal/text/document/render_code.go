package document

import (
	"html/template"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"letopis/internal/text/harmless"
)

func (w *fileWriter) code(n ast.Node) {
	var b Block
	index, isBlock := w.read.nodes[n]
	switch tagged, isTagged := n.(*codeBlock); {
	case isBlock:
		b = w.read.blocks[index]
	case isTagged:
		b.Text = tagged.code + w.reader.visible(n)
	case n.Kind() != ast.KindHTMLBlock:
		b.Text = string(n.Lines().Value(w.source))
	}
	if lines, ok := n.AttributeString(laidOutText); ok {
		b.Text = lines.(string)
	}
	if strings.TrimSpace(b.Text) == "" {
		return
	}
	if fields := preambleOf(b); isBlock && index == 0 && fields != nil {
		w.piece(n, Piece{HTML: w.preamble(fields)})
		return
	}
	code := w.Code(b.Language, harmless.Text(strings.Trim(b.Text, "\n")))
	opening := template.HTML(`<div class="words code">` + w.takeAnchors() + `<pre tabindex="0"><code>`)
	w.piece(n, Piece{HTML: opening + code + "</code></pre></div>"})
}

// A field is a header of a preamble, with a line for each of its values.
type field struct {
	name   string
	values []string
}

var fieldLine = regexp.MustCompile(`^\s{0,4}([A-Z][A-Za-z-]*):(?:\s+(.*))?$`)

// preambleOf reads the headers with which a proposal such as a BIP opens. It returns nil for any other code.
func preambleOf(b Block) []field {
	var fields []field
	titled := false
	for line := range strings.SplitSeq(b.Text, "\n") {
		switch m := fieldLine.FindStringSubmatch(line); {
		case m != nil:
			fields, titled = append(fields, field{m[1], []string{m[2]}}), titled || m[1] == "Title"
		case strings.TrimSpace(line) == "":
		case len(fields) == 0 || line[0] != ' ' && line[0] != '\t':
			return nil
		default:
			last := &fields[len(fields)-1]
			last.values = append(last.values, strings.TrimSpace(line))
		}
	}
	if !titled || b.Language != "" {
		return nil
	}
	return fields
}

func (w *fileWriter) preamble(fields []field) template.HTML {
	var b strings.Builder
	b.WriteString(`<dl class="words preamble">`)
	for _, f := range fields {
		b.WriteString("<dt>" + escaped(f.name) + "</dt>")
		for _, value := range f.values {
			b.WriteString("<dd>" + w.cleaned([]byte(escaped(value)), false).html + "</dd>")
		}
	}
	return template.HTML(b.String() + "</dl>")
}
