package document

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

var (
	// ownLine matches a line that its writer broke on purpose: an item, or a header or
	// trailer such as "Signed-off-by:".
	ownLine   = regexp.MustCompile(`^\s*(?:[-*+•]|\d{1,3}[.)]|[A-Z][a-z]+(?:-[A-Za-z]+)*:)\s`)
	replyMark = regexp.MustCompile(`^(?:> ?)*`)
)

// ParseTyped reads text that has no markup, such as a letter. Every character is kept but the
// ">" of a quotation. Blank lines part its paragraphs, and one that is all indented is code.
func ParseTyped(text string) *Document { return typed(element(atom.Div), text) }

// ParseMessage is ParseTyped for a commit's message, whose subject is its heading.
func ParseMessage(subject, body string) *Document {
	root, heading := element(atom.Div), element(atom.P)
	setAttribute(heading, "class", classHeading)
	heading.AppendChild(textNode(subject))
	root.AppendChild(heading)
	return typed(root, body)
}

func typed(root *html.Node, text string) *Document {
	open := []*html.Node{root} // and the quotations within it
	var lines []string
	for line := range strings.SplitSeq(lineEnds.Replace(text)+"\n", "\n") {
		marks := replyMark.FindString(line)
		depth := min(strings.Count(marks, ">"), maxDepth)
		line = strings.TrimRight(line[len(marks):], htmlSpace)
		if len(lines) > 0 && (line == "" || depth != len(open)-1) {
			open[len(open)-1].AppendChild(typedParagraph(lines))
			lines = nil
		}
		if line == "" {
			continue
		}
		for open = open[:min(len(open), depth+1)]; len(open) <= depth; {
			quotation := element(atom.Blockquote)
			open[len(open)-1].AppendChild(quotation)
			open = append(open, quotation)
		}
		lines = append(lines, line)
	}
	d := flatten(root, nil)
	d.fillBlocks()
	return d
}

func typedParagraph(lines []string) *html.Node {
	if allIndented(lines) {
		pre := element(atom.Pre)
		pre.AppendChild(textNode(strings.Join(lines, "\n")))
		return pre
	}
	p := element(atom.P)
	for i, line := range lines {
		if i > 0 && ownLine.MatchString(line) {
			p.AppendChild(element(atom.Br))
		}
		p.AppendChild(textNode(line + " "))
	}
	return p
}

// allIndented reports whether each of some lines is indented as code is.
func allIndented(lines []string) bool {
	return !slices.ContainsFunc(lines, func(line string) bool {
		return !strings.HasPrefix(line, "    ") && !strings.HasPrefix(line, "\t")
	})
}
