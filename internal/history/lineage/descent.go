package lineage

import (
	"cmp"
	"slices"
)

// What it takes for one paragraph to descend from another. Likeness and place
// both run from 0 to 1.
const (
	// likenessElsewhere is enough with no help from the place; likenessInFile,
	// anywhere in the same file; likenessInPlace, between the same neighbours.
	likenessElsewhere = 0.55
	likenessInFile    = 0.45
	likenessInPlace   = 0.15
	// surePlace is as good as the same place: neighbours get edited too.
	surePlace = 0.85
	// A text of fewer than minWords resembles too many others. It needs up to
	// shortPenalty more likeness, and changes files only in company: with a place of
	// shortPlace. It is a part of a longer one only word for word, in that one's
	// place, and from minPartWords up: as when a sentence is made into a list.
	minWords     = 6
	minPartWords = 3
	shortPenalty = 0.2
	shortPlace   = 0.3
	// partShare of a paragraph's word pairs, found in a longer one, make it a part
	// where the place is the same; elsewhere it takes more.
	partShare = 0.5
	// placeWeight is how much the place counts beside likeness, in ranking.
	placeWeight = 0.3
	// Words common in a file get mildDiscount, since they may be its subject, and
	// fullDiscount between entries for different names, where they are boilerplate.
	mildDiscount, fullDiscount = 0.5, 1
	// headwordWeight is what it counts for that two entries describe the same name.
	headwordWeight = 0.15
	// sameFileBonus settles a tie in favour of the paragraph's own file.
	sameFileBonus = 0.05
	// sureLikeness within the file makes a search of a sweeping commit, one of
	// more than sweepingCommit files, needless.
	sureLikeness   = 0.6
	sweepingCommit = 20
	// maxKin bounds how many candidates are weighed against their rivals.
	maxKin = 8
)

// A kinship is the case for one paragraph's descent from another.
type kinship struct {
	spots           [2]spot
	likeness, score float64
	plausible       bool
}

func (e *edit) weigh(old, current spot) kinship {
	r := resemble(old, current, mildDiscount)
	k := kinship{spots: [2]spot{old, current}, likeness: r.likeness}
	place, needed := surroundings(old.doc, old.index, current.doc, current.index), likenessElsewhere
	sameFile := e.partner(after, current.file) == old.file
	gap := 0.0
	if sameFile {
		gap = e.align(before, old.file, current.file).sameGap(old.index, current.index)
		place, needed = max(place, (place+gap)/2), likenessInFile
		k.score = sameFileBonus
	}
	inPlace := min(1, place/surePlace)
	needed -= (needed - likenessInPlace) * inPlace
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
			needed, r = max(needed, likenessElsewhere), resemblance{likeness: resemble(old, current, fullDiscount).likeness}
		} else if sameFile && onlyEntry(old) && onlyEntry(current) {
			needed, k.score = needed-headwordWeight, k.score+headwordWeight
		}
	}
	// A split leaves a part of the whole; a join or an addition makes it a part.
	k.plausible = r.likeness >= needed || r.part >= partShare+(needed-likenessInPlace)/2
	k.score += r.likeness + placeWeight*place
	return k
}

// onlyEntry reports whether no other paragraph of p's file has its headword.
func onlyEntry(p spot) bool {
	name := p.block().headword()
	return !slices.ContainsFunc(p.doc.blocks, func(b *block) bool { return b != p.block() && b.kind == paragraph && b.headword() == name })
}

// kin lists the paragraphs that p, of side s, may descend from or have become,
// the likeliest first.
func (e *edit) kin(s side, p spot) []kinship {
	kin, known := e.kins[s][p]
	if known {
		return kin
	}
	consider := func(candidates []spot) {
		for _, q := range candidates {
			var spots [2]spot
			spots[s], spots[s.other()] = p, q
			if !anythingInCommon(p.block(), q.block()) {
				continue
			}
			if k := e.weigh(spots[before], spots[after]); k.plausible {
				kin = append(kin, k)
			}
		}
		slices.SortStableFunc(kin, func(a, b kinship) int { return cmp.Compare(b.score, a.score) })
	}
	consider(e.loose(s.other(), e.partner(s, p.file)))
	if len(kin) == 0 || kin[0].likeness < sureLikeness || len(e.all()) <= sweepingCommit {
		consider(e.looseElsewhere(s, p))
	}
	e.kins[s][p] = kin[:min(maxKin, len(kin))]
	return e.kins[s][p]
}

// anythingInCommon is a quick test that spares most candidates the weighing.
func anythingInCommon(a, b *block) bool {
	x, y := a.words().stems, b.words().stems
	return ratio(x.shared(y), min(x.total, y.total)) >= likenessInPlace/2
}

// predecessor returns the paragraph that p descends from, if any.
func (e *edit) predecessor(p spot) (spot, bool) {
	if twin, ok := e.twin(after, p); ok {
		return twin, true
	}
	for _, k := range e.kin(after, p) {
		if !e.outdone(k) {
			return k.spots[before], true
		}
	}
	return spot{}, false
}

// outdone reports whether the older paragraph has a better heir, of which the
// newer is then only a sibling or a copy. The parts of a split are no rivals.
func (e *edit) outdone(k kinship) bool {
	for _, rival := range e.kin(before, k.spots[before]) {
		if rival.score <= k.score {
			break
		}
		if !splitBetween(k.spots[before], k.spots[after], rival.spots[after]) && !e.spokenFor(rival) {
			return true
		}
	}
	return false
}

// spokenFor reports whether the newer paragraph has a better predecessor.
func (e *edit) spokenFor(k kinship) bool {
	kin := e.kin(after, k.spots[after])
	return len(kin) > 0 && kin[0].score > k.score
}

// splitBetween reports whether part is made of words from whole that rest did
// not take.
func splitBetween(whole, part, rest spot) bool {
	// A split sentence is often edited to stand alone, so less than half will do.
	const ownShare, minPairs = 0.3, 3
	own := 0
	pairs := part.block().words().pairs
	for pair, n := range pairs.weights {
		own += min(n, max(0, whole.block().words().pairs.weights[pair]-rest.block().words().pairs.weights[pair]))
	}
	return own >= minPairs && ratio(own, pairs.total) >= ownShare || own == pairs.total && own >= minPartWords-1
}

// heir returns the paragraph that p became, if any: of the parts of a split the
// most alike, and after a join the joined paragraph.
func (e *edit) heir(p spot) (spot, bool) {
	if twin, ok := e.twin(before, p); ok {
		return twin, true
	}
	for _, k := range e.kin(before, p) {
		next := k.spots[after]
		origin, ok := e.predecessor(next)
		if ok && (origin == p || splitBetween(next, p, origin)) {
			return next, true
		}
	}
	return spot{}, false
}

// restores reports whether current, some commits later, is old come back:
// unchanged, or within a file that was deleted whole and added again.
func (e *edit) restores(old, current spot, wholeFile bool) bool {
	sameFile := e.partner(after, current.file) == old.file
	if old.block().key == current.block().key {
		return sameFile || old.block().words().count >= minWords
	}
	return sameFile && wholeFile
}
