package lineage

import (
	"bytes"
	"slices"

	"letopis/internal/history/gitrepo"
	"letopis/internal/text/document"
	"letopis/internal/text/textfile"
)

// A file is one version of a documentation file. An empty blob means that there is no such file.
type file struct{ path, blob string }

// A blockRef points to one block of one version of a file.
type blockRef struct {
	file
	doc   *outline
	index int
}

func (r blockRef) block() *block { return r.doc.blocks[r.index] }

// A store reads files from a repository, and decodes and parses each version once.
//
// It keeps the first failure of git in err, so that its callers need not check
// every read. After a failure, files read as empty and walks stop, and the
// exported functions return that error instead of a result.
type store struct {
	repo      *gitrepo.Repo
	err       error
	contents  map[string][]byte // decoded, by blob
	documents map[documentKey]*outline
}

type documentKey struct {
	blob   string
	format *document.Format
}

func newStore(repo *gitrepo.Repo) *store {
	return &store{repo: repo, contents: map[string][]byte{"": nil}, documents: map[documentKey]*outline{}}
}

// fail records err, which may be nil, unless there was an earlier failure.
func (st *store) fail(err error) {
	if st.err == nil {
		st.err = err
	}
}

// load reads blobs into contents, in one batch.
func (st *store) load(blobs []string) {
	blobs = slices.DeleteFunc(blobs, func(blob string) bool {
		_, loaded := st.contents[blob]
		return loaded
	})
	if st.err == nil {
		st.fail(st.repo.Blobs(blobs, maxFileSize, func(i int, content []byte) {
			st.contents[blobs[i]] = bytes.Clone(textfile.DecodeBlob(content))
		}))
	}
}

func (st *store) document(f file) *outline {
	key := documentKey{f.blob, document.FormatOf(f.path)}
	if st.documents[key] == nil {
		st.load([]string{f.blob})
		st.documents[key] = parse(key.format, st.contents[f.blob])
	}
	return st.documents[key]
}

// fileAt returns the file at a path of a commit; its blob is empty if there is none.
func (st *store) fileAt(commit, path string) file {
	files, err := st.repo.Files(commit, path)
	st.fail(err)
	return file{path, files[path]}
}

func (st *store) parents(commit string) []string {
	parents, err := st.repo.Parents(commit)
	st.fail(err)
	return parents
}
