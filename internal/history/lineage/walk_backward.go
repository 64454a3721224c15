package lineage

import (
	"iter"
	"slices"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
)

// restoreWindow is within how many changes to the documentation a deleted
// paragraph must come back to have only moved. It is the next one, with room
// for a change or two by someone else in between.
const restoreWindow = 3

// A position is a paragraph as it stands at a commit.
type position struct {
	commit string
	blockRef
}

// An event is what a commit did to a paragraph. The blockRef is the paragraph as
// the commit left it or, for a removal, as it found it.
type event struct {
	position
	change archive.Change
	merge  bool // set for a removal by a merge
}

// A history is a paragraph's history.
type history struct {
	events []event           // oldest first
	refs   map[blockRef]bool // each wording, in each file that it had
	found  *block            // the wording by which it was found, if it was by words
	end    position          // where it last stood
}

// changeBetween names the step from old to current; "" if it is not worth a name.
func changeBetween(old, current blockRef) archive.Change {
	switch {
	case old.block().key != current.block().key:
		return archive.Reworded
	case old.path != current.path:
		return archive.Moved
	}
	return ""
}

// backward follows a paragraph to its birth. Where it meets a paragraph in
// predecessors, it goes on from the one given there.
func (t *tracer) backward(from position, predecessors map[position]blockRef) history {
	tr := history{refs: map[blockRef]bool{}, end: from}
	log := fileHistory{tracer: t}
	defer log.close()
	for at := from; ; {
		c, p, ok := log.lastTouch(at)
		if !ok {
			break
		}
		at, tr.refs[p] = position{c.Commit, p}, true
		old, found := t.stepBack(at, t.parents(c.Commit), c, predecessors)
		if !found {
			tr.events = append(tr.events, event{position: at, change: archive.Born})
			break
		}
		if change := changeBetween(old.blockRef, p); change != "" {
			tr.events = append(tr.events, event{position: at, change: change})
		}
		at = old
	}
	slices.Reverse(tr.events)
	return tr
}

// A fileHistory finds the commit that last changed a file. While the questions
// follow one file down one line of commits, one git log answers them all.
type fileHistory struct {
	*tracer
	commit, path string // the question that the open log answers next
	next         func() (gitrepo.Change, error, bool)
	stop         func()
}

func (h *fileHistory) close() {
	if h.stop != nil {
		h.stop()
	}
}

// lastChange returns the latest change to a file at or before a commit, and the
// first parent of the commit that made it.
func (h *fileHistory) lastChange(commit, path string) (c gitrepo.Change, parent string) {
	if commit != h.commit || path != h.path {
		h.close()
		h.next, h.stop = iter.Pull2(h.repo.FileLog(commit, path))
	}
	c, err, ok := h.next()
	if !ok {
		err = diag.Failure("git lists no commit that created "+path, "check the repository with \"git fsck\"")
	}
	if h.fail(err); h.err != nil {
		return c, ""
	}
	parents := h.parents(c.Commit)
	if h.commit, h.path = "", path; len(parents) == 0 {
		return c, ""
	}
	if len(parents) == 1 {
		h.commit = parents[0]
	}
	return c, parents[0]
}

// lastTouch returns the latest change that may have touched a paragraph, and the
// paragraph as that change left it.
func (h *fileHistory) lastTouch(at position) (gitrepo.Change, blockRef, bool) {
	mark := h.enclosingChunk(at.blockRef)
	c, parent := h.lastChange(at.commit, at.path)
	for latest := c; h.err == nil; c, parent = h.lastChange(parent, at.path) {
		if h.untouched(mark, c.Old) {
			continue
		}
		if p, ok := h.reopen(mark, c.New); ok {
			return c, p, true
		}
		return latest, at.blockRef, true
	}
	return c, blockRef{}, false
}

// stepBack finds a paragraph in the history just before the commit that made c.
func (t *tracer) stepBack(at position, parents []string, c gitrepo.Change, predecessors map[position]blockRef) (position, bool) {
	if len(parents) == 0 {
		return position{}, false
	}
	if len(parents) > 1 {
		if old, ok := t.throughMerge(at, parents); ok {
			return old, true
		}
		return t.beforeDeletion(at, parents[0], c)
	}
	e := t.compare(parents[0], at.commit, c)
	old, ok := predecessors[at]
	if !ok {
		old, ok = e.predecessor(at.blockRef)
	}
	if !ok {
		old, ok = e.inEarlierVersion(at.blockRef)
	}
	if !ok {
		return t.beforeDeletion(at, parents[0], c)
	}
	return position{parents[0], old}, true
}

// throughMerge picks the parent that a merge took the paragraph from: one with
// the same wording, at the same path if possible, or else the most alike.
func (t *tracer) throughMerge(at position, parents []string) (position, bool) {
	edits := make([]*comparison, len(parents))
	for i, parent := range parents {
		f := t.fileAt(parent, at.path)
		edits[i] = t.compare(parent, at.commit, gitrepo.Change{Path: at.path, Old: f.blob, New: at.blob})
		if f.blob == "" {
			continue
		}
		if exactMatch, ok := edits[i].exactMatch(after, at.blockRef); ok {
			return position{parent, exactMatch}, true
		}
	}
	best, bestSimilarity := position{}, -1.0
	for i, e := range edits {
		if old, ok := e.predecessor(at.blockRef); ok {
			if l := similarity(old.block(), at.block()); l > bestSimilarity {
				best, bestSimilarity = position{parents[i], old}, l
			}
		}
	}
	return best, bestSimilarity >= 0
}

// beforeDeletion finds a paragraph that its commit's parent lacks only because
// it had just been deleted.
func (t *tracer) beforeDeletion(at position, parent string, c gitrepo.Change) (position, bool) {
	recent, err := t.repo.Preceding(parent, restoreWindow, documentationSpecs()...)
	t.fail(err)
	for changes := range byCommit(recent) {
		if len(t.compareChanges(changes...).candidateFiles(before, at.blockRef, file{})) == 0 {
			continue
		}
		// The commit took something away, so it has a parent.
		earlier := t.parents(changes[0].Commit)
		if t.err != nil {
			break
		}
		e := t.compare(earlier[0], at.commit)
		if old, ok := e.predecessor(at.blockRef); ok && e.restores(old, at.blockRef, c.Old == "") {
			return position{earlier[0], old}, true
		}
	}
	return position{}, false
}

// byCommit yields each commit's changes to documentation.
func byCommit(changes []gitrepo.Change) iter.Seq[[]gitrepo.Change] {
	changes = slices.DeleteFunc(changes, func(c gitrepo.Change) bool { return !IsDocumentation(c.Path) })
	return func(yield func([]gitrepo.Change) bool) {
		for start, end := 0, 1; end <= len(changes); end++ {
			if end < len(changes) && changes[end].Commit == changes[start].Commit {
				continue
			}
			if !yield(changes[start:end]) {
				return
			}
			start = end
		}
	}
}
