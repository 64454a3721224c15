// Package word says what a word is: where one starts and ends, and which
// spellings count as the same word.
package word

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Apostrophes are the characters that people type for the one in "don't".
const Apostrophes = "'’‘ʼ´"

// Length measures the word that text begins with. "don't", "snake_case",
// "3.14" and "1,000" are each one word.
func Length(text string) int {
	var last rune
	for i, r := range text {
		switch {
		case IsPart(r):
			last = r
		case r == ' ':
			return i
		case Invisible(r) && r != zeroWidthSpace:
		default:
			_, size := utf8.DecodeRuneInString(text[i:])
			next := firstRune(text[i+size:])
			inNumber := (r == '.' || r == ',') && unicode.IsDigit(last) && unicode.IsDigit(next)
			if !inNumber && (!strings.ContainsRune(Apostrophes, r) || !IsPart(next)) {
				return i
			}
		}
	}
	return len(text)
}

// Key is the same for two spellings that a reader cannot tell apart.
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

// unspaced lists the scripts that put no spaces between words. Each of their
// characters is a token.
var unspaced = []*unicode.RangeTable{
	unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar,
}

// IsPart reports whether r can be part of a word.
func IsPart(r rune) bool {
	if r < utf8.RuneSelf {
		return r == '_' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
	}
	return (unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r)) && !Invisible(r) && !unicode.In(r, unspaced...)
}

const zeroWidthSpace = '\u200B'

// Invisible reports whether r is a soft hyphen, a joiner, an emoji's variation
// selector or the like.
func Invisible(r rune) bool {
	return r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}
