package gitrepo

import (
	"cmp"
	"iter"
	"slices"

	"letopis/internal/diag"
)

// LastChange returns the change that gave a file the content that it has at a commit. At a
// merge that took the file whole from a parent, it looks in the first such parent.
//
// It leaves git running, so it is quick to ask next about the parent of that change.
func (r *Repo) LastChange(commit, path string) (Change, error) {
	log := &r.lastLog
	if commit != log.commit || path != log.path {
		log.close()
		log.next, log.stop = iter.Pull2(r.fileLog(commit, path))
	}
	log.commit, log.path = "", path
	c, err, ok := log.next()
	if !ok {
		err = neverCreated(path)
	}
	if err != nil {
		return Change{}, err
	}
	parents, err := r.Parents(c.Commit)
	// After a merge the caller may take any parent, so the log cannot be continued.
	if len(parents) == 1 {
		log.commit = parents[0]
	}
	return c, err
}

func neverCreated(path string) error {
	return diag.Failure("git lists no commit that created "+path, "check the repository with \"git fsck\"")
}

// A runningLog is a fileLog that is being read, and where it will continue.
type runningLog struct {
	commit, path string
	next         func() (Change, error, bool)
	stop         func()
}

func (l *runningLog) close() {
	if l.stop != nil {
		l.stop()
	}
	*l = runningLog{}
}

// fileLog yields the commits that changed a file, newest first, from a commit back
// to the file's creation. At a merge that took the file whole from one parent, it
// follows only that parent. So the changes form a single line, each directly before the
// previous one, until it yields a merge in which the file differs from all the parents.
func (r *Repo) fileLog(from, path string) iter.Seq2[Change, error] {
	return func(yield func(Change, error) bool) {
		p, err := r.git.start(slices.Concat([]string{"log", "--format=%H", "--remove-empty", "-c"},
			rawFormat, []string{from, "--", Literal(path)})...)
		if err != nil {
			yield(Change{}, err)
			return
		}
		defer p.stop()
		var held []Change
		for c := range readChanges(p.out) {
			switch {
			case c.Path != path: // a file in a folder that once had this path
			// From the first blob that may be missing, changes are held back until the log
			// ends, so that all their blobs can be downloaded in one batch.
			case len(held) > 0 || r.Partial() && !r.present[cmp.Or(c.Old, c.New)]:
				held = append(held, c)
			case !yield(c, nil):
				return
			}
		}
		if err := cmp.Or(p.wait(), r.Prefetch(BlobsOf(held))); err != nil {
			yield(Change{}, err)
			return
		}
		for _, c := range held {
			if !yield(c, nil) {
				return
			}
		}
	}
}
