package search

import (
	"slices"
	"unicode/utf8"

	"letopis/internal/text/word"
)

// The shards are in alphabetical order, so a slip in a word's first letters hides
// which shard has the word. The browser then asks how the site's words start. After
// any slip, two of a word's first three letters are still among the first three typed:
// «прмоис» and «рпомис» both keep the п and р of «промис». So a start is filed under
// each of its three pairs, and three files hold all that a typed word may be a slip of.
const (
	// startLength is enough letters to lead to one shard, and to few wrong ones.
	startLength = 6
	// shardsPerStartFile keeps a file of starts about as light as a shard.
	shardsPerStartFile = 6
	// minCorrected is the shortest word that a slip is corrected to.
	minCorrected = 4
)

// startsOf deals the starts of sorted words into n files. A file is one JSON string, in which a digit
// before each start says how many letters it has in common with the one before: "0план4ы2юс".
func startsOf(entries []entry, n int) [][]byte {
	files, lastIn := make([][]byte, n), make([]start, n)
	var last start
	for _, e := range entries {
		s := startOf(e.word)
		if s[minCorrected-1] == 0 || s == last {
			continue
		}
		last = s
		for _, i := range [...]int{fileOf(s[0], s[1], n), fileOf(s[0], s[2], n), fileOf(s[1], s[2], n)} {
			// Two of its pairs may lead to one file.
			if s != lastIn[i] {
				files[i], lastIn[i] = s.appendAfter(files[i], lastIn[i]), s
			}
		}
	}
	for i, file := range files {
		files[i] = slices.Concat([]byte(`"`), file, []byte(`"`))
	}
	return files
}

// fileOf gives the same one of n files to two letters in either order.
func fileOf(a, b rune, n int) int { return (int(min(a, b))*37 + int(max(a, b))) % n }

// A start is a word's first letters. After a shorter word the rest of it is 0.
type start [startLength]rune

// startOf returns an empty start for a word that opens with anything but letters.
func startOf(text string) (s start) {
	n := 0
	for _, r := range text {
		if n == startLength {
			break
		}
		if !word.IsLetter(r) || '0' <= r && r <= '9' {
			return start{}
		}
		s[n], n = r, n+1
	}
	return s
}

// appendAfter writes a start as it differs from the one before.
func (s start) appendAfter(file []byte, before start) []byte {
	common := 0
	for s[common] == before[common] {
		common++
	}
	file = append(file, '0'+byte(common))
	for _, r := range s[common:] {
		if r != 0 {
			file = utf8.AppendRune(file, r)
		}
	}
	return file
}
