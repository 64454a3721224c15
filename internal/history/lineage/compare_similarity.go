package lineage

import (
	"math"
	"regexp"
	"strings"
)

const (
	// stemLength letters of a word stand for it, so that a new ending, which in
	// Russian comes with any change to the sentence, leaves it the same word.
	stemLength = 5
	// unspacedWeight is the weight of one character of an unspaced script.
	unspacedWeight = 2
	// stemShare is what shared words count for beside shared pairs of words.
	// Words alone mean a shared subject; pairs mean a shared source.
	stemShare = 0.65
)

// A term is a hash of a stem, or of two adjacent stems.
type term uint64

// A bag counts terms by weight.
type bag struct {
	weights map[term]int
	total   int
}

func (b *bag) add(t term, weight int) {
	b.weights[t] += weight
	b.total += weight
}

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

// dice is the share of two bags that they have in common, from 0 to 1.
func (b bag) dice(other bag) float64 { return ratio(2*b.shared(other), b.total+other.total) }

// within is the share of b that is also in other.
func (b bag) within(other bag) float64 { return ratio(b.shared(other), b.total) }

// scaled returns the weight of b, and of what it shares with other, when each
// term counts for its worth. Whole numbers keep the sums free of the map's order.
func (b bag) scaled(other bag, worth func(term) int) (shared, total int) {
	for t, weight := range b.weights {
		w := worth(t)
		shared, total = shared+w*min(weight, other.weights[t]), total+w*weight
	}
	return shared, total
}

func ratio(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

// terms are a text's stems and its pairs of adjacent stems. A stem weighs its
// length: in any language the short words are the ones that say least.
// Comparing bags takes time in line with the text, however long it is.
type terms struct {
	stems, pairs bag
	count        int
}

func newTerms(text string) *terms {
	const bytesPerWord = 8
	size := min(len(text)/bytesPerWord, 1024)
	t := &terms{stems: bag{weights: make(map[term]int, size)}, pairs: bag{weights: make(map[term]int, size)}}
	var previous term
	for start, end := range wordSpans(text) {
		stem, weight := stemOf(text[start:end])
		t.stems.add(stem, weight)
		if t.count++; t.count > 1 {
			t.pairs.add(previous*fnvPrime*fnvPrime+stem, 1)
		}
		previous = stem
	}
	return t
}

// The constants of the FNV-1a hash, here taken over characters.
const fnvOffset, fnvPrime term = 14695981039346656037, 1099511628211

func stemOf(word string) (stem term, weight int) {
	letters := make([]rune, 0, 32) // on the stack, for any but a freak
	for _, r := range word {
		if r != stressMark {
			letters = append(letters, fold(r))
		}
	}
	russian := len(letters) > 0 && 'а' <= letters[0] && letters[0] <= 'я'
	if russian {
		letters = russianStem(letters)
	}
	letters, stem = letters[:min(len(letters), stemLength)], fnvOffset
	for _, r := range letters {
		stem = (stem ^ term(r)) * fnvPrime
	}
	switch {
	case len(letters) == 1 && unspaced(letters[0]):
		return stem, unspacedWeight
	case russian && (len(letters) < minRussianStem || isRussianFiller(string(letters))):
		return stem, 1
	}
	return stem, len(letters)
}

// similarity says how alike two blocks read, from 0 to 1.
func similarity(a, b *block) float64 {
	switch {
	case a.key == b.key:
		return 1
	case a.kind != b.kind:
		return 0
	}
	x, y := a.words(), b.words()
	return stemShare*x.stems.dice(y.stems) + (1-stemShare)*x.pairs.dice(y.pairs)
}

// A overlap compares two paragraphs by what sets them apart in their files.
type overlap struct {
	similarity float64
	part       float64 // the share of the shorter one's word pairs that the longer has
}

// weightedOverlap is similarity with a discount for the words that many paragraphs of a
// file share: two options with the same boilerplate are not thereby related. A
// term in n paragraphs is worth 1/n to the power of discount.
func weightedOverlap(a, b blockRef, discount float64) overlap {
	if a.block().key == b.block().key {
		return overlap{1, 1}
	}
	const scale = 1000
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
	pairs, pairsA := x.pairs.scaled(y.pairs, worth)
	_, pairsB := y.pairs.scaled(bag{}, worth)
	return overlap{
		similarity: stemShare*ratio(2*stems, stemsA+stemsB) + (1-stemShare)*ratio(2*pairs, pairsA+pairsB),
		part:       ratio(pairs, min(pairsA, pairsB)),
	}
}

// frequencies says in how many paragraphs each term occurs.
func (d *document) frequencies() map[term]int {
	if d.frequency == nil {
		d.frequency = map[term]int{}
		for _, b := range d.blocks {
			if b.kind != paragraph {
				continue
			}
			for _, terms := range []bag{b.words().stems, b.words().pairs} {
				for t := range terms.weights {
					d.frequency[t]++
				}
			}
		}
	}
	return d.frequency
}

// entry is the start of a paragraph that describes one name: "--retries=N - How
// often", "timeout (number): Seconds", a row of a table.
var entry = regexp.MustCompile(`^([^\s=:|]+)(?:=\S*| [A-Z<]\S*)?(?: [-–—|] | ?\(|: )`)

// label is the start of a note, which names nothing: "Warning: ".
var label = regexp.MustCompile(`^\p{Lu}\pL*: `)

// headword is the name that a paragraph describes, or "".
func (b *block) headword() string {
	if m := entry.FindStringSubmatch(b.text); m != nil && !label.MatchString(b.text) {
		return strings.TrimLeft(strings.Map(fold, m[1]), "-")
	}
	return ""
}
