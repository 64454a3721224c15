package lineage

import (
	"slices"

	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
)

// backward follows a paragraph to its birth. Where known has a link, it follows that link
// instead of choosing a predecessor.
func (t *tracer) backward(from position, known links) history {
	h := history{refs: map[blockRef]bool{}, end: from}
	log := fileLog{tracer: t}
	defer log.close()
	for at := from; ; {
		c, p, ok := log.lastTouch(at)
		if !ok {
			break
		}
		at, h.refs[p] = position{c.Commit, p}, true
		old, found := t.stepBack(at, t.parents(c.Commit), c, known)
		if !found {
			h.events = append(h.events, event{position: at, change: archive.Born})
			break
		}
		if change := changeBetween(old.blockRef, p); change != "" {
			h.events = append(h.events, event{position: at, change: change})
		}
		at = old
	}
	slices.Reverse(h.events)
	return h
}

// changeBetween says what a commit did in turning old into current. It returns "" if the
// wording and the path are both the same, which is no revision.
func changeBetween(old, current blockRef) archive.Change {
	switch {
	case old.block().key != current.block().key:
		return archive.Reworded
	case old.path != current.path:
		return archive.Moved
	}
	return ""
}

// stepBack finds a paragraph as it stood just before the commit of at, whose change to
// the paragraph's file is c. It reports false if the paragraph was born in that commit.
func (t *tracer) stepBack(at position, parents []string, c gitrepo.Change, known links) (position, bool) {
	if len(parents) == 0 {
		return position{}, false
	}
	if len(parents) > 1 {
		if old, ok := t.throughMerge(at, parents); ok {
			return old, true
		}
		return t.beforeDeletion(at, parents[0], c)
	}
	cp := t.compare(parents[0], at.commit, c)
	old, ok := known[at]
	if !ok {
		old, ok = cp.predecessor(at.blockRef)
	}
	if !ok {
		old, ok = cp.inEarlierVersion(at.blockRef)
	}
	if !ok {
		return t.beforeDeletion(at, parents[0], c)
	}
	return position{parents[0], old}, true
}

// throughMerge picks the parent from which a merge took the paragraph. It prefers one
// that has the same wording at the same path, and otherwise takes the most similar predecessor.
func (t *tracer) throughMerge(at position, parents []string) (position, bool) {
	comparisons := make([]*comparison, len(parents))
	for i, parent := range parents {
		f := t.fileAt(parent, at.path)
		comparisons[i] = t.compare(parent, at.commit, gitrepo.Change{Path: at.path, Old: f.blob, New: at.blob})
		if f.blob == "" {
			continue
		}
		if same, ok := comparisons[i].exactMatch(after, at.blockRef); ok {
			return position{parent, same}, true
		}
	}
	best, bestSimilarity := position{}, -1.0
	for i, cp := range comparisons {
		if old, ok := cp.predecessor(at.blockRef); ok {
			if s := similarity(old.block(), at.block()); s > bestSimilarity {
				best, bestSimilarity = position{parents[i], old}, s
			}
		}
	}
	return best, bestSimilarity >= 0
}
