package lineage

import (
	"cmp"
	"iter"
	"path"
	"slices"

	"letopis/internal/history/gitrepo"
)

const (
	// If a commit edits more than maxFilesSearched files, a paragraph is looked for only in
	// its own folder. It bounds what one such commit costs a single trace.
	maxFilesSearched = 2000
	// minSharedClues is the share of the shorter paragraph's clues that a pair from a pool
	// must have in common to be worth measuring.
	minSharedClues = 0.1
	// maxMeasured is how many paragraphs of a pool are measured against one. Without it,
	// a commit that rewrites many lines of boilerplate would cost their number squared.
	maxMeasured = 48
	// A clue that more than maxHolders paragraphs of a pool have is boilerplate, and leads nowhere.
	maxHolders = 200
)

// A pool is many unmatched paragraphs of one side, with an index that finds those like a given one.
type pool struct {
	paragraphs []blockRef
	byClue     lazy[[]occurrence] // sorted; in the place of a weight, each holds an index into paragraphs
	wordings   lazy[map[identity]bool]
}

// poolIn returns the unmatched paragraphs of side s among which a paragraph from a folder is looked for.
func (cp *comparison) poolIn(s side, folder string) *pool {
	edited := cp.edited[s].get(func() []gitrepo.Change { return cp.editedFiles(s) })
	if len(edited) <= maxFilesSearched {
		folder = ""
	}
	return cp.pools[s].get(folder, func() *pool {
		changes := slices.DeleteFunc(slices.Clone(edited), func(c gitrepo.Change) bool {
			return folder != "" && path.Dir(c.Path) != folder
		})
		cp.load(bothSides(changes))
		p := new(pool)
		for _, c := range changes {
			p.paragraphs = append(p.paragraphs, cp.unmatched(s, fileOn(s, c))...)
		}
		return p
	})
}

// editedFiles lists the searched files of side s, but for those that were only renamed:
// they neither lost nor gained a paragraph, and need not be read.
func (cp *comparison) editedFiles(s side) []gitrepo.Change {
	return slices.DeleteFunc(slices.Clone(cp.searched), func(c gitrepo.Change) bool {
		f := fileOn(s, c)
		return f.blob == "" || fileOn(s.other(), c).blob == "" && cp.onlyRenamed(s, f)
	})
}

// clues yields the terms by which a paragraph is found in a pool: its bigrams, and for a
// short text, which has too few of them to go by, its stems too.
func clues(t *terms) iter.Seq[term] {
	return func(yield func(term) bool) {
		bags := []bag{t.bigrams, t.stems}
		if t.count >= minWords {
			bags = bags[:1]
		}
		for _, b := range bags {
			for _, e := range b.entries {
				if !yield(e.term) {
					return
				}
			}
		}
	}
}

// like returns the paragraphs that share most clues with p, in the pool's order.
func (pl *pool) like(p blockRef) []blockRef {
	if len(pl.paragraphs) == 0 {
		return nil
	}
	own := p.block().words()
	shared, found, followed := pl.follow(own)
	size := func(i int32) int { return len(pl.paragraphs[i].block().words().bigrams.entries) }
	found = slices.DeleteFunc(found, func(i int32) bool {
		return ratio(int(shared[i]), min(size(i), len(own.bigrams.entries), followed)) < minSharedClues
	})
	if len(found) > maxMeasured {
		// Among equals, the paragraphs of the files with the likeliest names go first.
		slices.SortFunc(found, func(i, j int32) int {
			if order := cmp.Or(cmp.Compare(shared[j], shared[i]), cmp.Compare(size(i), size(j))); order != 0 {
				return order
			}
			return cmp.Or(compareNearness(p.path, pl.paragraphs[i].path, pl.paragraphs[j].path), cmp.Compare(i, j))
		})
		found = found[:maxMeasured]
	}
	slices.Sort(found)
	refs := make([]blockRef, len(found))
	for n, i := range found {
		refs[n] = pl.paragraphs[i]
	}
	return refs
}

// follow looks up a text's clues. It returns how many of them each paragraph has, the paragraphs
// that have any, and how many clues it followed. If every clue is boilerplate, it takes the first
// maxHolders paragraphs that have the rarest one.
func (pl *pool) follow(t *terms) (shared map[int32]int32, found []int32, followed int) {
	index, shared := pl.byClue.get(pl.index), map[int32]int32{}
	count := func(holders []occurrence) {
		followed++
		for _, o := range holders {
			if shared[o.weight()]++; shared[o.weight()] == 1 {
				found = append(found, o.weight())
			}
		}
	}
	var rarest []occurrence
	for clue := range clues(t) {
		first, _ := slices.BinarySearch(index, occur(clue, 0))
		end, _ := slices.BinarySearch(index[first:], occur(clue, len(pl.paragraphs)))
		if holders := index[first : first+end]; len(holders) <= maxHolders {
			count(holders)
		} else if rarest == nil || len(holders) < len(rarest) {
			rarest = holders
		}
	}
	if len(found) == 0 && rarest != nil {
		count(rarest[:maxHolders])
	}
	return shared, found, followed
}

func (pl *pool) index() (index []occurrence) {
	for i, p := range pl.paragraphs {
		for clue := range clues(p.block().words()) {
			index = append(index, occur(clue, i))
		}
	}
	slices.Sort(index)
	return index
}

// has reports whether a paragraph of the pool has exactly p's wording.
func (pl *pool) has(p blockRef) bool {
	want := p.block().identity()
	if len(pl.paragraphs) <= maxMeasured {
		return slices.ContainsFunc(pl.paragraphs, func(q blockRef) bool { return q.block().identity() == want })
	}
	return pl.wordings.get(func() map[identity]bool {
		wordings := make(map[identity]bool, len(pl.paragraphs))
		for _, q := range pl.paragraphs {
			wordings[q.block().identity()] = true
		}
		return wordings
	})[want]
}
