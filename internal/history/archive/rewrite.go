package archive

import (
	"slices"
	"time"
)

// MergeLineage returns fresh, as traced on the given day, with the revisions of
// stored that a force-push has since taken away, each in its place. The last
// revision always agrees with fresh, so a page never shows a withdrawn wording
// as the current one. Neither argument is changed, and stored may be nil.
func MergeLineage(stored, fresh *Lineage, day time.Time) *Lineage {
	merged := *fresh
	if stored == nil || len(fresh.Revisions) == 0 {
		return &merged
	}
	merged.Revisions = nil
	next := 0 // the first fresh revision that is not yet in merged
	addFresh := func(r Revision) {
		if r, ok := following(merged.Revisions, r); ok {
			merged.Revisions = append(merged.Revisions, r)
		}
	}
	for _, old := range stored.Revisions {
		ahead := slices.IndexFunc(fresh.Revisions[next:], old.sameCommit)
		if ahead < 0 {
			if old.Dropped.IsZero() && !old.Restored {
				old.Dropped = day
			}
			merged.Revisions = append(merged.Revisions, old)
			continue
		}
		for _, r := range fresh.Revisions[next : next+ahead] {
			addFresh(r)
		}
		r, _ := following(merged.Revisions, fresh.Revisions[next+ahead].inherit(old))
		merged.Revisions = append(merged.Revisions, r)
		next += ahead + 1
	}
	for _, r := range fresh.Revisions[next:] {
		if !slices.ContainsFunc(merged.Revisions, r.sameCommit) {
			addFresh(r)
		}
	}

	now := fresh.Revisions[len(fresh.Revisions)-1]
	addFresh(Revision{
		Commit: now.Commit, Path: now.Path, Line: now.Line, Change: now.Change, Text: now.Text,
		Date: day, Landed: day, Restored: true,
	})
	return &merged
}

// sameCommit reports whether two revisions are one commit. A rebase changes the hash
// but keeps the author date, so equal dates, texts and paths count too.
func (r Revision) sameCommit(other Revision) bool {
	if r.Restored || other.Restored || (r.Change == Removed) != (other.Change == Removed) {
		return false
	}
	return r.Commit == other.Commit || (r.Date.Equal(other.Date) && r.Text == other.Text && r.Path == other.Path)
}

func (r Revision) inherit(old Revision) Revision {
	r.Formerly = old.Formerly
	if old.Commit != r.Commit && !slices.Contains(old.Formerly, old.Commit) {
		r.Formerly = append(slices.Clone(old.Formerly), old.Commit)
	}
	// A rebase dates its commits anew, but readers had the words before that.
	if len(r.Formerly) > 0 && !old.Landed.IsZero() {
		r.Landed = old.Landed
	}
	if r.Release == "" {
		r.Release = old.Release
	}
	return r
}

// following corrects r's Change for a place after revisions that a force-push took
// away. For example, the first commit of a squashed history looks like a birth, but
// after the stored revisions it is a rewording. It returns false if r then changes
// nothing.
func following(before []Revision, r Revision) (Revision, bool) {
	if len(before) == 0 {
		return r, true
	}
	last := before[len(before)-1]
	switch {
	case last.Dropped.IsZero() && !last.Restored && !r.Restored:
		return r, true
	case r.Change == Removed:
		return r, last.Change != Removed
	case last.Change == Removed:
		r.Change = Born
	case last.Text != r.Text:
		r.Change = Reworded
	case last.Path != r.Path:
		r.Change = Moved
	default:
		return r, false
	}
	return r, true
}
