package gitrepo

import (
	"slices"
	"strings"
)

// A Change is what happened to one file. Old and New are blobs, and are empty
// where the path was absent or was not a regular file.
type Change struct {
	// Commit is empty in a Diff.
	Commit   string
	Path     string
	Old, New string
}

// raw asks for changes in the form that parseChanges reads. Finding renames
// would download blobs one at a time.
var raw = []string{"-r", "-z", "--raw", "--no-abbrev", "--no-renames"}

// Diff lists the files that differ between two commits.
func (r *Repo) Diff(before, after string) ([]Change, error) {
	out, err := r.git.run(nil, slices.Concat([]string{"diff-tree"}, raw, []string{before, after})...)
	return parseChanges(out), err
}

// Along lists the changes to a file along a chain of commits, each the parent
// of the next.
func (r *Repo) Along(chain []string, path string) ([]Change, error) {
	var steps []string
	for i := 1; i < len(chain); i++ {
		steps = append(steps, chain[i]+" "+chain[i-1])
	}
	out, err := r.git.run(steps, slices.Concat([]string{"diff-tree", "--stdin"}, raw, []string{"--", Literal(path)})...)
	return slices.DeleteFunc(parseChanges(out), func(c Change) bool { return c.Path != path }), err
}

// Log lists every change in the history of tip to the files that match the
// pathspecs (to all files, with none), newest first. A merge is listed for the
// files in which it differs from all its parents, with the first parent's as Old.
func (r *Repo) Log(tip string, pathspecs ...string) ([]Change, error) {
	out, err := r.git.run(nil, slices.Concat([]string{"log", "--format=%H", "--full-history", "--date-order", "-c"},
		raw, []string{tip, "--"}, pathspecs)...)
	return parseChanges(out), err
}

// parseChanges reads commit hashes, each followed by records such as
// ":mode mode blob blob M" and a path. A merge's record has a colon, a mode and
// a blob more for each further parent.
func parseChanges(out string) []Change {
	var changes []Change
	var commit, record string
	for field := range strings.SplitSeq(out, "\x00") {
		if record != "" {
			f := strings.Fields(strings.TrimLeft(record, ":"))
			sides := len(f) / 2
			c := Change{Commit: commit, Path: field}
			if regular(f[0]) {
				c.Old = f[sides]
			}
			if regular(f[sides-1]) {
				c.New = f[2*sides-1]
			}
			if c.Old != "" || c.New != "" {
				changes = append(changes, c)
			}
			record = ""
		} else if field = strings.TrimSpace(field); strings.HasPrefix(field, ":") {
			record = field
		} else if field != "" {
			commit = field
		}
	}
	return changes
}
