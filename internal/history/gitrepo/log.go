package gitrepo

import (
	"bufio"
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"sort"
	"strings"

	"golang.org/x/sync/errgroup"

	"letopis/internal/diag"
)

// MaxCommits is the longest history that a Log holds. It takes about a gibibyte, and the
// busiest repositories of documentation have a few hundred thousand commits.
const MaxCommits = 500_000

// A Log is a whole history in memory: every commit, and the files in which it differs
// from its first parent. It answers without running git, and any number of goroutines
// may ask it at once, except during Add. Every commit that it is given must be in it.
type Log struct {
	repo    *Repo
	tips    []string
	commits map[string]*node
	// order has parents before their children, and a branch just before its merge.
	order []*node
	// edits holds the changes to each path, in the order of their commits' enter numbers.
	edits map[string][]*edit
}

// A node is a commit in a Log.
type node struct {
	id      string
	parents []*node
	changes []Change
	index   int // in order
	// First parents make a tree of the commits, which is numbered in preorder. A commit
	// and its descendants in that tree have the numbers from enter to leave-1.
	enter, leave int
}

// leadsTo reports whether n is on the first-parent line of other, or is other.
func (n *node) leadsTo(other *node) bool { return n.enter <= other.enter && other.enter < n.leave }

// An edit is a commit's change to one path.
type edit struct {
	*Change
	commit   *node
	previous *edit // to the same path, on the commit's first-parent line
}

// NewLog returns a log with no commits in it.
func (r *Repo) NewLog() *Log { return &Log{repo: r, commits: map[string]*node{}} }

// Len is the number of commits.
func (l *Log) Len() int { return len(l.order) }

// Has reports whether a commit, given by its full hash, is in the log.
func (l *Log) Has(commit string) bool { return l.commits[commit] != nil }

// Add reads the history of some commits, given by their full hashes.
func (l *Log) Add(tips ...string) error {
	tips = slices.DeleteFunc(slices.Clone(tips), func(tip string) bool { return l.commits[tip] != nil })
	if len(tips) == 0 {
		return nil
	}
	revisions := slices.Clone(tips)
	for _, known := range l.tips {
		revisions = append(revisions, "^"+known)
	}
	parents, err := l.repo.graph(revisions, fmt.Sprint("--max-count=", MaxCommits+1))
	if err != nil {
		return err
	}
	if len(l.order)+len(parents) > MaxCommits {
		return diag.Failure(
			fmt.Sprintf("the history has more than %d commits, which is too many to read whole", MaxCommits),
			"trace one paragraph by PATH:LINE, or split the documentation off with \"git filter-repo --path\"")
	}
	known := len(l.order)
	for _, tip := range tips {
		l.insert(tip, parents)
	}
	l.tips = append(l.tips, tips...)
	if err := l.loadChanges(l.order[known:]); err != nil {
		return err
	}
	l.number()
	l.indexEdits()
	return nil
}

// insert adds a commit after all its ancestors.
func (l *Log) insert(tip string, parents map[string][]string) {
	absent := func(id string) bool { return l.commits[id] == nil }
	for stack := []string{tip}; absent(tip); {
		id := stack[len(stack)-1]
		if i := slices.IndexFunc(parents[id], absent); i >= 0 {
			stack = append(stack, parents[id][i])
			continue
		}
		n := &node{id: id, index: len(l.order)}
		for _, parent := range parents[id] {
			n.parents = append(n.parents, l.commits[parent])
		}
		l.commits[id], l.order, stack = n, append(l.order, n), stack[:len(stack)-1]
	}
}

// loadChanges asks git what the commits changed, with a process for each core.
func (l *Log) loadChanges(commits []*node) error {
	const minBatch = 500 // commits; fewer are not worth a process
	var group errgroup.Group
	for batch := range slices.Chunk(commits, max(minBatch, len(commits)/runtime.GOMAXPROCS(0)+1)) {
		group.Go(func() error { return l.readBatch(batch) })
	}
	return group.Wait()
}

func (l *Log) readBatch(commits []*node) error {
	// Newest first, which is the order in which git's packs are quickest to read.
	var requests []string
	for _, n := range slices.Backward(commits) {
		if len(n.parents) == 0 {
			requests = append(requests, n.id)
		} else {
			requests = append(requests, n.id+" "+n.parents[0].id)
		}
	}
	out, err := l.repo.git.run(requests, append([]string{"diff-tree", "--stdin", "--root"}, rawFormat...)...)
	for c := range readChanges(bufio.NewReader(strings.NewReader(out))) {
		if n := l.commits[c.Commit]; c.Old != c.New {
			n.changes = append(n.changes, c)
		}
	}
	return err
}

// number gives each commit its enter and leave.
func (l *Log) number() {
	sizes := make([]int, len(l.order))
	for i, n := range slices.Backward(l.order) {
		if sizes[i]++; len(n.parents) > 0 {
			sizes[n.parents[0].index] += sizes[i]
		}
	}
	// While the numbers are given out, a commit's leave is the next one that is free for a child.
	roots := &node{}
	for i, n := range l.order {
		parent := roots
		if len(n.parents) > 0 {
			parent = n.parents[0]
		}
		n.enter, n.leave = parent.leave, parent.leave+1
		parent.leave += sizes[i]
	}
	for i, n := range l.order {
		n.leave = n.enter + sizes[i]
	}
}

func (l *Log) indexEdits() {
	l.edits = map[string][]*edit{}
	preorder := slices.SortedFunc(slices.Values(l.order), func(a, b *node) int { return cmp.Compare(a.enter, b.enter) })
	for _, n := range preorder {
		for i, c := range n.changes {
			l.edits[c.Path] = append(l.edits[c.Path], &edit{&n.changes[i], n, l.lastEdit(n, c.Path)})
		}
	}
}

// lastEdit returns the latest edit of a path on the first-parent line of n, or nil.
func (l *Log) lastEdit(n *node, path string) *edit {
	edits := l.edits[path]
	i := sort.Search(len(edits), func(i int) bool { return edits[i].commit.enter > n.enter })
	if i == 0 {
		return nil
	}
	e := edits[i-1]
	for e != nil && !e.commit.leadsTo(n) {
		e = e.previous
	}
	return e
}

func (l *Log) blob(n *node, path string) string {
	if e := l.lastEdit(n, path); e != nil {
		return e.New
	}
	return ""
}
