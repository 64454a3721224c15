package manual

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/text/word"
	"letopis/internal/text/worddiff"
)

// A Landing is all that reached a manual's readers at one moment: mostly, one pull request.
type Landing struct {
	// ID is the hash that its earliest commit had when it was first fetched, so a force-push does not change it.
	ID string
	At time.Time
	// First is a revision of that commit. Pull is nil unless its thread is known, and URL may be empty.
	First archive.Revision
	Pull  *discussion.Thread
	URL   string
	// Changes are in the order of the pages, with one for a paragraph however many commits touched it.
	Changes []Change
}

// A Change is what a landing did to one paragraph.
type Change struct {
	Spot
	// Before is empty for a paragraph that was added, and After for one that was removed.
	Before, After string
}

// Landings returns the latest few that changed any words, newest first.
func (m *Manual) Landings(limit int) ([]*Landing, error) {
	spots, err := m.spots()
	if err != nil {
		return nil, err
	}
	byTime := map[int64]*Landing{}
	for _, s := range spots {
		s.eachChange(func(c Change, first archive.Revision) {
			l := byTime[first.Landed.Unix()]
			if l == nil {
				l = &Landing{At: first.Landed.UTC(), First: first}
				byTime[first.Landed.Unix()] = l
			}
			if cmp.Or(first.Date.Compare(l.First.Date), cmp.Compare(firstHash(first), firstHash(l.First))) <= 0 {
				l.ID, l.First, l.Pull = firstHash(first), first, s.Pulls[first.Pull]
			}
			l.Changes = append(l.Changes, c)
		})
	}
	landings := slices.SortedFunc(maps.Values(byTime), func(a, b *Landing) int { return b.At.Compare(a.At) })
	landings = landings[:min(limit, len(landings))]
	for _, l := range landings {
		l.URL = m.addressOf(l.First, l.Pull)
	}
	return landings, nil
}

func firstHash(r archive.Revision) string {
	if len(r.Formerly) > 0 {
		return r.Formerly[0]
	}
	return r.Commit
}

// eachChange reports each landing after which the paragraph read differently, with its first
// revision that was no move. What a force-push took away, or put back, is no news.
func (s Spot) eachChange(report func(Change, archive.Revision)) {
	c, first := Change{Spot: s}, -1
	for i, r := range s.Revisions {
		if r.Dropped.IsZero() && !r.Restored && r.Change != archive.Moved {
			if c.After = r.Text; r.Change == archive.Removed {
				c.After = ""
			}
			if first < 0 {
				first = i
			}
		}
		if i+1 < len(s.Revisions) && s.Revisions[i+1].Landed.Equal(r.Landed) {
			continue
		}
		if c.Before != c.After {
			report(c, s.Revisions[first])
		}
		c.Before, first = c.After, -1
	}
}

// Title is that of its pull request, or else the subject of its first commit.
func (l *Landing) Title() string {
	if l.Pull != nil {
		return l.Pull.Title
	}
	return l.First.Subject
}

// Pages counts those that it changed.
func (l *Landing) Pages() int {
	return len(slices.CompactFunc(slices.Clone(l.Changes), func(a, b Change) bool { return a.Page == b.Page }))
}

// shownChanges keeps a mass edit, or a new page, to an entry that can be read through.
const shownChanges = 8

// Shown are its first few changes, without those that repeat another.
func (l *Landing) Shown() []Change {
	var shown []Change
	for _, c := range l.Changes {
		repeats := func(other Change) bool { return other.Before == c.Before && other.After == c.After }
		if len(shown) < shownChanges && !slices.ContainsFunc(shown, repeats) {
			shown = append(shown, c)
		}
	}
	return shown
}

// Unshown counts the rest.
func (l *Landing) Unshown() int { return len(l.Changes) - len(l.Shown()) }

// Edits are the word diff, with the middle of each long stretch left out.
func (c Change) Edits() []worddiff.Edit {
	const longestKept, longestChanged = 240, 600
	edits := worddiff.Diff(c.Before, c.After)
	for i, e := range edits {
		limit := longestChanged
		if e.Op == worddiff.Keep {
			limit = longestKept
		}
		edits[i].Text = word.AbridgeMiddle(e.Text, limit)
	}
	return edits
}
