package search

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// maxWordBytes lets in a SHA-256 in hex, or 64 Russian letters, and keeps out
// a line of base64.
const maxWordBytes = 128

const softHyphen = '\u00ad'

// A splitter finds the words of a text. templates/js/search-words.js does the
// same to a query and to a snippet, and a browser test keeps the two in step.
type splitter struct {
	// name is the folded run of words joined by "_" or "-" that is being read.
	name []byte
	// humps are the places in name where the current word has a capital after a
	// small letter.
	humps []int
}

// split calls found with each folded word. Of a name such as "aws_s3_bucket" or
// "NoSuchKey" it gives both the parts and the whole. found must not keep word.
func (s *splitter) split(text string, found func(word []byte)) {
	for at := 0; at < len(text); {
		s.name = s.name[:0]
		parts := 0
		for {
			start := len(s.name)
			size := s.readWord(text[at:])
			if size == 0 {
				s.name = s.name[:max(0, start-1)] // without the joiner that led nowhere
				break
			}
			s.giveWord(start, found)
			parts++
			if at += size; at == len(text) || text[at] != '_' && text[at] != '-' {
				break
			}
			s.name = append(s.name, text[at])
			at++
		}
		if parts > 1 {
			give(s.name, found)
		}
		_, size := utf8.DecodeRuneInString(text[at:])
		at += size
	}
}

func give(word []byte, found func([]byte)) {
	if len(word) > 0 && len(word) <= maxWordBytes {
		found(word)
	}
}

func (s *splitter) giveWord(start int, found func([]byte)) {
	give(s.name[start:], found)
	if len(s.humps) > 0 {
		for _, end := range append(s.humps, len(s.name)) {
			give(s.name[start:end], found)
			start = end
		}
	}
}

// readWord folds the word that text opens with onto name, and returns its size
// in text. Nearly every word is plain English or Russian, and needs no table.
func (s *splitter) readWord(text string) int {
	start, size := len(s.name), len(text)
	s.humps = s.humps[:0]
	unusual, afterSmall := false, false
word:
	for i, r := range text {
		small := 'a' <= r && r <= 'z'
		switch {
		case small, 'а' <= r && r <= 'я', '0' <= r && r <= '9':
		case 'A' <= r && r <= 'Z':
			if afterSmall {
				s.humps = append(s.humps, len(s.name))
			}
			r += 'a' - 'A'
		case r < utf8.RuneSelf:
			size = i
			break word
		case 'А' <= r && r <= 'Я':
			r += 'а' - 'А'
		case r == 'ё' || r == 'Ё':
			r = 'е'
		case r == softHyphen || unicode.In(r, unicode.L, unicode.N, unicode.M):
			unusual = true
		default:
			size = i
			break word
		}
		afterSmall = small
		s.name = utf8.AppendRune(s.name, r)
	}
	if unusual {
		s.name, s.humps = append(s.name[:start], fold(text[:size])...), s.humps[:0]
	}
	return size
}

// fold drops case, accents and stress marks, so that ё is е; й stays a letter.
func fold(word string) string {
	var last rune
	return norm.NFC.String(strings.Map(func(r rune) rune {
		shortI := last == 'и' && r == '\u0306'
		last = r
		switch {
		case r == 'ς':
			return 'σ'
		case r == softHyphen, unicode.Is(unicode.M, r) && !shortI:
			return -1
		}
		return r
	}, norm.NFD.String(strings.ToLower(word))))
}

// Words returns the words that a text is found by, in order.
func Words(text string) []string {
	var words []string
	new(splitter).split(text, func(word []byte) { words = append(words, string(word)) })
	return words
}
