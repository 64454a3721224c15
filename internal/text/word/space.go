package word

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	chineseAndJapanese = []*unicode.RangeTable{unicode.Han, unicode.Hiragana, unicode.Katakana}
	unspacedScripts    = slices.Concat(chineseAndJapanese,
		[]*unicode.RangeTable{unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar})
)

// firstUnspaced is the start of Thai, the first of those scripts in Unicode.
const firstUnspaced = '\u0e00'

// Unspaced reports whether r belongs to a script that puts no spaces between
// words. Each character of such a script stands for a word.
func Unspaced(r rune) bool { return r >= firstUnspaced && unicode.In(r, unspacedScripts...) }

// NeedsNoSpace reports whether r is of an unspaced script, or is one of the
// punctuation marks and full-width forms that are written with those scripts.
func NeedsNoSpace(r rune) bool {
	return r >= firstUnspaced && ('\u3000' <= r && r <= '\u30ff' || '\uff00' <= r && r <= '\uffef' || Unspaced(r))
}

// Unwrap undoes the wrapping of a paragraph. It drops the hints for hyphenation
// and reduces white space to single spaces, or to nothing where a line was broken
// within unspaced text.
func Unwrap(paragraph string) string {
	paragraph = withoutHyphenation(paragraph)
	var b strings.Builder
	b.Grow(len(paragraph))
	for line := range strings.Lines(paragraph) {
		startsLine := true
		for field := range strings.FieldsSeq(line) {
			if b.Len() > 0 && (!startsLine || !joinsWithoutSpace(b.String(), field)) {
				b.WriteByte(' ')
			}
			b.WriteString(field)
			startsLine = false
		}
	}
	return b.String()
}

func joinsWithoutSpace(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	return NeedsNoSpace(last) && NeedsNoSpace(next)
}

func withoutHyphenation(text string) string {
	for _, hint := range []string{string(SoftHyphen), string(zeroWidthSpace), string(wordJoiner)} {
		text = strings.ReplaceAll(text, hint, "")
	}
	return text
}
