package typography

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxLiteral bounds the search for the end of a string in code, which keeps a
// paragraph full of unclosed marks linear.
const maxLiteral = 200

func (s *setter) quotationMark(mark byte) {
	before, after := s.before(), s.after(1)
	atStart := unicode.IsSpace(before) || strings.ContainsRune("([{«„‘—–-/", before) || before == '“' && !s.russian
	opens := atStart && !unicode.IsSpace(after)
	if n := s.literal(mark, opens); n > 0 {
		s.keep(n)
		return
	}
	switch {
	case mark == '\'':
		s.singleMark(before, after, opens)
	case opens || s.depth == 0 && isWord(after) && (before == Word || !isWord(before)):
		s.put(s.pair()[0], 1)
		s.depth++
	case s.depth > 0:
		s.depth--
		s.put(s.pair()[1], 1)
	default: // inches, or a mark that closes nothing
		s.keep(1)
	}
}

// pair returns the opening and closing marks for the present depth.
func (s *setter) pair() [2]string {
	switch {
	case !s.russian:
		return [2]string{"“", "”"}
	case s.depth%2 == 0:
		return [2]string{"«", "»"}
	}
	return [2]string{"„", "“"}
}

func (s *setter) singleMark(before, after rune, opens bool) {
	switch {
	case isWord(before) && unicode.IsLetter(after):
		s.put("’", 1)
	case s.russian:
		s.keep(1)
	case opens && !decade(s.in[s.at+1:]):
		s.single = true
		s.put("‘", 1)
	case opens || s.single || !unicode.IsDigit(before) && !unicode.IsSpace(before):
		s.single = false
		s.put("’", 1)
	default: // feet or minutes
		s.keep(1)
	}
}

// decade reports whether text starts as "90s" does.
func decade(text []byte) bool {
	return len(text) >= 3 && unicode.IsDigit(rune(text[0])) && text[1] == '0' && text[2] == 's'
}

// literal returns the length of the string of code that starts here, or zero:
// name="x", web["a"], f("x"), {"a":"b"}, -var 'a=b', "".
func (s *setter) literal(mark byte, opens bool) int {
	rest := s.in[s.at:min(len(s.in), s.at+maxLiteral)]
	n := bytes.IndexByte(rest[1:], mark) + 2
	if n < 2 || s.depth > 0 && mark == '"' && !isWord(s.after(1)) {
		return 0
	}
	before, size := utf8.DecodeLastRune(s.out)
	earlier := lastRune(s.out[:len(s.out)-size])
	switch {
	case before == '=', before == '{', before == ' ' && earlier == '=',
		(before == '[' || before == '(') && earlier < utf8.RuneSelf && isWord(earlier),
		(before == ':' || before == ',') && earlier == rune(mark),
		opens && n == 2 && !isWord(s.after(n)),
		before == ' ' && bytes.HasPrefix(lastField(s.out[:len(s.out)-size]), []byte("-")) &&
			isWord(earlier) && bytes.ContainsRune(rest[:n], '='):
		return n
	}
	return 0
}

// lastField returns what follows the last space in the end of text.
func lastField(text []byte) []byte {
	text = text[max(0, len(text)-maxLiteral):]
	if i := bytes.LastIndexFunc(text, unicode.IsSpace); i >= 0 {
		_, size := utf8.DecodeRune(text[i:])
		return text[i+size:]
	}
	return text
}
