package lineage

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"sync/atomic"

	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/text/document"
)

// A position is a paragraph as it stands at a commit.
type position struct {
	commit string
	blockRef
}

// A revision is what a commit did to a paragraph. Its position is the paragraph after
// the commit or, for a removal, before it.
//
// Each revision points to the one before, so the latest is a whole history. The parts of
// a split, and a paragraph on two branches, share the revisions from before they parted.
type revision struct {
	position
	change   archive.Change
	wording  *wording
	previous *revision // nil at a birth
	id       string
}

// chain lists the revisions that lead up to r, oldest first.
func (r *revision) chain() []*revision {
	var chain []*revision
	for ; r != nil; r = r.previous {
		chain = append(chain, r)
	}
	slices.Reverse(chain)
	return chain
}

// first returns the revision with which a paragraph got its id.
func (r *revision) first() *revision {
	for r.previous != nil && r.previous.id == r.id {
		r = r.previous
	}
	return r
}

// wholes lists the ids of the paragraphs that this one was split from, the nearest first.
func (r *revision) wholes() (ids []string) {
	for r = r.first().previous; r != nil; r = r.first().previous {
		ids = append(ids, r.id)
	}
	return ids
}

func birth(p position) *revision { return &revision{p, archive.Born, p.block().wording, nil, p.id()} }

// then extends the history r by one step, in which the paragraph went from old to p. It returns r
// itself if neither the wording nor the path changed.
func (r *revision) then(old blockRef, p position) *revision {
	change, wording := changeBetween(old, p.blockRef), p.block().wording
	if change == "" {
		return r
	}
	// A new extension may make the same bytes read differently. The move records the new reading, so that
	// the next rewording is not blamed for it. But it keeps the old one if the new format is unknown.
	if change == archive.Moved && wording.key != r.wording.key && !document.IsDocumentation(p.path) {
		wording = r.wording
	}
	return &revision{p, change, wording, r, r.id}
}

// changeBetween says what turned old into current. It returns "" if the wording and the path
// are both the same, which is no revision. A file whose bytes are the same has not been
// reworded, even if a new extension makes them read differently.
func changeBetween(old, current blockRef) archive.Change {
	switch {
	case old.block().key != current.block().key && old.blob != current.blob:
		return archive.Reworded
	case old.path != current.path:
		return archive.Moved
	}
	return ""
}

// idBytes is the length of an id. It makes it unlikely that any two of a hundred thousand paragraphs share one.
const idBytes = 5

// id names a paragraph after the position at which it first stood by itself. No later commit
// can change that.
func (p position) id() string {
	first, onLine := p.block().first, 0
	for i := p.index - 1; i >= 0 && p.doc.blocks[i].last >= first; i-- {
		onLine++
	}
	return idOf(fmt.Sprintf("%s:%s:%d:%d", p.commit, p.path, first, onLine))
}

func idOf(name string) string {
	sum := sha256.Sum256([]byte(name))
	return hex.EncodeToString(sum[:idBytes])
}

// A pathAt is a path at a commit.
type pathAt struct{ commit, path string }

// A version is a file as the commit that last changed it left it.
type version struct {
	commit  string
	parents []string
	file
	doc *outline
	// replaced is what the first parent had at the same path.
	replaced file
	// latest holds each block's latest revision, once the walk has been there.
	latest []atomic.Pointer[revision]
	edit   lazy[edit]
}

func (v *version) at(index int) position { return position{v.commit, blockRef{v.file, v.doc, index}} }

// versionAt returns the version of a file that a commit has, or nil if git has failed.
func (h *History) versionAt(commit, path string) *version {
	return h.versions.get(pathAt{commit, path}, func() *version {
		h.downloadVersions(path)
		c, err := h.commits.LastChange(commit, path)
		if h.fail(err); h.err() != nil {
			return nil
		}
		create := func() *version {
			f := fileOn(after, c)
			v := &version{commit: c.Commit, parents: h.parents(c.Commit), file: f, doc: h.outline(f)}
			v.replaced, v.latest = fileOn(before, c), make([]atomic.Pointer[revision], len(v.doc.blocks))
			return v
		}
		if c.Commit == commit {
			return create()
		}
		return h.versions.get(pathAt{c.Commit, path}, create)
	})
}

// versionIn returns the version of a file that a commit has, or nil. Unlike versionAt, it
// remembers nothing of the commit, so it suits asking about many files at many commits.
func (h *History) versionIn(commit, path string) *version {
	if h.log.Blob(commit, path) == "" {
		return nil
	}
	c, err := h.log.LastChange(commit, path)
	if h.fail(err); err != nil {
		return nil
	}
	return h.versionMadeBy(c)
}

// versionMadeBy returns the version that a change made, or nil if the change deleted the file.
func (h *History) versionMadeBy(c gitrepo.Change) *version {
	if c.New == "" {
		return nil
	}
	return h.versionAt(c.Commit, c.Path)
}

// versionsOf lists the changes that made the versions of some paths in the tip's history, newest first.
func (h *History) versionsOf(paths ...string) []gitrepo.Change {
	isAncestor := h.log.Ancestry(h.tip)
	return slices.DeleteFunc(h.log.Changes(paths...), func(c gitrepo.Change) bool {
		return c.New == "" || !isAncestor(c.Commit)
	})
}
