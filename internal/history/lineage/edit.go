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

// A spot is one block of one version of a file.
type spot struct {
	file
	doc   *document
	index int
}

func (s spot) block() *block { return s.doc.blocks[s.index] }

const (
	// maxWideLook is how many files of one commit are searched for a paragraph,
	// the nearest by path first. It bounds what a sweeping commit costs to download.
	maxWideLook = 1000
	// renameGuesses is how many files are tried as the other half of a rename.
	renameGuesses = 3
	// renameShare of two files' blocks must be the same for them to be one file.
	renameShare = 0.4
	// leadShare of a paragraph's word pairs must be among a file's changed lines
	// for the file to be worth parsing.
	leadShare = 0.15
)

// An edit is the difference between two commits. It asks git for no more than
// the question at hand needs: most are answered by one file.
type edit struct {
	*tracer
	commits    [2]string
	changes    map[string]gitrepo.Change
	complete   bool // changes holds all changed documentation files
	partners   [2]map[file]file
	alignments map[[2]file]alignment
	fresh      [2]map[file]*terms
	kins       [2]map[spot][]kinship
}

func (t *tracer) newEdit(old, current string, known ...gitrepo.Change) *edit {
	e := &edit{
		tracer: t, commits: [2]string{old, current}, changes: map[string]gitrepo.Change{},
		partners: [2]map[file]file{{}, {}}, alignments: map[[2]file]alignment{},
		fresh: [2]map[file]*terms{{}, {}}, kins: [2]map[spot][]kinship{{}, {}},
	}
	for _, c := range known {
		e.changes[c.Path] = c
	}
	return e
}

// editOf is an edit that consists of the given changes and no others.
func (t *tracer) editOf(changes ...gitrepo.Change) *edit {
	e := t.newEdit("", "", changes...)
	e.complete = true
	return e
}

func (e *edit) all() map[string]gitrepo.Change {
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
func (e *edit) change(f file) gitrepo.Change {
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
func (e *edit) nearest(s side, f file, limit int, keep func(gitrepo.Change) bool) []gitrepo.Change {
	type ranked struct {
		gitrepo.Change
		affinity float64
	}
	var files []ranked
	for _, c := range e.all() {
		if g := fileOn(s, c); g.blob != "" && keep(c) {
			files = append(files, ranked{c, affinity(f, g)})
		}
	}
	slices.SortFunc(files, func(a, b ranked) int {
		return cmp.Or(cmp.Compare(b.affinity, a.affinity), cmp.Compare(a.Path, b.Path))
	})
	changes := make([]gitrepo.Change, min(limit, len(files)))
	for i := range changes {
		changes[i] = files[i].Change
	}
	return changes
}

// affinity ranks g as another name for f: by the same content, then by the same
// name, then by how much of the two paths is the same at either end.
func affinity(f, g file) float64 {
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

// partner returns the file that f, of side s, is on the other side: the one at
// its path, or the other half of a rename. With none, its blob is empty.
func (e *edit) partner(s side, f file) file {
	if g := fileOn(s.other(), e.change(f)); g.blob != "" {
		return g
	}
	g, known := e.partners[s][f]
	if !known {
		g = e.renamed(s, f)
		// Of two copies of a deleted file, only one is the file.
		if g.blob != "" && e.renamed(s.other(), g) != f {
			g = file{}
		}
		e.partners[s][f] = g
	}
	return g
}

func (e *edit) renamed(s side, f file) file {
	guesses := e.nearest(s.other(), f, renameGuesses, func(c gitrepo.Change) bool { return fileOn(s, c).blob == "" })
	if len(guesses) > 0 && fileOn(s.other(), guesses[0]).blob == f.blob {
		return fileOn(s.other(), guesses[0])
	}
	e.fail(e.repo.Prefetch(gitrepo.BlobsOf(guesses)))
	best, bestShare := file{}, renameShare
	for _, c := range guesses {
		g := fileOn(s.other(), c)
		a := e.align(s, f, g)
		twins := 0
		for _, twin := range a[s] {
			if twin != unpaired {
				twins++
			}
		}
		if share := ratio(2*twins, len(a[before])+len(a[after])); share > bestShare {
			best, bestShare = g, share
		}
	}
	return best
}

// align pairs the blocks of f, of side s, with those of g, of the other side.
func (e *edit) align(s side, f, g file) alignment {
	var files [2]file
	files[s], files[s.other()] = f, g
	a, known := e.alignments[files]
	if !known {
		a = align(e.document(files[before]), e.document(files[after]))
		e.alignments[files] = a
	}
	return a
}

// twin returns the block of the partner file that has the same wording as p.
func (e *edit) twin(s side, p spot) (spot, bool) {
	g := e.partner(s, p.file)
	i := e.align(s, p.file, g)[s][p.index]
	return spot{g, e.document(g), i}, i != unpaired
}

// loose lists the paragraphs of a file that have no twin: those that the edit
// took away, on the side before, or brought in, on the side after.
func (e *edit) loose(s side, f file) []spot {
	var spots []spot
	doc := e.document(f)
	for i, twin := range e.align(s, f, e.partner(s, f))[s] {
		if twin == unpaired && doc.blocks[i].kind == paragraph {
			spots = append(spots, spot{f, doc, i})
		}
	}
	return spots
}

// looseElsewhere lists the loose paragraphs of the files that p, of side s, may
// have come from or gone to, its partner file aside.
func (e *edit) looseElsewhere(s side, p spot) []spot {
	var spots []spot
	for _, f := range e.leads(s.other(), p, e.partner(s, p.file)) {
		spots = append(spots, e.loose(s.other(), f)...)
	}
	return spots
}

// leads lists the files of a side, other than skip, whose changed passages
// share words with p.
func (e *edit) leads(s side, p spot, skip file) []file {
	// A file that is whole on both sides, under any name, gave and took nothing.
	surplus := map[string]int{}
	for _, c := range e.all() {
		surplus[fileOn(s, c).blob]++
		surplus[fileOn(s.other(), c).blob]--
	}
	changes := e.nearest(s, p.file, maxWideLook, func(c gitrepo.Change) bool {
		f := fileOn(s, c)
		return f != skip && (surplus[f.blob] > 0 || f.blob == p.blob)
	})
	e.load(gitrepo.BlobsOf(changes))
	var files []file
	for _, c := range changes {
		if leadsTo(p.block(), e.freshTerms(s, c)) {
			files = append(files, fileOn(s, c))
		}
	}
	return files
}

func leadsTo(b *block, fresh *terms) bool {
	t := b.words()
	if t.count < minWords {
		return t.stems.within(fresh.stems) == 1
	}
	return t.pairs.within(fresh.pairs) >= leadShare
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

// freshTerms are the terms of the passages that only one side of a changed file
// has. Reading them from the source is much cheaper than parsing it.
func (e *edit) freshTerms(s side, c gitrepo.Change) *terms {
	f := fileOn(s, c)
	if e.fresh[s][f] == nil {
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
		e.fresh[s][f] = newTerms(string(text))
	}
	return e.fresh[s][f]
}
