package archive

import (
	"slices"
	"strings"
	"time"

	"letopis/internal/history/source"
)

// MergeThread returns fresh, a complete listing made on the given day, with
// whatever only stored still knows: earlier texts, deleted comments, lost
// events. Neither argument is changed, and stored may be nil.
func MergeThread(stored, fresh *Thread, day time.Time) *Thread {
	if stored == nil {
		stored = &Thread{}
	}
	stored = stored.renamed(stored.Renames(fresh))
	merged := *fresh
	merged.Names, merged.FormerLogins = stored.Names, stored.FormerLogins
	merged.Comments = mergeComments(stored.Comments, fresh.Comments, day)
	keepAssociations(stored.Comments, merged.Comments)

	// Some tokens are shown fewer events than others, and a cross-reference
	// vanishes with the thread that made it. Logins and repositories are
	// renamed, so only kind and time identify an event.
	merged.Events = slices.Clone(fresh.Events)
	for _, old := range stored.Events {
		if !slices.ContainsFunc(fresh.Events, func(e Event) bool { return e.Kind == old.Kind && e.At.Equal(old.At) }) {
			merged.Events = append(merged.Events, old)
		}
	}
	slices.SortStableFunc(merged.Events, compareEvents)
	return &merged
}

// compareEvents orders by time; a merge comes before the close that it causes.
func compareEvents(a, b Event) int {
	if !a.At.Equal(b.At) {
		return a.At.Compare(b.At)
	}
	closes := func(e Event) int {
		if e.Kind == EventClosed {
			return 1
		}
		return 0
	}
	return closes(a) - closes(b)
}

func mergeComments(stored, fresh []Comment, day time.Time) []Comment {
	unmatched := make(map[string]Comment, len(stored))
	for _, c := range stored {
		unmatched[c.ID] = c
	}
	formerID := renumbered(stored, fresh)
	merged := make([]Comment, 0, len(fresh))
	for _, c := range fresh {
		if id, ok := formerID[c.ID]; ok {
			c.ID = id
		}
		old, known := unmatched[c.ID]
		delete(unmatched, c.ID)
		switch {
		case known:
			merged = append(merged, updated(old, c, day))
		case c.Verdict != "commented" || c.Body != "":
			// A review with neither a verdict nor words only groups its comments, and is left out.
			merged = append(merged, c)
		}
	}
	for _, old := range unmatched {
		if old.Deleted.IsZero() && !old.Erased {
			old.Deleted = day
		}
		merged = append(merged, old)
	}
	slices.SortFunc(merged, CompareComments)
	return merged
}

// renumbered finds the comments that got new IDs when their issue was transferred,
// and maps each new ID to the stored one, by which pages and pins know it. A new
// comment is taken for a missing one if both have the same time and author, and it
// is not simply another comment on the missing one's page.
func renumbered(stored, fresh []Comment) map[string]string {
	taken := map[string]bool{}
	for _, c := range fresh {
		taken[c.ID] = true
	}
	known, missing := map[string]bool{}, map[int64][]Comment{}
	for _, c := range stored {
		known[c.ID] = true
		if !taken[c.ID] && onIssue(c) {
			missing[c.Created.Unix()] = append(missing[c.Created.Unix()], c)
		}
	}
	former := map[string]string{}
	for _, c := range fresh {
		page, _, _ := strings.Cut(c.URL, "#")
		for _, old := range missing[c.Created.Unix()] {
			moved := old.URL == c.URL || !strings.HasPrefix(old.URL, page+"#")
			sameAuthor := old.Author == c.Author || old.Erased || c.Author == ""
			if moved && sameAuthor && onIssue(c) && !known[c.ID] && !taken[old.ID] {
				former[c.ID], taken[old.ID] = old.ID, true
				break
			}
		}
	}
	return former
}

// onIssue reports whether a comment is of the kind that a transfer renumbers. Pull
// requests are never transferred, and a review has the same time as its comments, so
// one could be taken for another.
func onIssue(c Comment) bool { return strings.HasPrefix(c.ID, "issuecomment-") }

func updated(old, fresh Comment, day time.Time) Comment {
	if old.Erased {
		return fresh.Tombstone()
	}
	fresh.Earlier = old.Earlier
	switch {
	case fresh.Body != old.Body:
		fresh.Earlier = append(slices.Clone(old.Earlier), EarlierText{Body: old.Body, Edited: old.Edited, Replaced: day})
	case old.AuthorID != 0:
		// GitHub's time also moves when the text does not. Only a comment of format 1,
		// which has neither the time nor the account's number, has anything to learn.
		fresh.Edited = old.Edited
	}
	if fresh.Author == "" {
		fresh.Author, fresh.AuthorID, fresh.Association = old.Author, old.AuthorID, old.Association
	}
	return fresh
}

// CompareComments is the order of a thread: the opening post, and then the rest by time.
func CompareComments(a, b Comment) int {
	switch {
	case a.ID == b.ID:
		return 0
	case a.ID == source.Opening:
		return -1
	case b.ID == source.Opening:
		return 1
	case !a.Created.Equal(b.Created):
		return a.Created.Compare(b.Created)
	case len(a.ID) != len(b.ID):
		return len(a.ID) - len(b.ID)
	}
	return strings.Compare(a.ID, b.ID)
}
