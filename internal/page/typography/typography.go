// Package typography turns what a keyboard types into what a printer would set:
// «ёлочки», dashes and no-break spaces in Russian, curly quotes in English.
// Whatever looks like a flag, a URL or code keeps its characters.
package typography

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// Marked-up text is set as one run, with these bytes standing for the markup.
// They come out in the order they went in.
const (
	// Tag stands for markup with no text, which the rules look through.
	Tag = '\x01'
	// Word stands for text that must not change, such as code.
	Word = '\x02'
)

const noBreakSpace = "\u00a0"

// Set returns plain text in the typography of a language. Text in a language
// with no rules here comes back unchanged.
func Set(lang, text string) string { return string(Append(nil, lang, []byte(text))) }

// Append sets one paragraph and appends it to dst, which must be empty.
func Append(dst []byte, lang string, text []byte) []byte {
	if lang != "ru" && lang != "en" {
		return append(dst, text...)
	}
	s := setter{russian: lang == "ru", in: text, out: dst}
	special := &specialInEnglish
	if s.russian {
		special = &specialInRussian
	}
	for s.at < len(text) {
		start := s.at
		for s.at < len(text) && !special[text[s.at]] {
			s.at++
		}
		s.out = append(s.out, text[start:s.at]...)
		if s.at < len(text) {
			s.step()
		}
	}
	return s.out
}

// These hold the bytes at which a rule may apply; 0xC2 begins « and ». Only Russian has rules for spaces.
var specialInEnglish, specialInRussian = byteSet("\"'-.:\xc2"), byteSet("\"'-.:\xc2 \n")

func byteSet(members string) (set [256]bool) {
	for _, c := range []byte(members) {
		set[c] = true
	}
	return set
}

type setter struct {
	russian bool
	in, out []byte
	at      int
	// depth is how many double quotation marks are open.
	depth int
	// single says that an English single quotation mark is open.
	single bool
}

func (s *setter) step() {
	rest := s.in[s.at:]
	switch c := rest[0]; {
	case c == ' ' || c == '\n':
		if s.binds() {
			s.put(noBreakSpace, 1)
		} else {
			s.keep(1)
		}
	case c == '"' || c == '\'':
		s.quotationMark(c)
	case c == '-':
		s.hyphens()
	case c == '.':
		s.dots()
	case bytes.HasPrefix(rest, []byte("://")):
		s.keep(addressLength(rest))
	case bytes.HasPrefix(rest, []byte("«")):
		s.depth++
		s.keep(len("«"))
	case bytes.HasPrefix(rest, []byte("»")):
		s.depth = max(0, s.depth-1)
		s.keep(len("»"))
	default:
		s.keep(1)
	}
}

// put writes text in place of the next n bytes.
func (s *setter) put(text string, n int) {
	s.out = append(s.out, text...)
	s.at += n
}

func (s *setter) keep(n int) {
	s.out = append(s.out, s.in[s.at:s.at+n]...)
	s.at += n
}

// before returns the last character set, or a space at the start.
func (s *setter) before() rune { return lastRune(s.out) }

// after returns the character that follows the next n bytes, or a space.
func (s *setter) after(n int) rune { return firstRune(s.in[s.at+n:]) }

func lastRune(text []byte) rune {
	if text = bytes.TrimRight(text, string(Tag)); len(text) == 0 {
		return ' '
	}
	r, _ := utf8.DecodeLastRune(text)
	return r
}

func firstRune(text []byte) rune {
	if text = bytes.TrimLeft(text, string(Tag)); len(text) == 0 {
		return ' '
	}
	r, _ := utf8.DecodeRune(text)
	return r
}

// run counts how many times the next byte repeats.
func (s *setter) run() int {
	n := 1
	for s.at+n < len(s.in) && s.in[s.at+n] == s.in[s.at] {
		n++
	}
	return n
}

func (s *setter) dots() {
	n := s.run()
	// "./..." and "1...5" are code.
	before, after := s.before(), s.after(n)
	if n == 3 && before != '/' && after != '/' && (!isWord(before) || !isWord(after) || isCyrillic(before)) {
		s.put("…", n)
	} else {
		s.keep(n)
	}
}

func (s *setter) hyphens() {
	n := s.run()
	before, after := s.before(), s.after(n)
	spaced := unicode.IsSpace(before) && unicode.IsSpace(after)
	switch {
	case n == 3 && (spaced || unicode.IsLetter(before) && unicode.IsLetter(after)),
		n < 3 && spaced && s.russian && s.amongRussianWords(n):
		if s.russian && bytes.HasSuffix(s.out, []byte(" ")) {
			s.out = append(s.out[:len(s.out)-1], noBreakSpace...)
		}
		s.put("—", n)
	default:
		s.keep(n)
	}
}

// addressLength measures a URL from its "://", without the punctuation of the
// sentence after it.
func addressLength(text []byte) int {
	endsAddress := func(r rune) bool { return unicode.IsSpace(r) || r == '"' || r == '»' || r == Tag }
	if end := bytes.IndexFunc(text, endsAddress); end >= 0 {
		text = text[:end]
	}
	return len(bytes.TrimRight(text, "'.,;!?)"))
}

func isWord(r rune) bool     { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == Word }
func isCyrillic(r rune) bool { return r >= 'Ѐ' && r <= 'ӿ' }
