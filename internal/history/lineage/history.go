package lineage

import (
	"cmp"
	"slices"
	"sync"

	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
)

// A History answers questions about the paragraphs of a repository. It remembers all that
// it works out, so that a later question costs only what is new in it.
//
// It takes one question at a time, and works on it with all cores. It tells of a long one
// through the repository's Progress. Its errors are diag.Problem values.
type History struct {
	*store
	tip      string
	versions memo[pathAt, *version]
	recent   memo[string, []gitrepo.Step]     // see recentSteps
	next     memo[[2]string, []gitrepo.Step]  // see nextSteps
	forks    memo[[2]string, string]          // the merge base of two commits
	leavers  memo[gitrepo.Change, []position] // see leftIn
	unread   sync.Map                         // a set of the Unread versions that cut a history short
}

// Open starts a history that ends at a revision, or at HEAD if at is empty.
func Open(repo *gitrepo.Repo, at string) (*History, error) {
	tip, err := repo.Resolve(cmp.Or(at, "HEAD"))
	if err != nil {
		return nil, err
	}
	return &History{store: newStore(repo), tip: tip}, nil
}

// Tip is the commit at which the history ends.
func (h *History) Tip() string { return h.tip }

// Include reads the history of commits that the tip may not contain, such as releases or
// the heads of pull requests, given by their full hashes. A question about such a commit
// does this by itself, but many at once are quicker.
func (h *History) Include(commits ...string) error { return h.readLog(append(commits, h.tip)...) }

// Log returns the commits that the history has read, which take in the tip's. Add to them with Include.
func (h *History) Log() (*gitrepo.Log, error) {
	err := h.Include()
	return h.log, err
}

// EndWith moves the tip back to the last commit that had any documentation at some paths, if the tip has
// none, and returns the commit that removed the last of it. Call it before any other question.
func (h *History) EndWith(paths ...string) (*archive.Removal, error) {
	if err := h.Include(); err != nil {
		return nil, err
	}
	ever, err := choose(h.log.Paths(), paths)
	if err != nil || slices.ContainsFunc(ever.chosen, func(path string) bool { return h.log.Blob(h.tip, path) != "" }) {
		return nil, err
	}
	isRemoval := func(c gitrepo.Change) bool {
		_, chosen := slices.BinarySearch(ever.chosen, c.Path)
		return chosen && c.Old != ""
	}
	for commit := h.tip; len(h.parents(commit)) > 0; commit = h.parents(commit)[0] {
		changes, err := h.log.Diff(h.parents(commit)[0], commit)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(changes, isRemoval) {
			ended := &archive.Removal{Commit: commit}
			err := h.describeRemovals(ended)
			h.tip = h.parents(commit)[0]
			return ended, err
		}
	}
	return nil, h.err()
}
