package typography

import (
	"html"
	"html/template"
	"strings"
)

// SetPhrase sets a title or a description, in which backticks mark code as they
// do in Markdown. It returns the plain text, and the HTML if there is any code.
// A backtick with no partner stays as typed.
func SetPhrase(lang, text string) (plain string, marked template.HTML) {
	if !strings.Contains(text, "`") || strings.ContainsRune(text, Word) {
		return Set(lang, text), ""
	}
	prose, code := cutCode(text)
	if len(code) == 0 {
		return Set(lang, text), ""
	}
	for i, part := range strings.Split(Set(lang, prose), string(Word)) {
		plain, marked = plain+part, marked+template.HTML(html.EscapeString(part))
		if i < len(code) {
			plain, marked = plain+code[i], marked+template.HTML("<code>"+html.EscapeString(code[i])+"</code>")
		}
	}
	return plain, marked
}

// cutCode returns text with Word in the place of each code span, and the spans.
func cutCode(text string) (prose string, code []string) {
	for {
		start := strings.IndexByte(text, '`')
		if start < 0 {
			return prose + text, code
		}
		rest := strings.TrimLeft(text[start:], "`")
		fence := text[start : len(text)-len(rest)]
		if inside, after, closed := strings.Cut(rest, fence); closed {
			prose, code, text = prose+text[:start]+string(Word), append(code, strings.TrimSpace(inside)), after
		} else {
			prose, text = prose+text[:start]+fence, rest
		}
	}
}
