package archive

import (
	"cmp"
	"slices"
	"time"
)

// This file keeps in a manual the commits that a force-push took away.

// A Rewrite tells MergeManual how the history has changed since the stored manual was fetched.
type Rewrite struct {
	// TookAway reports whether a force-push has taken a commit out of the history.
	TookAway func(commit string) bool
	// Covers reports whether the manual still asks for the page at a path.
	Covers func(path string) bool
	// Day is that of the fetch.
	Day time.Time
}

func (w Rewrite) lost(r Revision) bool {
	return r.Restored || !r.Dropped.IsZero() || w.TookAway(r.Commit)
}

// MergeManual adds to fresh, which has no mentions yet, all of stored that force-pushes have taken
// away: revisions as MergeLineage does, paragraphs as gone ones, and pages as removed ones. Each
// paragraph keeps its stored ID.
func MergeManual(stored, fresh *WholeManual, w Rewrite) {
	heirs := heirsOf(stored, fresh, w)
	orphans := map[*ManualPage][]ManualParagraph{}
	for page, old := range stored.Paragraphs() {
		rewritten := slices.ContainsFunc(old.Revisions, func(r Revision) bool { return w.lost(r) || r.Formerly != nil })
		if heir := heirs[old]; heir != nil {
			if heir.ID != old.ID {
				heir.ID, heir.Traced = old.ID, heir.ID
			}
			if rewritten {
				heir.Revisions = w.merged(old.Revisions, heir.Revisions)
			}
		} else if slices.ContainsFunc(old.Revisions, w.lost) {
			orphans[page] = append(orphans[page], w.orphan(*old, fresh.Tip))
		}
	}
	for _, e := range stored.Pages {
		if old := stored.Files[e.Path]; orphans[old] != nil && w.Covers(e.Path) {
			fresh.adopt(e, old, orphans[old], w.Day)
		}
	}
}

// heirsOf finds the fresh record of each stored paragraph. An ID comes from the commit of the birth,
// so where that was rewritten the paragraph is known by a wording that it had on the same page.
func heirsOf(stored, fresh *WholeManual, w Rewrite) map[*ManualParagraph]*ManualParagraph {
	free := map[string]*ManualParagraph{}
	for _, p := range fresh.Paragraphs() {
		free[p.ID] = p
	}
	heirs := map[*ManualParagraph]*ManualParagraph{}
	var left []*ManualParagraph
	for _, old := range stored.Paragraphs() {
		heirs[old] = free[old.ID]
		delete(free, old.ID)
	}
	for _, old := range stored.Paragraphs() {
		if heirs[old] != nil {
			continue
		}
		if heirs[old] = free[old.Traced]; heirs[old] == nil && slices.ContainsFunc(old.Revisions, w.lost) {
			left = append(left, old)
		}
		delete(free, old.Traced)
	}
	type wording struct{ path, text string }
	byWording := map[wording][]*ManualParagraph{}
	for _, p := range fresh.Paragraphs() {
		for _, r := range p.Revisions {
			if free[p.ID] != nil {
				byWording[wording{r.Path, r.Text}] = append(byWording[wording{r.Path, r.Text}], p)
			}
		}
	}
	for _, old := range left {
		for _, r := range slices.Backward(old.Revisions) {
			same := byWording[wording{r.Path, r.Text}]
			if i := slices.IndexFunc(same, func(p *ManualParagraph) bool { return free[p.ID] != nil }); i >= 0 {
				heirs[old] = same[i]
				delete(free, same[i].ID)
				break
			}
		}
	}
	return heirs
}

func (w Rewrite) merged(stored, fresh []Revision) []Revision {
	// A commit that is still there, and that the trace no longer counts, was not taken away.
	stored = slices.DeleteFunc(slices.Clone(stored), func(old Revision) bool {
		return !w.lost(old) && !slices.ContainsFunc(fresh, old.sameCommit)
	})
	return MergeLineage(&Lineage{Revisions: stored}, &Lineage{Revisions: fresh}, w.Day).Revisions
}

// orphan is what is kept of a paragraph that the history no longer has at all.
func (w Rewrite) orphan(p ManualParagraph, tip string) ManualParagraph {
	p.Revisions, p.Mentions, p.Attempts = slices.Clone(p.Revisions), nil, nil
	for i, r := range p.Revisions {
		if w.lost(r) && r.Dropped.IsZero() && !r.Restored {
			p.Revisions[i].Dropped = w.Day
		}
	}
	if last := p.Revisions[len(p.Revisions)-1]; !p.Gone {
		p.Gone, p.Revisions = true, append(p.Revisions, Revision{
			Commit: tip, Path: last.Path, Line: last.Line, Change: Removed, Text: last.Text,
			Date: w.Day, Landed: w.Day, Restored: true,
		})
	}
	return p
}

// adopt gives orphans to the page that they were on, which becomes a removed one if the history has lost it too.
func (m *WholeManual) adopt(e ManualEntry, old *ManualPage, orphans []ManualParagraph, day time.Time) {
	page := m.Files[e.Path]
	for _, now := range m.Pages {
		if page == nil && slices.Contains(now.Formerly, e.Path) {
			page = m.Files[now.Path]
		}
	}
	if page != nil {
		for _, p := range orphans {
			p.Line, p.LastLine = 0, 0
			page.Paragraphs = append(page.Paragraphs, p)
		}
		return
	}
	if e.Removed == nil {
		e.Removed = &Removal{Commit: m.Tip, Landed: day, Dropped: true}
	}
	m.Pages = append(m.Pages, e)
	m.Files[e.Path] = &ManualPage{
		Path: e.Path, Commit: old.Commit, Source: old.Source, Paragraphs: orphans, Moments: old.Moments,
	}
}

// KeepIDs makes whatever names a paragraph by its Traced ID name it by its own.
func (m *WholeManual) KeepIDs() {
	own := map[string]string{}
	for _, p := range m.Paragraphs() {
		if p.Traced != "" {
			own[p.Traced] = p.ID
		}
	}
	keep := func(id *string) { *id = cmp.Or(own[*id], *id) }
	for _, p := range m.Paragraphs() {
		keep(&p.Into)
	}
	for _, page := range m.Files {
		for i := range page.Moments.Blocks {
			b := &page.Moments.Blocks[i]
			keep(&b.ID)
			b.Wholes = slices.Clone(b.Wholes)
			for j := range b.Wholes {
				keep(&b.Wholes[j])
			}
		}
	}
}
