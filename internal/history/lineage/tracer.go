package lineage

import (
	"bytes"
	"iter"
	"slices"

	"letopis/internal/history/gitrepo"
	"letopis/internal/text/textfile"
)

// A tracer reads one repository up to one commit, and remembers what it read.
//
// The first failure of git is kept in err. After it files read as empty and
// walks stop, and the exported functions return it in the place of any result.
type tracer struct {
	repo      *gitrepo.Repo
	tip       string
	err       error
	contents  map[string][]byte // decoded, by blob
	documents map[documentKey]*document
}

type documentKey struct {
	blob   string
	format format
}

func newTracer(repo *gitrepo.Repo, at string) (*tracer, error) {
	if at == "" {
		at = "HEAD"
	}
	tip, err := repo.Resolve(at)
	return &tracer{repo: repo, tip: tip, contents: map[string][]byte{"": nil}, documents: map[documentKey]*document{}}, err
}

func (t *tracer) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

// load reads blobs into contents, in one batch.
func (t *tracer) load(blobs []string) {
	blobs = slices.DeleteFunc(blobs, func(blob string) bool {
		_, loaded := t.contents[blob]
		return loaded
	})
	if t.err == nil {
		t.fail(t.repo.Blobs(blobs, maxFileSize, func(i int, content []byte) {
			t.contents[blobs[i]] = bytes.Clone(textfile.DecodeBlob(content))
		}))
	}
}

func (t *tracer) document(f file) *document {
	key := documentKey{f.blob, formatOf(f.path)}
	if t.documents[key] == nil {
		t.load([]string{f.blob})
		t.documents[key] = parse(key.format, t.contents[f.blob])
	}
	return t.documents[key]
}

// fileAt returns the file at a path of a commit; its blob is empty if there is none.
func (t *tracer) fileAt(commit, path string) file {
	files, err := t.repo.Files(commit, path)
	t.fail(err)
	return file{path, files[path]}
}

func (t *tracer) parents(commit string) []string {
	parents, err := t.repo.Parents(commit)
	t.fail(err)
	return parents
}

// passages splits a file at its empty lines. No paragraph spans two passages.
func passages(content []byte) iter.Seq[[]byte] { return bytes.SplitSeq(content, []byte("\n\n")) }
