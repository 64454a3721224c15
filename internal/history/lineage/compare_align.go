package lineage

import (
	"cmp"
	"slices"
)

// unpaired marks a block that has no exactMatch.
const unpaired = -1

// maxRepeatPairs bounds the work of telling repeated wordings apart by their
// contextSimilarity; beyond it they are paired in order.
const maxRepeatPairs = 40_000

// An alignment pairs the blocks that two versions of a file have word for word
// in common. It holds, for each side, the index of each block's exactMatch.
type alignment [2][]int

func align(old, current *document) alignment {
	a := alignment{slices.Repeat([]int{unpaired}, len(old.blocks)), slices.Repeat([]int{unpaired}, len(current.blocks))}
	places := map[string]*[2][]int{}
	var keys []string
	for side, d := range []*document{old, current} {
		for i, b := range d.blocks {
			if places[b.key] == nil {
				places[b.key], keys = new([2][]int), append(keys, b.key)
			}
			places[b.key][side] = append(places[b.key][side], i)
		}
	}
	for _, key := range keys {
		olds, news := places[key][before], places[key][after]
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

func (a alignment) pair(i, j int) { a[before][i], a[after][j] = j, i }

// pairRepeats pairs the occurrences of one wording, those with the most alike
// contextSimilarity first, and in order where that does not tell.
func (a alignment) pairRepeats(old, current *document, olds, news []int) {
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
		if a[before][o.i] == unpaired && a[after][o.j] == unpaired {
			a.pair(o.i, o.j)
		}
	}
}

// contextSimilarity says how alike the neighbours and the headings of two blocks
// are, from 0 to 1.
func contextSimilarity(old *document, i int, current *document, j int) float64 {
	const neighbourShare, headingShare = 0.4, 0.2
	score := neighbourShare * (neighbours(old, i-1, current, j-1) + neighbours(old, i+1, current, j+1))
	if a, b := old.blocks[i].section, current.blocks[j].section; a != nil && b != nil {
		score += headingShare * similarity(a, b)
	}
	return score
}

func neighbours(old *document, i int, current *document, j int) float64 {
	// Every file has a start and an end, so sharing one says only so much.
	const bothAtEdge = 0.5
	hasOld, hasNew := i >= 0 && i < len(old.blocks), j >= 0 && j < len(current.blocks)
	switch {
	case hasOld && hasNew:
		return similarity(old.blocks[i], current.blocks[j])
	case hasOld == hasNew:
		return bothAtEdge
	}
	return 0
}

// sameGap says whether two changed blocks lie in one changed stretch of a file:
// 1 if the unchanged blocks above and below them are the same, 0.5 if one is.
func (a alignment) sameGap(i, j int) float64 {
	score := 0.0
	for _, step := range []int{-1, 1} {
		x, y := a.anchor(before, i, step), a.anchor(after, j, step)
		if x == unpaired && y == unpaired || x != unpaired && y != unpaired && a[before][x] == y {
			score += 0.5
		}
	}
	return score
}

// anchor finds the nearest paired block in one direction.
func (a alignment) anchor(s side, i, step int) int {
	for i += step; i >= 0 && i < len(a[s]); i += step {
		if a[s][i] != unpaired {
			return i
		}
	}
	return unpaired
}
