package lineage

import (
	"iter"
	"slices"

	"letopis/internal/history/gitrepo"
	"letopis/internal/text/document"
)

// A deleted paragraph has only moved if it comes back within restoreWindow changes to
// the documentation. A rename made in two commits needs one; the rest leaves room for
// other people's changes in between.
const restoreWindow = 3

// beforeDeletion looks for a paragraph that seems to be born in the commit of at, in case
// one of the last few commits deleted it. It returns the paragraph as it was before the deletion.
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
		cp := t.compare(earlier[0], at.commit)
		if old, ok := cp.predecessor(at.blockRef); ok && cp.isRestoration(old, at.blockRef, c.Old == "") {
			return position{earlier[0], old}, true
		}
	}
	return position{}, false
}

// afterDeletion looks for a paragraph that the first commit of chain deleted, in case one
// of the next few brings it back. It returns the paragraph as it was restored.
func (t *tracer) afterDeletion(at position, chain []string, deletion gitrepo.Change) (position, bool) {
	// Commits that change only code do not count towards the window, so the search needs its own bound.
	const maxCommits = 200
	changes, err := t.repo.Along(chain[:min(len(chain), maxCommits)], documentationSpecs()...)
	t.fail(err)
	commits := slices.Collect(byCommit(changes))
	for _, changes := range commits[:min(len(commits), restoreWindow)] {
		if len(t.compareChanges(changes...).candidateFiles(after, at.blockRef, file{})) == 0 {
			continue
		}
		cp := t.compare(at.commit, changes[0].Commit)
		if next, ok := cp.successor(at.blockRef); ok && cp.isRestoration(at.blockRef, next, deletion.New == "") {
			return position{changes[0].Commit, next}, true
		}
	}
	return position{}, false
}

// byCommit drops the changes to files that are not documentation, and groups the rest by commit.
func byCommit(changes []gitrepo.Change) iter.Seq[[]gitrepo.Change] {
	changes = slices.DeleteFunc(changes, func(c gitrepo.Change) bool { return !document.IsDocumentation(c.Path) })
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
