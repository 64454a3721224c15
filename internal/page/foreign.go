package page

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"letopis/internal/diag"
)

// What other generators understand, and this dialect does not, stays visible as
// text. The warnings here tell the writer so.

// warnShortcode warns that a shortcode is not run. It is silent on a closing one,
// since one warning is enough for a pair.
func (r *renderer) warnShortcode(code string, pos diag.Pos) {
	name, _, _ := strings.Cut(strings.Trim(code, "{}<>% "), " ")
	hint := "write it in Markdown or HTML, or put it in backticks if it is an example"
	if name == "ref" || name == "relref" {
		hint = "link to the file itself: [words](other.md)"
	}
	if !strings.HasPrefix(name, "/") {
		r.problems.Warn(pos, fmt.Sprintf("Hugo's shortcode %q is not run, and is shown as text", name), hint)
	}
}

// A foreignForm is a construct of another dialect. The warning points at its
// pattern's first group.
type foreignForm struct {
	pattern       *regexp.Regexp
	message, hint string
}

func (r *renderer) warnForeign(forms []foreignForm, text string, offset int) {
	for _, form := range forms {
		if m := form.pattern.FindStringSubmatchIndex(text); m != nil {
			r.problems.Warn(r.lines.Pos(offset+m[2]), form.message, form.hint)
		}
	}
}

var unlinkedForms = []foreignForm{
	{
		regexp.MustCompile(`(?:^|[^\\])(\[[^\[\]\\]*\]\([^()]* [^()]*\))`),
		"this is shown as text and not as a link, because its address has a space",
		"put the address in angle brackets, as in [words](<my page.md>), or write the space as %20",
	}, {
		regexp.MustCompile(`(?:^|[\s(])(!?\[\[\pL[^\[\]]*\]\])`),
		"a wiki link is shown as text",
		`write [words](other.md), or \[[ to keep the brackets`,
	}, {
		regexp.MustCompile(`(?:^|[\s(])(!?\[\pL[^\[\]]+\]\[[\pL\d][^\[\]]*\])`),
		"this is shown as text and not as a link, because its label is not defined",
		`add a line "[label]: address", or write \[ to keep the brackets`,
	},
}

// warnUnlinked finds what was meant as a link in text that has none.
func (r *renderer) warnUnlinked(text string, offset int) {
	if strings.IndexByte(text, ']') >= 0 && !r.open.inCode() {
		r.warnForeign(unlinkedForms, text, offset)
	}
}

var lineForms = []foreignForm{
	{
		regexp.MustCompile(`^(!!!|\?\?\?\+?) +[a-z]+(?: +"|\s*$)`),
		"MkDocs' admonition is shown as text",
		`write "> [!NOTE]", and its text after ">" on the next lines`,
	}, {
		regexp.MustCompile(`^(\{:? *[.#][a-zA-Z][^{}]*\}|\{:[^{}]+\})\s*$`),
		"only a heading takes attributes, so these are shown as text",
		"remove them, or write the block in HTML",
	}, {
		regexp.MustCompile(`^(\[(?:TOC|toc|\[_TOC_\])\])\s*$`),
		"this mark for a table of contents is shown as text",
		"remove it: a page with several headings gets one by itself",
	}, {
		regexp.MustCompile(`^(:)[ \t]+\S`),
		"a definition list is shown as a paragraph",
		"write a list or a table, or <dl> in HTML",
	},
}

// warnForeignLines finds other dialects' blocks among the lines of a paragraph.
func (r *renderer) warnForeignLines(paragraph ast.Node) {
	for i := range paragraph.Lines().Len() {
		at := paragraph.Lines().At(i)
		if line := r.source[at.Start:at.Stop]; line != "" && strings.IndexByte("!?{[:", line[0]) >= 0 {
			r.warnForeign(lineForms, line, at.Start)
		}
	}
}
