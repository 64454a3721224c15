package page

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
)

// table puts a table in a box that scrolls, also by keyboard. A screen reader
// needs a name for the box. The column headings serve, and need no translation.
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
		if !cell.HasChildren() { // a screen reader stumbles on an empty <th>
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
			r.problems.Warn(r.lines.Pos(stop),
				"this row has more cells than the table has columns, and the rest are not shown",
				`add a column to the first two lines, or write a bar inside a cell as \|, in code too`)
		}
	}
}
