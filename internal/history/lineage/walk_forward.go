package lineage

import (
	"slices"

	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
)

// A endpoint is where a paragraph got to, going forward.
type endpoint struct {
	last      position
	removedBy string // the commit that removed it, if one did
}

// bothWays traces a paragraph from anywhere in history. It goes forward only to
// find the end; the story is told by the walk back from there, so that it is
// the same whichever wording it was asked for by.
func (t *tracer) bothWays(from position) history {
	predecessors := map[position]blockRef{}
	f := endpoint{last: position{t.tip, from.blockRef}}
	if from.commit != t.tip && t.fileAt(t.tip, from.path) != from.file {
		f = t.forward(from, t.tip, predecessors)
	}
	tr := t.backward(f.last, predecessors)
	tr.found, tr.refs[from.blockRef] = from.block(), true
	if f.removedBy != "" {
		tr.events = append(tr.events, event{position{f.removedBy, f.last.blockRef}, archive.Removed, len(t.parents(f.removedBy)) > 1})
	}
	return tr
}

// forward follows a paragraph up to a later commit, and notes in predecessors which
// paragraph each of its new wordings came from.
func (t *tracer) forward(at position, to string, predecessors map[position]blockRef) endpoint {
	chain, err := t.repo.Chain(at.commit, to)
	t.fail(err)
	var changes []gitrepo.Change // to the paragraph's file, along what is left of chain
	for path := ""; t.err == nil; {
		if path != at.path {
			path = at.path
			changes, err = t.repo.Along(chain, gitrepo.Literal(path))
			t.fail(err)
			changes = slices.DeleteFunc(changes, func(c gitrepo.Change) bool { return c.Path != path })
			t.fail(t.repo.Prefetch(gitrepo.BlobsOf(changes)))
		}
		if at.blockRef, changes = t.skipUntouched(at.blockRef, changes); len(changes) == 0 {
			break
		}
		c := changes[0]
		i := slices.Index(chain, c.Commit)
		at.commit, chain, changes = chain[i-1], chain[i:], changes[1:]
		f := t.stepForward(at, c, predecessors)
		if f.removedBy != "" {
			back, ok := t.afterDeletion(at, chain, c)
			if !ok {
				return f
			}
			f.last, chain, path = back, chain[slices.Index(chain, back.commit):], ""
		}
		at = f.last
	}
	return endpoint{last: position{to, at.blockRef}}
}

// skipUntouched takes a paragraph past the changes that leave its passage alone.
func (t *tracer) skipUntouched(p blockRef, changes []gitrepo.Change) (blockRef, []gitrepo.Change) {
	mark, n := t.enclosingChunk(p), 0
	for n < len(changes) && t.untouched(mark, changes[n].New) {
		n++
	}
	if n > 0 {
		if later, ok := t.reopen(mark, changes[n-1].New); ok {
			return later, changes[n:]
		}
	}
	return p, changes
}

// stepForward takes a paragraph from a commit to its child, which made c.
func (t *tracer) stepForward(at position, c gitrepo.Change, predecessors map[position]blockRef) endpoint {
	e := t.compare(at.commit, c.Commit, c)
	if exactMatch, ok := e.exactMatch(before, at.blockRef); ok {
		return endpoint{last: position{c.Commit, exactMatch}}
	}
	// What a merge seems to do was done by commits of the other branch, perhaps
	// in many small steps.
	parents, lost := t.parents(c.Commit), endpoint{at, c.Commit}
	for _, branch := range parents {
		if branch == at.commit {
			continue
		}
		f, ok := t.alongBranch(at, branch, predecessors)
		if ok && f.removedBy != "" {
			lost = f
		} else if ok {
			if next, ok := t.compare(branch, c.Commit).successor(f.last.blockRef); ok {
				return endpoint{last: position{c.Commit, next}}
			}
		}
	}
	next, ok := e.successor(at.blockRef)
	// A branch that removed the paragraph and wrote a lookalike has still removed it.
	if !ok || lost.removedBy != c.Commit && next.block().key != at.block().key {
		return lost
	}
	if len(parents) == 1 {
		predecessors[position{c.Commit, next}] = at.blockRef
	}
	return endpoint{last: position{c.Commit, next}}
}

// alongBranch follows a paragraph from where a branch forked off to its head.
func (t *tracer) alongBranch(at position, branch string, predecessors map[position]blockRef) (endpoint, bool) {
	fork := t.repo.MergeBase(at.commit, branch)
	if fork == "" {
		return endpoint{}, false
	}
	old, ok := t.compare(fork, at.commit).predecessor(at.blockRef)
	if !ok {
		return endpoint{}, false
	}
	return t.forward(position{fork, old}, branch, predecessors), true
}

// afterDeletion finds a paragraph that the first commit of chain deleted, if
// one of the next brings it back.
func (t *tracer) afterDeletion(at position, chain []string, deletion gitrepo.Change) (position, bool) {
	// Commits to code may lie in between, but not without end.
	const maxCommits = 200
	changes, err := t.repo.Along(chain[:min(len(chain), maxCommits)], documentationSpecs()...)
	t.fail(err)
	commits := slices.Collect(byCommit(changes))
	for _, changes := range commits[:min(len(commits), restoreWindow)] {
		if len(t.compareChanges(changes...).candidateFiles(after, at.blockRef, file{})) == 0 {
			continue
		}
		e := t.compare(at.commit, changes[0].Commit)
		if next, ok := e.successor(at.blockRef); ok && e.restores(at.blockRef, next, deletion.New == "") {
			return position{changes[0].Commit, next}, true
		}
	}
	return position{}, false
}
