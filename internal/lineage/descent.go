package lineage

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"letopis/internal/gitrepo"
)

// What it takes for one paragraph to descend from another. Likeness and place
// both run from 0 to 1.
const (
	// likenessElsewhere is enough with no help from the place; likenessInFile,
	// anywhere in the same file; likenessInPlace, between the same neighbours.
	likenessElsewhere = 0.55
	likenessInFile    = 0.45
	likenessInPlace   = 0.15
	// A text of fewer than minWords resembles too many others: it needs
	// shortPenalty more likeness, and is never taken for a part of a longer one.
	minWords     = 6
	shortPenalty = 0.2
	// partShare of a paragraph's word pairs, found in a longer one, make it a part.
	partShare = 0.5
	// placeWeight is how much the place counts beside likeness, in ranking.
	placeWeight = 0.3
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
	k := kinship{spots: [2]spot{old, current}, likeness: likeness(old.block(), current.block())}
	x, y := old.block().words(), current.block().words()
	place, needed := surroundings(old.doc, old.index, current.doc, current.index), likenessElsewhere
	if e.partner(after, current.file) == old.file {
		gap := e.align(before, old.file, current.file).sameGap(old.index, current.index)
		place, needed = max(place, (place+gap)/2), likenessInFile
		k.score = sameFileBonus
	}
	needed -= (needed - likenessInPlace) * place
	// A split leaves a part of the whole; a join or an addition makes it a part.
	part := 0.0
	if min(x.count, y.count) >= minWords {
		part = max(x.pairs.within(y.pairs), y.pairs.within(x.pairs))
	} else {
		needed += shortPenalty
	}
	k.plausible = k.likeness >= needed || part >= partShare+needed-likenessInPlace
	k.score += k.likeness + placeWeight*place
	return k
}

// kin lists the paragraphs that p, of side s, may descend from or have become,
// the likeliest first.
func (e *edit) kin(s side, p spot) []kinship {
	var kin []kinship
	consider := func(candidates []spot) {
		for _, q := range candidates {
			var spots [2]spot
			spots[s], spots[s.other()] = p, q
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
	return kin[:min(maxKin, len(kin))]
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
	return own >= minPairs && ratio(own, pairs.total) >= ownShare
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

// restores reports whether current, across several commits, is old come back:
// unchanged, or as a part of a file that was deleted and added again.
func (e *edit) restores(old, current spot) bool {
	if old.block().key == current.block().key {
		return old.block().words().count >= minWords || e.partner(after, current.file) == old.file
	}
	return false
}

// versionName is the name of a folder that holds one version of the documentation.
var versionName = regexp.MustCompile(`^(?i:v|ver|version|release)?[-_]?\d+(?:\.(?:\d+|x))+$|^(?i:v|version-)\d+$`)

// earlierVersion finds p in the folder that its own was copied from, where the
// two are versions of the same documentation: v1.2/page.md for v1.3/page.md.
func (e *edit) earlierVersion(p spot) (spot, bool) {
	segments := strings.Split(p.path, "/")
	at := slices.IndexFunc(segments, versionName.MatchString)
	if at < 0 || e.change(p.file).Old != "" {
		return spot{}, false
	}
	root, rest := strings.Join(segments[:at], "/"), strings.Join(segments[at+1:], "/")
	names, err := e.repo.Folders(e.commits[before], root)
	e.fail(err)
	names = slices.DeleteFunc(names, func(name string) bool {
		return !versionName.MatchString(name) || compareVersions(name, segments[at]) >= 0
	})
	if len(names) == 0 {
		return spot{}, false
	}
	source := strings.TrimPrefix(root+"/"+slices.MaxFunc(names, compareVersions)+"/"+rest, "/")
	f := e.fileAt(e.commits[before], source)
	// As if the commit had renamed the page, so that an edit made with the copy is followed too.
	copied := e.newEdit("", "", gitrepo.Change{Path: f.path, Old: f.blob}, gitrepo.Change{Path: p.path, New: p.blob})
	copied.complete = true
	return copied.predecessor(p)
}

var number = regexp.MustCompile(`\d+`)

func compareVersions(a, b string) int {
	return slices.CompareFunc(number.FindAllString(a, -1), number.FindAllString(b, -1), func(x, y string) int {
		return cmp.Or(cmp.Compare(len(x), len(y)), cmp.Compare(x, y))
	})
}
