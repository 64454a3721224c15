package app

import (
	"maps"
	"slices"

	"letopis/internal/archive"
	"letopis/internal/page"
	"letopis/internal/story"
)

func quotesOf(pages []*page.Page, a *archive.Archive) []story.QuoteState {
	var quotes []story.QuoteState
	for _, p := range pages {
		quotes = append(quotes, story.Quotes(p, a)...)
	}
	return quotes
}

// pin gives a pin to each quote that has none and whose words are stored.
func (r *refresh) pin(w wanted) error {
	lock, err := r.store.Lock()
	if err != nil {
		return err
	}
	for _, quote := range quotesOf(w.pages, r.store.Archive()) {
		if _, pinned := lock[quote.Key]; !pinned && quote.Pin != (archive.Pin{}) {
			lock[quote.Key] = quote.Pin
			r.report.pinned++
		}
	}
	return r.store.PutLock(lock)
}

// repin moves every pin to the source as it is now. A quote that has no match
// there keeps its pin, which is all that lets it build. With prune, pins that no
// page uses go; nothing else removes one, since a quote may be absent only for
// the length of an edit.
func (r *refresh) repin(w wanted, prune bool) error {
	lock, err := r.store.Lock()
	if err != nil {
		return err
	}
	now := r.store.Archive()
	frozen, used := map[archive.QuoteKey]bool{}, map[archive.QuoteKey]bool{}
	for _, quote := range quotesOf(w.frozenPages, now) {
		frozen[quote.Key], used[quote.Key] = true, true
	}
	quotes, before := quotesOf(w.pages, now), maps.Clone(lock)
	for _, quote := range quotes {
		used[quote.Key] = true
		old, pinned := before[quote.Key]
		if quote.Pin == (archive.Pin{}) || quote.Pin == old || (pinned && frozen[quote.Key]) {
			continue
		}
		if pinned && quote.Pin.Words() != old.Words() {
			r.report.attend(quote.Pos, quote.URL, "the quote now shows the source's new words; check its translation")
		}
		if lock[quote.Key] != quote.Pin {
			lock[quote.Key] = quote.Pin
			r.report.pinned++
		}
	}
	if prune {
		maps.DeleteFunc(lock, func(key archive.QuoteKey, _ archive.Pin) bool { return !used[key] })
	}
	return r.store.PutLock(lock)
}

// review adds to the report what the writer should look at.
func (r *refresh) review(w wanted) {
	now := r.store.Archive()
	for _, quote := range quotesOf(w.pages, now) {
		if note := r.noteOn(quote); note != "" {
			r.report.attend(quote.Pos, quote.URL, note)
		}
	}
	for _, p := range w.pages {
		for _, want := range p.Expect {
			thread, _ := now.Thread(want.Thread)
			if thread == nil || story.Holds(want.State, thread) {
				continue
			}
			state := string(thread.State)
			if !thread.Gone.IsZero() {
				state = "deleted"
			}
			r.report.attend(want.Pos, thread.URL, "the story expects %s to be "+string(want.State)+", but it is "+state, want.Thread.String())
		}
	}
}

func (r *refresh) noteOn(quote story.QuoteState) string {
	switch {
	case quote.Standing == story.Edited && quote.Pin != archive.Pin{}:
		return "the quoted words were edited; the page shows the pinned ones with a note, and `letopis fetch --repin` takes the new ones"
	case quote.Standing == story.Edited:
		return "the quoted words were edited away; the page shows the pinned ones with a note"
	case quote.Standing == story.Amended:
		return "the quoted comment was edited, but not the quoted words; the page says so in a note until `letopis fetch --repin`"
	case quote.Standing == story.Deleted:
		return "the quoted comment was deleted; the page shows the pinned words with a note"
	case quote.Standing == story.Lost && quote.Pin != archive.Pin{}:
		return "the pinned words are not in the archive; the page shows your retelling, and `letopis fetch --repin` takes the new ones"
	case quote.Standing == story.Lost:
		return "the pinned words are not in the archive; the page shows your retelling"
	case quote.Standing == story.Unmatched:
		return "the quote has no single match in its source; `letopis check` says why"
	case slices.Contains(r.report.edited, editedComment{quote.Thread, quote.Pin.Comment}) &&
		!slices.ContainsFunc(r.report.attention, func(n note) bool { return n.pos == quote.Pos }):
		return "the quoted comment was edited, but not the quoted words"
	}
	return ""
}
