package lineage

import (
	"cmp"
	"slices"
)

// noMatch stands in an alignment for a block that has no exact match.
const noMatch = -1

// maxRepeatPairs bounds the work of telling the repeats of one wording apart by their
// context. If they make more pairs than this, they are matched in order.
const maxRepeatPairs = 40_000

// An alignment matches the blocks that two versions of a file have in common word for
// word, in any order. For each side it holds the index of each block's match, or noMatch.
type alignment [2][]int32

func align(old, current *outline) alignment {
	a := alignment{slices.Repeat([]int32{noMatch}, len(old.blocks)), slices.Repeat([]int32{noMatch}, len(current.blocks))}
	if len(old.blocks) == 0 || len(current.blocks) == 0 {
		return a
	}
	a.pairEnds(old.blocks, current.blocks)
	occurrences := map[identity]*[2][]int{}
	for side, d := range []*outline{old, current} {
		for i, b := range d.blocks {
			if a[side][i] != noMatch {
				continue
			}
			found := occurrences[b.identity()]
			if found == nil {
				found = new([2][]int)
				occurrences[b.identity()] = found
			}
			found[side] = append(found[side], i)
		}
	}
	// The order of the map does not matter, since each wording is settled by itself.
	for _, found := range occurrences {
		olds, news := found[before], found[after]
		if n := len(olds) * len(news); n > 1 && n <= maxRepeatPairs {
			a.pairRepeats(old, current, olds, news)
			continue
		}
		for k := range min(len(olds), len(news)) {
			a.pair(olds[k], news[k])
		}
	}
	return a
}

// pairEnds matches the blocks that both versions begin with, and those that both end with,
// which are nearly all. It leaves the last block before a difference, since that may be a
// repeat which only its context can tell from another.
func (a alignment) pairEnds(old, current []block) {
	same := func(i, j int) bool { return old[i].key == current[j].key && old[i].kind == current[j].kind }
	head, tail, shorter := 0, 0, min(len(old), len(current))
	for head < shorter && same(head, head) {
		head++
	}
	for tail < shorter && same(len(old)-1-tail, len(current)-1-tail) {
		tail++
	}
	// Where the two runs overlap, a block could belong to either, so it is left too.
	if len(old) != len(current) || head < shorter {
		head, tail = min(head, shorter-tail)-1, min(tail, shorter-head)-1
	}
	for i := range head {
		a.pair(i, i)
	}
	for i := range tail {
		a.pair(len(old)-1-i, len(current)-1-i)
	}
}

func (a alignment) pair(i, j int) { a[before][i], a[after][j] = int32(j), int32(i) }

// matchedShare is the share of the blocks of both versions that have a match.
func (a alignment) matchedShare() float64 {
	matches := 0
	for _, match := range a[before] {
		if match != noMatch {
			matches++
		}
	}
	return ratio(2*matches, len(a[before])+len(a[after]))
}

// pairRepeats matches the occurrences of a wording that a file repeats. The pairs with
// the most similar context go first, and ties are matched in the order of the file.
func (a alignment) pairRepeats(old, current *outline, olds, news []int) {
	type option struct {
		i, j, shift int
		score       float64
	}
	var options []option
	for m, i := range olds {
		for n, j := range news {
			options = append(options, option{i, j, max(m-n, n-m), contextSimilarity(old, i, current, j)})
		}
	}
	slices.SortStableFunc(options, func(x, y option) int {
		return cmp.Or(cmp.Compare(y.score, x.score), cmp.Compare(x.shift, y.shift))
	})
	for _, o := range options {
		if a[before][o.i] == noMatch && a[after][o.j] == noMatch {
			a.pair(o.i, o.j)
		}
	}
}

// contextSimilarity says how alike the neighbours and the headings of two blocks are, from 0 to 1.
func contextSimilarity(old *outline, i int, current *outline, j int) float64 {
	// A neighbour counts for more than the heading, which a whole section shares. An example
	// belongs more with the words that introduce it, and a heading with those that it introduces.
	const neighbourShare, headingShare, leaning = 0.4, 0.2, 0.15
	above, below := neighbourSimilarity(old, i-1, current, j-1), neighbourSimilarity(old, i+1, current, j+1)
	score := neighbourShare * (above + below)
	switch current.blocks[j].kind {
	case Code:
		score += leaning * (above - below)
	case Heading:
		score += leaning * (below - above)
	}
	if a, b := old.section(i), current.section(j); a != nil && b != nil {
		score += headingShare * similarity(a, b)
	}
	return score
}

// neighbourSimilarity compares two blocks whose indices may lie just outside their files.
func neighbourSimilarity(old *outline, i int, current *outline, j int) float64 {
	// Every file has a start and an end, so sharing one is weaker evidence than sharing a neighbour.
	const bothAtEdge = 0.5
	hasOld, hasNew := i >= 0 && i < len(old.blocks), j >= 0 && j < len(current.blocks)
	switch {
	case hasOld && hasNew:
		return similarity(&old.blocks[i], &current.blocks[j])
	case hasOld == hasNew:
		return bothAtEdge
	}
	return 0
}

// sameHunk says whether two unmatched blocks lie in one hunk, that is, one changed stretch of
// the file. It is 1 if the nearest matched blocks above and below are the same for both,
// 0.5 if that holds in one direction, and otherwise 0.
func (a alignment) sameHunk(i, j int) float64 {
	score := 0.0
	for _, step := range []int{-1, 1} {
		x, nearOld := a.anchor(before, i, step)
		y, nearNew := a.anchor(after, j, step)
		bothAtEdge := x == noMatch && y == noMatch
		sameAnchor := x != noMatch && y != noMatch && int(a[before][x]) == y
		if nearOld && nearNew && (bothAtEdge || sameAnchor) {
			score += 0.5
		}
	}
	return score
}

// maxHunk is how far away a matched block still says something about a place.
const maxHunk = 100

// anchor returns the nearest matched block in one direction, or noMatch at the edge of the
// file. It reports false if neither is within maxHunk blocks.
func (a alignment) anchor(s side, i, step int) (int, bool) {
	for range maxHunk {
		if i += step; i < 0 || i >= len(a[s]) {
			return noMatch, true
		}
		if a[s][i] != noMatch {
			return i, true
		}
	}
	return noMatch, false
}
