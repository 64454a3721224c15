package diag

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/agext/levenshtein"

	"letopis/internal/text/harmless"
)

// Printable replaces the characters that could drive a terminal or reorder its
// text with U+FFFD, so that a writer sees why words do not match. Line feeds and tabs
// stay; carriage returns and towers of combining marks go.
func Printable(s string) string {
	return harmless.Text(strings.Map(func(r rune) rune {
		switch {
		case r == '\r':
			return -1
		case harmless.Acts(r):
			return utf8.RuneError
		}
		return r
	}, s))
}

// Nearest returns the known word that word is most likely a slip for, or "".
func Nearest(word string, known []string) string {
	// Two edits cover a swapped pair of letters; longer words may take more.
	best, limit := "", max(2, utf8.RuneCountInString(word)/3)
	for _, candidate := range known {
		d := levenshtein.Distance(strings.ToLower(word), strings.ToLower(candidate), nil)
		if d <= limit && d < utf8.RuneCountInString(candidate) {
			best, limit = candidate, d-1
		}
	}
	return best
}

// Suggest writes the hint for an unknown word: the nearest known word, or
// else all of them.
func Suggest(word string, known []string) string {
	if near := Nearest(word, known); near != "" {
		return fmt.Sprintf("did you mean %q?", near)
	}
	return "use one of: " + strings.Join(known, ", ")
}
