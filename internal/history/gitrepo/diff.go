package gitrepo

import (
	"bufio"
	"io"
	"iter"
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

// rawFormat asks for changes in the form that readChanges reads. It turns off rename
// detection, for which git would download blobs one at a time.
var rawFormat = []string{"-r", "-z", "--raw", "--no-abbrev", "--no-renames"}

// endOfDiff is sent after each request. Since diff-tree echoes any line that is not
// a commit, it comes back as the mark of the end of the answer.
const endOfDiff = ".\n"

// Diff lists the files that differ between two commits.
func (r *Repo) Diff(before, after string) ([]Change, error) {
	if r.diffs == nil {
		p, err := r.git.start(append([]string{"diff-tree", "--stdin", "--no-commit-id"}, rawFormat...)...)
		if err != nil {
			return nil, err
		}
		r.diffs = p
	}
	p := r.diffs
	_, err := io.WriteString(p.in, after+" "+before+"\n"+endOfDiff)
	var changes []Change
	for err == nil {
		if next, _ := p.out.Peek(len(endOfDiff)); string(next) == endOfDiff {
			_, err = p.out.Discard(len(endOfDiff))
			return changes, err
		}
		var record, path string
		if record, err = p.out.ReadString(0); err == nil {
			path, err = p.out.ReadString(0)
		}
		if err != nil {
			break
		}
		if c := parseRecord(record); c.Old != "" || c.New != "" {
			c.Path = path[:len(path)-1]
			changes = append(changes, c)
		}
	}
	r.Close()
	return nil, r.git.explain(p.name, err, p.stderr.String())
}

// Along lists the changes to the files that match the pathspecs along a chain
// of commits, each a parent of the next.
func (r *Repo) Along(chain []string, pathspecs ...string) ([]Change, error) {
	var steps []string
	for i := 1; i < len(chain); i++ {
		steps = append(steps, chain[i]+" "+chain[i-1])
	}
	out, err := r.git.run(steps, slices.Concat([]string{"diff-tree", "--stdin"}, rawFormat, []string{"--"}, pathspecs)...)
	return parseChanges(out), err
}

// Log lists every change in the history of tip to the files that match the pathspecs,
// or to all files if there are none, newest first. A merge is listed only for the files
// in which it differs from all its parents, and Old is then the first parent's blob.
func (r *Repo) Log(tip string, pathspecs ...string) ([]Change, error) {
	out, err := r.git.run(nil, slices.Concat([]string{"log", "--format=%H", "--full-history", "--date-order", "-c"},
		rawFormat, []string{tip, "--"}, pathspecs)...)
	return parseChanges(out), err
}

// BlobsOf lists the blobs on both sides of the changes.
func BlobsOf(changes []Change) []string {
	var blobs []string
	for _, c := range changes {
		blobs = append(blobs, c.Old, c.New)
	}
	return slices.DeleteFunc(blobs, func(blob string) bool { return blob == "" })
}

func parseChanges(out string) []Change {
	return slices.Collect(readChanges(bufio.NewReader(strings.NewReader(out))))
}

// readChanges reads commit hashes, each followed by records such as
// ":mode mode blob blob M", each of which is followed by a path. In a merge, the
// record has one more colon, mode and blob for each further parent.
func readChanges(out *bufio.Reader) iter.Seq[Change] {
	return func(yield func(Change) bool) {
		var commit, record string
		for {
			field, err := out.ReadString(0)
			if err != nil {
				return
			}
			field = field[:len(field)-1]
			if record != "" {
				c := parseRecord(record)
				c.Commit, c.Path, record = commit, field, ""
				if (c.Old != "" || c.New != "") && !yield(c) {
					return
				}
			} else if field = strings.TrimSpace(field); strings.HasPrefix(field, ":") {
				record = field
			} else if field != "" {
				commit = field
			}
		}
	}
}

func parseRecord(record string) (c Change) {
	f := strings.Fields(strings.TrimLeft(record, ":"))
	sides := len(f) / 2
	if regular(f[0]) {
		c.Old = f[sides]
	}
	if regular(f[sides-1]) {
		c.New = f[2*sides-1]
	}
	return c
}
