package lineage

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"letopis/internal/history/gitrepo"
)

// A side is one of the two commits that an edit compares.
type side int

const (
	before side = iota
	after
)

func (s side) other() side { return 1 - s }

// A file is one version of a documentation file.
type file struct{ path, blob string }

func fileOn(s side, c gitrepo.Change) file {
	if s == before {
		return file{c.Path, c.Old}
	}
	return file{c.Path, c.New}
}

// A blockRef is one block of one version of a file.
type blockRef struct {
	file
	doc   *document
	index int
}

func (s blockRef) block() *block { return s.doc.blocks[s.index] }

const (
	// maxFilesSearched is how many files of one commit are searched for a paragraph,
	// the nearest by path first. It bounds what a sweeping commit costs to download.
	maxFilesSearched = 1000
	// renameCandidates is how many files are tried as the other half of a rename.
	renameCandidates = 3
	// renameShare of two files' blocks must be the same for them to be one file.
	renameShare = 0.4
	// prefilterShare of a paragraph's word pairs must be among a file's changed lines
	// for the file to be worth parsing.
	prefilterShare = 0.15
)

// A comparison is the difference between two commits. It asks git for no more than
// the question at hand needs: most are answered by one file.
type comparison struct {
	*tracer
	commits      [2]string
	changes      map[string]gitrepo.Change
	complete     bool // changes holds all changed documentation files
	counterparts [2]map[file]file
	alignments   map[[2]file]alignment
	changed      [2]map[file]*terms
	ranked       [2]map[blockRef][]candidate
}

func (t *tracer) compare(old, current string, known ...gitrepo.Change) *comparison {
	e := &comparison{
		tracer: t, commits: [2]string{old, current}, changes: map[string]gitrepo.Change{},
		counterparts: [2]map[file]file{{}, {}}, alignments: map[[2]file]alignment{},
		changed: [2]map[file]*terms{{}, {}}, ranked: [2]map[blockRef][]candidate{{}, {}},
	}
	for _, c := range known {
		e.changes[c.Path] = c
	}
	return e
}

// compareChanges is an edit that consists of the given changes and no others.
func (t *tracer) compareChanges(changes ...gitrepo.Change) *comparison {
	e := t.compare("", "", changes...)
	e.complete = true
	return e
}

func (e *comparison) all() map[string]gitrepo.Change {
	if !e.complete {
		changes, err := e.repo.Diff(e.commits[before], e.commits[after])
		e.fail(err)
		for _, c := range changes {
			if IsDocumentation(c.Path) {
				e.changes[c.Path] = c
			}
		}
		e.complete = true
	}
	return e.changes
}

// change says what happened to a file, which may be nothing.
func (e *comparison) change(f file) gitrepo.Change {
	c, ok := e.changes[f.path]
	if !ok {
		if c, ok = e.all()[f.path]; !ok {
			c = gitrepo.Change{Path: f.path, Old: f.blob, New: f.blob}
		}
	}
	return c
}

// nearest lists the changed files of a side that pass a test, those whose paths
// are most like f's first.
func (e *comparison) nearest(s side, f file, limit int, keep func(gitrepo.Change) bool) []gitrepo.Change {
	type ranked struct {
		gitrepo.Change
		fileSimilarity float64
	}
	var files []ranked
	for _, c := range e.all() {
		if g := fileOn(s, c); g.blob != "" && keep(c) {
			files = append(files, ranked{c, fileSimilarity(f, g)})
		}
	}
	slices.SortFunc(files, func(a, b ranked) int {
		return cmp.Or(cmp.Compare(b.fileSimilarity, a.fileSimilarity), cmp.Compare(a.Path, b.Path))
	})
	changes := make([]gitrepo.Change, min(limit, len(files)))
	for i := range changes {
		changes[i] = files[i].Change
	}
	return changes
}

// fileSimilarity ranks g as another name for f: by the same content, then by the same
// name, then by how much of the two paths is the same at either end.
func fileSimilarity(f, g file) float64 {
	a, b := strings.TrimSuffix(f.path, extensions(f.path)), strings.TrimSuffix(g.path, extensions(g.path))
	head, tail, shorter := 0, 0, min(len(a), len(b))
	for head < shorter && a[head] == b[head] {
		head++
	}
	for head+tail < shorter && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	score := ratio(2*(head+tail), len(a)+len(b))
	if path.Base(a) == path.Base(b) {
		score++
	}
	if f.blob == g.blob {
		score += 2
	}
	return score
}

func extensions(file string) string { return path.Base(file)[len(stemName(file)):] }

// stemName is a file's name without its folders and extensions.
func stemName(file string) string {
	name, _, _ := strings.Cut(path.Base(file), ".")
	return name
}

// counterpart returns the file that f, of side s, is on the other side: the one at
// its path, or the other half of a rename. With none, its blob is empty.
func (e *comparison) counterpart(s side, f file) file {
	if g := fileOn(s.other(), e.change(f)); g.blob != "" {
		return g
	}
	g, known := e.counterparts[s][f]
	if !known {
		g = e.renamed(s, f)
		// Of two copies of a deleted file, only one is the file.
		if g.blob != "" && e.renamed(s.other(), g) != f {
			g = file{}
		}
		e.counterparts[s][f] = g
	}
	return g
}

