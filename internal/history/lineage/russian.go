package lineage

import "slices"

// minRussianStem letters are left of a word, however much of it looks like an ending.
const minRussianStem = 3

// russianEndings are the endings of cases and of the infinitive that hold a
// consonant, less their last vowel: "-ами" is "ам", "-ого" is "ог".
var russianEndings = []string{"ам", "ям", "ом", "ем", "ым", "им", "ах", "ях", "ых", "их", "ов", "ев", "ог", "ег", "ат", "ят", "ит", "ет"}

// russianStem takes the ending off a folded word, which cutting it to stemLength
// does not do for a short one: "ключ" and "ключей", "новый" and "новых". It may
// take too much, so long as it takes the same from each form.
func russianStem(word []rune) []rune {
	for n := len(word); n > minRussianStem; n = len(word) {
		switch {
		case slices.Contains(russianVowels, word[n-1]):
			word = word[:n-1]
		case n-2 >= minRussianStem && slices.Contains(russianEndings, string(word[n-2:])):
			word = word[:n-2]
		default:
			return word
		}
	}
	return word
}

var russianVowels = []rune("аеиоуыэюяйь")

// isRussianFiller reports whether a stem is that of a conjunction, a preposition,
// a pronoun or a modal: a word that says nothing, yet is not short.
func isRussianFiller(stem string) bool {
	switch stem {
	case "есл", "чтоб", "что", "как", "это", "эти", "эта", "этот", "для", "или", "при", "его", "она", "они", "так", "такж",
		"тож", "уже", "еще", "все", "ваш", "вам", "вас", "сво", "когд", "тольк", "котор", "мож", "можн", "нужн", "буд", "был":
		return true
	}
	return false
}
