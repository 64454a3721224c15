package page

import (
	"regexp"
	"slices"
	"strings"

	"letopis/internal/diag"
)

// inlineMarks are the characters that the inline forms start with.
const inlineMarks = "{<%^+"

// formWindow is how far past its mark a form is looked for, which keeps a line
// full of marks linear.
const formWindow = 200

var foreignComment = foreignForm{
	regexp.MustCompile(`^.(?:\{%-?\s*comment\b|\{/\*|\{#\s[^{}]*#\}|\{::comment|%%[^%]+%%)`),
	"another generator's comment is shown to readers",
	`write it as <!-- a comment -->`,
}

// inlineForms are matched from the byte before their mark, and the first that fits is taken.
var inlineForms = []foreignForm{
	foreignComment,
	{
		regexp.MustCompile(`^(?:[^{]\{%|[^{$]\{\{[^<%]|.<%[=_-]?\s)`),
		"a template's tag, such as Liquid's, is not run, and is shown as text",
		"write it in Markdown or HTML, with code in a fenced block; put it in backticks if it is an example",
	}, {
		regexp.MustCompile(`^.\{:toc\}`),
		tocMessage, tocHint,
	}, {
		regexp.MustCompile(`^(?:.\{:[^{}]+\}|[^$]\{ *[.#][a-zA-Z][^{}]*\}|[)\]` + "`" + `]\{ *[a-z-]+=[^{}]+\})`),
		"only a heading takes attributes, so these are shown as text",
		"remove them, or write this in HTML",
	}, {
		regexp.MustCompile(`^(?:.\{(?:\+\+|--|~~|>>)[^{}]+(?:\+\+|--|~~|<<)\}|` +
			`\s\+\+\w+(?:\+\w+)*\+\+|\s\^\^[^\s^][^^]*\^\^)`),
		"MkDocs' mark for a key, an insertion or a correction is shown as text",
		"write <kbd>, <ins> or <del>",
	}, {
		regexp.MustCompile(`^\S\^\[[^\[\]]+\s[^\[\]]+\]`),
		"a footnote within its sentence is shown as text",
		`write [^1] here, and "[^1]: its text" on a line of its own`,
	}, {
		regexp.MustCompile(`^[\s(]\{[a-z][a-z:-]+\}` + "`"),
		"MyST's role is shown as text",
		"write a link, or plain Markdown",
	}, {
		// Markdown does not take a tag with JavaScript in its attributes for a tag.
		regexp.MustCompile(`^.<[A-Za-z][\w.]*\s[^<>]*(?:=\{|\{\.\.\.)`),
		"a component is not run, and its tags are shown as text",
		componentHint,
	},
}

// mdxForms are inlineForms with one more: in MDX, any braces hold JavaScript.
var mdxForms = append(slices.Clip(inlineForms), foreignForm{
	regexp.MustCompile(`^[^${=]\{[^{}]+\}`),
	"MDX's expression is not run, and is shown as text",
	`write its value, or \{ to keep the braces`,
})

// warnInline finds other dialects' constructs that start in source[start:stop]. They
// may end after it, since Markdown has cut the text at its own marks.
func (r *renderer) warnInline(source string, start, stop int, place func(offset int) diag.Pos) {
	has := func(mark rune) bool { return strings.IndexByte(source[start:stop], byte(mark)) >= 0 }
	if !strings.ContainsFunc(inlineMarks, has) || r.open.inCode() {
		return
	}
	forms := inlineForms
	if IsMDX(r.page.Path) {
		forms = mdxForms
	}
	var warned []string
	for at := start; at < stop; at++ {
		if strings.IndexByte(inlineMarks, source[at]) < 0 || at > 0 && source[at-1] == '\\' {
			continue
		}
		before := " "
		if at > 0 && source[at-1] != '\n' {
			before = source[at-1 : at]
		}
		text := before + source[at:min(len(source), at+formWindow)]
		i := slices.IndexFunc(forms, func(form foreignForm) bool { return form.pattern.MatchString(text) })
		if i >= 0 && !slices.Contains(warned, forms[i].message) {
			warned = append(warned, forms[i].message)
			r.problems.WarnInGroup(forms[i].hint, place(at), forms[i].message, forms[i].hint)
		}
	}
}
