package word

import (
	"iter"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// Parts yields where each part of each word starts and ends. A part is a run of
// letters, so "max_retries" has two. In an unspaced script each letter is a part.
func Parts(text string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		start, single := -1, false
		for i, r := range text {
			letter := IsLetter(r)
			if start >= 0 && (!letter || single || Unspaced(r)) {
				if !yield(start, i) {
					return
				}
				start = -1
			}
			if letter && start < 0 && !Invisible(r) {
				start, single = i, Unspaced(r)
			}
		}
		if start >= 0 {
			yield(start, len(text))
		}
	}
}

// FoldedParts lists the parts of the words of text, folded. Two texts that differ
// only in case, punctuation and hyphenation give the same list.
func FoldedParts(text string) []string {
	var parts []string
	text = withoutHyphenation(text)
	for start, end := range Parts(text) {
		parts = append(parts, strings.Map(Fold, text[start:end]))
	}
	return parts
}

// Segments cuts text into words, runs of spaces and single other characters,
// which together spell it. It is for showing a text in pieces, so it follows
// Unicode's rules (UAX #29), which keep an emoji or "example.org" in one piece.
func Segments(text string) []string {
	var segments []string
	for state := -1; text != ""; {
		var segment string
		if n := plainSegment(text); n > 0 {
			segment, text, state = text[:n], text[n:], -1
		} else {
			segment, text, state = uniseg.FirstWordInString(text, state)
		}
		segments = append(segments, segment)
	}
	return segments
}

// plainSegment measures a Latin word before a space, or a space before a Latin word, and is zero for any
// other start. Those are most of an English text, and Unicode's rules take far longer to say the same.
func plainSegment(text string) int {
	isLatin := func(i int) bool { return i < len(text) && 'a' <= text[i]|0x20 && text[i]|0x20 <= 'z' }
	if text[0] == ' ' && isLatin(1) {
		return 1
	}
	n := 0
	for isLatin(n) {
		n++
	}
	if n < len(text) && text[n] != ' ' {
		return 0
	}
	return n
}

// charactersPerWord is about the length of a word of Chinese or Japanese.
const charactersPerWord = 2

// Count estimates how long a text is to read, in words.
func Count(text string) int {
	characters := 0
	for _, r := range text {
		if r >= firstUnspaced && unicode.In(r, chineseAndJapanese...) {
			characters++
		}
	}
	return len(strings.Fields(text)) + characters/charactersPerWord
}
