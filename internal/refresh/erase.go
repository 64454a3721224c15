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

// A storedComment is one copy of a comment. A thread that has moved is stored under each
// name that pages have given it, so a comment may have several.
type storedComment struct {
	thread *archive.Thread
	*archive.Comment
}

// Erase removes a comment's words and author from the archive and from the cache, under
// every name of its thread and for good. It returns the places that quoted the comment,
// and uses no network.
func (r *Run) Erase(ref source.Ref) ([]diag.Pos, error) {
	threads, err := r.store.Threads()
	if err != nil {
		return nil, err
	}
	copies := copiesOf(ref, threads)
	if inManual, err := r.eraseFromManuals(ref, copies); err != nil || inManual && len(copies) == 0 {
		return nil, err
	}
	if len(copies) == 0 {
		return nil, r.eraseListed(ref)
	}
	quoted, err := r.pinBeforeErasing(copies)
	if err != nil {
		return nil, err
	}
	for name, c := range copies {
		if _, err := r.store.PutThread(name, *c.thread.Erase(c.ID)); err != nil {
			return nil, err
		}
		if err := r.forget(name, c); err != nil {
			return nil, fmt.Errorf("the comment is out of the archive, but not of the cache: %w", err)
		}
	}
	return quoted, nil
}

// eraseListed deals with a comment that the archive does not have. That is an error even if
// a listing had it, because only the archive can keep it out on another machine.
func (r *Run) eraseListed(ref source.Ref) error {
	listed, err := fetch.ForgetListed(r.cache, ref)
	if err != nil {
		return err
	}
	if listed {
		return diag.Failure(
			fmt.Sprintf("%s is erased only from this machine's cache, since the archive does not have it", ref),
			"to keep it out everywhere, name its thread in a page, run `letopis fetch`, and erase it again")
	}
	return diag.Failure(fmt.Sprintf("the archive has no comment %s", ref),
		"check the address; to keep out a comment that is not fetched yet, run `letopis fetch` and then erase it")
}

// forget takes a comment and its author out of the cache.
func (r *Run) forget(name source.Thread, c storedComment) error {
	names := []source.Thread{name}
	if now, err := source.ParseThread(c.thread.Name); err == nil && now.Thread != name {
		names = append(names, now.Thread)
	}
	for _, name := range names {
		if err := fetch.Forget(r.cache, name, *c.Comment, c.thread.Logins(c.Author)); err != nil {
			return err
		}
	}
	return nil
}

// copiesOf returns every copy of a comment, by the name under which its thread is stored.
func copiesOf(ref source.Ref, threads map[source.Thread]*archive.Thread) map[source.Thread]storedComment {
	var named, byID []storedComment
	known := false
	for name, thread := range threads {
		now, _ := source.ParseThread(thread.Name)
		isNamed := name == ref.Thread || now.Thread == ref.Thread
		known = known || isNamed
		switch c := thread.Comment(ref.Comment); {
		case c == nil:
		case isNamed:
			named = append(named, storedComment{thread, c})
		case ref.Comment != source.Opening:
			byID = append(byID, storedComment{thread, c})
		}
	}
	// The address may have a name that no fetch has seen yet. A reply is then found by its ID,
	// which is unique. An opening post is not, since it has the same ID in every thread.
	if !known {
		named = byID
	}
	copies := map[source.Thread]storedComment{}
	for name, thread := range threads {
		for _, meant := range named {
			if c := thread.CopyOf(*meant.Comment, meant.thread); c != nil && thread.SameAs(meant.thread) {
				copies[name] = storedComment{thread, c}
			}
		}
	}
	return copies
}

// keepErased returns a fetched thread without the comments that were erased under any
// other name of it, and takes them out of the cache that the fetch has just filled.
func (r *Run) keepErased(name source.Thread, fetched *archive.Thread) (*archive.Thread, error) {
	for _, erased := range r.tombstones() {
		if !fetched.SameAs(erased.thread) {
			continue
		}
		if c := fetched.CopyOf(*erased.Comment, erased.thread); c != nil && !c.Erased {
			var err error
			if fetched, err = r.eraseAgain(name, storedComment{fetched, c}); err != nil {
				return nil, err
			}
		}
	}
	return r.keepErasedFromManuals(name, fetched)
}

// eraseAgain takes an erased comment that a fetch has brought back out of the cache, and returns its thread without it.
func (r *Run) eraseAgain(name source.Thread, c storedComment) (*archive.Thread, error) {
	if err := r.forget(name, c); err != nil {
		return nil, fmt.Errorf("an erased comment cannot be taken out of the cache: %w", err)
	}
	return c.thread.Erase(c.ID), nil
}

// findTombstones lists the archive's erased comments. It passes over a file that cannot be
// read, since one source's failure must not stop the others.
func (r *Run) findTombstones() []storedComment {
	threads, _ := r.store.Threads()
	return tombstonesIn(threads)
}

// Erased returns the comments that the archive marks as erased.
func (r *Run) Erased() []archive.Comment {
	comments := r.erasedFromManuals()
	for _, erased := range r.tombstones() {
		comments = append(comments, *erased.Comment)
	}
	return comments
}

func tombstonesIn(threads map[source.Thread]*archive.Thread) []storedComment {
	var erased []storedComment
	for _, thread := range threads {
		for i := range thread.Comments {
			if c := &thread.Comments[i]; c.Erased {
				erased = append(erased, storedComment{thread, c})
			}
		}
	}
	return erased
}

// pinBeforeErasing pins the quotes of a comment's threads, and returns the places of those
// that quote the comment. Once its words are gone, a pinned quote shows its retelling,
// whereas one without a pin would fail as a misquotation.
func (r *Run) pinBeforeErasing(copies map[source.Thread]storedComment) ([]diag.Pos, error) {
	lock, err := r.store.Lock()
	if err != nil {
		return nil, err
	}
	isErased := func(key archive.Key, pin archive.Pin) bool {
		c, held := copies[key.Source.Thread]
		return held && pin.Place == c.ID
	}
	var quoted []diag.Pos
	for _, quote := range cite.Quotes(r.store.Archive(), slices.Concat(r.wanted.pages, r.wanted.frozenPages)...) {
		if _, pinned := lock[quote.Key]; !pinned && isErased(quote.Key, quote.Pin) {
			lock[quote.Key] = quote.Pin
		}
		if isErased(quote.Key, lock[quote.Key]) {
			quoted = append(quoted, quote.Pos)
		}
	}
	// The hash of a login is easily guessed, so it goes with the author's name.
	for key, pin := range lock {
		if isErased(key, pin) {
			pin.Byline = ""
			lock[key] = pin
		}
	}
	return quoted, r.store.PutLock(lock)
}
