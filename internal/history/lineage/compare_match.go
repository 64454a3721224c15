package lineage

import "slices"

// predecessor returns the paragraph that p, of the side after, descends from. It
// is p's exact match if there is one, or else the best candidate that did not
// become some other paragraph.
func (cp *comparison) predecessor(p blockRef) (blockRef, bool) {
	if same, ok := cp.exactMatch(after, p); ok {
		return same, true
	}
	for _, c := range cp.candidates(after, p) {
		if !cp.hasBetterSuccessor(c) {
			return c.old, true
		}
	}
	return blockRef{}, false
}

// heir returns the paragraph that p, of the side before, went on as. Of the parts of a
// split, all of which descend from p, it is the one with the best score.
func (cp *comparison) heir(p blockRef) (blockRef, bool) {
	if same, ok := cp.exactMatch(before, p); ok {
		return same, true
	}
	for _, c := range cp.candidates(before, p) {
		if origin, ok := cp.predecessor(c.current); ok && origin == p {
			return c.current, true
		}
	}
	return blockRef{}, false
}

// successor returns the paragraph that p, of the side before, became: its heir, or else a
// joined paragraph. That has only its main part as predecessor, but succeeds the other parts too.
func (cp *comparison) successor(p blockRef) (blockRef, bool) {
	if heir, ok := cp.heir(p); ok {
		return heir, true
	}
	for _, c := range cp.candidates(before, p) {
		if main, ok := cp.predecessor(c.current); ok && isSeparatePart(p, c.current, main) {
			return c.current, true
		}
	}
	return blockRef{}, false
}

// hasBetterSuccessor reports whether c's older paragraph went on as another
// paragraph, its rival, so that c's newer paragraph is only a sibling or a copy.
// A rival does not count if the two are parts of one split, or if the rival
// itself descends from something else.
//
// The answer depends only on pairs that rank above c, so the recursion ends.
func (cp *comparison) hasBetterSuccessor(c candidate) bool {
	rivals := cp.candidates(before, c.old)
	if len(rivals) == 0 || rivals[0].score <= c.score {
		return false
	}
	return cp.outdone.get(c, func() bool {
		return slices.ContainsFunc(rivals, func(rival candidate) bool {
			return rival.score > c.score && !isSeparatePart(c.current, c.old, rival.current) && cp.chosen(rival)
		})
	})
}

// chosen reports whether c's older paragraph is the predecessor of its newer one.
func (cp *comparison) chosen(c candidate) bool {
	for _, better := range cp.candidates(after, c.current) {
		if better.old == c.old || better.score < c.score {
			break
		}
		if !cp.hasBetterSuccessor(better) {
			return false
		}
	}
	return !cp.hasBetterSuccessor(c)
}

// isSeparatePart reports whether part is made of words of whole that otherPart does not have.
func isSeparatePart(part, whole, otherPart blockRef) bool {
	// A sentence that is split off is often edited to stand alone, so less than half
	// of it need come from the whole. One or two bigrams may be shared by chance.
	const minShare, minBigrams = 0.3, 3
	bigrams := part.block().words().bigrams
	inWhole, inOther := whole.block().words().bigrams, otherPart.block().words().bigrams
	own := 0
	for _, e := range bigrams.entries {
		own += min(int(e.weight), max(0, inWhole.weight(e.term)-inOther.weight(e.term)))
	}
	verbatim := own == bigrams.total && own >= minPartWords-1 // n words make n-1 bigrams
	return verbatim || own >= minBigrams && ratio(own, bigrams.total) >= minShare
}

// isRestoration reports whether current is the deleted paragraph old, brought back
// a few commits later. It must come back unchanged, and to the same file if it is
// short. A rewording is allowed only if its whole file was deleted and added again.
func (cp *comparison) isRestoration(old, current blockRef, wholeFile bool) bool {
	sameFile := cp.sameFile(old.file, current.file)
	if old.block().key == current.block().key {
		return sameFile || old.block().words().count >= minWords
	}
	return sameFile && wholeFile
}
