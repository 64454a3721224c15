package refresh

import (
	"context"

	"letopis/internal/diag"
	"letopis/internal/discuss"
	"letopis/internal/history/archive"
	"letopis/internal/history/listing"
)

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
	f.fresh.TakeOut(withheld)
	return err
}

// sameThreads reports whether the stored mentions are from the threads that the front matter asks for.
func (f *manualFetch) sameThreads() bool {
	return f.stored.ThreadsOf != "" && !f.changed("repo", "threads")
}

// keptMentions reports whether the threads could not be read, so that the stored mentions stay.
func (f *manualFetch) keptMentions() bool { return f.discussed.Missing != "" && f.sameThreads() }

// list brings the listing up to date. If GitHub fails, it notes a problem and returns nil, so that
// what git tells is stored all the same. The exception is a manual whose threads have just been named anew.
func (f *manualFetch) list(ctx context.Context) (*listing.Listing, error) {
	if _, err := f.withheld(); err != nil {
		return nil, err
	}
	// A first listing has just read every thread, so none needs to be asked about in its turn.
	var wasListed bool
	if before, err := f.github.Listed(f.stored.ThreadsOf); err == nil {
		wasListed = before.Bookmark().Complete
	}
	listed, err := f.discussed.List(ctx, f.github, discuss.Options{
		Threads: f.front.Manual.Threads, Notice: f.notice, Erased: f.Erased(),
	})
	if err == nil && f.discussed.Missing == "" && f.sameThreads() {
		if err = f.findDeleted(ctx, listed, wasListed); err != nil {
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
		problem.Hint += "\nwhat git tells is stored, with the mentions that were found before; " +
			"the next fetch goes on from here"
		f.problems = append(f.problems, problem)
		return nil, nil
	}
	return listed, err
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
