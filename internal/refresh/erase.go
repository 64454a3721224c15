package refresh

import (
	"fmt"
	"slices"

	"letopis/fetch"
	"letopis/internal/cite"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

// Erase removes a comment's words and author from the archive and from the
// cache, for good. It returns the places that quoted the comment, and uses no
// network.
func (r *Run) Erase(ref source.Ref) ([]diag.Pos, error) {
	// A thread that has moved is stored under each name that pages give it.
	names := []source.Thread{ref.Thread}
	for _, s := range r.wanted.sources {
		if s.isThread() && s.Thread != ref.Thread {
			names = append(names, s.Thread)
		}
	}
	holders := map[source.Thread]*archive.Thread{}
	for _, name := range names {
		thread, err := r.store.Thread(name)
		if err != nil {
			return nil, err
		}
		if thread == nil || thread.Comment(ref.Comment) == nil {
			continue
		}
		if now, _ := source.ParseThread(thread.Name); name == ref.Thread || now.Thread == ref.Thread || ref.Comment != source.Opening {
			holders[name] = thread
		}
	}
	if len(holders) == 0 {
		return nil, diag.Problem{Message: fmt.Sprintf("the archive has no comment %s", ref),
			Hint: "check the address; to keep out a comment that is not fetched yet, run `letopis fetch` and then erase it"}
	}

	// A quote of the comment is pinned before the words go. A pinned quote then shows
	// its retelling, whereas one without a pin would fail as a misquotation.
	lock, err := r.store.Lock()
	if err != nil {
		return nil, err
	}
	var quoted []diag.Pos
	for _, quote := range cite.Quotes(r.store.Archive(), slices.Concat(r.wanted.pages, r.wanted.frozenPages)...) {
		if _, pinned := lock[quote.Key]; !pinned && quote.Standing == cite.Unpinned && holders[quote.Key.Source.Thread] != nil {
			lock[quote.Key] = quote.Pin
		}
		if thread := holders[quote.Key.Source.Thread]; thread != nil && lock[quote.Key].Place == thread.Comment(ref.Comment).ID {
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
