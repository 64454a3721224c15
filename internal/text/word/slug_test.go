package word

import (
	"testing"
	"unicode"
)

func TestSlugsOfNamesAndHeadings(t *testing.T) {
	for _, c := range []struct{ text, slug, withSymbols, heading string }{
		{"What's new?", "what-s-new", "what-s-new", "whats-new"},
		{" Ёж — и уж ", "ёж-и-уж", "ёж-и-уж", "ёж--и-уж"},
		{"for_each v1.2", "for-each-v1-2", "for-each-v1-2", "for_each-v12"},
		{"Tea ☕", "tea", "tea-☕", "tea-"},
		{"?!", "", "", ""},
	} {
		got := [...]string{Slug(c.text), Slug(c.text, unicode.So), HeadingSlug(c.text)}
		if want := [...]string{c.slug, c.withSymbols, c.heading}; got != want {
			t.Errorf("%q gives %q, want %q", c.text, got, want)
		}
	}
}
