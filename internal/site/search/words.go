package search

import (
	"unicode/utf8"

	"letopis/internal/text/word"
)

// maxWordBytes lets in a SHA-256 in hex, or 64 Russian letters, and keeps out
// a line of base64.
const maxWordBytes = 128

// A splitter finds the words that a text is indexed under, which include the
// parts of names. templates/js/search-words.js does the same to a query and to a
// snippet, and a browser test keeps the two in step.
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

// readWord folds the run of letters that text opens with onto name, and returns
// its size in text. A run in an unspaced script stays whole.
func (s *splitter) readWord(text string) int {
	start, size := len(s.name), len(text)
	s.humps = s.humps[:0]
	unusual, afterSmall := false, false
	for i, r := range text {
		folded, common := word.FoldCommon(r)
		if !common {
			if r < utf8.RuneSelf || !word.IsLetter(r) && r != word.SoftHyphen {
				size = i
				break
			}
			unusual = true
		}
		if afterSmall && 'A' <= r && r <= 'Z' {
			s.humps = append(s.humps, len(s.name))
		}
		afterSmall = 'a' <= r && r <= 'z'
		s.name = utf8.AppendRune(s.name, folded)
	}
	if unusual {
		s.name, s.humps = append(s.name[:start], word.Bare(text[:size])...), s.humps[:0]
	}
	return size
}

// Words returns the words that a text is found by, in order.
func Words(text string) []string {
	var words []string
	new(splitter).split(text, func(word []byte) { words = append(words, string(word)) })
	return words
}
