package lineage

import (
	"cmp"
	"iter"
	"slices"

	"letopis/internal/text/word"
)

const (
	// A stem is at most the first stemLength letters of a word, so that "request" and
	// "requests" are the same term in any language that inflects by endings.
	stemLength = 5
	// unspacedWeight is the weight of one character of an unspaced script.
	unspacedWeight = 2
)

// A term is a hash of a stem, or of a bigram: two adjacent stems.
type term uint32

// A bag is a multiset of terms, in which each occurrence of a term adds its weight.
type bag struct {
	entries []bagEntry // in the order of their terms
	total   int
}

type bagEntry struct {
	term   term
	weight int32
}

// An occurrence holds a term in its high half and a weight in its low one, since plain
// numbers are the quickest to sort.
type occurrence uint64

func occur(t term, weight int) occurrence { return occurrence(t)<<32 | occurrence(weight) }

func (o occurrence) term() term    { return term(o >> 32) }
func (o occurrence) weight() int32 { return int32(o) }

func newBag(occurrences []occurrence) bag {
	slices.Sort(occurrences)
	b := bag{entries: make([]bagEntry, 0, len(occurrences))}
	for _, o := range occurrences {
		e := bagEntry{o.term(), o.weight()}
		if last := len(b.entries) - 1; last >= 0 && b.entries[last].term == e.term {
			b.entries[last].weight += e.weight
		} else {
			b.entries = append(b.entries, e)
		}
		b.total += int(e.weight)
	}
	return b
}

func (b bag) weight(t term) int {
	byTerm := func(e bagEntry, t term) int { return cmp.Compare(e.term, t) }
	if i, ok := slices.BinarySearchFunc(b.entries, t, byTerm); ok {
		return int(b.entries[i].weight)
	}
	return 0
}

// common yields the intersection of two bags.
func (b bag) common(other bag) iter.Seq[bagEntry] {
	return func(yield func(bagEntry) bool) {
		for x, y := b.entries, other.entries; len(x) > 0 && len(y) > 0; {
			switch {
			case x[0].term < y[0].term:
				x = x[1:]
			case x[0].term > y[0].term:
				y = y[1:]
			case !yield(bagEntry{x[0].term, min(x[0].weight, y[0].weight)}):
				return
			default:
				x, y = x[1:], y[1:]
			}
		}
	}
}

// shared is the weight of the intersection of two bags.
func (b bag) shared(other bag) int {
	sum := 0
	for e := range b.common(other) {
		sum += int(e.weight)
	}
	return sum
}

// dice is the Dice coefficient: the share of two bags that they have in common, from 0 to 1.
func (b bag) dice(other bag) float64 { return ratio(2*b.shared(other), b.total+other.total) }

func ratio(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

// terms are a text's stems and bigrams. A stem's weight is its length, because in any
// language the short words say least. Unlike an edit distance, comparing two bags takes
// linear time.
type terms struct {
	stems, bigrams bag
	count          int // of words
}

func newTerms(text string) *terms {
	// There is room for an ordinary paragraph, so that these stay on the stack.
	stems, bigrams := make([]occurrence, 0, 128), make([]occurrence, 0, 128)
	var previous term
	for start, end := range word.Parts(text) {
		stem, weight := stemOf(text[start:end])
		if stems = append(stems, occur(stem, weight)); len(stems) > 1 {
			bigrams = append(bigrams, occur(previous*fnvPrime*fnvPrime+stem, 1))
		}
		previous = stem
	}
	return &terms{newBag(stems), newBag(bigrams), len(stems)}
}

// The constants of the FNV-1a hash, here taken over characters.
const fnvOffset, fnvPrime term = 2166136261, 16777619

// stemOf returns the hash of a word's stem, and its weight. Russian function words get
// the least weight, because they are often as long as words that carry meaning.
func stemOf(part string) (stem term, weight int) {
	letters := make([]rune, 0, 32) // room for any ordinary word, so that it stays on the stack
	for _, r := range part {
		if folded := word.Fold(r); folded >= 0 {
			letters = append(letters, folded)
		}
	}
	russian := len(letters) > 0 && 'а' <= letters[0] && letters[0] <= 'я'
	filler := false
	if russian {
		whole := russianStem(string(letters))
		letters, filler = []rune(whole), russianFillers[whole]
	}
	letters, stem = letters[:min(len(letters), stemLength)], fnvOffset
	for _, r := range letters {
		stem = (stem ^ term(r)) * fnvPrime
	}
	switch {
	case len(letters) == 1 && word.Unspaced(letters[0]):
		return stem, unspacedWeight
	case filler, russian && len(letters) < minRussianStem:
		return stem, 1
	}
	return stem, len(letters)
}
