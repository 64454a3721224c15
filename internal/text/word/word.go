// Package word says what a word is: where one starts and ends, and which
// spellings count as the same.
//
// Everything is built on one set of letters (IsLetter), and there are two ways to
// read it. Checking a quotation is strict: "don't", "max_retries" and "3.14" are
// each one word (Length), and only spellings that look alike are equal (Key).
// Tracing and search are lossy: they split those words into their parts (Parts),
// and forget case and accents (Fold, Bare). A part never crosses the edge of a word.
//
// The other functions work on a text as a row of words: they unwrap it (Unwrap),
// shorten it (Abridge), make an address of it (Slug) and order it (CompareNumbers).
package word

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Apostrophes are the characters that people type for the one in "don't".
const Apostrophes = "'’‘ʼ´"

// The invisible characters that only say where a line may break.
const (
	SoftHyphen     = '\u00ad'
	zeroWidthSpace = '\u200b'
	wordJoiner     = '\u2060'
)

// IsLetter reports whether r is what words are made of: a letter of any script,
// a digit, or a mark such as an accent.
func IsLetter(r rune) bool {
	if _, common := FoldCommon(r); common || r < utf8.RuneSelf {
		return common
	}
	return unicode.In(r, unicode.L, unicode.N, unicode.M)
}

// In reports whether text has a word in it, rather than only punctuation and symbols.
func In(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return IsLetter(r) && !unicode.IsMark(r) })
}

// Starts reports whether a word that Length can measure starts with r. A
// character of an unspaced script starts none, since it stands alone.
func Starts(r rune) bool { return r == '_' || IsLetter(r) && !Invisible(r) && !Unspaced(r) }

// Invisible reports whether r is a soft hyphen, a joiner, an emoji's variation
// selector or the like.
func Invisible(r rune) bool {
	_, common := FoldCommon(r)
	return !common && r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

// Length measures the word that text begins with, in bytes. An apostrophe
// between letters, and a point or comma between digits, are inside the word.
func Length(text string) int {
	var last rune
	for i, r := range text {
		switch {
		case r == ' ':
			return i
		case Starts(r):
			last = r
		case Invisible(r) && r != zeroWidthSpace:
		default:
			_, size := utf8.DecodeRuneInString(text[i:])
			next, _ := utf8.DecodeRuneInString(text[i+size:])
			inNumber := (r == '.' || r == ',') && unicode.IsDigit(last) && unicode.IsDigit(next)
			if !inNumber && (!strings.ContainsRune(Apostrophes, r) || !Starts(next)) {
				return i
			}
		}
	}
	return len(text)
}

// Key is the same for two spellings that differ only in Unicode form, in
// invisible characters or in the style of an apostrophe.
func Key(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return word
	}
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case Invisible(r):
			return -1
		case strings.ContainsRune(Apostrophes, r):
			return '\''
		}
		return r
	}, word))
}
