package search

import (
	"slices"
	"unicode"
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
	files, lastIn := make([][]byte, n), make([][]rune, n)
	last := ""
	for _, e := range entries {
		start := startOf(e.word)
		if start == "" || start == last {
			continue
		}
		last = start
		l := []rune(start)
		for _, i := range []int{fileOf(l[0], l[1], n), fileOf(l[0], l[2], n), fileOf(l[1], l[2], n)} {
			common := 0
			for common < min(len(l), len(lastIn[i])) && l[common] == lastIn[i][common] {
				common++
			}
			// Two of its pairs may lead to one file.
			if common < len(l) {
				files[i], lastIn[i] = append(append(files[i], '0'+byte(common)), string(l[common:])...), l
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

// startOf returns a word's first letters, or "" if no slip is corrected to this word.
func startOf(word string) string {
	letters := 0
	for i, r := range word {
		if letters == startLength {
			return word[:i]
		}
		if letters++; !unicode.IsLetter(r) {
			return ""
		}
	}
	if letters < minCorrected {
		return ""
	}
	return word
}
