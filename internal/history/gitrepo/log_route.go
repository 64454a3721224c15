package gitrepo

import (
	"iter"
	"slices"
)

// A Step leads from a commit to one of its children.
type Step struct{ Parent, Child string }

// Route yields the steps from a commit to its descendant. It joins the descendant's
// first-parent line as early as it can, so it is the way by which the commit landed.
// It yields nothing if to does not descend from from.
func (l *Log) Route(from, to string) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		end := l.commits[to]
		approach := l.approach(l.commits[from], end)
		for i := 1; i < len(approach); i++ {
			if !yield(Step{approach[i-1].id, approach[i].id}) {
				return
			}
		}
		if len(approach) == 0 {
			return
		}
		at := approach[len(approach)-1]
		for _, n := range l.order[at.index+1 : end.index+1] {
			if n.leadsTo(end) {
				if !yield(Step{at.id, n.id}) {
					return
				}
				at = n
			}
		}
	}
}

// NextChange returns the first step of the Route that changes a path, if there is one.
func (l *Log) NextChange(from, to, path string) (Step, bool) {
	start, end := l.commits[from], l.commits[to]
	approach, blob := l.approach(start, end), l.blob(start, path)
	for i := 1; i < len(approach); i++ {
		if l.blob(approach[i], path) != blob {
			return Step{approach[i-1].id, approach[i].id}, true
		}
	}
	if len(approach) == 0 {
		return Step{}, false
	}
	var next *node
	landing := approach[len(approach)-1]
	for e := l.lastEdit(end, path); e != nil && e.commit.index > landing.index; e = e.previous {
		next = e.commit
	}
	if next == nil {
		return Step{}, false
	}
	return Step{next.parents[0].id, next.id}, true
}

// approach lists the commits from start to the earliest of its descendants on the
// first-parent line of end, both included. It is empty if there is no such descendant.
func (l *Log) approach(start, end *node) []*node {
	if start.leadsTo(end) {
		return []*node{start}
	}
	// via holds start's descendants, each with its first parent that is one too.
	via := map[*node]*node{start: nil}
	descends := func(n *node) bool {
		_, ok := via[n]
		return ok
	}
	for _, n := range l.order[min(start.index, end.index)+1 : end.index+1] {
		i := slices.IndexFunc(n.parents, descends)
		if i < 0 {
			continue
		}
		if via[n] = n.parents[i]; n.leadsTo(end) {
			var commits []*node
			for ; n != nil; n = via[n] {
				commits = append(commits, n)
			}
			slices.Reverse(commits)
			return commits
		}
	}
	return nil
}
