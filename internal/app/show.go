package app

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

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
	// Thread may be a comment's address, which asks for that comment and the others on its line.
	Thread string
	Grep   string
}

// Shown is a thread, with the comments that were asked for.
type Shown struct {
	*archive.Thread
	Conversations []draft.Conversation
}

// Show fetches a thread and makes a quotation of each comment. It writes only to the cache.
func Show(ctx context.Context, o ShowOptions) (shown Shown, problems diag.List) {
	ref, err := source.ParseThread(o.Thread)
	if err != nil {
		return shown, diag.List{diag.Failure(err.Error(), source.Hint)}
	}
	peek := func(site fs.FS) diag.List {
		if shown.Thread, err = refresh.Peek(ctx, site, ref, o.Options); err != nil {
			return diag.List{diag.From(err)}
		}
		return nil
	}
	if info, err := os.Stat(filepath.Join(o.Site, page.Dir)); o.NeedsSite || err == nil && info.IsDir() {
		problems = withSite(o.Site, peek)
	} else {
		problems = peek(nil)
	}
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
