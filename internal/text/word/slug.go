package word

import (
	"strings"
	"unicode"
)

// Published addresses are made by the functions in this file, so their results
// must never change.

// Slug makes a name fit for a file or an address: its letters and digits in lower
// case, with one hyphen for each run of anything else. The characters in also are
// kept like letters. "What's new?" gives "what-s-new".
func Slug(name string, also ...*unicode.RangeTable) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !inSlug(r) && !unicode.In(r, also...)
	}), "-")
}

// HeadingSlug gives the id that GitHub gives to a heading, so that a link written
// there works here. Unlike Slug, it drops punctuation and has a hyphen for each
// space. "What's new?" gives "whats-new".
func HeadingSlug(heading string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ' || r == '\n':
			return '-'
		case r == '-' || inSlug(r) || unicode.Is(unicode.Pc, r):
			return unicode.ToLower(r)
		}
		return -1
	}, strings.TrimSpace(heading))
}

func inSlug(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) }
