package search

import "strings"

const (
	// signs are what operators are made of. Quotation marks, commas and round
	// brackets are left out, because prose puts them around an operator.
	signs = `!#$%&*+-./:<=>?@[\]^_{|}~`
	// prefixes are the signs that make another name of a word: -out, .env, $HOME, @media.
	prefixes = `-.$@#:%!\_<`
	// maxSignLength lets in ">>>=" and "[...]", and keeps out the rules of a drawn table.
	maxSignLength = 5
)

var isSign = func() (table [256]bool) {
	for _, c := range []byte(signs) {
		table[c] = true
	}
	return table
}()

// signsAt measures the run of signs that text opens with.
func signsAt(text string) int {
	size := 0
	for size < len(text) && isSign[text[size]] {
		size++
	}
	return size
}

// readSigns divides a run of signs into a word of its own, such as "=>", and the
// prefix of the name that rest opens with, such as "--". Either may be empty.
func readSigns(run string, afterName bool, rest string) (sign, prefix string) {
	last := run[len(run)-1:]
	if rest != "" && isASCIILetter(rest[0]) && strings.Contains(prefixes, last) {
		before := strings.TrimRight(run, last)
		if tail := run[len(before):]; (tail == last || tail == "--") && (before != "" || !afterName) {
			// One sign and a prefix may as well be an operator, as in "a?.b" and "<-done".
			if prefix = tail; len(before) != 1 {
				run = before
			}
		}
	}
	// The stop in "Use =>." belongs to the sentence, but that of "?." does not.
	if n := len(run); n > 1 && (run[n-1] == '.' || run[n-1] == ':') && strings.IndexByte(".:?", run[n-2]) < 0 {
		run = run[:n-1]
	}
	// One sign that touches a word is punctuation.
	if len(run) > maxSignLength || len(run) == 1 && (afterName || opensWithLetter(rest)) {
		return "", prefix
	}
	return run, prefix
}

// suffixAt returns the signs that are part of the word before text, as in C++ and C#.
func suffixAt(text string) string {
	switch {
	case strings.HasPrefix(text, "++"):
		return "++"
	case strings.HasPrefix(text, "#") && !opensWithLetter(text[1:]):
		return "#"
	}
	return ""
}

// isASCIILetter counts digits too, for "-9" and "$1".
func isASCIILetter(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9'
}
