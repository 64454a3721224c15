package archive

import (
	"iter"
	"maps"
	"slices"
)

// A WholeManual is a manual's index with its pages.
type WholeManual struct {
	Manual
	// Files holds the page of each of the index's Pages, by its path.
	Files map[string]*ManualPage
	// TipMayStay lets PutManual keep the stored Tip and Date, if nothing else has changed.
	TipMayStay bool
}

// Paragraphs yields every paragraph with its page, in the order of the index.
func (m *WholeManual) Paragraphs() iter.Seq2[*ManualPage, *ManualParagraph] {
	return func(yield func(*ManualPage, *ManualParagraph) bool) {
		for _, e := range m.Pages {
			page := m.Files[e.Path]
			for i := range page.Paragraphs {
				if !yield(page, &page.Paragraphs[i]) {
					return
				}
			}
		}
	}
}

// ByID returns every paragraph by its ID.
func (m *WholeManual) ByID() map[string]*ManualParagraph {
	byID := map[string]*ManualParagraph{}
	for _, p := range m.Paragraphs() {
		byID[p.ID] = p
	}
	return byID
}

// TakeThreads fills the page's Threads with those among all that its mentions and attempts are in.
// With pulls set, it also takes the pull requests of its revisions.
func (page *ManualPage) TakeThreads(all map[int]ManualThread, pulls bool) {
	taken := map[int]bool{}
	take := func(number int) {
		if t, known := all[number]; known {
			taken[number] = true
			for _, issue := range t.Closes {
				taken[issue] = true
			}
		}
	}
	for _, p := range page.Paragraphs {
		for _, r := range p.Revisions {
			if pulls {
				take(r.Pull)
			}
		}
		for _, m := range p.Mentions {
			take(m.Thread)
		}
		for _, a := range p.Attempts {
			take(a.Thread)
		}
	}
	page.Threads = nil
	for _, number := range slices.Sorted(maps.Keys(taken)) {
		if t, known := all[number]; known {
			page.Threads = append(page.Threads, t)
		}
	}
}
