package markdown

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"letopis/internal/testkit"
)

// TestConstructs reads one file of testdata for each construct. A file is a
// series of cases: Markdown under a line that names the case, and then its tree
// under "-- tree --". To add a case, write its Markdown and run with -update.
func TestConstructs(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.txt")
	if len(names) == 0 {
		t.Fatal("testdata has no fixtures")
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			fixture, err := txtar.ParseFile(name)
			if err != nil {
				t.Fatal(err)
			}
			got := &txtar.Archive{Comment: fixture.Comment}
			for _, input := range fixture.Files {
				if input.Name != "tree" {
					got.Files = append(got.Files, input, txtar.File{Name: "tree", Data: []byte(outline(input.Data) + "\n")})
				}
			}
			testkit.Golden(t, filepath.Base(name), string(txtar.Format(got)))
		})
	}
}

func TestParsingStartsAtTheOffsetAndCountsFromTheTop(t *testing.T) {
	const front = "---\ntitle: a\n---\n"
	doc := Parse([]byte(front+":::\n"), len(front))
	if len(doc.Faults) != 1 || doc.Faults[0].Offset != len(front) || doc.Root.ChildCount() != 1 {
		t.Errorf("%d blocks, and faults %+v", doc.Root.ChildCount(), doc.Faults)
	}
}

func TestAPageOverALimitHasOneFault(t *testing.T) {
	for want, source := range map[string]string{
		"directives are nested deeper": strings.Repeat("::: a\n", 2*MaxDirectives) + strings.Repeat(":::\n", 2*MaxDirectives),
		"blocks are nested deeper":     strings.Repeat("> ", 2*maxDepth) + "a\n",
		"more than the limit":          strings.Repeat("[", 2*MaxMarkup) + "\n",
	} {
		if faults := Parse([]byte(source), 0).Faults; len(faults) != 1 || !strings.Contains(faults[0].Message, want) {
			t.Errorf("got %.300v, want one fault that says %q", faults, want)
		}
	}
}

// outline parses source, and writes a line for each block and for each fault.
func outline(source []byte) string {
	doc := Parse(source, 0)
	var out strings.Builder
	writeBlocks(&out, doc.Root, source, "")
	for _, fault := range doc.Faults {
		severity := "error"
		if fault.Warning {
			severity = "warning"
		}
		fmt.Fprintf(&out, "%s on line %d: %s\n", severity, 1+strings.Count(string(source[:fault.Offset]), "\n"), fault.Message)
	}
	return out.String()
}

func writeBlocks(out *strings.Builder, parent ast.Node, source []byte, indent string) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		out.WriteString(indent + node.Kind().String())
		switch n := node.(type) {
		case *Directive:
			fmt.Fprintf(out, " %q %q", n.Name, n.Arguments.Value(source))
			if n.HasChildren() && IsQuoted(n.FirstChild()) {
				fmt.Fprintf(out, " pasted %q", n.Pasted(source))
			}
		case *east.Footnote:
			fmt.Fprintf(out, " %q", n.Ref)
		case *ast.FencedCodeBlock:
			fmt.Fprintf(out, " %q", n.Language(source))
		}
		switch {
		case node.IsRaw():
			fmt.Fprintf(out, " %q\n", node.Lines().Value(source))
		case node.HasChildren() && node.FirstChild().Type() == ast.TypeInline:
			fmt.Fprintf(out, ": %s\n", inlines(node, source))
		default:
			out.WriteString("\n")
			writeBlocks(out, node, source, indent+"  ")
		}
	}
}

var roleNames = map[Role]string{
	Mark: "Mark", Emoji: "Emoji", Shortcode: "Shortcode", Attributes: "Attributes",
	Footnote: "Footnote", BareLink: "BareLink", Formula: "Formula", Comment: "Comment",
}

// inlines writes text as it is, and any other node as ⟨Kind content⟩.
func inlines(parent ast.Node, source []byte) string {
	var out strings.Builder
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		kind, content := node.Kind().String(), inlines(node, source)
		switch n := node.(type) {
		case *ast.Text:
			if out.Write(n.Value(source)); n.SoftLineBreak() {
				out.WriteString("↵")
			}
			continue
		case *Span:
			kind, content = roleNames[n.Role], strings.ReplaceAll(n.Value, "\n", "↵")+content
		case *ast.RawHTML:
			content = string(n.Segments.Value(source))
		case *ast.Link:
			if IsRef(n) {
				kind = "Ref"
			}
			content += " → " + string(n.Destination)
			if len(n.Title) > 0 {
				content += fmt.Sprintf(" titled %s", n.Title)
			}
		}
		fmt.Fprintf(&out, "⟨%s %s⟩", kind, content)
	}
	return out.String()
}
