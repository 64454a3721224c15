package document

import (
	"html/template"
	"strings"

	"letopis/internal/text/worddiff"
)

// DiffHTML writes a word diff as harmless text, with <del> and <ins> around what changed.
func DiffHTML(edits []worddiff.Edit) template.HTML {
	var b strings.Builder
	for _, edit := range edits {
		switch text := escaped(edit.Text); edit.Op {
		case worddiff.Insert:
			b.WriteString("<ins>" + text + "</ins>")
		case worddiff.Delete:
			b.WriteString("<del>" + text + "</del>")
		default:
			b.WriteString(text)
		}
	}
	return template.HTML(b.String())
}

// SuggestedChange compares one of a document's Suggestions with the text that it would replace.
func SuggestedChange(replaced, suggestion string) []worddiff.Edit {
	return worddiff.Diff(replaced, strings.TrimRight(suggestion, "\n"))
}
