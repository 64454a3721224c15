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
	if r.inModule(node) {
		return
	}
	switch n := node.(type) {
	case *ast.Paragraph:
		if r.skipModule(n) {
			return
		}
		r.warnForeignLines(n)
		r.write("<p>")
		r.prose(n)
		r.write("</p>\n")
	case *ast.TextBlock:
		r.warnForeignLines(n)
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
