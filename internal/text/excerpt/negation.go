package excerpt

import (
	"slices"
	"strings"

	"letopis/internal/text/document"
)

var negations = strings.Fields(`not no never none nothing nobody nowhere neither nor cannot without hardly scarcely
	dont doesnt didnt cant wont isnt arent wasnt werent shouldnt wouldnt couldnt hasnt havent
	не ни нет нельзя никогда никак нигде никуда никто ничто ничего никого никому ничем ничуть
	никакой никакая никакое никакие никаких никакого нечего некогда негде незачем невозможно без безо вряд едва`)

// negationsIn returns the negations in a cut that belong to a sentence of which
// the reader sees a part.
func (d *index) negationsIn(cut document.Range) []string {
	l := d.written
	first, end := l.at(cut.Start), l.at(cut.End)
	head, tail := first, end
	for head < end && !d.sentenceBreak(head) {
		head++
	}
	for tail > head && !d.sentenceBreak(tail) {
		tail--
	}
	return append(d.negationsAmong(tokenRange{first, head}), d.negationsAmong(tokenRange{tail, end})...)
}

// negationsAmong returns the negations in a stretch of tokens.
func (d *index) negationsAmong(s tokenRange) []string {
	l := d.written
	var found []string
	for i := s.Start; i < s.End; i++ {
		if word := strings.ToLower(l.key(i)); slices.Contains(negations, word) || strings.HasSuffix(word, "n't") {
			found = append(found, d.Text[l.tokens[i].start:l.tokens[i].end])
		}
	}
	return found
}
