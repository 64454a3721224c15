package cite

import (
	"maps"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/page"
)

// This file makes the next lock from the last one. Its functions return a new
// lock and leave the one that they are given as it was.

// A QuoteState is how one quote stands with the archive and the lock.
type QuoteState struct {
	Pos      diag.Pos
	Key      archive.Key
	Standing Standing
	// Pin is for the source as it is now. It is zero when the words have no single
	// match there, or when a pinned quote would pass to another person.
	Pin archive.Pin
	// URL is the address of the comment that the page shows, or else of its thread.
	URL string
}

// Quotes returns the state of each quote of the pages that can be pinned. It passes
// over a directive with an error, and counts a file that the archive cannot read as
// absent, since Check reports both.
func Quotes(a *archive.Archive, pages ...*page.Page) []QuoteState {
	lock, _ := a.Lock()
	var states []QuoteState
	for _, p := range pages {
		c := &checker{page: p, archive: a}
		for _, req := range threadQuotes(p) {
			states = append(states, req.state(c.thread(req.ref.Thread, req.Pos), lock))
		}
	}
	return states
}

func (req *quoteRequest) state(t *Thread, lock archive.Lock) QuoteState {
	shown := req.resolve(t, lock)
	state := QuoteState{Pos: req.Pos, Key: req.key(), Standing: shown.standing, Pin: shown.pin(), URL: t.URL}
	if shown.comment != nil {
		state.URL = shown.comment.URL
	}
	if pin, ok := lock[state.Key]; ok && t.Fetched() {
		state.Pin = req.repinned(t, pin)
	}
	return state
}

// Pin gives a pin to each quote that has none and whose words are stored. It
// returns the new lock and the number of pins that it added.
func Pin(lock archive.Lock, quotes []QuoteState) (next archive.Lock, added int) {
	next = copyOf(lock)
	for _, quote := range quotes {
		if _, pinned := next[quote.Key]; !pinned && !quote.Pin.IsZero() {
			next[quote.Key] = quote.Pin
		}
	}
	return next, len(next) - len(lock)
}

// Repin pins each quote to its source as it is now. A quote that has no match there
// keeps its pin, since without one it would not build. So does a quote that a frozen
// page shares. Repin returns the new lock, the number of pins that it added or
// moved, and the quotes that show other words as a result.
func Repin(lock archive.Lock, quotes, frozen []QuoteState) (next archive.Lock, moved int, reworded []QuoteState) {
	next = copyOf(lock)
	isFrozen := keysOf(frozen)
	for _, quote := range quotes {
		old, pinned := lock[quote.Key]
		if quote.Pin.IsZero() || pinned && isFrozen[quote.Key] {
			continue
		}
		if pinned && quote.Pin.Words() != old.Words() {
			reworded = append(reworded, quote)
		}
		// A page and its translation share a pin, which counts once.
		if next[quote.Key] != quote.Pin {
			next[quote.Key] = quote.Pin
			moved++
		}
	}
	return next, moved, reworded
}

// Prune keeps only the pins of the given quotes. Nothing else ever removes a pin,
// since a quote may be absent only while its page is being edited.
func Prune(lock archive.Lock, quotes []QuoteState) archive.Lock {
	next, used := copyOf(lock), keysOf(quotes)
	maps.DeleteFunc(next, func(key archive.Key, _ archive.Pin) bool { return !used[key] })
	return next
}

// copyOf differs from maps.Clone in that the copy of a nil lock can be added to.
func copyOf(lock archive.Lock) archive.Lock { return maps.Collect(maps.All(lock)) }

func keysOf(quotes []QuoteState) map[archive.Key]bool {
	keys := map[archive.Key]bool{}
	for _, quote := range quotes {
		keys[quote.Key] = true
	}
	return keys
}
