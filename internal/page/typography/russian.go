package typography

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// bindsToNext reports whether a word of one or two letters, in lower case,
// should not end a line.
func bindsToNext(first, second rune) bool {
	if second == 0 {
		return strings.ContainsRune("авикосуя№§", first)
	}
	switch [2]rune{first, second} {
	case [2]rune{'в', 'о'}, [2]rune{'д', 'о'}, [2]rune{'з', 'а'}, [2]rune{'и', 'з'}, [2]rune{'к', 'о'},
		[2]rune{'н', 'а'}, [2]rune{'н', 'е'}, [2]rune{'н', 'и'}, [2]rune{'н', 'о'}, [2]rune{'о', 'б'},
		[2]rune{'о', 'т'}, [2]rune{'п', 'о'}, [2]rune{'с', 'о'}, [2]rune{'т', '.'}:
		return true
	}
	return false
}

// particles should not begin a line.
var particles = [][]byte{[]byte("же"), []byte("ли"), []byte("бы")}

// binds reports whether the space that comes next should not break.
func (s *setter) binds() bool {
	next := bytes.TrimLeft(s.in[s.at+1:], string(Tag))
	after := firstRune(next)
	if unicode.IsSpace(after) || len(s.out) == 0 {
		return false
	}
	if after == '—' {
		return true
	}
	if after == 'ж' || after == 'л' || after == 'б' {
		for _, particle := range particles {
			if rest, ok := bytes.CutPrefix(next, particle); ok && !isWord(firstRune(rest)) && firstRune(rest) != '-' {
				return true
			}
		}
	}
	// The last three characters, nearest first.
	last := [3]rune{' ', ' ', ' '}
	text := s.out
	for i := range last {
		if text = bytes.TrimRight(text, string(Tag)); len(text) > 0 {
			r, size := utf8.DecodeLastRune(text)
			last[i], text = r, text[:len(text)-size]
		}
	}
	switch {
	case last[0] >= '0' && last[0] <= '9':
		return isCyrillic(after) && isNumber(lastField(s.out)) && !startsShortWord(next)
	case startsWord(last[1]):
		return bindsToNext(unicode.ToLower(last[0]), 0)
	case startsWord(last[2]):
		return bindsToNext(unicode.ToLower(last[1]), unicode.ToLower(last[0]))
	}
	return false
}

// startsWord reports whether a word may begin after r; in "из-за" none does.
func startsWord(r rune) bool {
	return !isCyrillic(r) && (unicode.IsSpace(r) || strings.ContainsRune("(«„[", r))
}

func isNumber(field []byte) bool {
	return len(bytes.Trim(field, "0123456789,.(«"+string(Tag))) == 0
}

// startsShortWord keeps "в 2024 и в 2025" from becoming one unbreakable chain.
func startsShortWord(text []byte) bool {
	first, size := utf8.DecodeRune(text)
	return firstRune(text[size:]) == ' ' && bindsToNext(first, 0)
}

// amongRussianWords tells a dash typed as the next n hyphens from the minus in
// "5 - 3" and the separator in "git checkout -- file".
func (s *setter) amongRussianWords(n int) bool {
	// A few words' worth is enough to pass over punctuation and markup.
	const reach = 24
	notLetter := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	left := bytes.TrimRightFunc(s.out[max(0, len(s.out)-reach):], notLetter)
	right := bytes.TrimLeftFunc(s.in[s.at+n:min(len(s.in), s.at+n+reach)], notLetter)
	return isCyrillic(lastRune(left)) || isCyrillic(firstRune(right))
}
