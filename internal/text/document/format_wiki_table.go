package document

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
)

// table parses the table that the first of lines opens, and returns how many of
// them it takes. The rows of a table within it become its own, and a table that is
// never closed ends at the next heading.
func (p *wikiParser) table(parent ast.Node, lines []Range) (taken int) {
	table := east.NewTable()
	parent.AppendChild(parent, table)
	var row, cell ast.Node
	depth := 0
	for i, line := range lines {
		if level, _ := p.heading(line); level > 0 {
			return i
		}
		line = p.trim(line)
		switch s := p.at(line); {
		case len(s) == 0:
		case bytes.HasPrefix(bytes.TrimLeft(s, ": "), []byte("{|")):
			depth, row, cell = depth+1, nil, nil
		case bytes.HasPrefix(s, []byte("|}")):
			if depth, row, cell = depth-1, nil, nil; depth == 0 {
				p.prose(parent, []Range{{line.Start + len("|}"), line.End}})
				return i + 1
			}
		case bytes.HasPrefix(s, []byte("|-")):
			row, cell = nil, nil
		case bytes.HasPrefix(s, []byte("|+")) && !table.HasChildren():
			cell = ast.NewParagraph()
			parent.InsertBefore(parent, table, cell)
			p.addLine(cell, p.withoutAttributes(Range{line.Start + len("|+"), line.End}))
		case s[0] == '|' || s[0] == '!':
			if row == nil {
				row = addWikiRow(table, s[0] == '!')
			}
			cell = p.cells(row, line)
		default:
			if cell == nil {
				row = addWikiRow(table, false)
				cell = east.NewTableCell()
				row.AppendChild(row, cell)
			}
			// A cell holds one line of words, so a list in it loses its marks.
			line.Start += p.leading(line, listMarks)
			p.addLine(cell, line)
		}
	}
	return len(lines)
}

func addWikiRow(table *east.Table, ofHeadings bool) ast.Node {
	var row ast.Node = east.NewTableRow(nil)
	if ofHeadings && !table.HasChildren() {
		row = east.NewTableHeader(east.NewTableRow(nil))
	}
	table.AppendChild(table, row)
	return row
}

// wikiCellAttributes is where a cell keeps what was written before its words.
const wikiCellAttributes = "wiki"

// cells adds the cells of a line such as "| a || b" to a row, and returns the last.
func (p *wikiParser) cells(row ast.Node, line Range) ast.Node {
	separators := []string{"||"}
	if p.source[line.Start] == '!' {
		separators = append(separators, "!!")
	}
	for _, content := range p.split(Range{line.Start + 1, line.End}, separators...) {
		cell := east.NewTableCell()
		words := p.withoutAttributes(content)
		if words.Start > content.Start {
			cell.SetAttributeString(wikiCellAttributes, p.at(Range{content.Start, words.Start}))
		}
		p.addLine(cell, words)
		row.AppendChild(row, cell)
	}
	return row.LastChild()
}

// withoutAttributes drops the start of a cell such as `align="left" | words`.
func (p *wikiParser) withoutAttributes(cell Range) Range {
	if parts := p.split(cell, "|"); len(parts) > 1 {
		first := p.at(p.trim(parts[0]))
		if len(first) == 0 || bytes.Contains(first, []byte("=")) && !bytes.ContainsAny(first, "<[") {
			cell.Start = parts[1].Start
		}
	}
	return cell
}
