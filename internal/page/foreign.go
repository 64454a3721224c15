package page

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"letopis/internal/diag"
)

// What other generators understand, and this dialect does not, stays visible as
// text. The warnings here tell the writer so. Each construct has one message or one
// group, so that a site which is full of it gets one warning.

// warnShortcode warns that a shortcode is not run. It is silent on a closing one,
// since one warning is enough for a pair.
func (r *renderer) warnShortcode(code string, pos diag.Pos) {
	name, _, _ := strings.Cut(strings.Trim(code, "{}<>% "), " ")
	hint := "write it in Markdown or HTML, or put it in backticks if it is an example"
	if name == "ref" || name == "relref" {
		hint = "link to the file itself: [words](other.md)"
	}
	if !strings.HasPrefix(name, "/") {
		r.problems.WarnInGroup(hint, pos, fmt.Sprintf("Hugo's shortcode %q is not run, and is shown as text", name), hint)
	}
}

// A foreignForm is a construct of another dialect. Except among inlineForms, the
// warning points at its pattern's first group.
type foreignForm struct {
	pattern       *regexp.Regexp
	message, hint string
}

func (r *renderer) warnForeign(forms []foreignForm, text string, offset int) {
	var warned []int // of two forms at one place, the earlier is the more exact
	for _, form := range forms {
		if m := form.pattern.FindStringSubmatchIndex(text); m != nil && !slices.Contains(warned, m[2]) {
			warned = append(warned, m[2])
			r.problems.Warn(r.lines.Pos(offset+m[2]), form.message, form.hint)
		}
	}
}

const (
	sizeHint   = `write <img src="picture.png" width="300" alt="words">`
	tocMessage = "this mark for a table of contents is shown as text"
	tocHint    = "remove it: a page with several headings gets one by itself"
)

var unlinkedForms = []foreignForm{
	{
		regexp.MustCompile(`(\[[^\[\]\\]*\]\([^()]* =(?:\d+x\d*|x\d+)\))`),
		"a picture with a size after its address is shown as text",
		sizeHint,
	}, {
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

var restOfLink = regexp.MustCompile(`^https?://[^()\n]*\)`)

// warnUnlinked finds what was meant as a link in text that has none.
func (r *renderer) warnUnlinked(text string, offset int) {
	if strings.IndexByte(text, ']') < 0 || r.open.inCode() {
		return
	}
	// A web address cuts the text short, by becoming a link of its own.
	if end := offset + len(text); strings.HasSuffix(text, "](") {
		text += restOfLink.FindString(r.source[end:min(len(r.source), end+formWindow)])
	}
	r.warnForeign(unlinkedForms, text, offset)
}

var lineForms = []foreignForm{
	{
		regexp.MustCompile(`^(!!!|\?\?\?\+?|///) *[a-zA-Z-]+(?: +["|]| +inline|\s*$)`),
		"MkDocs' admonition is shown as text",
		`write "> [!NOTE]", and its text after ">" on the next lines`,
	}, {
		regexp.MustCompile(`^(===[!+]*) +"`),
		"MkDocs' tab is shown as text",
		"write a heading in its place, and take the indentation off its text",
	}, {
		regexp.MustCompile(`^(-+8<-+|@include +['"]|<<< +[@.])`),
		"no other file is included, so this line is shown as text",
		"put that file's text here, or link to it",
	}, {
		regexp.MustCompile(`^(\*\[)[^\[\]]+\]:`),
		"the definition of an abbreviation is shown as text",
		`write <abbr title="…"> around the word`,
	}, {
		regexp.MustCompile(`^(\[(?:TOC|toc|\[_TOC_\])\])\s*$`),
		tocMessage, tocHint,
	}, {
		regexp.MustCompile(`^(::)[a-zA-Z][\w-]*(?:[\[{]|\s*$)`),
		"another generator's directive is shown as text",
		componentHint,
	}, {
		regexp.MustCompile(`^(:)[ \t]+\S`),
		"a definition list is shown as a paragraph",
		"write a list or a table, or <dl> in HTML",
	},
}

// calloutForms count only at the start of a paragraph; further on they are arrows.
var calloutForms = []foreignForm{{
	regexp.MustCompile(`^([-~!?+]>)\s`),
	"the mark of a callout, as HashiCorp and Docsify write it, is shown as text",
	`write "> [!NOTE]" or "> [!WARNING]", and its text after ">" on the next lines`,
}}

// warnForeignLines finds other dialects' blocks among the lines of a paragraph.
func (r *renderer) warnForeignLines(paragraph ast.Node) {
	for i := range paragraph.Lines().Len() {
		at := paragraph.Lines().At(i)
		line := r.source[at.Start:at.Stop]
		if line == "" || strings.IndexByte("!?[:/=-@<*~+", line[0]) < 0 || strings.HasPrefix(line, "**") {
			continue
		}
		if r.warnForeign(lineForms, line, at.Start); i == 0 {
			r.warnForeign(calloutForms, line, at.Start)
		}
	}
}
