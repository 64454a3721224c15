package lineage

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// unspaced reports whether r belongs to a script that puts no spaces between
// words, or to its punctuation. There each character counts as a word.
func unspaced(r rune) bool {
	return r >= 0x0e00 && (0x3000 <= r && r <= 0x30ff || 0xff00 <= r && r <= 0xffef ||
		unicode.In(r, unicode.Han, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar))
}

// collapse reduces white space to single spaces, and to nothing where a line
// was broken within unspaced text.
func collapse(s string) string {
	var b strings.Builder
	b.Grow(len(s))
	var last rune
	for line := range strings.Lines(s) {
		broken := true
		for field := range strings.FieldsSeq(line) {
			next, _ := utf8.DecodeRuneInString(field)
			if b.Len() > 0 && (!broken || !unspaced(last) || !unspaced(next)) {
				b.WriteByte(' ')
			}
			b.WriteString(field)
			last, _ = utf8.DecodeLastRuneInString(field)
			broken = false
		}
	}
	return b.String()
}

// wordingKey is equal for equal wordings. In unspaced text, a space may be only
// a line break, so spaces do not count there.
func wordingKey(text string) string {
	if strings.ContainsFunc(text, unspaced) {
		return strings.ReplaceAll(text, " ", "")
	}
	return text
}

// fold makes a letter the same whatever its case, and ё the same as е.
func fold(r rune) rune {
	if r = unicode.ToLower(r); r == 'ё' {
		return 'е'
	}
	return r
}

// wordSpans yields where each word of s starts and ends.
func wordSpans(s string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		start, single := -1, false
		for i, r := range s {
			word := isWordRune(r)
			if start >= 0 && (!word || single || unspaced(r)) {
				if !yield(start, i) {
					return
				}
				start = -1
			}
			if word && start < 0 {
				start, single = i, unspaced(r)
			}
		}
		if start >= 0 {
			yield(start, len(s))
		}
	}
}

// foldedWords lists the words of s, folded.
func foldedWords(s string) []string {
	var words []string
	for start, end := range wordSpans(s) {
		words = append(words, strings.Map(fold, s[start:end]))
	}
	return words
}

const (
	// stemLength letters of a word stand for it, so that a new ending, which in
	// Russian comes with any change to the sentence, leaves it the same word.
	stemLength = 5
	// unspacedWeight is the weight of one character of an unspaced script.
	unspacedWeight = 2
)

// A bag counts things by weight.
type bag struct {
	weights map[string]int
	total   int
}

func (b *bag) add(item string, weight int) {
	b.weights[item] += weight
	b.total += weight
}

func (b bag) shared(other bag) int {
	if len(other.weights) < len(b.weights) {
		b, other = other, b
	}
	sum := 0
	for item, weight := range b.weights {
		sum += min(weight, other.weights[item])
	}
	return sum
}

// dice is the share of two bags that they have in common, from 0 to 1.
func (b bag) dice(other bag) float64 { return ratio(2*b.shared(other), b.total+other.total) }

// within is the share of b that is also in other.
func (b bag) within(other bag) float64 { return ratio(b.shared(other), b.total) }

func ratio(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

// terms are a text's stems and its pairs of adjacent stems. A stem weighs its
// length: in any language the short words are the ones that say least.
// Comparing bags takes time in line with the text, however long it is.
type terms struct {
	stems, pairs bag
	count        int
}

func newTerms(text string) *terms {
	t := &terms{stems: bag{weights: map[string]int{}}, pairs: bag{weights: map[string]int{}}}
	previous := ""
	for start, end := range wordSpans(text) {
		stem, weight := stemOf(text[start:end])
		t.stems.add(stem, weight)
		if t.count++; previous != "" {
			t.pairs.add(previous+" "+stem, 1)
		}
		previous = stem
	}
	return t
}

func stemOf(word string) (stem string, weight int) {
	for i, r := range word {
		if unspaced(r) {
			return word, unspacedWeight
		}
		if weight == stemLength {
			word = word[:i]
			break
		}
		weight++
	}
	return strings.Map(fold, word), weight
}

// likeness says how alike two blocks read, from 0 to 1.
func likeness(a, b *block) float64 {
	switch {
	case a.key == b.key:
		return 1
	case a.kind != b.kind:
		return 0
	}
	// Shared words alone mean a shared subject; shared pairs mean a shared source.
	const stemShare = 0.65
	x, y := a.words(), b.words()
	return stemShare*x.stems.dice(y.stems) + (1-stemShare)*x.pairs.dice(y.pairs)
}
