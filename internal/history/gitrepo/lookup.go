package gitrepo

import (
	"strings"
	"time"
)

// CommitsWith returns the commits whose hashes begin with a prefix of four digits or more.
func (r *Repo) CommitsWith(prefix string) ([]string, error) {
	out, err := r.git.run(nil, "rev-parse", "--disambiguate="+prefix)
	if err != nil || out == "" {
		return nil, err
	}
	out, err = r.git.run(strings.Fields(out), "cat-file", "--batch-check=%(objecttype) %(objectname)")
	var commits []string
	for line := range strings.Lines(out) {
		if commit, ok := strings.CutPrefix(strings.TrimSpace(line), "commit "); ok {
			commits = append(commits, commit)
		}
	}
	return commits, err
}

// HasLanded reports whether the default branch contains a commit, given by its full hash.
func (r *Repo) HasLanded(commit string) (bool, error) {
	heads, err := r.defaultHeads()
	if err != nil || len(heads) == 0 {
		return false, err
	}
	out, err := r.git.run([]string{commit, "^" + heads[0]}, "rev-list", "--max-count=1", "--stdin")
	return out == "", err
}

// HasEntry reports whether a commit has anything at a path, even a symbolic link or a submodule.
func (r *Repo) HasEntry(commit, path string) (bool, error) {
	out, err := r.git.run(nil, "ls-tree", "--full-tree", commit, "--", Literal(path))
	return out != "", err
}

// Lifetime returns when a file first landed on the default branch, or zero if it never did,
// and when it last left, or zero if it is there now.
func (r *Repo) Lifetime(path string) (first, last time.Time, err error) {
	heads, err := r.defaultHeads()
	if err != nil || len(heads) == 0 {
		return first, last, err
	}
	out, err := r.git.run(nil, "log", "--first-parent", "--format=%cI", heads[0], "--", Literal(path))
	changes := strings.Fields(out)
	if err != nil || len(changes) == 0 {
		return first, last, err
	}
	first, _ = time.Parse(time.RFC3339, changes[len(changes)-1])
	files, err := r.Files(heads[0], path)
	if files[path] == "" {
		last, _ = time.Parse(time.RFC3339, changes[0])
	}
	return first, last, err
}
