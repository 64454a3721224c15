package refresh

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"letopis/internal/diag"
	"letopis/internal/discuss"
	"letopis/internal/history/archive"
	"letopis/internal/history/listing"
)

// GitHub's lists do not tell of a deleted review comment or thread, and asking about one thread takes up to three
// requests. So a manual's threads take turns, and each is asked about once in recheckDays, however often fetch runs.
const recheckDays = 60

// readThreads gives the fresh manual its mentions: those in the threads, or else those that were stored.
func (f *manualFetch) readThreads(ctx context.Context) error {
	listed, err := f.list(ctx)
	if err != nil {
		return err
	}
	d := f.discussed
	f.fresh.ThreadsOf, f.fresh.Missing = d.ThreadsOf, d.Missing
	var threads map[int]archive.ManualThread
	switch {
	case f.keptMentions():
		// A listing in the cache may be older than the archive, so it is not read.
		f.fresh.ThreadsOf, threads = f.stored.ThreadsOf, threadsIn(f.stored)
		archive.KeepMentions(f.stored, f.fresh)
	case listed != nil:
		d.Manual, d.Warnings = asSurvey(f.fresh), nil
		if err := d.Read(ctx, listed, f.clones.Progress); err != nil {
			return err
		}
		f.problems.Add(d.Warnings)
		threads = addFindings(f.fresh, d.Findings)
	}
	if f.keptMentions() || d.LacksAttempts && f.sameThreads() {
		archive.KeepAttempts(f.stored, f.fresh, threads)
	}
	for _, page := range f.fresh.Files {
		page.TakeThreads(threads, f.fresh.OwnThreads())
	}
	f.warnOfMissingThreads()
	withheld, err := f.withheld()
	f.fresh.Without(withheld)
	return err
}

// sameThreads reports whether the stored mentions are from the threads that the front matter asks for.
func (f *manualFetch) sameThreads() bool {
	return f.stored.ThreadsOf != "" && !f.changed("repo", "threads")
}

func (f *manualFetch) keptMentions() bool { return f.discussed.Missing != "" && f.sameThreads() }

// list brings the listing up to date. A failure of GitHub's is mostly only noted, and gives no listing.
func (f *manualFetch) list(ctx context.Context) (*listing.Listing, error) {
	if _, err := f.withheld(); err != nil {
		return nil, err
	}
	var known bool
	if before, err := f.github.Listed(f.stored.ThreadsOf); err == nil {
		known = before.Bookmark().Complete
	}
	listed, err := f.discussed.List(ctx, f.github, discuss.Options{
		Threads: f.front.Manual.Threads, Notice: f.notice, Erased: f.Erased(),
	})
	if err == nil && f.discussed.Missing == "" && f.sameThreads() {
		if err = f.findDeleted(ctx, listed, known); err != nil {
			f.discussed.Missing = archive.ThreadsFailed
		}
	}
	if err != nil && ctx.Err() == nil {
		problem := f.atKey("threads", err)
		problem.Message = "its threads were not read: " + problem.Message
		if f.stored.ThreadsOf != "" && !f.sameThreads() {
			// The new name may be a slip, which must not cost the manual its mentions.
			problem.Hint += "\nthe manual is left as it was until they are"
			return nil, problem
		}
		problem.Hint += "\nwhat git tells is stored, with the mentions that were found before; the next fetch goes on from here"
		f.problems = append(f.problems, problem)
		return nil, nil
	}
	return listed, err
}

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
		deleted, err := f.deletedIn(ctx, listed, number, mentioned[number], inTurn && isTurnOf(number, checked, f.day))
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
	return slices.DeleteFunc(comments, func(c archive.Comment) bool { return !slices.Contains(lost, c.ID) && !lacks(c) }), err
}

// isTurnOf reports whether a thread's day to be asked about has come since the last fetch.
func isTurnOf(number int, checked, today time.Time) bool {
	const day = 24 * 60 * 60
	round := func(t time.Time) int64 { return (t.Unix()/day + int64(number)) / recheckDays }
	return round(checked) != round(today)
}

// withheld lists the comments that no manual may show, among them those that a story's thread knows to be gone.
func (r *Run) withheld() ([]archive.Comment, error) {
	comments, err := r.store.Archive().Withheld()
	threads, _ := r.store.Threads() // a thread that cannot be read is its own source's failure
	for _, thread := range threads {
		for _, c := range thread.Comments {
			if c.Erased || !c.Deleted.IsZero() {
				comments = append(comments, c.Tombstone())
			}
		}
	}
	return comments, err
}

func (f *manualFetch) warnOfMissingThreads() {
	shown := "it has only what git tells"
	if f.keptMentions() {
		shown = "it has what git tells, and the mentions that were found before"
	} else if f.fresh.ThreadsOf != "" {
		shown = "its threads are as they were when last listed"
	}
	switch f.fresh.Missing {
	case archive.ThreadsNeedToken:
		f.problems.Warn(diag.Pos{}, "there is no token, so "+shown, discuss.TokenHint)
	case archive.ThreadsElsewhere:
		f.problems.Warn(diag.Pos{}, "the repository is not on "+f.Server().Name()+", so "+shown,
			"if its issues and pull requests are there, add \"threads: OWNER/NAME\"; otherwise add \"threads: none\"")
	}
}
