package search

import (
	"strings"
	"unicode/utf8"

	"letopis/internal/text/word"
)

// maxWordBytes lets in a SHA-256 in hex, or 64 Russian letters, and keeps out
// a line of base64.
const maxWordBytes = 128

// A kind tells the words that a reader would count from the further keys that they are found by.
type kind int

const (
	plain kind = iota
	// extra is a hump, a joined name, a name with its sign, or a sign on its own.
	extra
)

// A splitter finds the words that a text is indexed under. templates/js/search-words.js
// does the same to a query and to a snippet, and a test keeps the two in step.
//
//	aws_s3_bucket   aws, s3, bucket, aws_s3_bucket
//	NoSuchKey       nosuchkey, no, such, key
//	--dry-run       dry, run, dry-run, --dry-run
//	C++             c++, ++
//	a => b          a, =>, b
type splitter struct {
	// name is the folded run of words joined by "_" or "-" that is being read, after its sign.
	name []byte
	// humps are the places in name where the current word has a capital after a
	// small letter.
	humps []int
	// found must not keep the word.
	found func(word []byte, k kind)
}

// split calls found with each folded word.
func (s *splitter) split(text string, found func(word []byte, k kind)) {
	s.found = found
	prefix, nameEnd := "", -1
	for at := 0; at < len(text); {
		if text[at] == ' ' {
			at++
		} else if size := signsAt(text[at:]); size > 0 {
			var sign string
			sign, prefix = readSigns(text[at:at+size], at == nameEnd, text[at+size:])
			s.name = append(s.name[:0], sign...)
			s.give(s.name, extra)
			at += size
		} else if size := s.readName(text[at:], prefix); size > 0 {
			at += size
			prefix, nameEnd = "", at
		} else {
			_, size := utf8.DecodeRuneInString(text[at:])
			at += size
		}
	}
}

// readName gives the words of the name that text opens with, and returns its size.
func (s *splitter) readName(text, prefix string) int {
	s.name = append(s.name[:0], prefix...)
	at, parts := 0, 0
	for {
		start := len(s.name)
		size := s.readWord(text[at:])
		if size == 0 {
			return 0
		}
		at, parts = at+size, parts+1
		if at == len(text) || !isSign[text[at]] {
			s.giveWord(start)
			break
		}
		if suffix := suffixAt(text[at:]); suffix != "" {
			s.name, s.humps = append(s.name, suffix...), s.humps[:0]
		}
		s.giveWord(start)
		if text[at] != '_' && text[at] != '-' || !opensWithLetter(text[at+1:]) {
			break
		}
		s.name = append(s.name, text[at])
		at++
	}
	if parts > 1 {
		s.give(s.name[len(prefix):], extra)
	}
	if prefix != "" {
		s.give(s.name, extra)
	}
	return at
}

func (s *splitter) give(word []byte, k kind) {
	if len(word) > 0 && len(word) <= maxWordBytes {
		s.found(word, k)
	}
}

func (s *splitter) giveWord(start int) {
	s.give(s.name[start:], plain)
	if len(s.humps) > 0 {
		for _, end := range append(s.humps, len(s.name)) {
			s.give(s.name[start:end], extra)
			start = end
		}
	}
}

// readWord folds the run of letters that text opens with onto name, and returns
// its size in text. A run in an unspaced script stays whole.
func (s *splitter) readWord(text string) int {
	name, start, size := s.name, len(s.name), len(text)
	s.humps = s.humps[:0]
	unusual, afterSmall := false, false
	for i, r := range text {
		folded, common := word.FoldCommon(r)
		if !common {
			if r < utf8.RuneSelf || !isLetter(r) {
				size = i
				break
			}
			unusual = true
		}
		if afterSmall && 'A' <= r && r <= 'Z' {
			s.humps = append(s.humps, len(name))
		}
		afterSmall = 'a' <= r && r <= 'z'
		name = utf8.AppendRune(name, folded)
	}
	if unusual {
		name, s.humps = append(name[:start], word.Bare(text[:size])...), s.humps[:0]
	}
	s.name = name
	return size
}

func isLetter(r rune) bool { return word.IsLetter(r) || r == word.SoftHyphen }

func opensWithLetter(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return isLetter(r)
}

// titleKey is the key of a whole title: its words, each with a space after it. A
// space sorts before all else, so the key stands right after the title's first word.
func (s *splitter) titleKey(title string) []byte {
	var key []byte
	s.split(title, func(word []byte, k kind) {
		if k == plain {
			key = append(append(key, word...), ' ')
		}
	})
	return key
}

func isTitleKey(key string) bool { return strings.HasSuffix(key, " ") }
