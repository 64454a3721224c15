package lineage

import (
	"cmp"
	"slices"

	"letopis/internal/history/gitrepo"
)

const (
	// maxCandidates bounds how many candidates of one paragraph are set against their rivals.
	maxCandidates = 8
	// A commit that changes more than sweepingCommit files is costly to search. Its other
	// files are skipped if the best candidate in the paragraph's own file reaches sureSimilarity.
	sweepingCommit = 20
	sureSimilarity = 0.6
	// maxFilesSearched is how many files of one commit are searched for a paragraph,
	// the nearest by path first. It bounds what a sweeping commit costs to download.
	maxFilesSearched = 1000
	// minBigramsInFile is the share of a paragraph's bigrams that must be in a file's
	// changed chunks for the file to be worth parsing.
	minBigramsInFile = 0.15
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
	if found, known := cp.ranked[s][p]; known {
		return found
	}
	own := cp.counterpart(s, p.file)
	found := cp.candidatesIn(own, s, p)
	sortByScore(found)
	if len(found) == 0 || !found[0].sure() || len(cp.allChanges()) <= sweepingCommit {
		for _, f := range cp.candidateFiles(s.other(), p, own) {
			found = append(found, cp.candidatesIn(f, s, p)...)
		}
		sortByScore(found)
	}
	found = found[:min(maxCandidates, len(found))]
	cp.ranked[s][p] = found
	return found
}

// candidatesIn returns the plausible pairs that p, of side s, makes with the
// unmatched paragraphs of one file of the other side.
func (cp *comparison) candidatesIn(f file, s side, p blockRef) []candidate {
	var found []candidate
	for _, q := range cp.unmatched(s.other(), f) {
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

// candidateFiles is the prefilter for files. It lists the files of side s, other
// than skip, whose changed chunks share enough words with p. It parses none of them.
func (cp *comparison) candidateFiles(s side, p blockRef, skip file) []file {
	// A file whose content is on both sides was only renamed, so it neither lost nor
	// gained a paragraph. The exception is p's own content, of which p's file may be a copy.
	surplus := map[string]int{}
	for _, c := range cp.allChanges() {
		surplus[fileOn(s, c).blob]++
		surplus[fileOn(s.other(), c).blob]--
	}
	changes := cp.nearest(s, p.file, maxFilesSearched, func(c gitrepo.Change) bool {
		f := fileOn(s, c)
		return f != skip && (surplus[f.blob] > 0 || f.blob == p.blob)
	})
	cp.load(gitrepo.BlobsOf(changes))
	var files []file
	for _, c := range changes {
		if mayComeFrom(p.block().words(), cp.changedTerms(s, c)) {
			files = append(files, fileOn(s, c))
		}
	}
	return files
}

// mayComeFrom reports whether enough of a paragraph's terms are among a file's changed
// terms. A short text has too few bigrams to go by, so all its stems must be there.
func mayComeFrom(paragraph, changed *terms) bool {
	if paragraph.count < minWords {
		return paragraph.stems.within(changed.stems) == 1
	}
	return paragraph.bigrams.within(changed.bigrams) >= minBigramsInFile
}

// changedTerms returns the terms of the chunks that only side s of a changed file
// has. Reading them from the source is much cheaper than parsing it.
func (cp *comparison) changedTerms(s side, c gitrepo.Change) *terms {
	f := fileOn(s, c)
	if cp.changed[s][f] == nil {
		onOtherSide := map[string]int{}
		for chunk := range chunks(cp.contents[fileOn(s.other(), c).blob]) {
			onOtherSide[string(chunk)]++
		}
		var text []byte
		for chunk := range chunks(cp.contents[f.blob]) {
			if onOtherSide[string(chunk)] > 0 {
				onOtherSide[string(chunk)]--
			} else {
				text = append(append(text, withoutTargets(chunk)...), '\n')
			}
		}
		cp.changed[s][f] = newTerms(string(text))
	}
	return cp.changed[s][f]
}
