package word

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	// stressMark is the accent of "бо́льшая", which nobody types in a search.
	stressMark = '\u0301'
	// breve turns и into й. It is the one accent that Bare keeps.
	breve = '\u0306'
)

// commonFolded holds the folded form of each English or Russian letter and each
// digit. Every character of a site and of a whole history is looked up, and this
// settles nearly all of them without a search of Unicode's tables.
var commonFolded = func() (table ['ё' + 1]rune) {
	for _, r := range "0123456789abcdefghijklmnopqrstuvwxyzабвгдежзийклмнопрстуфхцчшщъыьэюя" {
		table[r], table[unicode.ToUpper(r)] = r, r
	}
	table['ё'], table['Ё'] = 'е', 'е'
	return table
}()

// FoldCommon folds r if it is an English or Russian letter or a digit, and
// reports whether it is. Fold and Bare both agree with it.
func FoldCommon(r rune) (folded rune, common bool) {
	if uint32(r) >= uint32(len(commonFolded)) {
		return 0, false
	}
	return commonFolded[r], commonFolded[r] != 0
}

// Fold makes a letter the same whatever its case, and ё the same as е. For a
// stress mark it returns -1, which tells strings.Map to drop the character.
func Fold(r rune) rune {
	if folded, common := FoldCommon(r); common {
		return folded
	}
	if r == stressMark {
		return -1
	}
	return unicode.ToLower(r)
}

// Bare goes further than Fold, for words typed on any keyboard: it drops every
// accent and soft hyphen too. The letter й stays a letter of its own.
func Bare(word string) string {
	var last rune
	return norm.NFC.String(strings.Map(func(r rune) rune {
		shortI := last == 'и' && r == breve
		last = r
		switch {
		case r == 'ς':
			return 'σ'
		case r == SoftHyphen, unicode.IsMark(r) && !shortI:
			return -1
		}
		return r
	}, norm.NFD.String(strings.ToLower(word))))
}
