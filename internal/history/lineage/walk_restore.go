package lineage

import (
	"iter"
	"path"

	"letopis/internal/history/gitrepo"
)

const (
	// A deleted paragraph has only moved if it comes back within restoreWindow changes to
	// the documentation. A rename made in two commits needs one; the rest leaves room for
	// other people's changes in between.
	restoreWindow = 3
	// Commits that change only code do not count towards the window, so it has a bound of its own.
	maxRestoreCommits = 200
)

// recentSteps lists the last changes to the documentation up to a commit, along first
// parents and newest first.
func (h *History) recentSteps(commit string) []gitrepo.Step {
	return h.recent.get(commit, func() []gitrepo.Step {
		return h.window(func(yield func(gitrepo.Step) bool) {
			for at := commit; ; {
				parents := h.parents(at)
				if len(parents) == 0 || !yield(gitrepo.Step{Parent: parents[0], Child: at}) {
					return
				}
				at = parents[0]
			}
		})
	})
}

// nextSteps lists the first changes to the documentation on the way from a commit to its descendant.
func (h *History) nextSteps(commit, to string) []gitrepo.Step {
	return h.next.get([2]string{commit, to}, func() []gitrepo.Step { return h.window(h.log.Route(commit, to)) })
}

// window keeps those of the steps that are within the restoreWindow.
func (h *History) window(steps iter.Seq[gitrepo.Step]) (within []gitrepo.Step) {
	seen := 0
	for step := range steps {
		if h.compare(step.Parent, step.Child).changesDocumentation() {
			within = append(within, step)
		}
		if seen++; len(within) == restoreWindow || seen == maxRestoreCommits {
			break
		}
	}
	return within
}

// beforeDeletion looks for a paragraph that seems to be born in a version, in case one of
// the last few commits deleted it. It returns the paragraph as it was before the deletion.
func (h *History) beforeDeletion(p position, v *version) (origin, bool) {
	newFile := v.replaced.blob == ""
	for _, step := range h.recentSteps(v.parents[0]) {
		deletion := h.compare(step.Parent, step.Child)
		if !deletion.mayHave(before, p.blockRef, newFile) {
			continue
		}
		cp := h.compare(step.Parent, p.commit)
		if old, ok := cp.predecessor(p.blockRef); ok && cp.isRestoration(old, p.blockRef, newFile) {
			from := cp.origin(old, p.blockRef)
			// If the commit only reworded it, then the new wording has kept the id.
			if _, reworded := deletion.heir(old); reworded {
				from.heir = false
			}
			return from, true
		}
	}
	return origin{}, false
}

// afterDeletion looks for a paragraph that a child of its commit deleted, in case one of the
// next few commits brings it back. It returns the paragraph as it was restored.
func (h *History) afterDeletion(p position, child, to string) (position, bool) {
	fileGone := h.log.Blob(child, p.path) == ""
	for _, step := range h.nextSteps(child, to) {
		if !h.compare(step.Parent, step.Child).mayHave(after, p.blockRef, fileGone) {
			continue
		}
		cp := h.compare(p.commit, step.Child)
		if next, ok := cp.successor(p.blockRef); ok && cp.isRestoration(p.blockRef, next, fileGone) {
			return position{step.Child, next}, true
		}
	}
	return position{}, false
}

// mayHave is a quick test of whether this commit took away (on the side before) or brought in (on the
// side after) a paragraph with the wording of p. A paragraph that goes with its whole file may have been
// reworded, so then it is enough that the commit deleted or added a file.
func (cp *comparison) mayHave(s side, p blockRef, wholeFile bool) bool {
	if wholeFile && len(cp.onlyOn(s).searched) > 0 {
		return true
	}
	return cp.poolIn(s, path.Dir(p.path)).has(p)
}
