package gitrepo

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// FileLog yields the commits that changed a file, newest first, from a commit back
// to the file's creation. At a merge that took the file whole from one parent, it
// follows only that parent. So the changes form a single line, each directly before the
// previous one, until it yields a merge in which the file differs from all the parents.
func (r *Repo) FileLog(from, path string) iter.Seq2[Change, error] {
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
			case c.Path != path:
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

// Preceding goes back from a commit along first parents, and lists the changes of the
// first n commits that changed a file matching the pathspecs, newest first.
func (r *Repo) Preceding(from string, n int, pathspecs ...string) ([]Change, error) {
	log := []string{"log", "--format=%H", "--first-parent", "--diff-merges=first-parent", fmt.Sprint("--max-count=", n)}
	out, err := r.git.run(nil, slices.Concat(log, rawFormat, []string{from, "--"}, pathspecs)...)
	return parseChanges(out), err
}

// graph returns the parents of each commit that rev-list selects.
func (r *Repo) graph(revisions []string, options ...string) (map[string][]string, error) {
	out, err := r.git.run(revisions, append([]string{"rev-list", "--parents", "--stdin"}, options...)...)
	parents := make(map[string][]string, strings.Count(out, "\n"))
	for line := range strings.Lines(out) {
		f := strings.Fields(line)
		parents[f[0]] = f[1:]
	}
	return parents, err
}

// Chain returns the commits that lead from a commit to its descendant, both included.
// Each is a parent of the next, and is the first parent wherever that is possible.
func (r *Repo) Chain(from, to string) ([]string, error) {
	if from == to {
		return []string{to}, nil
	}
	parents, err := r.graph([]string{to, "^" + from}, "--ancestry-path")
	if err != nil {
		return nil, err
	}
	chain := []string{to}
	for at := to; at != from; chain = append(chain, at) {
		i := slices.IndexFunc(parents[at], func(p string) bool { return p == from || parents[p] != nil })
		if i < 0 {
			return nil, fmt.Errorf("commit %s is not an ancestor of %s", from, to)
		}
		at = parents[at][i]
	}
	slices.Reverse(chain)
	return chain, nil
}

// MergeBase returns the best common ancestor of two commits, or "" if there is none.
func (r *Repo) MergeBase(a, b string) string {
	out, _ := r.git.run(nil, "merge-base", a, b) // fails for unrelated histories
	return strings.TrimSpace(out)
}
