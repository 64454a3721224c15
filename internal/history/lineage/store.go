package lineage

import (
	"bytes"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"letopis/internal/history/gitrepo"
	"letopis/internal/text/document"
	"letopis/internal/text/textfile"
)

// A file is one version of a file. An empty blob means that there is no such file.
type file struct{ path, blob string }

// A blockRef points to one block of one version of a file.
type blockRef struct {
	file
	doc   *outline
	index int
}

func (r blockRef) block() *block { return &r.doc.blocks[r.index] }

// A commitSource says what commits did. A gitrepo.Repo asks git each time, which is quickest
// for the few commits of one paragraph. A gitrepo.Log has read them all, and gives the same answers.
type commitSource interface {
	Parents(commit string) ([]string, error)
	Diff(before, after string) ([]gitrepo.Change, error)
	LastChange(commit, path string) (gitrepo.Change, error)
}

// A store reads a repository, parses each version of a file once, and compares each
// pair of commits once. It keeps no file's content, and one copy of each wording.
// Once it has read the log, any number of goroutines may use it.
//
// It keeps the first failure, so that its callers need not check every read. After a
// failure, files read as empty and walks stop, and the exported functions return that error.
type store struct {
	repo    *gitrepo.Repo
	commits commitSource
	log     *gitrepo.Log // nil until readLog
	failure atomic.Pointer[error]

	git       sync.Mutex // held while repo or downloads is used
	downloads downloads

	passages    document.PassageCache[*wording]
	wordings    memo[wordingSource, *wording]
	outlines    memo[outlineKey, *outline]
	blocks      atomic.Int64 // in all the outlines
	alignments  memo[[2]*outline, alignment]
	comparisons memo[[2]string, *comparison]
}

type outlineKey struct {
	blob   string
	format *document.Format
}

// key gives a file its format. One that is not documentation is read as plain text.
func (f file) key() outlineKey {
	if format := document.FormatOf(f.path); format != nil {
		return outlineKey{f.blob, format}
	}
	return outlineKey{f.blob, document.AnyText}
}

func newStore(repo *gitrepo.Repo) *store {
	st := &store{repo: repo, commits: repo}
	st.passages.Convert = st.wordingOf
	return st
}

// fail records err, which may be nil, unless there was an earlier failure.
func (st *store) fail(err error) {
	if err != nil {
		first := err // a copy, so that a call without an error allocates nothing
		st.failure.CompareAndSwap(nil, &first)
	}
}

func (st *store) err() error {
	if err := st.failure.Load(); err != nil {
		return *err
	}
	return nil
}

func (st *store) report(step string) {
	st.git.Lock()
	defer st.git.Unlock()
	if st.repo.Progress != nil {
		st.repo.Progress(step)
	}
}

// readLog reads the whole history of some commits into memory.
func (st *store) readLog(tips ...string) error {
	if st.log == nil {
		st.log = st.repo.NewLog()
		st.commits = st.log
	}
	known := st.log.Len()
	if st.fail(st.log.Add(tips...)); st.err() == nil && st.log.Len() > known {
		st.listAbsent()
	}
	return st.err()
}

func (st *store) parents(commit string) []string {
	parents, err := st.commits.Parents(commit)
	st.fail(err)
	return parents
}

// files returns the blob of each file at a commit, by path: of all, or of those at or under some paths.
func (st *store) files(commit string, paths ...string) map[string]string {
	st.git.Lock()
	defer st.git.Unlock()
	files, err := st.repo.Files(commit, paths...)
	st.fail(err)
	return files
}

var noFile = &outline{}

func (st *store) outline(f file) *outline {
	if f.blob == "" {
		return noFile
	}
	key := f.key()
	return st.outlines.get(key, func() *outline { return st.parse(key.format, st.read([]file{f})[0]) })
}

// load parses some files ahead of their use, since git reads a batch faster than one file at a time.
func (st *store) load(files []file) {
	// batch is small, because each worker holds the contents of one.
	const batch = 16
	files = slices.DeleteFunc(files, func(f file) bool { return f.blob == "" || st.outlines.has(f.key()) })
	st.download(files)
	parse := func(files []file) {
		for i, content := range st.read(files) {
			key := files[i].key()
			st.outlines.get(key, func() *outline { return st.parse(key.format, content) })
		}
	}
	if batches := slices.Collect(slices.Chunk(files, batch)); len(batches) == 1 {
		parse(files)
	} else {
		st.inParallel(len(batches), func(i int) { parse(batches[i]) })
	}
}

// read returns the contents of files. That of a file over maxFileSize is nil.
func (st *store) read(files []file) [][]byte {
	contents := make([][]byte, len(files))
	st.download(files)
	st.git.Lock()
	defer st.git.Unlock()
	if st.err() == nil {
		st.fail(st.repo.Blobs(blobsOf(files), maxFileSize, func(i int, content []byte) {
			contents[i] = bytes.Clone(content)
		}))
	}
	return contents
}

func blobsOf(files []file) []string {
	blobs := make([]string, len(files))
	for i, f := range files {
		blobs[i] = f.blob
	}
	return blobs
}

// parse makes the outline of a file's content, as read gives it.
func (st *store) parse(format *document.Format, content []byte) *outline {
	text := textfile.DecodeBlob(content)
	if reason := whyUnreadable(content, text); reason != "" {
		return &outline{unreadable: reason}
	}
	o := newOutline(st.passages.Read(format, text))
	if st.blocks.Add(int64(len(o.blocks))) > maxBlocks {
		st.fail(tooMuch(maxBlocks, "paragraphs in all the versions of the files"))
	}
	return o
}

// whyUnreadable says why a file's content did not decode as text, or returns "" if it did.
func whyUnreadable(content, text []byte) string {
	switch {
	case content == nil:
		return fmt.Sprintf("is over %d MiB", maxFileSize>>20)
	case len(text) == 0 && bytes.IndexByte(content, 0) >= 0:
		return "is not text"
	}
	return ""
}
