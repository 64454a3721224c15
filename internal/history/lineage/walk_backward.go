package lineage

import (
	"iter"
	"slices"
)

// latest returns the latest revision of the paragraph at a position, and so its whole history.
func (h *History) latest(p position) *revision {
	v := h.versionAt(p.commit, p.path)
	if v == nil || h.err() != nil {
		return birth(p)
	}
	return h.latestIn(v, p.index)
}

// latestIn is latest for a block of a version. It works out the answer once, and keeps it in the version.
func (h *History) latestIn(v *version, index int) *revision {
	slot := &v.latest[index]
	if slot.Load() == nil {
		slot.CompareAndSwap(nil, h.stepBack(v, index))
	}
	return slot.Load()
}

// paragraphsOf yields the paragraphs of a version, which may be nil, each with its latest revision.
func (h *History) paragraphsOf(v *version) iter.Seq2[position, *revision] {
	return func(yield func(position, *revision) bool) {
		for i := 0; v != nil && i < len(v.doc.blocks); i++ {
			if !yield(v.at(i), h.latestIn(v, i)) {
				return
			}
		}
	}
}

// followAll works out the history of every paragraph of a version, which may be nil, so that
// later questions about them are answered from memory.
func (h *History) followAll(v *version) {
	for i := 0; v != nil && i < len(v.doc.blocks); i++ {
		h.latestIn(v, i)
	}
}

// An edit links a version to the one that an ordinary commit made it from, at the same path.
// Nearly every step back is through one, to a block that the commit left alone.
type edit struct {
	earlier *version // nil if there is no such version
	kept    []int32  // for each block, its exact match in earlier
}

func (h *History) editOf(v *version) edit {
	return v.edit.get(func() edit {
		if len(v.parents) != 1 || v.replaced.blob == "" {
			return edit{}
		}
		earlier := h.versionAt(v.parents[0], v.path)
		if earlier == nil {
			return edit{}
		}
		return edit{earlier, h.alignOutlines(earlier.doc, v.doc)[after]}
	})
}

// An origin is the paragraph that another descends from.
type origin struct {
	position
	// heir says that the descendant is the same paragraph, and keeps its id. It is false for
	// a copy, and for each part of a split but the main one.
	heir bool
}

// stepBack works out the latest revision of a block from that of its origin.
func (h *History) stepBack(v *version, index int) *revision {
	if e := h.editOf(v); e.earlier != nil && e.kept[index] != noMatch {
		return h.latestIn(e.earlier, int(e.kept[index]))
	}
	p := v.at(index)
	from, ok := h.originOf(p, v)
	if !ok {
		h.noteUnreadable(v)
		return birth(p)
	}
	r := h.latest(from.position).then(from.blockRef, p)
	if !from.heir || slices.Index(v.parents, from.commit) > 0 && h.hasTwin(v, from.commit, r.id) {
		r = &revision{r.position, r.change, r.wording, r.previous, p.id()} // the same history, with an id of its own
	}
	return r
}

// originOf finds a paragraph of a version as it stood just before the version's commit.
// It reports false if the paragraph was born in that commit.
func (h *History) originOf(p position, v *version) (origin, bool) {
	switch len(v.parents) {
	case 0:
		return origin{}, false
	case 1:
		cp := h.compare(v.parents[0], p.commit)
		if old, ok := cp.predecessor(p.blockRef); ok {
			return cp.origin(old, p.blockRef), true
		}
		if old, ok := cp.inEarlierVersion(p.blockRef); ok {
			return origin{position: position{v.parents[0], old}}, true
		}
	default:
		if from, ok := h.throughMerge(p, v.parents); ok {
			return from, true
		}
	}
	return h.beforeDeletion(p, v)
}

// origin describes old as the predecessor of p.
func (cp *comparison) origin(old, p blockRef) origin {
	heir, ok := cp.heir(old)
	return origin{position{cp.commits[before], old}, !ok || heir == p}
}

// throughMerge picks the parent from which a merge took the paragraph. It prefers one
// that has the same wording at the same path, and otherwise takes the most similar predecessor.
func (h *History) throughMerge(p position, parents []string) (origin, bool) {
	for _, parent := range parents {
		if cp := h.compare(parent, p.commit); cp.change(p.file).Old != "" {
			if same, ok := cp.exactMatch(after, p.blockRef); ok {
				return origin{position{parent, same}, true}, true
			}
		}
	}
	best, bestSimilarity := origin{}, -1.0
	for _, parent := range parents {
		cp := h.compare(parent, p.commit)
		if old, ok := cp.predecessor(p.blockRef); ok {
			if s := similarity(old.block(), p.block()); s > bestSimilarity {
				best, bestSimilarity = cp.origin(old, p.blockRef), s
			}
		}
	}
	return best, bestSimilarity >= 0
}

// hasTwin reports whether a merge kept two wordings of one paragraph in the same file: one from a
// branch, and one from its first parent. The first parent's wording then keeps the id.
func (h *History) hasTwin(v *version, branch, id string) bool {
	return slices.ContainsFunc(h.compare(branch, v.commit).unmatched(after, v.file), func(other blockRef) bool {
		from, ok := h.throughMerge(position{v.commit, other}, v.parents)
		return ok && from.commit == v.parents[0] && h.latestIn(v, other.index).id == id
	})
}

// noteUnreadable records that a version replaced one that could not be read, if it did.
// Its paragraphs then seem to be born in it, although they may be older.
func (h *History) noteUnreadable(v *version) {
	if len(v.parents) > 0 {
		if reason := h.outline(v.replaced).unreadable; reason != "" {
			h.unread.Store(unreadAt(v.parents[0], v.path, reason), true)
		}
	}
}
