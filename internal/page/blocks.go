package page

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"letopis/internal/page/markdown"
)

func (r *renderer) blocks(parent ast.Node) { r.blocksFrom(parent.FirstChild()) }

func (r *renderer) blocksFrom(first ast.Node) {
	for node := first; node != nil; node = node.NextSibling() {
		r.block(node)
	}
}

// block renders anything but the definitions of links and footnotes.
func (r *renderer) block(node ast.Node) {
	switch n := node.(type) {
	case *ast.Paragraph:
		r.warnForeignLines(n)
		r.write("<p>")
		r.prose(n)
		r.write("</p>\n")
	case *ast.TextBlock:
		r.prose(n)
	case *ast.Heading:
		r.heading(n)
	case *ast.ThematicBreak:
		if _, rest, _ := strings.Cut(r.source[max(0, n.Pos()):], "\n"); isSetting(rest) && len(r.page.Keys) == 0 {
			warnMisplaced(r.pos(n), &r.problems)
		}
		r.write("<hr>\n")
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		r.code(n)
	case *ast.HTMLBlock:
		r.htmlBlock(n)
	case *ast.Blockquote:
		r.blockquote(n)
	case *ast.List:
		r.list(n)
	case *east.Table:
		r.table(n)
	case *markdown.Directive:
		if kind := admonitions[strings.ToLower(n.Name)]; kind != "" {
			r.admonition(n, kind)
		} else {
			r.addDirective(n)
		}
	}
}

func (r *renderer) list(n *ast.List) {
	open, end := "<ul>\n", "</ul>\n"
	if n.IsOrdered() {
		if open, end = "<ol>\n", "</ol>\n"; n.Start != 1 {
			open = `<ol start="` + strconv.Itoa(n.Start) + "\">\n"
		}
	}
	r.write(open)
	for item := n.FirstChild(); item != nil; item = item.NextSibling() {
		if first := item.FirstChild(); first != nil && isTask(first) {
			r.write(`<li class="task">`)
		} else {
			r.write("<li>")
		}
		r.blocks(item)
		r.write("</li>\n")
	}
	r.write(end)
}

func isTask(block ast.Node) bool {
	return block.HasChildren() && block.FirstChild().Kind() == east.KindTaskCheckBox
}

// table puts a table in a box that scrolls, also by keyboard. The box is named
// by the column headings, which are in the page's language whatever it is.
func (r *renderer) table(n *east.Table) {
	r.inTable = true
	defer func() { r.inTable = false }()
	start := len(r.text)
	head := r.capture(func() { r.row(n.FirstChild(), `<th scope="col"`, "</th>") })
	label := strings.Join(strings.FieldsFunc(string(r.text[start:]), func(c rune) bool { return c == '\n' }), ", ")
	r.write(`<div class="table-scroll" role="group" tabindex="0" aria-label="`, escape(label), "\"><table>\n<thead>\n")
	r.flush()
	r.body = append(r.body, head...)
	r.write("</thead>\n<tbody>\n")
	for row := n.FirstChild().NextSibling(); row != nil; row = row.NextSibling() {
		r.row(row, "<td", "</td>")
	}
	r.write("</tbody>\n</table></div>\n")
}

func (r *renderer) row(row ast.Node, open, end string) {
	r.write("<tr>")
	for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
		if !cell.HasChildren() { // an empty heading would head nothing
			r.write("<td></td>")
			continue
		}
		r.write(open)
		if align := cell.(*east.TableCell).Alignment; align != east.AlignNone {
			r.write(` class="align-`, align.String(), `"`)
		}
		r.write(">")
		r.prose(cell)
		r.write(end)
	}
	r.write("</tr>\n")
	if last := row.LastChild(); last != nil && last.Lines().Len() > 0 {
		stop := last.Lines().At(0).Stop
		if rest, _, _ := strings.Cut(r.source[stop:], "\n"); strings.Trim(rest, "| \t") != "" {
			r.problems.Warn(r.lines.Pos(stop), "this row has more cells than the table has columns, and the rest are not shown",
				`add a column to the first two lines, or write a bar inside a cell as \|, in code too`)
		}
	}
}

func (r *renderer) addDirective(n *markdown.Directive) {
	if n.Name == "" {
		return
	}
	d := &Directive{Pos: r.pos(n), Name: n.Name, Args: r.parseArgs(n.Arguments.Start, n.Arguments.Stop), Parent: r.directive}
	r.page.Directives = append(r.page.Directives, d)
	r.directive = d
	rest := n.FirstChild()
	if quote, ok := rest.(*ast.Blockquote); ok && (markdown.IsQuoted(quote) || r.marker(quote) == nil) {
		d.Pasted, d.PastedPos, rest = n.Pasted(r.bytes), r.pos(quote), quote.NextSibling()
		d.Body = r.balanced(func() {
			if markdown.IsQuoted(quote) {
				// Someone else's words: their links and footnotes are not this page's.
				r.write("<blockquote>\n<p>", escape(d.Pasted), "</p>\n</blockquote>\n")
				r.text = append(append(r.text, d.Pasted...), '\n')
			} else {
				r.blockquote(quote)
			}
		})
	}
	start := len(r.text)
	d.Rest = r.balanced(func() { r.blocksFrom(rest) })
	if d.Body == nil {
		d.Body = d.Rest
	} else {
		d.Body = append(d.Body, d.Rest...)
	}
	r.directiveText[d] = [2]int{start, len(r.text)}
	r.directive = d.Parent
	r.hole(Part{Directive: d})
}
