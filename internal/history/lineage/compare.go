package lineage

import (
	"slices"
	"strings"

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

// bothSides lists the versions that the changes are between.
func bothSides(changes []gitrepo.Change) []file {
	var files []file
	for _, c := range changes {
		files = append(files, fileOn(before, c), fileOn(after, c))
	}
	return slices.DeleteFunc(files, func(f file) bool { return f.blob == "" })
}

// A comparison says what became of each paragraph between two commits, usually a
// commit and its parent. Its answers are predecessor and successor. They depend on the
// two commits alone, and not on who asks or in what order, so all questions agree.
//
// It is lazy: most questions are answered by one file, so it reads the other changed
// files only when it needs them. It remembers all that it has worked out.
type comparison struct {
	*store
	commits [2]string        // by side, as are the other pairs
	changes []gitrepo.Change // in the order of their paths
	// searched are those of the changes in which a paragraph from another file is looked for.
	searched []gitrepo.Change

	oneSided    [2]lazy[*oneSided]
	edited      [2]lazy[[]gitrepo.Change]
	renames     [2]memo[file, file]
	unmatchedIn [2]memo[file, []blockRef]
	pools       [2]memo[string, *pool]
	filePools   [2]memo[file, *pool]
	ranked      [2]memo[blockRef, []candidate]
	outdone     memo[candidate, bool]         // see hasBetterSuccessor
	earlier     memo[string, map[string]file] // see earlierFolder
	copies      memo[file, *comparison]       // see inEarlierVersion
}

func (st *store) compare(old, current string) *comparison {
	return st.comparisons.get([2]string{old, current}, func() *comparison {
		changes, err := st.commits.Diff(old, current)
		st.fail(err)
		cp := st.compareChanges(changes...)
		cp.commits = [2]string{old, current}
		return cp
	})
}

// compareChanges starts a comparison that consists of the given changes and no others.
func (st *store) compareChanges(changes ...gitrepo.Change) *comparison {
	cp := &comparison{store: st, changes: slices.Clone(changes)}
	slices.SortFunc(cp.changes, func(a, b gitrepo.Change) int { return strings.Compare(a.Path, b.Path) })
	for _, c := range cp.changes {
		if mayHoldProse(c.Path) {
			cp.searched = append(cp.searched, c)
		}
	}
	return cp
}

// changesDocumentation reports whether any of the changed files is documentation.
func (cp *comparison) changesDocumentation() bool {
	return slices.ContainsFunc(cp.searched, func(c gitrepo.Change) bool { return document.IsDocumentation(c.Path) })
}

// change says what happened to a file. For a file that did not change, Old and New are equal.
func (cp *comparison) change(f file) gitrepo.Change {
	byPath := func(c gitrepo.Change, path string) int { return strings.Compare(c.Path, path) }
	if i, ok := slices.BinarySearchFunc(cp.changes, f.path, byPath); ok {
		return cp.changes[i]
	}
	return gitrepo.Change{Path: f.path, Old: f.blob, New: f.blob}
}

// align pairs the blocks of f, of side s, with those of g, of the other side.
func (st *store) align(s side, f, g file) alignment {
	old, current := inOrder(s, f, g)
	return st.alignOutlines(st.outline(old), st.outline(current))
}

func (st *store) alignOutlines(old, current *outline) alignment {
	return st.alignments.get([2]*outline{old, current}, func() alignment { return align(old, current) })
}

// exactMatch returns the block that has the same wording as p, of side s, in the
// other side's version of p's file.
func (cp *comparison) exactMatch(s side, p blockRef) (blockRef, bool) {
	g := cp.counterpart(s, p.file)
	i := int(cp.align(s, p.file, g)[s][p.index])
	return blockRef{g, cp.outline(g), i}, i != noMatch
}

// unmatched lists the paragraphs of a file that have no exact match. On the side before
// they are those that the commit took away, and on the side after those that it brought in.
func (cp *comparison) unmatched(s side, f file) []blockRef {
	if f.blob == "" {
		return nil
	}
	return cp.unmatchedIn[s].get(f, func() (refs []blockRef) {
		doc := cp.outline(f)
		for i, match := range cp.align(s, f, cp.counterpart(s, f))[s] {
			if match == noMatch {
				refs = append(refs, blockRef{f, doc, i})
			}
		}
		return refs
	})
}
