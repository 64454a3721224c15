package lineage

import (
	"slices"

	"letopis/internal/archive"
	"letopis/internal/gitrepo"
)

// A fate is where a paragraph got to, going forward.
type fate struct {
	last      position
	removedBy string // the commit that removed it, if one did
}

// bothWays traces a paragraph from anywhere in history. It goes forward only to
// find the end; the story is told by the walk back from there, so that it is
// the same whichever wording it was asked for by.
func (t *tracer) bothWays(from position) trail {
	origins := map[position]spot{}
	f := fate{last: position{t.tip, from.spot}}
	if from.commit != t.tip && t.fileAt(t.tip, from.path) != from.file {
		f = t.forward(from, t.tip, origins)
	}
	tr := t.backward(f.last, origins)
	tr.spots[from.spot] = true
	if f.removedBy != "" {
		tr.events = append(tr.events, event{position{f.removedBy, f.last.spot}, archive.Removed, len(t.parents(f.removedBy)) > 1})
	}
	return tr
}

// forward follows a paragraph up to a later commit, and notes in origins which
// paragraph each of its new wordings came from.
func (t *tracer) forward(at position, to string, origins map[position]spot) fate {
	chain, err := t.repo.Chain(at.commit, to)
	t.fail(err)
	for t.err == nil {
		path := at.path
		changes, err := t.repo.Along(chain, gitrepo.Literal(path))
		t.fail(err)
		changes = slices.DeleteFunc(changes, func(c gitrepo.Change) bool { return c.Path != path })
		t.load(gitrepo.BlobsOf(changes))
		replan := false
		for _, c := range changes {
			i := slices.Index(chain, c.Commit)
			at.commit, chain = chain[i-1], chain[i:]
			f := t.stepForward(at, c, origins)
			if f.removedBy != "" {
				back, ok := t.afterDeletion(at, chain)
				if !ok {
					return f
				}
				f.last, chain = back, chain[slices.Index(chain, back.commit):]
			}
			at = f.last
			if replan = at.path != path || at.commit != c.Commit; replan {
				break
			}
		}
		if !replan {
			break
		}
	}
	return fate{last: position{to, at.spot}}
}

// stepForward takes a paragraph from a commit to its child, which made c.
func (t *tracer) stepForward(at position, c gitrepo.Change, origins map[position]spot) fate {
	e := t.newEdit(at.commit, c.Commit, c)
	if twin, ok := e.twin(before, at.spot); ok {
		return fate{last: position{c.Commit, twin}}
	}
	// What a merge seems to do was done by commits of the other branch, perhaps
	// in many small steps.
	parents, lost := t.parents(c.Commit), fate{at, c.Commit}
	for _, branch := range parents {
		if branch == at.commit {
			continue
		}
		f, ok := t.alongBranch(at, branch, origins)
		if ok && f.removedBy != "" {
			lost = f
		} else if ok {
			if next, ok := t.newEdit(branch, c.Commit).heir(f.last.spot); ok {
				return fate{last: position{c.Commit, next}}
			}
		}
	}
	next, ok := e.heir(at.spot)
	// A branch that removed the paragraph and wrote a lookalike has still removed it.
	if !ok || lost.removedBy != c.Commit && next.block().key != at.block().key {
		return lost
	}
	if len(parents) == 1 {
		origins[position{c.Commit, next}] = at.spot
	}
	return fate{last: position{c.Commit, next}}
}

// alongBranch follows a paragraph from where a branch forked off to its head.
func (t *tracer) alongBranch(at position, branch string, origins map[position]spot) (fate, bool) {
	fork := t.repo.MergeBase(at.commit, branch)
	if fork == "" {
		return fate{}, false
	}
	old, ok := t.newEdit(fork, at.commit).predecessor(at.spot)
	if !ok {
		return fate{}, false
	}
	return t.forward(position{fork, old}, branch, origins), true
}

// afterDeletion finds a paragraph that the first commit of chain deleted, if
// one of the next brings it back.
func (t *tracer) afterDeletion(at position, chain []string) (position, bool) {
	// Commits to code may lie in between, but not without end.
	const maxCommits = 200
	changes, err := t.repo.Along(chain[:min(len(chain), maxCommits)], documentationSpecs()...)
	t.fail(err)
	changes = slices.CompactFunc(changes, func(a, b gitrepo.Change) bool { return a.Commit == b.Commit })
	for _, c := range changes[:min(len(changes), restoreWindow)] {
		e := t.newEdit(at.commit, c.Commit)
		if next, ok := e.heir(at.spot); ok && e.restores(at.spot, next) {
			return position{c.Commit, next}, true
		}
	}
	return position{}, false
}
