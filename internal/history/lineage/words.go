package lineage

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Every character of a whole history passes through isWordRune and fold, so the
// commonest are settled without a search of Unicode's tables.
func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
	}
	return 'А' <= r && r <= 'я' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

// unspaced reports whether r belongs to a script that puts no spaces between
// words, or to its punctuation. There each character counts as a word.
func unspaced(r rune) bool {
	return r >= 0x0e00 && (0x3000 <= r && r <= 0x30ff || 0xff00 <= r && r <= 0xffef ||
		unicode.In(r, unicode.Han, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar))
}

// collapse reduces white space to single spaces, and to nothing where a line
// was broken within unspaced text.
func collapse(s string) string {
	if !strings.ContainsFunc(s, unspaced) {
		return strings.Join(strings.Fields(s), " ")
	}
	var b strings.Builder
	b.Grow(len(s))
	var last rune
	for line := range strings.Lines(s) {
		broken := true
		for field := range strings.FieldsSeq(line) {
			next, _ := utf8.DecodeRuneInString(field)
			if b.Len() > 0 && (!broken || !unspaced(last) || !unspaced(next)) {
				b.WriteByte(' ')
			}
			b.WriteString(field)
			last, _ = utf8.DecodeLastRuneInString(field)
			broken = false
		}
	}
	return b.String()
}

// wordingKey is equal for equal wordings. In unspaced text, a space may be only
// a line break, so spaces do not count there.
func wordingKey(text string) string {
	if strings.ContainsFunc(text, unspaced) {
		return strings.ReplaceAll(text, " ", "")
	}
	return text
}

// stressMark is the accent of "бо́льшая", which nobody types in a search.
const stressMark = '\u0301'

// withoutHyphenation drops the invisible characters that only say where a line
// may break: the soft hyphen, the zero-width space and the word joiner.
func withoutHyphenation(s string) string {
	for _, mark := range []string{"\u00ad", "\u200b", "\u2060"} {
		s = strings.ReplaceAll(s, mark, "")
	}
	return s
}

// fold makes a letter the same whatever its case, and ё the same as е.
func fold(r rune) rune {
	if 'а' <= r && r <= 'я' {
		return r
	}
	if r = unicode.ToLower(r); r == 'ё' {
		return 'е'
	}
	return r
}

// wordSpans yields where each word of s starts and ends.
func wordSpans(s string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		start, single := -1, false
		for i, r := range s {
			word := isWordRune(r)
			if start >= 0 && (!word || single || unspaced(r)) {
				if !yield(start, i) {
					return
				}
				start = -1
			}
			if word && start < 0 {
				start, single = i, unspaced(r)
			}
		}
		if start >= 0 {
			yield(start, len(s))
		}
	}
}

// foldedWords lists the words of s, folded.
func foldedWords(s string) []string {
	var words []string
	s = withoutHyphenation(s)
	for start, end := range wordSpans(s) {
		words = append(words, strings.Map(fold, strings.ReplaceAll(s[start:end], string(stressMark), "")))
	}
	return words
}
