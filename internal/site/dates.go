package site

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"letopis/internal/diag"
)

// published is the page's place in lists and feeds. It is zero for a page with no date at all.
func (e *Entry) published() time.Time { return cmp.Or(e.Moment, e.UpdatedMoment) }

// changed is when the page was last updated, or else published.
func (e *Entry) changed() time.Time {
	if e.UpdatedMoment.After(e.Moment) {
		return e.UpdatedMoment
	}
	return e.Moment
}

// Revised reports whether the page was updated on a later day than its date.
func (e *Entry) Revised() bool { return e.Updated.After(e.Date) }

// rankEntries numbers the pages from the newest. Pages of one moment go by
// their names, and those with no date come last.
func (s *Site) rankEntries() {
	ranked := slices.SortedFunc(slices.Values(s.Entries), func(a, b *Entry) int {
		return cmp.Or(b.published().Compare(a.published()), cmp.Compare(a.Key, b.Key), cmp.Compare(a.Path, b.Path))
	})
	for rank, e := range ranked {
		e.rank = rank
	}
}

// newestFirst is the order of lists and feeds.
func newestFirst(a, b *Entry) int { return a.rank - b.rank }

// checkDates warns of an update that precedes the page. A translation may well
// be dated after the update that it inherits, so only a file's own is checked.
func checkDates(e *Entry) diag.List {
	var problems diag.List
	if pos := e.Keys["updated"]; pos.File == e.Path && !e.Updated.IsZero() && e.Updated.Before(e.Date) {
		problems.Warn(pos,
			fmt.Sprintf("the page is updated on %s, before its date of %s", diag.Day(e.Updated), diag.Day(e.Date)),
			"correct one of the two; until then only the date counts")
	}
	return problems
}

// Undated names the files of the listed pages that no feed announces, for want of a date.
func (s *Site) Undated() []string {
	var files []string
	for _, ed := range s.Editions {
		for _, e := range ed.Home.Entries {
			if e.Lang == ed.Lang && e.published().IsZero() {
				files = append(files, e.Path)
			}
		}
	}
	return files
}
