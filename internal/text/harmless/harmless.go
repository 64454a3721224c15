// Package harmless takes out of other people's text the characters that act on
// their surroundings: those that drive a terminal, reorder the line that they stand
// in, or pile up over the lines above it.
//
// It is applied to what is shown, and never to what is stored or matched, so that no
// pin depends on it.
package harmless

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxMarks is how many combining marks one letter keeps. Pointed Hebrew and stacked
// Tibetan need five.
const maxMarks = 6

// Acts reports whether r does something instead of showing something. The line feed
// and the tab are taken for text.
func Acts(r rune) bool {
	switch {
	case r == '\n' || r == '\t':
		return false
	case r < '\u0100':
		return unicode.IsControl(r)
	}
	return unicode.Is(acting, r)
}

// acting holds the characters past Latin-1 that act.
var acting = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: 0x061c, Hi: 0x061c, Stride: 1}, // the Arabic letter mark
	{Lo: 0x200e, Hi: 0x200f, Stride: 1}, // the left-to-right and right-to-left marks
	{Lo: 0x2028, Hi: 0x202e, Stride: 1}, // line and paragraph separators, embeddings and overrides
	{Lo: 0x2066, Hi: 0x206f, Stride: 1}, // isolates, and the switches of mirroring and of digits' shapes
	{Lo: 0xfff9, Hi: 0xfffb, Stride: 1}, // annotations, which may hide the text between them
	{Lo: 0xfffe, Hi: 0xffff, Stride: 1}, // not characters at all, and illegal in XML
}}

// Text removes the characters that act, and the top of any tower of combining marks.
// One that parts two words, such as a form feed, becomes a space.
func Text(s string) string {
	// Whole pages pass through here, and nearly all of them have nothing to remove.
	plain := plainLength(s)
	if plain == len(s) {
		return s
	}
	marks := 0
	return s[:plain] + strings.Map(func(r rune) rune {
		switch {
		case r != '\r' && Acts(r) && unicode.IsSpace(r):
			marks = 0
			return ' '
		case Acts(r):
			return -1
		case isCommon(r):
			marks = 0
		case unicode.In(r, unicode.Mn, unicode.Me):
			if marks++; marks > maxMarks {
				return -1
			}
		case !unicode.Is(unicode.Cf, r): // a joiner does not end a tower
			marks = 0
		}
		return r
	}, s[plain:])
}

// plainLength measures the start of s that has no character that acts, no mark and no broken encoding.
func plainLength(s string) int {
	for i := 0; i < len(s); {
		if b := s[i]; ' ' <= b && b <= '~' {
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		if Acts(r) || !isCommon(r) && (r == utf8.RuneError || unicode.IsMark(r)) {
			return i
		}
		i += size
	}
	return len(s)
}

// isCommon settles English and Russian text without a search of Unicode's tables.
func isCommon(r rune) bool { return r < '\u00ad' || 'Ѐ' <= r && r <= 'џ' }

// jsonEscape matches each escape of encoding/json that may stand for a character that acts. It takes
// an escaped backslash too, so that the second of the two is never read as the start of another.
var jsonEscape = regexp.MustCompile(`\\(?:u[0-9a-f]{4}|[\\bfr])`)

// JSON is Text for every string in the output of encoding/json.
func JSON(encoded []byte) []byte {
	return []byte(Text(jsonEscape.ReplaceAllStringFunc(string(encoded), func(escape string) string {
		if r, _, _, err := strconv.UnquoteChar(escape, '"'); err == nil && Acts(r) {
			return Text(string(r))
		}
		return escape
	})))
}
