package site

import "strings"

// summaryLength is about what a search engine shows of a description.
const summaryLength = 160

// Summary is the page's description, or else the first words of its text.
func (e *Entry) Summary() string {
	if e.Description != "" {
		return e.Description
	}
	var words []string
	length := 0
	for _, section := range e.shownSections() {
		for word := range strings.FieldsSeq(section.Text) {
			if length += len([]rune(word)) + 1; length > summaryLength {
				return strings.TrimRight(strings.Join(words, " "), ".,;:") + "…"
			}
			words = append(words, word)
		}
		if len(words) > 0 {
			break
		}
	}
	return strings.Join(words, " ")
}

// Picture is the address of the page's first picture, or "". The built-in theme has no
// use for it, but a site's copy of an older partials/head.html does.
func (e *Entry) Picture() string {
	for _, link := range e.Links {
		if link.Picture {
			return e.links[link]
		}
	}
	return ""
}
