package gitrepo

import (
	"slices"
	"strings"
	"time"
)

// A Commit is a commit's author, dates and message.
type Commit struct {
	ID      string
	Parents []string
	// Author is the name as the repository's .mailmap corrects it.
	Author string
	// Date is when the change was written, and Committed when this commit was made
	// of it. Each is in its own offset, and is zero if it is malformed.
	Date, Committed time.Time
	Subject, Body   string
}

// commits describes the given commits, by their hashes.
func (g runner) commits(ids []string) (map[string]Commit, error) {
	commits := make(map[string]Commit, len(ids))
	if len(ids) == 0 {
		return commits, nil // git would describe HEAD
	}
	fields := []string{"%H", "%P", "%aN", "%aI", "%cI", "%s", "%b"}
	out, err := g.run(ids, "log", "--no-walk=unsorted", "--stdin", "-z", "--format="+strings.Join(fields, "%x00"))
	for f := range slices.Chunk(strings.Split(out, "\x00"), len(fields)) {
		if len(f) == len(fields) {
			written, _ := time.Parse(time.RFC3339, f[3])
			committed, _ := time.Parse(time.RFC3339, f[4])
			commits[f[0]] = Commit{f[0], strings.Fields(f[1]), f[2], written, committed, f[5], f[6]}
		}
	}
	return commits, err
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

// withMailmap returns a runner that finds the .mailmap. Git reads it from the working
// tree, or from HEAD in a bare repository. A partial clone may have it in neither, and
// then it is downloaded here, where a failure is explained and nothing can prompt.
func (r *Repo) withMailmap() (runner, error) {
	git := r.git
	if !r.Partial() {
		return git, nil
	}
	// HEAD may name a branch that has no commits, which only means that there is no .mailmap.
	files, _ := r.Files("HEAD", ".mailmap")
	blob := files[".mailmap"]
	if blob != "" {
		git.config = append(slices.Clip(git.config), "mailmap.blob="+blob)
	}
	return git, r.Prefetch([]string{blob})
}
