package gitrepo

import (
	"bufio"
	"io"
	"iter"
	"slices"
	"strings"
)

// A Change is what happened to the content of one file. Old and New are blobs, and
// are empty where the path was absent or was not a regular file.
type Change struct {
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
		if c := parseRecord(record); c.Old != c.New {
			c.Commit, c.Path = after, path[:len(path)-1]
			changes = append(changes, c)
		}
	}
	r.Close()
	return nil, r.git.explain(p.name, err, p.stderr.String())
}

// BlobsOf lists the blobs on both sides of the changes.
func BlobsOf(changes []Change) []string {
	var blobs []string
	for _, c := range changes {
		blobs = append(blobs, c.Old, c.New)
	}
	return slices.DeleteFunc(blobs, func(blob string) bool { return blob == "" })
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
