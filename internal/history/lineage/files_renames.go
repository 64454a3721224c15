package lineage

import (
	"slices"

	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
)

// renames follows whole files from name to name. A path may serve several files in turn, so
// each question starts from a path at a commit.
type renames struct {
	*History
	chosen    []string // in order
	inHistory func(commit string) bool
	ancestry  memo[string, func(string) bool]
	renamings memo[string, []renaming]
}

// A renaming is the addition or the deletion of a path, with the other path if it is half of a rename.
type renaming struct {
	gitrepo.Change
	other string
}

func (h *History) renamesOf(chosen []string) *renames {
	n := &renames{History: h, chosen: chosen, inHistory: h.log.Ancestry(h.tip)}
	h.inStage("following renamed pages", len(chosen), func(i int) { n.renamingsOf(chosen[i]) })
	return n
}

// stands reports whether the tip has a file at a path.
func (n *renames) stands(path string) bool { return n.log.Blob(n.tip, path) != "" }

// precedes reports whether a is b or one of its ancestors.
func (n *renames) precedes(a, b string) bool {
	return n.ancestry.get(b, func() func(string) bool { return n.log.Ancestry(b) })(a)
}

// renamingsOf lists the additions and deletions of a path, newest first.
func (n *renames) renamingsOf(path string) []renaming {
	return n.renamings.get(path, func() []renaming {
		var renamings []renaming
		for _, c := range n.log.Changes(path) {
			if (c.Old == "" || c.New == "") && n.inHistory(c.Commit) && len(n.parents(c.Commit)) > 0 {
				renamings = append(renamings, renaming{c, n.otherName(c, nil)})
			}
		}
		return renamings
	})
}

// last follows a file forward from a commit through its renames. It returns the last of its paths that
// is among the chosen ones, or "" if none is.
func (n *renames) last(commit, path string) string {
	last := ""
	for taken := map[renaming]bool{}; ; {
		if _, chosen := slices.BinarySearch(n.chosen, path); chosen {
			last = path
		}
		next, found := n.next(commit, path)
		if !found || taken[next] {
			return last
		}
		taken[next], commit, path = true, next.Commit, next.other
	}
}

// next returns the first rename of a file after a commit.
func (n *renames) next(commit, path string) (renaming, bool) {
	var newest renaming
	for _, r := range slices.Backward(n.renamingsOf(path)) {
		if r.New != "" {
			continue
		}
		if newest = r; r.other != "" && n.precedes(commit, r.Commit) {
			return r, true
		}
	}
	// A branch may have edited the file while another renamed it.
	return newest, newest.other != "" && !n.stands(path) && !n.precedes(newest.Commit, commit)
}

// earlier lists the paths that a file had before a commit, oldest first.
func (n *renames) earlier(commit, path string) []string {
	var paths []string
	for own, taken := path, map[renaming]bool{}; ; {
		renamings := n.renamingsOf(path)
		i := slices.IndexFunc(renamings, func(r renaming) bool {
			return r.Old == "" && r.other != "" && !taken[r] && n.precedes(r.Commit, commit)
		})
		if i < 0 {
			slices.Reverse(paths)
			return paths
		}
		taken[renamings[i]], commit, path = true, renamings[i].Commit, renamings[i].other
		if path != own && !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
}

// removed describes a file that the tip does not have, given the change that made its newest version.
func (n *renames) removed(version gitrepo.Change) *File {
	f := &File{Page: Page{Path: version.Path}, Commit: version.Commit, Removed: &archive.Removal{Commit: n.tip}}
	if i := slices.IndexFunc(n.renamingsOf(f.Path), func(r renaming) bool { return r.New == "" }); i >= 0 {
		r := n.renamingsOf(f.Path)[i]
		f.Commit, f.Removed.Commit, f.Removed.To = n.parents(r.Commit)[0], r.Commit, r.other
	} else if step, ok := n.log.NextChange(version.Commit, n.tip, f.Path); ok {
		// A merge left it out, which git does not list as a deletion.
		f.Removed.Commit = step.Child
	}
	return f
}
