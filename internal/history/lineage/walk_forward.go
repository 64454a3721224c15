package lineage

import (
	"slices"

	"letopis/internal/history/gitrepo"
)

// An endpoint is where a forward walk ended.
type endpoint struct {
	last      position
	removedBy string // the commit that removed it, if one did
}

// forward follows a paragraph up to a later commit, and adds its rewordings to known.
func (t *tracer) forward(at position, to string, known links) endpoint {
	chain, err := t.repo.Chain(at.commit, to)
	t.fail(err)
	var changes []gitrepo.Change // to the paragraph's file, along what is left of chain
	for path := ""; t.err == nil; {
		// At the start, and whenever the paragraph has moved, list the changes to its file.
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
		end := t.stepForward(at, c, known)
		if end.removedBy != "" {
			back, ok := t.afterDeletion(at, chain, c)
			if !ok {
				return end
			}
			end.last, chain = back, chain[slices.Index(chain, back.commit):]
			path = "" // so that the changes are listed again
		}
		at = end.last
	}
	return endpoint{last: position{to, at.blockRef}}
}

// stepForward takes a paragraph from a commit to its child, whose change to the paragraph's file is c.
func (t *tracer) stepForward(at position, c gitrepo.Change, known links) endpoint {
	cp := t.compare(at.commit, c.Commit, c)
	if same, ok := cp.exactMatch(before, at.blockRef); ok {
		return endpoint{last: position{c.Commit, same}}
	}
	// If the child is a merge, the change was really made by commits of the other branch,
	// perhaps in many small steps, so the paragraph is followed along that branch first.
	parents, removal := t.parents(c.Commit), endpoint{at, c.Commit}
	for _, branch := range parents {
		if branch == at.commit {
			continue
		}
		end, ok := t.alongBranch(at, branch, known)
		if ok && end.removedBy != "" {
			removal = end
		} else if ok {
			if next, ok := t.compare(branch, c.Commit).successor(end.last.blockRef); ok {
				return endpoint{last: position{c.Commit, next}}
			}
		}
	}
	next, ok := cp.successor(at.blockRef)
	removedOnBranch := removal.removedBy != c.Commit
	// If the branch removed the paragraph, a merely similar one in the merge is not its successor.
	if !ok || removedOnBranch && next.block().key != at.block().key {
		return removal
	}
	if len(parents) == 1 {
		known[position{c.Commit, next}] = at.blockRef
	}
	return endpoint{last: position{c.Commit, next}}
}

// alongBranch finds a paragraph at the commit where a branch forked off, and follows it
// to the branch's head. It reports false if the paragraph did not exist at the fork.
func (t *tracer) alongBranch(at position, branch string, known links) (endpoint, bool) {
	fork := t.repo.MergeBase(at.commit, branch)
	if fork == "" {
		return endpoint{}, false
	}
	old, ok := t.compare(fork, at.commit).predecessor(at.blockRef)
	if !ok {
		return endpoint{}, false
	}
	return t.forward(position{fork, old}, branch, known), true
}
