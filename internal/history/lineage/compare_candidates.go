package lineage

import (
	"cmp"
	"path"
	"slices"
)

const (
	// A commit that changes more than sweepingCommit files is costly to search. Its other
	// files are skipped if the best candidate in the paragraph's own file reaches sureSimilarity.
	sweepingCommit = 20
	sureSimilarity = 0.6
	// Up to maxInFile unmatched paragraphs of a paragraph's own file are all measured against
	// it. More than that are searched as a pool.
	maxInFile = 200
	// minSharedStems is the share of the shorter paragraph's stems that a pair must have in
	// common to be worth measuring. It is well below any threshold for a pair in the same place.
	minSharedStems = thresholdInPlace / 2
)

// A candidate is a pair of paragraphs, one from each side, that may be one paragraph.
type candidate struct {
	old, current blockRef
	score        float64
}

// candidates returns the plausible pairs that p, of side s, makes with the
// unmatched paragraphs of the other side, the best first.
func (cp *comparison) candidates(s side, p blockRef) []candidate {
	return cp.ranked[s].get(p, func() []candidate {
		own := cp.counterpart(s, p.file)
		inFile := cp.unmatched(s.other(), own)
		if len(inFile) > maxInFile {
			inFile = cp.filePools[s].get(own, func() *pool { return &pool{paragraphs: inFile} }).like(p)
		}
		found := cp.candidatesAmong(inFile, s, p)
		sortByScore(found)
		if len(found) == 0 || len(cp.searched) <= sweepingCommit || !found[0].sure() {
			found = append(found, cp.candidatesAmong(cp.elsewhere(s, p, own), s, p)...)
			sortByScore(found)
		}
		return found
	})
}

// elsewhere lists the unmatched paragraphs that are like p, of side s, in the other side's
// files but own. Those in the files with the likeliest names are first, and so win a tie.
func (cp *comparison) elsewhere(s side, p blockRef, own file) []blockRef {
	if len(cp.searched) == 1 && cp.searched[0].Path == p.path {
		return nil // as in most commits
	}
	like := cp.poolIn(s.other(), path.Dir(cmp.Or(own.path, p.path))).like(p)
	like = slices.DeleteFunc(like, func(q blockRef) bool { return q.file == own })
	slices.SortStableFunc(like, func(a, b blockRef) int { return compareNearness(p.path, a.path, b.path) })
	return like
}

// candidatesAmong returns the plausible pairs that p, of side s, makes with some
// unmatched paragraphs of the other side.
func (cp *comparison) candidatesAmong(others []blockRef, s side, p blockRef) []candidate {
	var found []candidate
	for _, q := range others {
		if !shareStems(p.block(), q.block()) {
			continue
		}
		old, current := inOrder(s, p, q)
		if ev := cp.measure(old, current); ev.plausible() {
			found = append(found, candidate{old, current, ev.score()})
		}
	}
	return found
}

func sortByScore(candidates []candidate) {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
}

// sure reports whether the two paragraphs are so alike that a better pair is unlikely.
func (c candidate) sure() bool {
	return weightedOverlap(c.old, c.current, mildDiscount).similarity >= sureSimilarity
}

// shareStems is the prefilter for pairs: a quick test that spares most of them the measuring.
func shareStems(a, b *block) bool {
	x, y := a.words().stems, b.words().stems
	return ratio(x.shared(y), min(x.total, y.total)) >= minSharedStems
}
