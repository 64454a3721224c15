package lineage

import (
	"maps"
	"slices"

	"letopis/internal/history/gitrepo"
)

// Lacks reports whether none of some commits, given by their full hashes, has a file or a folder
// under any of its names.
func (h *History) Lacks(path string, commits ...string) (bool, error) {
	if err := h.Include(commits...); err != nil {
		return false, err
	}
	s, err := choose(h.log.Paths(), []string{path})
	if err != nil {
		return false, err
	}
	isHeld := func(name string) bool {
		return slices.ContainsFunc(commits, func(commit string) bool { return h.log.Blob(commit, name) != "" })
	}
	held := slices.ContainsFunc(slices.Concat(s.chosen, s.skipped), isHeld) ||
		slices.ContainsFunc(h.allNames(s.chosen, renamesOnly), isHeld)
	return !held, h.err()
}

// A nameScope says whether a file's copy in the folder of an earlier version counts as the same file.
type nameScope bool

const (
	renamesOnly         nameScope = false
	withEarlierVersions nameScope = true
)

// allNames returns some paths together with every path that the same files were renamed from or to.
func (h *History) allNames(paths []string, scope nameScope) []string {
	names := map[string]bool{}
	for len(paths) > 0 && h.err() == nil {
		for _, path := range paths {
			names[path] = true
		}
		changes := slices.DeleteFunc(h.log.Changes(paths...), func(c gitrepo.Change) bool {
			return c.Old != "" && c.New != "" || len(h.parents(c.Commit)) == 0
		})
		others := make([]string, len(changes))
		h.inParallel(len(changes), func(i int) {
			c := changes[i]
			if others[i] = h.otherName(c, names); others[i] == "" && scope == withEarlierVersions {
				others[i] = h.compare(h.parents(c.Commit)[0], c.Commit).earlierVersion(fileOn(after, c)).path
			}
		})
		paths = slices.DeleteFunc(others, func(path string) bool { return path == "" || names[path] })
		paths = slices.Compact(slices.Sorted(slices.Values(paths)))
	}
	return slices.Sorted(maps.Keys(names))
}

// otherName returns the other half of the rename in which a file was added or deleted, or "".
// The rename may be spread over several commits. To save reading files, it may also return ""
// where the other name is among those already known.
func (h *History) otherName(c gitrepo.Change, known map[string]bool) string {
	parent := h.parents(c.Commit)[0]
	s, steps := before, []gitrepo.Step{{Parent: parent, Child: c.Commit}}
	if c.Old == "" {
		s, steps = after, append(steps, h.recentSteps(parent)...)
	} else {
		steps = append(steps, h.nextSteps(c.Commit, h.tip)...)
	}
	for _, step := range steps {
		// Finding a rename means reading files, which is worth it only where it may give a new name.
		others := h.compare(step.Parent, step.Child).onlyOn(s.other())
		if !slices.ContainsFunc(others.searched, func(f file) bool { return !known[f.path] }) {
			continue
		}
		cp := h.compare(parent, step.Child)
		if s == after {
			cp = h.compare(step.Parent, c.Commit)
		}
		if other := cp.counterpart(s, fileOn(s, c)); other.blob != "" {
			return other.path
		}
	}
	return ""
}
