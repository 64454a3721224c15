package lineage

import (
	"math"

	"letopis/internal/text/word"
)

const (
	// A stem is at most the first stemLength letters of a word, so that "request" and
	// "requests" are the same term in any language that inflects by endings.
	stemLength = 5
	// unspacedWeight is the weight of one character of an unspaced script.
	unspacedWeight = 2
	// stemShare is the part of similarity that comes from shared stems; the rest comes from
	// shared bigrams. Stems show that two texts have one subject, and bigrams that they have one source.
	stemShare = 0.65
	// Words that are common in a file usually get mildDiscount, since they may be its subject.
	// Between entries for different names they are boilerplate, and get fullDiscount.
	mildDiscount, fullDiscount = 0.5, 1.0
)

// A term is a hash of a stem, or of a bigram: two adjacent stems.
type term uint64

// A bag is a multiset of terms, in which each occurrence of a term adds its weight.
type bag struct {
	weights map[term]int
	total   int
}

func (b *bag) add(t term, weight int) {
	b.weights[t] += weight
	b.total += weight
}

// shared is the weight of the intersection of two bags.
func (b bag) shared(other bag) int {
	if len(other.weights) < len(b.weights) {
		b, other = other, b
	}
	sum := 0
	for t, weight := range b.weights {
		sum += min(weight, other.weights[t])
	}
	return sum
}

// dice is the Dice coefficient: the share of two bags that they have in common, from 0 to 1.
func (b bag) dice(other bag) float64 { return ratio(2*b.shared(other), b.total+other.total) }

// within is the share of b that is also in other.
func (b bag) within(other bag) float64 { return ratio(b.shared(other), b.total) }

// scaled returns the weight that b shares with other, and b's whole weight, with each
// term multiplied by its worth. The sums are of whole numbers, because a sum of floats
// would depend on the order in which the map is read.
func (b bag) scaled(other bag, worth func(term) int) (shared, total int) {
	for t, weight := range b.weights {
		w := worth(t)
		shared, total = shared+w*min(weight, other.weights[t]), total+w*weight
	}
	return shared, total
}

func ratio(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

// terms are a text's stems and bigrams. A stem's weight is its length, because in any
// language the short words say least. Unlike an edit distance, comparing two bags takes
// linear time.
type terms struct {
	stems, bigrams bag
	count          int // of words
}

func newTerms(text string) *terms {
	const bytesPerWord = 8
	size := min(len(text)/bytesPerWord, 1024)
	t := &terms{stems: bag{weights: make(map[term]int, size)}, bigrams: bag{weights: make(map[term]int, size)}}
	var previous term
	for start, end := range word.Parts(text) {
		stem, weight := stemOf(text[start:end])
		t.stems.add(stem, weight)
		if t.count++; t.count > 1 {
			t.bigrams.add(previous*fnvPrime*fnvPrime+stem, 1)
		}
		previous = stem
	}
	return t
}

// The constants of the FNV-1a hash, here taken over characters.
const fnvOffset, fnvPrime term = 14695981039346656037, 1099511628211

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

// similarity says how alike two blocks are, from 0 to 1, with no discount for common words.
func similarity(a, b *block) float64 {
	switch {
	case a.key == b.key:
		return 1
	case a.kind != b.kind:
		return 0
	}
	x, y := a.words(), b.words()
	return stemShare*x.stems.dice(y.stems) + (1-stemShare)*x.bigrams.dice(y.bigrams)
}

// An overlap says how much of their wording two paragraphs share.
type overlap struct {
	similarity  float64 // from 0 to 1
	containment float64 // the share of the shorter one's bigrams that the longer one has
}

// weightedOverlap compares two paragraphs with each term weighted by its inverse document
// frequency, so that two options are not taken for each other on the strength of their
// boilerplate. A term that n paragraphs of the file have is worth 1/n to the power of discount.
func weightedOverlap(a, b blockRef, discount float64) overlap {
	if a.block().key == b.block().key {
		return overlap{1, 1}
	}
	const scale = 1000 // worths are in thousandths, since scaled needs whole numbers
	inA, inB := a.doc.frequencies(), b.doc.frequencies()
	worth := func(t term) int {
		if n := max(inA[t], inB[t]); n > 1 {
			return int(scale / math.Pow(float64(n), discount))
		}
		return scale
	}
	x, y := a.block().words(), b.block().words()
	stems, stemsA := x.stems.scaled(y.stems, worth)
	_, stemsB := y.stems.scaled(bag{}, worth)
	bigrams, bigramsA := x.bigrams.scaled(y.bigrams, worth)
	_, bigramsB := y.bigrams.scaled(bag{}, worth)
	return overlap{
		similarity:  stemShare*ratio(2*stems, stemsA+stemsB) + (1-stemShare)*ratio(2*bigrams, bigramsA+bigramsB),
		containment: ratio(bigrams, min(bigramsA, bigramsB)),
	}
}

// frequencies says in how many paragraphs each term occurs.
func (d *outline) frequencies() map[term]int {
	if d.frequency == nil {
		d.frequency = map[term]int{}
		for _, b := range d.blocks {
			if b.kind != paragraph {
				continue
			}
			for _, terms := range []bag{b.words().stems, b.words().bigrams} {
				for t := range terms.weights {
					d.frequency[t]++
				}
			}
		}
	}
	return d.frequency
}
