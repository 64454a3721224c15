package lineage

import "math"

// stemShare is the part of similarity that comes from shared stems; the rest comes from
// shared bigrams. Stems show that two texts have one subject, and bigrams that they have one source.
const stemShare = 0.65

// blend makes a similarity of the Dice coefficients of two texts' stems and bigrams.
// Two single words have no bigrams to differ in.
func blend(x, y *terms, stems, bigrams float64) float64 {
	if x.count == 1 && y.count == 1 {
		return stems
	}
	return stemShare*stems + (1-stemShare)*bigrams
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
	return blend(x, y, x.stems.dice(y.stems), x.bigrams.dice(y.bigrams))
}

// An overlap says how much of their wording two paragraphs share.
type overlap struct {
	similarity  float64 // from 0 to 1
	containment float64 // the share of the shorter one's bigrams that the longer one has
}

// maxOverlap is a cheap upper estimate of weightedOverlap. Weighing lowers most
// overlaps, since the words that two paragraphs share are the common ones. It raises one if the
// rest of their words are boilerplate, but hardly ever by more than maxGain times.
func maxOverlap(a, b *block) overlap {
	const maxGain = 1.75
	if a.key == b.key {
		return overlap{1, 1}
	}
	x, y := a.words(), b.words()
	bigrams := x.bigrams.shared(y.bigrams)
	alike := blend(x, y, x.stems.dice(y.stems), ratio(2*bigrams, x.bigrams.total+y.bigrams.total))
	return overlap{min(1, maxGain*alike), min(1, maxGain*ratio(bigrams, min(x.bigrams.total, y.bigrams.total)))}
}

// A discount says what a term is worth, in thousandths, by how many paragraphs of the file have it.
type discount [math.MaxUint8 + 1]int

// Words that are common in a file usually get mildDiscount, since they may be its subject.
// Between entries for different names they are boilerplate, and get fullDiscount.
var mildDiscount, fullDiscount = newDiscount(0.5), newDiscount(1)

// newDiscount makes a term that n paragraphs have worth 1/n to some power.
func newDiscount(power float64) *discount {
	var d discount
	for n := range d {
		d[n] = int(1000 / math.Pow(float64(max(n, 1)), power))
	}
	return &d
}

// weightedOverlap compares two paragraphs with each term weighted by its inverse document
// frequency, so that two options are not taken for each other on the strength of their boilerplate.
func weightedOverlap(a, b blockRef, d *discount) overlap {
	if a.block().key == b.block().key {
		return overlap{1, 1}
	}
	inA, inB := a.doc.frequenciesAmong(a.block().kind), b.doc.frequenciesAmong(b.block().kind)
	worth := func(e bagEntry) int { return int(e.weight) * d[max(inA.of(e.term), inB.of(e.term))] }
	weigh := func(x, y bag) (shared, totalX, totalY int) {
		for e := range x.common(y) {
			shared += worth(e)
		}
		for _, e := range x.entries {
			totalX += worth(e)
		}
		for _, e := range y.entries {
			totalY += worth(e)
		}
		return shared, totalX, totalY
	}
	x, y := a.block().words(), b.block().words()
	stems, stemsA, stemsB := weigh(x.stems, y.stems)
	bigrams, bigramsA, bigramsB := weigh(x.bigrams, y.bigrams)
	return overlap{
		similarity:  blend(x, y, ratio(2*stems, stemsA+stemsB), ratio(2*bigrams, bigramsA+bigramsB)),
		containment: ratio(bigrams, min(bigramsA, bigramsB)),
	}
}
