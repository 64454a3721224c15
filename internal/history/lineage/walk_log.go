package lineage

import (
	"iter"

	"letopis/internal/diag"
	"letopis/internal/history/gitrepo"
)

// A fileLog finds the commit that last changed a file. It keeps one "git log" running for
// as long as the walk follows the same file down one line of commits.
type fileLog struct {
	*tracer
	commit, path string // where the running log will continue
	next         func() (gitrepo.Change, error, bool)
	stop         func()
}

func (l *fileLog) close() {
	if l.stop != nil {
		l.stop()
	}
}

// lastChange returns the latest change to a file at or before a commit, and the
// first parent of the commit that made it.
func (l *fileLog) lastChange(commit, path string) (c gitrepo.Change, parent string) {
	if commit != l.commit || path != l.path {
		l.close()
		l.next, l.stop = iter.Pull2(l.repo.FileLog(commit, path))
	}
	c, err, ok := l.next()
	if !ok {
		err = diag.Failure("git lists no commit that created "+path, "check the repository with \"git fsck\"")
	}
	if l.fail(err); l.err != nil {
		return c, ""
	}
	parents := l.parents(c.Commit)
	l.commit, l.path = "", path
	if len(parents) == 0 {
		return c, ""
	}
	// After a merge the walk may take any parent, so the running log cannot be continued.
	if len(parents) == 1 {
		l.commit = parents[0]
	}
	return c, parents[0]
}

// lastTouch returns the latest change that may have touched a paragraph, and the
// paragraph as that change left it.
func (l *fileLog) lastTouch(at position) (gitrepo.Change, blockRef, bool) {
	chunk := l.chunkOf(at.blockRef)
	c, parent := l.lastChange(at.commit, at.path)
	for latest := c; l.err == nil; c, parent = l.lastChange(parent, at.path) {
		if l.untouched(chunk, c.Old) {
			continue
		}
		if p, ok := l.relocate(chunk, c.New); ok {
			return c, p, true
		}
		// The chunk is there but does not parse as this paragraph, so no change may be skipped.
		return latest, at.blockRef, true
	}
	return c, blockRef{}, false
}
