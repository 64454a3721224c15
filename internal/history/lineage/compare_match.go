package lineage

import (
	"cmp"
	"slices"
)

// What it takes for one paragraph to descend from another. Likeness and place
// both run from 0 to 1.
const (
	// thresholdElsewhere is enough with no help from the place; thresholdInFile,
	// anywhere in the same file; thresholdInPlace, between the same neighbours.
	thresholdElsewhere = 0.55
	thresholdInFile    = 0.45
	thresholdInPlace   = 0.15
	// surePlace is as good as the same place: neighbours get edited too.
	surePlace = 0.85
	// A text of fewer than minWords resembles too many others. It needs up to
	// shortPenalty more similarity, and changes files only in company: with a place of
	// shortPlace. It is a part of a longer one only word for word, in that one's
	// place, and from minPartWords up: as when a sentence is made into a list.
	minWords     = 6
	minPartWords = 3
	shortPenalty = 0.2
	shortPlace   = 0.3
	// partShare of a paragraph's word pairs, found in a longer one, make it a part
	// where the place is the same; elsewhere it takes more.
	partShare = 0.5
	// placeWeight is how much the place counts beside similarity, in ranking.
	placeWeight = 0.3
	// Words common in a file get mildDiscount, since they may be its subject, and
	// fullDiscount between entries for different names, where they are boilerplate.
	mildDiscount, fullDiscount = 0.5, 1
	// headwordWeight is what it counts for that two entries describe the same name.
	headwordWeight = 0.15
	// sameFileBonus settles a tie in favour of the paragraph's own file.
	sameFileBonus = 0.05
	// sureSimilarity within the file makes a search of a sweeping commit, one of
	// more than sweepingCommit files, needless.
	sureSimilarity = 0.6
	sweepingCommit = 20
	// maxCandidates bounds how many candidates are weighed against their rivals.
	maxCandidates = 8
)

// A candidate is the case for one paragraph's descent from another.
type candidate struct {
	refs              [2]blockRef
	similarity, score float64
	plausible         bool
}

func (e *comparison) score(old, current blockRef) candidate {
	r := weightedOverlap(old, current, mildDiscount)
	k := candidate{refs: [2]blockRef{old, current}, similarity: r.similarity}
	place, needed := contextSimilarity(old.doc, old.index, current.doc, current.index), thresholdElsewhere
	sameFile := e.counterpart(after, current.file) == old.file
	gap := 0.0
	if sameFile {
		gap = e.align(before, old.file, current.file).sameGap(old.index, current.index)
		place, needed = max(place, (place+gap)/2), thresholdInFile
		k.score = sameFileBonus
	}
	inPlace := min(1, place/surePlace)
	needed -= (needed - thresholdInPlace) * inPlace
	if shorter := min(old.block().words().count, current.block().words().count); shorter < minWords {
		if !sameFile && place < shortPlace {
			return k
		}
		needed += shortPenalty * (1 - inPlace/2)
		if shorter < minPartWords || r.part < 1 || gap == 0 {
			r.part = 0
		}
	}
	// An entry of a reference stays the entry for its name, however it is reworded.
	// Entries for two names are one only if their own words say so, whatever the place.
	if a, b := old.block().headword(), current.block().headword(); a != "" && b != "" {
		if a != b {
			needed, r = max(needed, thresholdElsewhere), overlap{similarity: weightedOverlap(old, current, fullDiscount).similarity}
		} else if sameFile && onlyEntry(old) && onlyEntry(current) {
			needed, k.score = needed-headwordWeight, k.score+headwordWeight
		}
	}
	// A split leaves a part of the whole; a join or an addition makes it a part.
	k.plausible = r.similarity >= needed || r.part >= partShare+(needed-thresholdInPlace)/2
	k.score += r.similarity + placeWeight*place
	return k
}

// onlyEntry reports whether no other paragraph of p's file has its headword.
func onlyEntry(p blockRef) bool {
	name := p.block().headword()
	return !slices.ContainsFunc(p.doc.blocks, func(b *block) bool { return b != p.block() && b.kind == paragraph && b.headword() == name })
}

