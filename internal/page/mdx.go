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

const componentHint = `write it in Markdown or HTML; for a callout, write "> [!NOTE]", and its text after ">" on the next lines`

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
	r.problems.Warn(r.lines.Pos(start), "MDX's import or export is not run, and is left out", "remove it, with whatever uses it")
	return true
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
