package document

import (
	"fmt"
	"html/template"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
)

func (w *fileWriter) children(parent ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		if parent == w.root {
			w.wrappersAbove(w.firstLine(n))
		}
		w.block(n)
	}
}

// firstLine is zero for a node that has no lines in it.
func (w *fileWriter) firstLine(n ast.Node) int {
	for ; n != nil && n.Type() == ast.TypeBlock; n = n.FirstChild() {
		if first, _ := w.reader.linesOf(n); first > 0 {
			return first
		}
	}
	return 0
}

func (w *fileWriter) within(opening, closing string, n ast.Node) {
	w.out.WriteString(opening)
	w.children(n)
	w.out.WriteString(closing)
}

func (w *fileWriter) block(n ast.Node) {
	switch n := n.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		w.paragraph(n)
	case *ast.Heading:
		w.heading(n)
	case *ast.FencedCodeBlock, *ast.CodeBlock, *codeBlock, *ast.HTMLBlock:
		w.code(n)
	case *ast.ThematicBreak:
		w.out.WriteString("<hr>")
	case *ast.Blockquote:
		w.quotation(n)
	case *ast.List:
		if n.IsOrdered() {
			w.within(fmt.Sprintf(`<ol start="%d">`, n.Start), "</ol>", n)
		} else {
			w.within("<ul>", "</ul>", n)
		}
	case *ast.ListItem:
		w.within("<li>", "</li>", n)
	case *east.DefinitionList:
		w.definitions(n)
	case *east.Table:
		w.table(n)
	case *east.Footnote: // it is written among the notes
	default:
		w.children(n)
	}
}

// tones gives the class of an aside by its mark or its name in lower case.
var tones = map[string]string{
	"->": "note", "~>": "warning", "!>": "caution", "=>": "tip",
	"note": "note", "info": "note", "highlight": "note", "callout": "note", "admonition": "note", "aside": "note",
	"enterprisealert": "note", "tip": "tip", "hint": "tip", "important": "important",
	"warning": "warning", "attention": "warning", "caution": "caution", "danger": "caution",
}

func openAside(tone string) string { return `<div class="alert ` + tone + `" role="note">` }

func label(text string) string { return `<p class="label">` + escaped(text) + `</p>` }

// calloutOf returns the name of the mark that opens a paragraph, such as "~>" or "note", or "".
func (w *fileWriter) calloutOf(n ast.Node) string {
	if n == nil || n.Kind() != ast.KindParagraph && n.Kind() != ast.KindTextBlock || n.Lines().Len() == 0 {
		return ""
	}
	line := n.Lines().At(0)
	mark := strings.TrimSpace(string(callout.Find(line.Value(w.source))))
	return strings.ToLower(strings.TrimSuffix(strings.TrimPrefix(mark, "[!"), "]"))
}

func (w *fileWriter) paragraph(n ast.Node) {
	mark := w.calloutOf(n)
	words := w.inline(n, mark != "")
	if mark != "" { // the mark may have had a line to itself
		words.html = strings.TrimPrefix(words.html, "<br/>")
	}
	if strings.HasSuffix(mark, ">") {
		w.out.WriteString(openAside(tones[mark]))
		defer w.out.WriteString("</div>")
	}
	if _, isBlock := w.read.nodes[n]; isBlock || words.shows {
		tag := "p"
		if words.hasBlocks {
			tag = "div"
		}
		element := "<" + tag + ` class="words">` + w.takeAnchors() + words.html + "</" + tag + ">"
		w.piece(n, Piece{HTML: template.HTML(element)})
	}
	if words.asksForNotes && n.Parent() == w.root {
		w.writeNotes()
	}
}

func (w *fileWriter) quotation(n *ast.Blockquote) {
	if name := w.calloutOf(n.FirstChild()); tones[name] != "" && !strings.HasSuffix(name, ">") {
		w.within(openAside(tones[name])+label(name), "</div>", n)
	} else {
		w.within("<blockquote>", "</blockquote>", n)
	}
}

