package lineage

import (
	"slices"

	"letopis/internal/history/gitrepo"
)

// Survey is Blame that also returns the paragraphs that the paths once had, and so every
// wording that they ever held. The paths need not exist at the tip. A paragraph that was
// removed before its file got one of these paths is not among them.
func (h *History) Survey(paths ...string) (*Manual, error) {
	if err := h.Include(); err != nil {
		return nil, err
	}
	ever, err := choose(h.log.Paths(), paths)
	if err == nil && ever.unknown != "" {
		err = h.neverHad(ever.unknown)
	}
	if err == nil {
		err = h.expect(ever.chosen)
	}
	if err != nil {
		return nil, err
	}
	gone := func(path string) bool { return h.log.Blob(h.tip, path) == "" }
	m, err := h.manual(h.tip, selection{chosen: slices.DeleteFunc(slices.Clone(ever.chosen), gone), skipped: ever.skipped})
	if err != nil {
		return nil, err
	}
	living := map[string]bool{}
	for _, page := range m.Pages {
		for _, p := range page.Paragraphs {
			living[p.ID] = true
		}
	}
	left := slices.DeleteFunc(h.lastSeen(h.versionsOf(ever.chosen...)), func(p position) bool {
		return living[h.latest(p).id]
	})
	m.Gone = make([]Paragraph, len(left))
	h.inStage("following removed paragraphs", len(left), func(i int) { m.Gone[i] = h.departed(left[i]) })
	return m, h.finish(m)
}

// versionsOf lists the changes that made the versions of some paths in the tip's history, newest first.
func (h *History) versionsOf(paths ...string) []gitrepo.Change {
	isAncestor := h.log.Ancestry(h.tip)
	return slices.DeleteFunc(h.log.Changes(paths...), func(c gitrepo.Change) bool {
		return c.New == "" || !isAncestor(c.Commit)
	})
}

// lastSeen returns one position for each paragraph that the versions have: that in the first of them that has it.
func (h *History) lastSeen(changes []gitrepo.Change) []position {
	versions := make([]*version, len(changes))
	// The oldest go first, so that each step back finds its answer waiting.
	h.inStage("reading old versions", len(changes), func(n int) {
		i := len(changes) - 1 - n
		if versions[i] = h.versionAt(changes[i].Commit, changes[i].Path); versions[i] != nil {
			for index := range versions[i].doc.blocks {
				h.latestIn(versions[i], index)
			}
		}
	})
	if h.err() != nil {
		return nil
	}
	var positions []position
	seen := map[string]bool{}
	for _, v := range versions {
		for i := range v.doc.blocks {
			if id := h.latestIn(v, i).id; !seen[id] {
				seen[id], positions = true, append(positions, v.at(i))
			}
		}
	}
	return positions
}

// departed tells the story of a paragraph from any position of its life. If it was taken into
// another paragraph, the story ends there, since the rest is the other's.
func (h *History) departed(from position) Paragraph {
	own, f := h.latest(from), h.fateOf(from)
	if f.lost != (Unread{}) {
		h.unread.Store(f.lost, true)
	}
	end := h.latest(f.last)
	if end.id == own.id {
		return f.last.paragraph(f.lastRevision(end))
	}
	if len(f.joins) > 0 {
		if part := h.latest(f.joins[0].part); part.id == own.id {
			from, own, end = f.joins[0].part, part, h.latest(f.joins[0].whole)
		}
	}
	p := from.paragraph(own)
	p.Into = end.id
	return p
}
