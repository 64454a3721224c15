package gitrepo

import (
	"cmp"
	"maps"
	"slices"
)

// Parents is [Repo.Parents], from memory.
func (l *Log) Parents(commit string) ([]string, error) {
	var parents []string
	for _, parent := range l.commits[commit].parents {
		parents = append(parents, parent.id)
	}
	return parents, nil
}

// LastChange is [Repo.LastChange], from memory.
func (l *Log) LastChange(commit, path string) (Change, error) {
	for n := l.commits[commit]; ; {
		e := l.lastEdit(n, path)
		if e == nil {
			return Change{}, neverCreated(path)
		}
		source := slices.IndexFunc(e.commit.parents, func(parent *node) bool { return l.blob(parent, path) == e.New })
		if source < 0 {
			return *e.Change, nil
		}
		n = e.commit.parents[source]
	}
}

// Diff is [Repo.Diff], from memory. The caller must not change the result.
func (l *Log) Diff(before, after string) ([]Change, error) {
	old, current := l.commits[before], l.commits[after]
	if len(current.parents) > 0 && current.parents[0] == old {
		return current.changes, nil
	}
	// Only the paths that changed since the two first-parent lines parted can differ.
	paths := map[string]bool{}
	for _, ends := range [][2]*node{{old, current}, {current, old}} {
		for n := ends[0]; !n.leadsTo(ends[1]); n = n.parents[0] {
			for _, c := range n.changes {
				paths[c.Path] = true
			}
			if len(n.parents) == 0 {
				break
			}
		}
	}
	var changes []Change
	for _, path := range slices.Sorted(maps.Keys(paths)) {
		if c := (Change{after, path, l.blob(old, path), l.blob(current, path)}); c.Old != c.New {
			changes = append(changes, c)
		}
	}
	return changes, nil
}

// Blob returns the content of a path at a commit, or "" if it is not a regular file there.
func (l *Log) Blob(commit, path string) string { return l.blob(l.commits[commit], path) }

// Files lists, in order, the paths of the regular files at a commit.
func (l *Log) Files(commit string) []string {
	return slices.DeleteFunc(l.Paths(), func(path string) bool { return l.Blob(commit, path) == "" })
}

// Paths lists, in order, every path that a regular file has had.
func (l *Log) Paths() []string { return slices.Sorted(maps.Keys(l.edits)) }

// Changes lists the changes to some paths, newest first. A merge is listed for the files
// in which it differs from all its parents, and Old is then the first parent's blob.
func (l *Log) Changes(paths ...string) []Change {
	var edits []*edit
	for _, path := range paths {
		for _, e := range l.edits[path] {
			if !slices.ContainsFunc(e.commit.parents, func(parent *node) bool { return l.blob(parent, path) == e.New }) {
				edits = append(edits, e)
			}
		}
	}
	slices.SortStableFunc(edits, func(a, b *edit) int { return cmp.Compare(b.commit.index, a.commit.index) })
	changes := make([]Change, len(edits))
	for i, e := range edits {
		changes[i] = *e.Change
	}
	return changes
}

// OnLine reports whether a commit is on the first-parent line of tip.
func (l *Log) OnLine(commit, tip string) bool { return l.commits[commit].leadsTo(l.commits[tip]) }

// Ancestry returns a test of whether a commit is tip or one of its ancestors.
func (l *Log) Ancestry(tip string) func(commit string) bool {
	last := l.commits[tip].index
	reached := make([]bool, last+1)
	reached[last] = true
	for i, n := range slices.Backward(l.order[:last+1]) {
		for _, parent := range n.parents {
			reached[parent.index] = reached[parent.index] || reached[i]
		}
	}
	return func(commit string) bool {
		i := l.commits[commit].index
		return i <= last && reached[i]
	}
}

// MergeBase returns a common ancestor of two commits that is not an ancestor of
// another such, or "" if their histories are unrelated.
func (l *Log) MergeBase(a, b string) string {
	const ofA, ofB = 1, 2
	x, y := l.commits[a], l.commits[b]
	marks := map[*node]int{x: ofA}
	marks[y] |= ofB
	for _, n := range slices.Backward(l.order[:max(x.index, y.index)+1]) {
		if mark := marks[n]; mark == ofA|ofB {
			return n.id
		} else if mark != 0 {
			for _, parent := range n.parents {
				marks[parent] |= mark
			}
		}
	}
	return ""
}