// candidates lists the paragraphs that p, of side s, may descend from or have become,
// the likeliest first.
func (e *comparison) candidates(s side, p blockRef) []candidate {
	candidates, known := e.ranked[s][p]
	if known {
		return candidates
	}
	consider := func(pool []blockRef) {
		for _, q := range pool {
			var refs [2]blockRef
			refs[s], refs[s.other()] = p, q
			if !anythingInCommon(p.block(), q.block()) {
				continue
			}
			if k := e.score(refs[before], refs[after]); k.plausible {
				candidates = append(candidates, k)
			}
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	}
	consider(e.unmatched(s.other(), e.counterpart(s, p.file)))
	if len(candidates) == 0 || candidates[0].similarity < sureSimilarity || len(e.all()) <= sweepingCommit {
		consider(e.unmatchedElsewhere(s, p))
	}
	e.ranked[s][p] = candidates[:min(maxCandidates, len(candidates))]
	return e.ranked[s][p]
}

// anythingInCommon is a quick test that spares most candidates the weighing.
func anythingInCommon(a, b *block) bool {
	x, y := a.words().stems, b.words().stems
	return ratio(x.shared(y), min(x.total, y.total)) >= thresholdInPlace/2
}

// predecessor returns the paragraph that p descends from, if any.
func (e *comparison) predecessor(p blockRef) (blockRef, bool) {
	if exactMatch, ok := e.exactMatch(after, p); ok {
		return exactMatch, true
	}
	for _, k := range e.candidates(after, p) {
		if !e.hasBetterSuccessor(k) {
			return k.refs[before], true
		}
	}
	return blockRef{}, false
}

// hasBetterSuccessor reports whether the older paragraph has a better successor, of which the
// newer is then only a sibling or a copy. The parts of a split are no rivals.
func (e *comparison) hasBetterSuccessor(k candidate) bool {
	for _, rival := range e.candidates(before, k.refs[before]) {
		if rival.score <= k.score {
			break
		}
		if !splitBetween(k.refs[before], k.refs[after], rival.refs[after]) && !e.hasBetterPredecessor(rival) {
			return true
		}
	}
	return false
}

// hasBetterPredecessor reports whether the newer paragraph has a better predecessor.
func (e *comparison) hasBetterPredecessor(k candidate) bool {
	candidates := e.candidates(after, k.refs[after])
	return len(candidates) > 0 && candidates[0].score > k.score
}

// splitBetween reports whether part is made of words from whole that rest did
// not take.
func splitBetween(whole, part, rest blockRef) bool {
	// A split sentence is often edited to stand alone, so less than half will do.
	const ownShare, minPairs = 0.3, 3
	own := 0
	pairs := part.block().words().pairs
	for pair, n := range pairs.weights {
		own += min(n, max(0, whole.block().words().pairs.weights[pair]-rest.block().words().pairs.weights[pair]))
	}
	return own >= minPairs && ratio(own, pairs.total) >= ownShare || own == pairs.total && own >= minPartWords-1
}

// successor returns the paragraph that p became, if any: of the parts of a split the
// most alike, and after a join the joined paragraph.
func (e *comparison) successor(p blockRef) (blockRef, bool) {
	if exactMatch, ok := e.exactMatch(before, p); ok {
		return exactMatch, true
	}
	for _, k := range e.candidates(before, p) {
		next := k.refs[after]
		origin, ok := e.predecessor(next)
		if ok && (origin == p || splitBetween(next, p, origin)) {
			return next, true
		}
	}
	return blockRef{}, false
}

// restores reports whether current, some commits later, is old come back:
// unchanged, or within a file that was deleted whole and added again.
func (e *comparison) restores(old, current blockRef, wholeFile bool) bool {
	sameFile := e.counterpart(after, current.file) == old.file
	if old.block().key == current.block().key {
		return sameFile || old.block().words().count >= minWords
	}
	return sameFile && wholeFile
}
