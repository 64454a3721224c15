package app

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
	"letopis/internal/refresh"
	"letopis/internal/story/draft"
)

// ShowOptions are the arguments of the show command.
type ShowOptions struct {
	refresh.Options
	// NeedsSite says that the user named the site. Otherwise there may be none at Site.
	NeedsSite bool
	// Source is a thread, a file or a commit. It may be a comment's address, which asks for that
	// comment and the others on its line.
	Source string
	// On is the day on which a file is read. If it is empty, that is today.
	On   string
	Grep string
}

// Shown is a thread with the comments that were asked for, or else a work with such passages.
type Shown struct {
	*archive.Thread
	Conversations []draft.Conversation

	Work source.Work
	// Commit is the one that is named, or the last that had changed a file by the day.
	Commit   archive.Commit
	Passages []draft.Quotable
}

// Show fetches a source and makes quotations of what it says. It writes only to the cache.
func Show(ctx context.Context, o ShowOptions) (Shown, diag.List) {
	ref, err := o.source()
	switch {
	case err != nil:
		return Shown{}, problemsOf(err)
	case ref.Kind.IsWork():
		return showWork(ctx, ref, o)
	}
	return showThread(ctx, ref, o)
}

// source reads Source, and gives a file its day.
func (o ShowOptions) source() (source.Ref, error) {
	ref, notThread := source.ParseThread(o.Source)
	if notThread != nil {
		var err error
		if ref, err = source.ParseLinked(o.Source); err != nil {
			return ref, diag.Failure(err.Error(), "give the file's permanent link, or owner/repo:PATH with --on DAY")
		}
		if ref = cmp.Or(ref, source.ParseInRepo(o.Source)); ref.Kind == 0 {
			return ref, diag.Failure(notThread.Error(),
				source.Hint+";\na file is owner/repo:PATH, and a commit is owner/repo@HASH")
		}
	}
	if ref.Kind != source.KindFile || ref.Work.Commit != "" {
		if o.On != "" {
			return ref, diag.Failure("--on chooses the day of a file that is written as owner/repo:PATH", "leave it out")
		}
		return ref, nil
	}
	today := diag.Day(cmp.Or(o.Today, time.Now()).UTC())
	day, err := page.ParseDate(cmp.Or(o.On, today))
	if err != nil {
		return ref, diag.Failure(err.Error(), "write --on "+today)
	}
	if ref.Work.Day = diag.Day(day); ref.Work.Day > today {
		return ref, diag.Failure("that day has not come yet", "give "+today+" or an earlier day")
	}
	return ref, nil
}

// inAnySite gives peek the files of the site, or nil if there is none and none was named.
func (o ShowOptions) inAnySite(peek func(fs.FS) error) diag.List {
	work := func(site fs.FS) diag.List { return problemsOf(peek(site)) }
	if info, err := os.Stat(filepath.Join(o.Site, page.Dir)); o.NeedsSite || err == nil && info.IsDir() {
		return withSite(o.Site, work)
	}
	return work(nil)
}

func showWork(ctx context.Context, ref source.Ref, o ShowOptions) (shown Shown, problems diag.List) {
	problems = o.inAnySite(func(site fs.FS) error {
		work, err := refresh.PeekWork(ctx, site, ref.Work, o.Options)
		if err == nil {
			shown = Shown{Work: ref.Work, Commit: work.Commit, Passages: draft.TranscribeWork(ref, work.Text, o.Grep)}
		}
		return err
	})
	return shown, problems
}

func showThread(ctx context.Context, ref source.Ref, o ShowOptions) (shown Shown, problems diag.List) {
	problems = o.inAnySite(func(site fs.FS) (err error) {
		shown.Thread, err = refresh.Peek(ctx, site, ref, o.Options)
		return err
	})
	if problems.Failed() {
		return Shown{}, problems
	}
	shown.Conversations = draft.Transcribe(ref.Thread, shown.Thread, o.Grep)
	if ref.Comment == "" {
		return shown, nil
	}
	wanted := shown.Comment(ref.Comment)
	if wanted == nil || wanted.Erased {
		return Shown{}, diag.List{diag.Failure("the thread has no comment "+ref.Comment,
			"it may have been deleted or erased; to see the rest, give "+ref.Thread.String())}
	}
	shown.Conversations = slices.DeleteFunc(shown.Conversations, func(c draft.Conversation) bool {
		return !slices.ContainsFunc(c.Entries, func(e draft.Entry) bool { return e.Comment == wanted })
	})
	return shown, nil
}
