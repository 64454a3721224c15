package page

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"letopis/internal/diag"
	"letopis/internal/page/markdown"
)

// A page in MDX is read as Markdown, and its JavaScript is not run. What MDX never
// shows, a comment or an import, is left out. The rest stays visible, with a warning.

const componentHint = `write it in Markdown or HTML; ` +
	`for a callout, write "> [!NOTE]", and its text after ">" on the next lines`

// moduleLine matches the start of JavaScript's import or export, and not that of a
// sentence or a shell command with the same first word.
var moduleLine = regexp.MustCompile(`^(?:import\s+(?:[\w*{][^;.]*?\sfrom\s+)?['"]|` +
	`export\s+(?:(?:const|let|var|function|class|default|async)\s|[{*]))`)

// skipModule reports whether a paragraph is MDX's imports or exports, and is left out.
func (r *renderer) skipModule(paragraph *ast.Paragraph) bool {
	if paragraph.Parent() != r.doc.Root || paragraph.Lines().Len() == 0 {
		return false
	}
	start := paragraph.Lines().At(0).Start
	text := r.source[start:paragraph.Lines().At(paragraph.Lines().Len()-1).Stop]
	if !strings.HasPrefix(text, "import") && !strings.HasPrefix(text, "export") || !moduleLine.MatchString(text) {
		return false
	}
	if !IsMDX(r.page.Path) {
		r.problems.Warn(r.lines.Pos(start), "MDX's import or export is shown as text",
			"remove it, or put it in a code block if it is an example")
		return false
	}
	r.problems.Warn(r.lines.Pos(start), "MDX's import or export is not run, and is left out",
		"remove it, with whatever uses it")
	r.moduleEnd = moduleEnd(r.source, start, start+len(text))
	return true
}

// moduleEnd finds where JavaScript ends, given its first paragraph. While a bracket
// is open, it goes on through the lines that are empty, indented or start by closing one.
func moduleEnd(source string, start, end int) int {
	open := func(code string) (n int) {
		for _, pair := range []string{"{}", "[]", "()"} {
			n += strings.Count(code, pair[:1]) - strings.Count(code, pair[1:])
		}
		return n
	}
	depth := open(source[start:end])
	for line := range strings.Lines(source[end:]) {
		if depth <= 0 || !strings.ContainsAny(line[:1], "\n\t }])") {
			break
		}
		depth, end = depth+open(line), end+len(line)
	}
	return end
}

// inModule reports whether a block is only the rest of an export that has an empty line.
func (r *renderer) inModule(node ast.Node) bool {
	if r.moduleEnd == 0 || node.Parent() != r.doc.Root || node.Lines().Len() == 0 {
		return false
	}
	return node.Lines().At(node.Lines().Len()-1).Stop <= r.moduleEnd
}

func (r *renderer) mdxComment(n *markdown.Span) {
	if !IsMDX(r.page.Path) {
		r.problems.WarnInGroup(foreignComment.hint, r.pos(n), foreignComment.message, foreignComment.hint)
		r.run.literal(n.Value)
	}
}

// componentTag matches a start tag. Its groups are the name, and the first
// attribute or the slash, if there is either.
var componentTag = regexp.MustCompile(`^<([a-zA-Z][a-zA-Z\d.-]*)(\s[^<>=]*=|[^<>]*/>)?`)

// warnComponent warns of a tag that HTML lacks, if it is plainly a tag. A bare
// <name> with no end tag is only a blank for the reader to fill.
func (r *renderer) warnComponent(raw string, pos diag.Pos) {
	if m := componentTag.FindStringSubmatch(raw); m != nil && (m[2] != "" || r.doc.IsClosed(m[1])) {
		r.problems.WarnInGroup(componentHint, pos,
			"the component <"+m[1]+"> is not run, and its tags are shown as text", componentHint)
	}
}

// warnNamesake warns of a component that a browser takes for the element of the
// same name, as it does <Link> or <Details>.
func (r *renderer) warnNamesake(raw string, pos diag.Pos) {
	if m := componentTag.FindStringSubmatch(raw); m != nil && IsMDX(r.page.Path) && m[1][0] <= 'Z' {
		r.problems.WarnInGroup(componentHint, pos,
			"the component <"+m[1]+"> is not run, and is taken for HTML's element", componentHint)
	}
}
