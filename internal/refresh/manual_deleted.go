package refresh

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/listing"
)

// This file finds the comments that a manual mentions and GitHub has since deleted.

// GitHub's lists do not tell of a deleted review comment or thread, and asking about one thread takes up to three
// requests. So a manual's threads take turns, and each is asked about once in recheckDays, however often fetch runs.
const recheckDays = 60

// findDeleted leaves a tombstone for each stored mention whose comment has been deleted. It asks about
// a thread in which the listing lacks one, and with inTurn set, about the threads whose turn it is.
func (f *manualFetch) findDeleted(ctx context.Context, listed *listing.Listing, inTurn bool) error {
	checked, err := f.store.Archive().ManualChecked(f.front.Key)
	if err != nil {
		return err
	}
	mentioned := map[int][]archive.Comment{}
	for _, p := range f.stored.Paragraphs() {
		for _, m := range p.Mentions {
			mentioned[m.Thread] = append(mentioned[m.Thread], m.Record())
		}
	}
	for _, number := range slices.Sorted(maps.Keys(mentioned)) {
		itsTurn := inTurn && isTurnOf(number, checked, f.day)
		deleted, err := f.deletedIn(ctx, listed, number, mentioned[number], itsTurn)
		if err != nil && (f.github.Stopped() || ctx.Err() != nil) {
			return err
		}
		if err != nil {
			// One thread that is out of reach must not hold up the others for ever.
			problem := f.atKey("threads", err).About(fmt.Sprintf("#%d was not checked for deleted comments", number))
			problem.Severity = diag.Warning
			f.problems = append(f.problems, problem)
			continue
		}
		for i := range deleted {
			deleted[i].Deleted = f.day
		}
		if err := f.store.Withhold(deleted...); err != nil {
			return err
		}
	}
	return nil
}

// deletedIn returns those of a thread's comments that GitHub has deleted.
func (f *manualFetch) deletedIn(
	ctx context.Context, listed *listing.Listing, number int, comments []archive.Comment, itsTurn bool,
) ([]archive.Comment, error) {
	thread, err := listed.Thread(number)
	if err != nil {
		return nil, err
	}
	if thread == nil {
		if gone, err := f.github.IsDeleted(ctx, f.discussed.ThreadsOf, number); !gone {
			return nil, err
		}
		return comments, nil
	}
	lacks := func(c archive.Comment) bool { return thread != nil && thread.Comment(c.ID) == nil }
	if !itsTurn && !slices.ContainsFunc(comments, lacks) {
		return nil, nil
	}
	lost, err := f.github.Recheck(ctx, f.discussed.ThreadsOf, number)
	if err != nil {
		return nil, err
	}
	thread, err = listed.Thread(number)
	isStillThere := func(c archive.Comment) bool { return !slices.Contains(lost, c.ID) && !lacks(c) }
	return slices.DeleteFunc(comments, isStillThere), err
}

// isTurnOf reports whether a thread's day to be asked about has come since the last fetch.
func isTurnOf(number int, checked, today time.Time) bool {
	const day = 24 * 60 * 60
	round := func(t time.Time) int64 { return (t.Unix()/day + int64(number)) / recheckDays }
	return round(checked) != round(today)
}
