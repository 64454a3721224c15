package app

import (
	"context"
	"fmt"
	"io/fs"

	"letopis/fetch"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/story"
)

// Erase removes a comment's words and author from the archive and from the
// cache, for good. It returns the places that quoted the comment, and uses no
// network.
func Erase(ctx context.Context, reference string, options FetchOptions) (quoted []diag.Pos, problems diag.List) {
	ref, err := archive.ParseReference(reference)
	if err != nil {
		problems.Fail(diag.Pos{}, err.Error(), archive.ReferenceHint)
		return nil, problems
	}
	if ref.Comment == "" {
		problems.Fail(diag.Pos{}, fmt.Sprintf("%s is a whole thread, not a comment", ref),
			fmt.Sprintf("paste the comment's own address, or write %s#opening for the opening post", ref))
		return nil, problems
	}
	problems = withSite(options.Site, func(fsys fs.FS) diag.List {
		// An error on some page must not stand in the way of such a request.
		wanted, _ := readWanted(fsys)
		r, err := startRefresh(ctx, options)
		if err == nil {
			defer r.store.Close()
			quoted, err = r.erase(wanted, ref)
		}
		if err != nil {
			return diag.List{problemAt(diag.Pos{}, "", err)}
		}
		return nil
	})
	return quoted, problems
}

func (r *refresh) erase(w wanted, ref archive.Reference) ([]diag.Pos, error) {
	// A thread that has moved is stored under each name that pages give it.
	names := []archive.ThreadRef{ref.Thread}
	for _, s := range w.sources {
		if s.isThread() && s.thread != ref.Thread {
			names = append(names, s.thread)
		}
	}
	holders := map[archive.ThreadRef]*archive.Thread{}
	for _, name := range names {
		thread, err := r.store.Thread(name)
		if err != nil {
			return nil, err
		}
		if thread == nil || thread.Comment(ref.Comment) == nil {
			continue
		}
		if now, _ := archive.ParseReference(thread.Name); name == ref.Thread || now.Thread == ref.Thread || ref.Comment != archive.Opening {
			holders[name] = thread
		}
	}
	if len(holders) == 0 {
		return nil, diag.Problem{Message: fmt.Sprintf("the archive has no comment %s", ref),
			Hint: "check the address; to keep out a comment that is not fetched yet, run `letopis fetch` and then erase it"}
	}

	// With a pin, a quote falls back to its retelling; without, it is a misquote.
	lock, err := r.store.Lock()
	if err != nil {
		return nil, err
	}
	var quoted []diag.Pos
	for _, quote := range quotesOf(append(w.pages, w.frozenPages...), r.store.Archive()) {
		if _, pinned := lock[quote.Key]; !pinned && quote.Standing == story.Unpinned && holders[quote.Thread] != nil {
			lock[quote.Key] = quote.Pin
		}
		if thread := holders[quote.Thread]; thread != nil && lock[quote.Key].Comment == thread.Comment(ref.Comment).ID {
			quoted = append(quoted, quote.Pos)
		}
	}
	if err := r.store.PutLock(lock); err != nil {
		return nil, err
	}
	for name, thread := range holders {
		if _, err := r.store.PutThread(name, *thread.Erase(ref.Comment)); err != nil {
			return nil, err
		}
		if err := fetch.Forget(r.cache, name, thread.Comment(ref.Comment).Author); err != nil {
			return nil, fmt.Errorf("the comment is out of the archive, but not of the cache: %w", err)
		}
	}
	return quoted, nil
}