func (e *comparison) renamed(s side, f file) file {
	guesses := e.nearest(s.other(), f, renameCandidates, func(c gitrepo.Change) bool { return fileOn(s, c).blob == "" })
	if len(guesses) > 0 && fileOn(s.other(), guesses[0]).blob == f.blob {
		return fileOn(s.other(), guesses[0])
	}
	e.fail(e.repo.Prefetch(gitrepo.BlobsOf(guesses)))
	best, bestShare := file{}, renameShare
	for _, c := range guesses {
		g := fileOn(s.other(), c)
		a := e.align(s, f, g)
		matches := 0
		for _, exactMatch := range a[s] {
			if exactMatch != unpaired {
				matches++
			}
		}
		if share := ratio(2*matches, len(a[before])+len(a[after])); share > bestShare {
			best, bestShare = g, share
		}
	}
	return best
}

// align pairs the blocks of f, of side s, with those of g, of the other side.
func (e *comparison) align(s side, f, g file) alignment {
	var files [2]file
	files[s], files[s.other()] = f, g
	a, known := e.alignments[files]
	if !known {
		a = align(e.document(files[before]), e.document(files[after]))
		e.alignments[files] = a
	}
	return a
}

// exactMatch returns the block of the counterpart file that has the same wording as p.
func (e *comparison) exactMatch(s side, p blockRef) (blockRef, bool) {
	g := e.counterpart(s, p.file)
	i := e.align(s, p.file, g)[s][p.index]
	return blockRef{g, e.document(g), i}, i != unpaired
}

// unmatched lists the paragraphs of a file that have no exactMatch: those that the edit
// took away, on the side before, or brought in, on the side after.
func (e *comparison) unmatched(s side, f file) []blockRef {
	var refs []blockRef
	doc := e.document(f)
	for i, exactMatch := range e.align(s, f, e.counterpart(s, f))[s] {
		if exactMatch == unpaired && doc.blocks[i].kind == paragraph {
			refs = append(refs, blockRef{f, doc, i})
		}
	}
	return refs
}

// unmatchedElsewhere lists the unmatched paragraphs of the files that p, of side s, may
// have come from or gone to, its counterpart file aside.
func (e *comparison) unmatchedElsewhere(s side, p blockRef) []blockRef {
	var refs []blockRef
	for _, f := range e.candidateFiles(s.other(), p, e.counterpart(s, p.file)) {
		refs = append(refs, e.unmatched(s.other(), f)...)
	}
	return refs
}

// candidateFiles lists the files of a side, other than skip, whose changed passages
// share words with p.
func (e *comparison) candidateFiles(s side, p blockRef, skip file) []file {
	// A file that is whole on both sides, under any name, gave and took nothing.
	surplus := map[string]int{}
	for _, c := range e.all() {
		surplus[fileOn(s, c).blob]++
		surplus[fileOn(s.other(), c).blob]--
	}
	changes := e.nearest(s, p.file, maxFilesSearched, func(c gitrepo.Change) bool {
		f := fileOn(s, c)
		return f != skip && (surplus[f.blob] > 0 || f.blob == p.blob)
	})
	e.load(gitrepo.BlobsOf(changes))
	var files []file
	for _, c := range changes {
		if passesPrefilter(p.block(), e.changedTerms(s, c)) {
			files = append(files, fileOn(s, c))
		}
	}
	return files
}

func passesPrefilter(b *block, changed *terms) bool {
	t := b.words()
	if t.count < minWords {
		return t.stems.within(changed.stems) == 1
	}
	return t.pairs.within(changed.pairs) >= prefilterShare
}

var targetStart = []byte("](")

// withoutTargets drops what stands between the words of a link and those after it.
func withoutTargets(source []byte) []byte {
	text := make([]byte, 0, len(source))
	for len(source) > 0 {
		words, target, _ := bytes.Cut(source, targetStart)
		text = append(text, words...)
		_, source, _ = bytes.Cut(target, []byte(")"))
	}
	return text
}

// changedTerms are the terms of the passages that only one side of a changed file
// has. Reading them from the source is much cheaper than parsing it.
func (e *comparison) changedTerms(s side, c gitrepo.Change) *terms {
	f := fileOn(s, c)
	if e.changed[s][f] == nil {
		old := map[string]int{}
		for passage := range passages(e.contents[fileOn(s.other(), c).blob]) {
			old[string(passage)]++
		}
		var text []byte
		for passage := range passages(e.contents[f.blob]) {
			if old[string(passage)] > 0 {
				old[string(passage)]--
			} else {
				text = append(append(text, withoutTargets(passage)...), '\n')
			}
		}
		e.changed[s][f] = newTerms(string(text))
	}
	return e.changed[s][f]
}
