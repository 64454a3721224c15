package page

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// routeName makes one part of an address from a file's name or a slug: lower
// case, with hyphens for spaces and for what a URL or Windows would trip over.
func routeName(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark, unicode.So) &&
			!strings.ContainsRune("-_.+@~", r)
	})
	return strings.Trim(strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "-" }), "-"), ".")
}

// route gives a page's address under its language. A name that has no letter or
// digit is spelt in hexadecimal.
func route(key, slug string) string {
	if key == "" {
		return ""
	}
	parts := strings.Split(key, "/")
	for i, part := range parts {
		if parts[i] = routeName(part); parts[i] == "" {
			parts[i] = fmt.Sprintf("%x", part)
		}
	}
	if slug != "" {
		parts[len(parts)-1] = slug
	}
	return strings.Join(parts, "/") + "/"
}
