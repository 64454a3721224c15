package lineage

import (
	"letopis/internal/history/gitrepo"
	"letopis/internal/text/document"
)

// A side is one of the two commits of a comparison.
type side int

const (
	before side = iota
	after
)

func (s side) other() side { return 1 - s }

// inOrder takes something from side s and something from the other side, and puts the older first.
func inOrder[T file | blockRef](s side, own, other T) (old, current T) {
	if s == before {
		return own, other
	}
	return other, own
}

// fileOn returns the version that side s has of a changed file.
func fileOn(s side, c gitrepo.Change) file {
	if s == before {
		return file{c.Path, c.Old}
	}
	return file{c.Path, c.New}
}

// A comparison says what became of each paragraph between two commits, usually a
// commit and its parent. Its answers are predecessor and successor, and it knows
// nothing of the walk that asks for them.
//
// It is lazy: most questions are answered by one file, so it asks git for the other
// changed files only when it needs them. It remembers all that it has worked out.
type comparison struct {
	*store
	commits  [2]string                 // by side, as are the other pairs
	changes  map[string]gitrepo.Change // by path
	complete bool                      // changes holds all the changed documentation files

	counterparts [2]map[file]file
	alignments   map[[2]file]alignment
	changed      [2]map[file]*terms
	ranked       [2]map[blockRef][]candidate
}

// compare starts a comparison of two commits. The changes that the caller already
// knows of may spare it a call to git.
func (st *store) compare(old, current string, known ...gitrepo.Change) *comparison {
	cp := &comparison{
		store:        st,
		commits:      [2]string{old, current},
		changes:      map[string]gitrepo.Change{},
		counterparts: [2]map[file]file{{}, {}},
		alignments:   map[[2]file]alignment{},
		changed:      [2]map[file]*terms{{}, {}},
		ranked:       [2]map[blockRef][]candidate{{}, {}},
	}
	for _, c := range known {
		cp.changes[c.Path] = c
	}
	return cp
}

// compareChanges starts a comparison that consists of the given changes and no others.
func (st *store) compareChanges(changes ...gitrepo.Change) *comparison {
	cp := st.compare("", "", changes...)
	cp.complete = true
	return cp
}

// allChanges returns the changes to documentation files, by path.
func (cp *comparison) allChanges() map[string]gitrepo.Change {
	if !cp.complete {
		changes, err := cp.repo.Diff(cp.commits[before], cp.commits[after])
		cp.fail(err)
		for _, c := range changes {
			if document.IsDocumentation(c.Path) {
				cp.changes[c.Path] = c
			}
		}
		cp.complete = true
	}
	return cp.changes
}

// change says what happened to a file. For a file that did not change, Old and New are equal.
func (cp *comparison) change(f file) gitrepo.Change {
	if c, ok := cp.changes[f.path]; ok {
		return c
	}
	if c, ok := cp.allChanges()[f.path]; ok {
		return c
	}
	return gitrepo.Change{Path: f.path, Old: f.blob, New: f.blob}
}

// align pairs the blocks of f, of side s, with those of g, of the other side.
func (cp *comparison) align(s side, f, g file) alignment {
	old, current := inOrder(s, f, g)
	key := [2]file{old, current}
	a, known := cp.alignments[key]
	if !known {
		a = align(cp.document(old), cp.document(current))
		cp.alignments[key] = a
	}
	return a
}

// exactMatch returns the block that has the same wording as p, of side s, in the
// other side's version of p's file.
func (cp *comparison) exactMatch(s side, p blockRef) (blockRef, bool) {
	g := cp.counterpart(s, p.file)
	i := cp.align(s, p.file, g)[s][p.index]
	return blockRef{g, cp.document(g), i}, i != noMatch
}

// unmatched lists the paragraphs of a file that have no exact match. On the side before
// they are those that the commit took away, and on the side after those that it brought in.
func (cp *comparison) unmatched(s side, f file) []blockRef {
	var refs []blockRef
	doc := cp.document(f)
	for i, match := range cp.align(s, f, cp.counterpart(s, f))[s] {
		if match == noMatch && doc.blocks[i].kind == paragraph {
			refs = append(refs, blockRef{f, doc, i})
		}
	}
	return refs
}
