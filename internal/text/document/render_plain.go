package document

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// plainTree gives a tree to a file that was read only as far as its blocks. What a block's
// wording has lost, such as its links and the depth of its list, is taken from its lines.
func plainTree(read *builder, content []byte) fileTree {
	root := ast.NewDocument()
	lines := strings.Split(string(content)+"\n", "\n")
	var lists []plainList
	var underlines []byte
	for i, b := range read.blocks {
		written := lines[b.FirstLine-1 : b.LastLine]
		var n, parent ast.Node = ast.NewParagraph(), root
		switch {
		case b.Kind == Code:
			n = &codeBlock{}
		case b.Kind == Heading:
			n = ast.NewHeading(plainLevel(written[0], lines[b.LastLine], &underlines))
			plainInline(n, titleLine.ReplaceAllString(strings.TrimSpace(written[0]), ""))
		case b.Kind == Item:
			lists, parent = plainItem(root, lists, written[0])
			plainInline(n, itemMarker.ReplaceAllString(strings.TrimSpace(strings.Join(written, "\n")), ""))
		case isLaidOut(written):
			n = ast.NewCodeBlock()
			n.SetAttributeString(laidOutText, strings.Join(written, "\n"))
		default:
			plainInline(n, strings.TrimPrefix(strings.TrimSpace(strings.Join(written, "\n")), ".. "))
		}
		if b.Kind != Item {
			lists = nil
		}
		parent.AppendChild(parent, n)
		read.nodes[n] = i
	}
	return fileTree{root, content, newBudget(content)}
}

// laidOutText is where a node keeps the lines of prose that is shown as it was typed.
const laidOutText = "lines"

// columnGap parts two columns. Two spaces would only be the end of a sentence.
var columnGap = regexp.MustCompile(`\S(?: {3,}|\t)\S|^\s*\|`)

// isLaidOut reports whether lines are a table, a drawing or an indented example, which wrapping would ruin.
func isLaidOut(lines []string) bool {
	return allIndented(lines) || slices.ContainsFunc(lines, columnGap.MatchString)
}

// plainLevel counts a heading's marks. Underlined headings rank in the order in which their underlines first appear.
func plainLevel(line, next string, underlines *[]byte) int {
	if marks := strings.TrimSpace(titleLine.FindString(strings.TrimSpace(line))); marks != "" {
		return len(marks)
	}
	underline := cmp.Or(strings.TrimSpace(next), " ")[0]
	if !slices.Contains(*underlines, underline) {
		*underlines = append(*underlines, underline)
	}
	return slices.Index(*underlines, underline) + 1
}

// A plainList is a list that is open. Its items share their indentation and their marker.
type plainList struct {
	marker string
	node   ast.Node
}

var markerNumber = regexp.MustCompile(`\d+`)

// plainItem adds an item to the list that has its marker, or else to a new one inside the last item.
func plainItem(root ast.Node, open []plainList, line string) (_ []plainList, item ast.Node) {
	words := strings.TrimLeft(line, " \t")
	written := strings.TrimSpace(itemMarker.FindString(words))
	marker := line[:len(line)-len(words)] + markerNumber.ReplaceAllString(written, "1")
	depth := slices.IndexFunc(open, func(l plainList) bool { return l.marker == marker })
	if depth < 0 {
		depth = min(len(open), maxDepth)
		list, parent := ast.NewList('*'), root
		if strings.ContainsAny(written, ".)") {
			list.Marker, list.Start = '.', 1
			if number, err := strconv.Atoi(markerNumber.FindString(written)); err == nil {
				list.Start = number
			}
		}
		if depth > 0 {
			parent = open[depth-1].node.LastChild()
		}
		parent.AppendChild(parent, list)
		open = append(open[:depth], plainList{marker, list})
	}
	item = ast.NewListItem(0)
	open[depth].node.AppendChild(open[depth].node, item)
	return open[:depth+1], item
}

// plainMarkup is the inline markup of reStructuredText and AsciiDoc. Of its groups, only those of one kind match.
var plainMarkup = regexp.MustCompile("`(?P<label>[^`<]*[^`<\\s])\\s+<(?P<target>[^`>]+)>`_{1,2}" +
	`|\b(?:link:|xref:)?(?P<target>https?://[^\s\[]+|[\w./#-]+\.(?:adoc|html)[\w#-]*)\[(?P<label>[^\]]+?)\^?\]` +
	`|<<(?P<anchor>[^,<>]+),\s*(?P<label>[^<>]+)>>` +
	"|(?::[\\w:.-]+:)?`+(?P<code>[^`]+)`+_{0,2}" +
	`|\*{1,2}(?P<strong>[^*\s](?:[^*]*[^*\s])?)\*{1,2}|\b_{1,2}(?P<em>[^_\s](?:[^_]*[^_\s])?)_{1,2}\b`)

func plainInline(parent ast.Node, text string) {
	at := 0
	for _, m := range plainMarkup.FindAllStringSubmatchIndex(text, -1) {
		appendText(parent, []byte(text[at:m[0]]))
		link := ast.NewLink()
		var n ast.Node = link
		for group, name := range plainMarkup.SubexpNames() {
			if name == "" || m[2*group] < 0 {
				continue
			}
			switch value := text[m[2*group]:m[2*group+1]]; name {
			case "target":
				link.Destination = []byte(value)
			case "anchor":
				link.Destination = []byte("#" + value)
			default:
				n = map[string]ast.Node{
					"label": link, "code": ast.NewCodeSpan(), "em": ast.NewEmphasis(1), "strong": ast.NewEmphasis(2),
				}[name]
				appendText(n, []byte(value))
			}
		}
		parent.AppendChild(parent, n)
		at = m[1]
	}
	appendText(parent, []byte(text[at:]))
}
