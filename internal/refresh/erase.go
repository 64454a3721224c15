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
	holders, err := r.holdersOf(ref)
	if err != nil {
		return nil, err
	}
	if len(holders) == 0 {
		return nil, diag.Failure(fmt.Sprintf("the archive has no comment %s", ref),
			"check the address; to keep out a comment that is not fetched yet, run `letopis fetch` and then erase it")
	}
	quoted, err := r.pinBeforeErasing(holders, ref.Comment)
	if err != nil {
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

// holdersOf returns the stored threads that have the comment. There may be
// several, since a thread that has moved is stored under each name that the pages
// give it.
func (r *Run) holdersOf(ref source.Ref) (map[source.Thread]*archive.Thread, error) {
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
		// A reply's ID is its alone, but every thread has an opening post.
		now, _ := source.ParseThread(thread.Name)
		if name == ref.Thread || now.Thread == ref.Thread || ref.Comment != source.Opening {
			holders[name] = thread
		}
	}
	return holders, nil
}

// pinBeforeErasing pins the quotes of the holders, and returns the places of those
// that quote the comment. Once its words are gone, a pinned quote shows its
// retelling, whereas one without a pin would fail as a misquotation.
func (r *Run) pinBeforeErasing(holders map[source.Thread]*archive.Thread, comment string) ([]diag.Pos, error) {
	lock, err := r.store.Lock()
	if err != nil {
		return nil, err
	}
	var quoted []diag.Pos
	for _, quote := range cite.Quotes(r.store.Archive(), slices.Concat(r.wanted.pages, r.wanted.frozenPages)...) {
		thread := holders[quote.Key.Source.Thread]
		if thread == nil {
			continue
		}
		if _, pinned := lock[quote.Key]; !pinned && quote.Standing == cite.Unpinned {
			lock[quote.Key] = quote.Pin
		}
		if lock[quote.Key].Place == thread.Comment(comment).ID {
			quoted = append(quoted, quote.Pos)
		}
	}
	return quoted, r.store.PutLock(lock)
}
