package refresh

import (
	"slices"

	"letopis/internal/cite"
)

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
	lock, added := cite.Pin(lock, cite.Quotes(r.store.Archive(), r.wanted.pages...))
	r.report.pinned += added
	return r.store.PutLock(lock)
}

// repin moves every pin to the source as it is now. With prune, it also drops the
// pins that no page uses.
func (r *Run) repin(prune bool) error {
	lock, err := r.store.Lock()
	if err != nil {
		return err
	}
	now := r.store.Archive()
	quotes, frozen := cite.Quotes(now, r.wanted.pages...), cite.Quotes(now, r.wanted.frozenPages...)
	lock, moved, reworded := cite.Repin(lock, quotes, frozen)
	r.report.pinned += moved
	for _, quote := range reworded {
		text := say(ours("the quote now shows the source's new words; check its translation"))
		r.report.attention = append(r.report.attention, note{pos: quote.Pos, url: quote.URL, text: text})
	}
	if prune {
		lock = cite.Prune(lock, slices.Concat(quotes, frozen))
	}
	return r.store.PutLock(lock)
}
