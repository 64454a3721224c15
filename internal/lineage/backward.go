package lineage

import (
	"slices"

	"letopis/internal/archive"
	"letopis/internal/gitrepo"
)

// restoreWindow is within how many changes to the documentation a deleted
// paragraph must come back to have only moved. It is the next one, with room
// for a change or two by someone else in between.
const restoreWindow = 3

// A position is a paragraph as it stands at a commit.
type position struct {
	commit string
	spot
}

// An event is what a commit did to a paragraph. The spot is the paragraph as
// the commit left it or, for a removal, as it found it.
type event struct {
	position
	change archive.Change
	merge  bool // set for a removal by a merge
}

// A trail is a paragraph's history.
type trail struct {
	events []event       // oldest first
	spots  map[spot]bool // every version of a file that it was seen in
	end    position      // where it last stood
}

// changeBetween names the step from old to current; "" if it is not worth a name.
func changeBetween(old, current spot) archive.Change {
	switch {
	case old.block().key != current.block().key:
		return archive.Reworded
	case old.path != current.path:
		return archive.Moved
	}
	return ""
}

// backward follows a paragraph to its birth. Where it meets a paragraph in
// origins, it goes on from the one given there.
func (t *tracer) backward(from position, origins map[position]spot) trail {
	tr := trail{spots: map[spot]bool{}, end: from}
	for at, alive := from, true; alive && t.err == nil; {
		at, alive = t.backThroughFile(at, origins, &tr)
	}
	slices.Reverse(tr.events)
	return tr
}

// backThroughFile follows a paragraph for as long as one log of its file serves.
// It returns where to go on from, or false at the paragraph's birth.
func (t *tracer) backThroughFile(at position, origins map[position]spot, tr *trail) (position, bool) {
	for c, err := range t.repo.FileLog(at.commit, at.path) {
		if t.fail(err); t.err != nil {
			return at, false
		}
		at.commit, tr.spots[at.spot] = c.Commit, true
		parents := t.parents(c.Commit)
		old, found := t.stepBack(at, parents, c, origins)
		if !found {
			tr.events = append(tr.events, event{position: at, change: archive.Born})
			return at, false
		}
		if change := changeBetween(old.spot, at.spot); change != "" {
			tr.events = append(tr.events, event{position: at, change: change})
		}
		if len(parents) > 1 || old.commit != parents[0] || old.path != at.path {
			return old, true
		}
		at = old
	}
	t.fail(problem("git lists no commit that created "+at.path, "check the repository with \"git fsck\""))
	return at, false
}

// stepBack finds a paragraph in the history just before the commit that made c.
func (t *tracer) stepBack(at position, parents []string, c gitrepo.Change, origins map[position]spot) (position, bool) {
	if len(parents) == 0 {
		return position{}, false
	}
	if len(parents) > 1 {
		if old, ok := t.throughMerge(at, parents); ok {
			return old, true
		}
		return t.beforeDeletion(at, parents[0])
	}
	e := t.newEdit(parents[0], at.commit, c)
	old, ok := origins[at]
	if !ok {
		old, ok = e.predecessor(at.spot)
	}
	if !ok {
		old, ok = e.earlierVersion(at.spot)
	}
	if !ok {
		return t.beforeDeletion(at, parents[0])
	}
	return position{parents[0], old}, true
}

// throughMerge picks the parent that a merge took the paragraph from: one with
// the same wording, at the same path if possible, or else the most alike.
func (t *tracer) throughMerge(at position, parents []string) (position, bool) {
	edits := make([]*edit, len(parents))
	for i, parent := range parents {
		f := t.fileAt(parent, at.path)
		edits[i] = t.newEdit(parent, at.commit, gitrepo.Change{Path: at.path, Old: f.blob, New: at.blob})
		if f.blob == "" {
			continue
		}
		if twin, ok := edits[i].twin(after, at.spot); ok {
			return position{parent, twin}, true
		}
	}
	best, bestLikeness := position{}, -1.0
	for i, e := range edits {
		if old, ok := e.predecessor(at.spot); ok {
			if l := likeness(old.block(), at.block()); l > bestLikeness {
				best, bestLikeness = position{parents[i], old}, l
			}
		}
	}
	return best, bestLikeness >= 0
}

// beforeDeletion finds a paragraph that its commit's parent lacks only because
// it had just been deleted.
func (t *tracer) beforeDeletion(at position, parent string) (position, bool) {
	recent, err := t.repo.Preceding(parent, restoreWindow, documentationSpecs()...)
	t.fail(err)
	for _, commit := range recent {
		parents := t.parents(commit)
		if len(parents) == 0 {
			break
		}
		e := t.newEdit(parents[0], at.commit)
		if old, ok := e.predecessor(at.spot); ok && e.restores(old, at.spot) {
			return position{parents[0], old}, true
		}
	}
	return position{}, false
}