// ownAnchor is how some generators let a heading name its id: {#name}, or ((#name)) in HashiCorp's.
var ownAnchor = regexp.MustCompile(`\s*(?:\{#([\w-]+)\}|\(\(#([\w-]+)[^()]*\)\))\s*$`)

func (w *fileWriter) heading(n *ast.Heading) {
	index, isBlock := w.read.nodes[n]
	if !isBlock {
		w.paragraph(n)
		return
	}
	name := w.read.blocks[index].Text
	p := Piece{Anchor: w.newID(HeadingText(name)), Title: index == w.title}
	if m := ownAnchor.FindStringSubmatch(name); m != nil {
		w.anchorAt(m[1] + m[2])
	}
	words, tag := ownAnchor.ReplaceAllString(w.inline(n, false).html, ""), "p"
	if !p.Title {
		for len(w.levels) > 0 && w.levels[len(w.levels)-1] >= n.Level {
			w.levels = w.levels[:len(w.levels)-1]
		}
		w.levels = append(w.levels, n.Level)
		p.Rank = min(len(w.levels)+1, maxLevel)
		tag = "h" + strconv.Itoa(p.Rank)
	}
	p.HTML = template.HTML(fmt.Sprintf(`<%s class="words" id="%s">%s%s</%[1]s>`,
		tag, escaped(p.Anchor), w.takeAnchors(), words))
	w.piece(n, p)
}

// HeadingText returns a heading's wording without the id that it may name at its end.
func HeadingText(wording string) string { return ownAnchor.ReplaceAllString(wording, "") }

// definitions writes a real list only where each term has its definition. MediaWiki's
// marks for the two are mostly used alone, to indent a paragraph or to make it bold.
func (w *fileWriter) definitions(list *east.DefinitionList) {
	isTerm := func(n ast.Node) bool { return n.Kind() == east.KindDefinitionTerm }
	outer, term, definition := "div", "div", "div"
	if isTerm(list.FirstChild()) && !isTerm(list.LastChild()) {
		outer, term, definition = "dl", "dt", "dd"
	}
	w.out.WriteString("<" + outer + ">")
	for n := list.FirstChild(); n != nil; n = n.NextSibling() {
		if isTerm(n) {
			w.within("<"+term+` class="term">`, "</"+term+">", n)
		} else {
			w.within("<"+definition+` class="definition">`, "</"+definition+">", n)
		}
	}
	w.out.WriteString("</" + outer + ">")
}

// longCell is the number of characters from which a cell asks for a wide column. In a table of
// many columns, a browser would otherwise set it with one word to a line.
const longCell = 120

func (w *fileWriter) table(table *east.Table) {
	if !table.HasChildren() {
		return
	}
	w.out.WriteString(`<div class="table-scroll" tabindex="0"><table>`)
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells strings.Builder
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			words, tag := w.inline(cell, false), "td"
			if row.Kind() == east.KindTableHeader && words.shows {
				tag = "th"
			}
			attributes := cellAttributes(cell.(*east.TableCell))
			if utf8.RuneCountInString(w.reader.visible(cell)) > longCell {
				attributes += " data-long"
			}
			cells.WriteString("<" + tag + attributes + ">" + w.takeAnchors() + words.html + "</" + tag + ">")
		}
		w.piece(row, Piece{HTML: template.HTML(cells.String()), Row: true})
	}
	w.out.WriteString("</table></div>")
}

var cellSpan = regexp.MustCompile(`\b(colspan|rowspan)\s*=\s*["']?(\d+)`)

func cellAttributes(cell *east.TableCell) string {
	if cell.Alignment == east.AlignCenter || cell.Alignment == east.AlignRight {
		return ` class="align-` + cell.Alignment.String() + `"`
	}
	value, _ := cell.AttributeString(wikiCellAttributes)
	written, _ := value.([]byte)
	attributes := ""
	for _, m := range cellSpan.FindAllSubmatch(written, 2) {
		count, _ := strconv.Atoi(string(m[2]))
		attributes += fmt.Sprintf(` %s="%d"`, m[1], max(1, min(count, maxSpan)))
	}
	return attributes
}
