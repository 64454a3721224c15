package gitrepo

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// A FileLog is the history of one path, as git simplifies it: only the commits
// that change the file. It is read as far as it is needed, since git would
// walk on to the first commit long after the file's creation.
type FileLog struct {
	git     *process
	path    string
	first   string
	entries map[string]*FileEntry
	err     error
}

// A FileEntry is a commit that changed a file.
type FileEntry struct {
	Change
	// Earlier holds the nearest such commits among its ancestors.
	Earlier []string
	// Merge is set when the commit has several parents.
	Merge bool
}

// FileLog starts to read the history of path back from a commit.
func (r *Repo) FileLog(from, path string) (*FileLog, error) {
	p, err := r.git.start(slices.Concat([]string{"log", "--format=%H %P", "--parents", "--remove-empty", "-c"},
		raw, []string{from, "--", Literal(path)})...)
	if err != nil {
		return nil, err
	}
	l := &FileLog{git: p, path: path, entries: map[string]*FileEntry{}}
	if r.Partial() {
		// The blobs come in one batch, so the whole log is needed now.
		var blobs []string
		for l.readEntry() {
		}
		for _, e := range l.entries {
			blobs = append(blobs, e.Old, e.New)
		}
		if l.err == nil {
			l.err = r.Prefetch(blobs)
		}
	}
	return l, l.err
}

// Close stops the reading.
func (l *FileLog) Close() {
	if l.git != nil {
		l.git.stop()
		l.git = nil
	}
}

// First returns the latest commit that changed the file.
func (l *FileLog) First() (*FileEntry, error) {
	for l.first == "" && l.readEntry() {
	}
	return l.Entry(l.first)
}

// Entry returns a commit that an entry names as Earlier.
func (l *FileLog) Entry(commit string) (*FileEntry, error) {
	for l.entries[commit] == nil && l.readEntry() {
	}
	if l.entries[commit] == nil && l.err == nil {
		return nil, problem("git lists no history for "+l.path, "check the repository with \"git fsck\"")
	}
	return l.entries[commit], l.err
}

// readEntry reads up to the next record about the file, and reports whether
// there was one.
func (l *FileLog) readEntry() bool {
	var commits []string
	for l.git != nil {
		field, err := l.git.out.ReadString(0)
		field = strings.TrimLeft(field, "\n")
		path := ""
		if err == nil && strings.HasPrefix(field, ":") {
			path, err = l.git.out.ReadString(0)
		}
		switch {
		case err != nil:
			l.err, l.git = l.git.wait(), nil
		case path == "" && len(field) > 1:
			commits = strings.Fields(strings.TrimSuffix(field, "\x00"))
		case path == l.path+"\x00" && len(commits) > 0:
			e := &FileEntry{Earlier: commits[1:], Merge: strings.HasPrefix(field, "::")}
			if changes := parseChanges(field + path); len(changes) > 0 {
				e.Change = changes[0]
			}
			e.Commit = commits[0]
			if l.entries[e.Commit] = e; l.first == "" {
				l.first = e.Commit
			}
			return true
		}
	}
	return false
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

// Chain returns a way from a commit to its descendant, both included, in which
// each commit is a parent of the next. It keeps to first parents where it can.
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

// A Commit is what a commit says of itself.
type Commit struct {
	Author        string
	Date          time.Time // the author date, in its own offset
	Subject, Body string
}

// Commits describes the given commits.
func (r *Repo) Commits(ids []string) (map[string]Commit, error) {
	const fields = 5
	out, err := r.git.run(ids, "log", "--no-walk", "--stdin", "-z", "--format=%H%x00%an%x00%aI%x00%s%x00%b")
	commits := map[string]Commit{}
	for f := range slices.Chunk(strings.Split(out, "\x00"), fields) {
		if len(f) == fields {
			date, _ := time.Parse(time.RFC3339, f[2]) // a malformed date stays unknown
			commits[f[0]] = Commit{f[1], date, f[3], f[4]}
		}
	}
	return commits, err
}
