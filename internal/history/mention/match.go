package mention

import (
	"cmp"
	"slices"
	"time"
)

const (
	// A seed that more than commonSeed wordings have is a stock phrase, and leads nowhere. This
	// also bounds what one word of a passage can cost.
	commonSeed = 400
	// maxCandidates is how many wordings are compared with one passage: those with most of its seeds.
	maxCandidates = 120
	// maxTerms is how much of one passage is read. No paragraph that a person wrote is longer.
	maxTerms = 2000
)

// A match is what a passage has in common with a wording.
type match struct {
	*wording
	// shared counts the terms in runs that both have, and longest is the longest of those runs.
	shared, longest int
}

// matches compares a passage with the wordings that have enough of its seeds and that keep allows.
// It counts runs of at least minRun terms.
func (x *Index) matches(passage []term, minSeeds, minRun int, keep func(*wording) bool) []match {
	passage = passage[:min(len(passage), maxTerms)]
	seeds := map[int32]int{}
	// The very same wording is a candidate even if it is too short, or too common, for any seed.
	if n, ok := x.whole[hash(passage)]; ok {
		seeds[n] = 1
	}
	for i := 0; i+seedWords <= len(passage); i++ {
		at := x.seeds[hash(passage[i:i+seedWords])]
		for ; at != 0 && x.postings[at].count <= commonSeed; at = x.postings[at].previous {
			seeds[x.postings[at].wording]++
		}
	}
	var candidates []int32
	for n, count := range seeds {
		if count >= minSeeds && keep(&x.wordings[n]) {
			candidates = append(candidates, n)
		}
	}
	slices.SortFunc(candidates, func(a, b int32) int { return cmp.Or(seeds[b]-seeds[a], int(a-b)) })
	var found []match
	for _, n := range candidates[:min(len(candidates), maxCandidates)] {
		// A wording with under half the seeds of the best one cannot come close to it.
		if 2*seeds[n] < seeds[candidates[0]]-1 {
			break
		}
		m := match{wording: &x.wordings[n]}
		m.shared, m.longest = overlap(passage, m.terms, min(minRun, len(passage)))
		found = append(found, m)
	}
	return found
}

// overlap reads a passage from left to right, and takes at each point the longest run that
// the wording has too. No term of the wording is taken twice.
func overlap(passage, wording []term, minRun int) (shared, longest int) {
	passage, wording = passage[:min(len(passage), maxTerms)], wording[:min(len(wording), maxTerms)]
	taken := make([]bool, len(wording))
	for i := 0; i < len(passage); {
		start, length := 0, 0
		for j, t := range wording {
			if t != passage[i] {
				continue
			}
			n := 0
			for i+n < len(passage) && j+n < len(wording) && passage[i+n] == wording[j+n] && !taken[j+n] {
				n++
			}
			if n > length {
				start, length = j, n
			}
		}
		if length == 0 || length < minRun {
			i++
			continue
		}
		for j := range length {
			taken[start+j] = true
		}
		i, shared, longest = i+length, shared+length, max(longest, length)
	}
	return shared, longest
}

// A candidate is a paragraph's best claim to a passage.
type candidate struct {
	use
	match
}

// candidatesOf gives each paragraph that keep allows its best wording: the one that shares
// most with the passage, and of those the nearest in time.
func candidatesOf(matches []match, at time.Time, keep func(use) bool) []candidate {
	var candidates []candidate
	place := map[*paragraph]int{}
	for _, m := range matches {
		for _, u := range m.uses {
			if !keep(u) {
				continue
			}
			i, seen := place[u.paragraph]
			if !seen {
				place[u.paragraph], candidates = len(candidates), append(candidates, candidate{u, m})
			} else if best := candidates[i]; cmp.Or(best.shared-m.shared, cmp.Compare(u.distance(at), best.distance(at)),
				best.revision-u.revision) < 0 {
				candidates[i] = candidate{u, m}
			}
		}
	}
	return candidates
}

// best keeps the candidates with the highest score.
func best(candidates []candidate, score func(candidate) int) []candidate {
	var kept []candidate
	var top int
	for _, c := range candidates {
		switch s := score(c); {
		case kept == nil || s > top:
			kept, top = []candidate{c}, s
		case s == top:
			kept = append(kept, c)
		}
	}
	return kept
}

// prefer keeps the candidates that pass a test, or all of them if none does.
func prefer(candidates []candidate, test func(candidate) bool) []candidate {
	if !slices.ContainsFunc(candidates, test) {
		return candidates
	}
	return slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool { return !test(c) })
}

// heirs settles a tie between relatives. A paragraph that was taken into another yields to it,
// and of the parts of a split, the one that kept most of the passage wins.
func heirs(candidates []candidate, passage []term) []candidate {
	if len(candidates) < 2 {
		return candidates
	}
	kept := map[*paragraph]int{}
	for _, c := range candidates {
		kept[c.paragraph], _ = overlap(passage, c.last, 2)
	}
	return prefer(candidates, func(c candidate) bool {
		return !slices.ContainsFunc(candidates, func(other candidate) bool {
			return c.Into == other.ID || sameBirth(c, other) &&
				cmp.Or(kept[other.paragraph]-kept[c.paragraph], min(other.order, 1)-min(c.order, 1)) > 0
		})
	})
}

func sameBirth(a, b candidate) bool {
	x, y := &a.Revisions[0], &b.Revisions[0]
	return x.Commit == y.Commit && x.Path == y.Path && x.Line == y.Line
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }
