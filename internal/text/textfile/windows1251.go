package textfile

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

const (
	// commonLetters make up some 70% of Russian text, and under a third of
	// what KOI8-R, CP866 or a Western encoding gives when read as Windows-1251.
	commonLetters = "оеаинтсрвл"
	// minLetters is the shortest text whose letters can be judged by their share.
	minLetters = 8
	// signs are what Russian text has beside its letters and ASCII.
	signs = "Ёё«»„“”‘’—–…№§©®™°±•·€\u00a0\u00ad"
)

// fromWindows1251 decodes text, and reports whether the result reads as Russian:
// it has no stray signs, and two in five of its letters are common ones within words.
func fromWindows1251(text string) (string, bool) {
	decoded, _ := charmap.Windows1251.NewDecoder().String(text) // every byte has a character
	letters, common, inWord := 0, 0, false
	for _, c := range decoded {
		isLetter := c >= 'А' && c <= 'я'
		switch {
		case isLetter:
			if letters++; inWord && strings.ContainsRune(commonLetters, c) {
				common++
			}
		case c >= utf8.RuneSelf && !strings.ContainsRune(signs, c):
			return "", false
		}
		inWord = isLetter
	}
	return decoded, letters >= minLetters && 5*common >= 2*letters
}
