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
	ever, err := h.chooseEver(paths...)
	if err != nil {
		return nil, err
	}
	gone := func(path string) bool { return h.log.Blob(h.tip, path) == "" }
	standing := slices.DeleteFunc(slices.Clone(ever.chosen), gone)
	m, err := h.manual(h.tip, selection{chosen: standing, skipped: ever.skipped})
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

// lastSeen returns the newest position of each paragraph that some versions have. The changes that
// made the versions are given newest first.
func (h *History) lastSeen(changes []gitrepo.Change) []position {
	versions := make([]*version, len(changes))
	// The oldest go first, so that each step back finds its answer waiting.
	h.inStage("reading old versions", len(changes), func(n int) {
		i := len(changes) - 1 - n
		versions[i] = h.versionMadeBy(changes[i])
		h.followAll(versions[i])
	})
	if h.err() != nil {
		return nil
	}
	var positions []position
	seen := map[string]bool{}
	for _, v := range versions {
		for p, latest := range h.paragraphsOf(v) {
			if !seen[latest.id] {
				seen[latest.id], positions = true, append(positions, p)
			}
		}
	}
	return positions
}

// departed returns the history of a paragraph that has left the pages, given any position of its life.
// If another paragraph took it in, the history ends there, and Into names that paragraph.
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
