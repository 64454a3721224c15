package refresh

import (
	"maps"

	"letopis/internal/history/archive"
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

// PinNewPages reads the site's pages again, and pins the quotes of those that
// were written since the run started.
func (r *Run) PinNewPages() error {
	r.wanted, _ = readWanted(r.files)
	return r.pin()
}

// pin gives a pin to each quote that has none and whose words are stored.
func (r *Run) pin() error {
	lock, err := r.store.Lock()
	if err != nil {
		return err
	}
	for _, quote := range quotesOf(r.wanted.pages, r.store.Archive()) {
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
func (r *Run) repin(prune bool) error {
	lock, err := r.store.Lock()
	if err != nil {
		return err
	}
	now := r.store.Archive()
	frozen, used := map[archive.QuoteKey]bool{}, map[archive.QuoteKey]bool{}
	for _, quote := range quotesOf(r.wanted.frozenPages, now) {
		frozen[quote.Key], used[quote.Key] = true, true
	}
	quotes, before := quotesOf(r.wanted.pages, now), maps.Clone(lock)
	for _, quote := range quotes {
		used[quote.Key] = true
		old, pinned := before[quote.Key]
		if quote.Pin == (archive.Pin{}) || quote.Pin == old || (pinned && frozen[quote.Key]) {
			continue
		}
		if pinned && quote.Pin.Words() != old.Words() {
			text := say(ours("the quote now shows the source's new words; check its translation"))
			r.report.attention = append(r.report.attention, note{pos: quote.Pos, url: quote.URL, text: text})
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
