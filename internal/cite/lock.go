package cite

import (
	"cmp"
	"maps"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
)

// This file makes the next lock from the last one. Its functions return a new
// lock and leave the one that they are given as it was.

// A State is how one quote or revision stands with the archive and the lock.
type State struct {
	Pos diag.Pos
	// Source is the whole thread or work of a quote.
	Source   source.Ref
	Key      archive.Key
	Standing Standing
	// Pin is for the source as it is now. It is zero when the words have no single
	// match there, or when a pinned quote would pass to another person.
	Pin archive.Pin
	// URL is the address of the comment that the page shows, or else of its thread. For
	// a revision it is that of the commit that brought Now.
	URL string
	// Shown is the wording on a revision's card, and Now the one that its arguments
	// choose today. Either may be nil.
	Shown, Now *Wording
	// Then is the passage on the card of a work, and Today the same as the work has it
	// now. They are set only if there are both, and they differ.
	Then, Today string

	// byline is that of the comment which a quote shows, for a pin that lacks one.
	byline string
	// context is the same for the pin of a revision or a work.
	context string
}

// IsQuote tells a quote's state from a revision's.
func (s State) IsQuote() bool { return s.Key.Source.Kind != source.KindHome }

// States returns the state of each quote and revision of the pages that can be pinned. It
// passes over a directive with an error, and counts a file that the archive cannot read
// as absent, since Check reports both.
func States(a *archive.Archive, pages ...*page.Page) []State {
	lock, _ := a.Lock()
	states := Quotes(a, pages...)
	for _, p := range pages {
		c := newChecker(p, a)
		for _, d := range p.Directives {
			if d.Name != "revision" {
				continue
			}
			if req, problems := c.readRevision(d); !problems.Failed() {
				states = append(states, req.state(lock))
			}
		}
	}
	return states
}

// Quotes is States for the quotes alone.
func Quotes(a *archive.Archive, pages ...*page.Page) []State {
	lock, _ := a.Lock()
	var states []State
	for _, p := range pages {
		c := &checker{page: p, archive: a}
		for _, req := range checkedQuotes(p) {
			if req.ref.Kind.IsWork() {
				states = append(states, req.stateIn(c.work(req.ref.Work, req.Pos), lock))
			} else {
				states = append(states, req.state(c.thread(req.ref.Thread, req.Pos), lock))
			}
		}
	}
	return states
}

func (req *quoteRequest) state(t *Thread, lock archive.Lock) State {
	shown := req.resolve(t, lock)
	state := State{Pos: req.Pos, Source: t.Ref.Ref(), Key: req.key(), Standing: shown.standing, Pin: shown.pin(), URL: t.URL}
	if shown.comment != nil {
		state.URL = shown.comment.URL
	}
	if pin, ok := lock[state.Key]; ok && t.Fetched() {
		state.byline = shown.pin().Byline
		state.Pin = req.repinned(t, pin)
	}
	return state
}

// Pin gives a pin to each card that has none and whose words are stored, unless they are
// Unaccepted, and completes a pin that an earlier release made. It returns the new lock and the
// keys that it added.
func Pin(lock archive.Lock, cards []State) (next archive.Lock, added []archive.Key) {
	next = copyOf(lock)
	for _, card := range cards {
		switch pin, pinned := next[card.Key]; {
		case pinned && pin.Byline == "":
			pin.Byline, pin.Context = card.byline, cmp.Or(pin.Context, card.context)
			next[card.Key] = pin
		case !pinned && !card.Pin.IsZero() && card.Standing != Unaccepted:
			next[card.Key], added = card.Pin, append(added, card.Key)
		}
	}
	return next, added
}

// Repin pins each card to its source as it is now. A card that has no match there
// keeps its pin, since without one it would not build. So does a card that a frozen
// page shares. Repin returns the new lock, the keys whose pins it added or moved, and
// the cards whose translations may not fit any more.
func Repin(lock archive.Lock, cards, frozen []State) (next archive.Lock, moved []archive.Key, reworded []State) {
	next = copyOf(lock)
	isFrozen := keysOf(frozen)
	for _, card := range cards {
		old, pinned := lock[card.Key]
		if card.Pin.IsZero() || pinned && isFrozen[card.Key] {
			continue
		}
		if pinned && card.Pin.Digest != old.Digest || card.Standing == Unaccepted {
			reworded = append(reworded, card)
		}
		// A page and its translation share a pin, which counts once.
		if next[card.Key] != card.Pin {
			next[card.Key], moved = card.Pin, append(moved, card.Key)
		}
	}
	return next, moved, reworded
}

// Prune splits the lock into the pins of the given cards and the rest. Nothing else ever
// removes a pin, since a card may be absent only while its page is being edited.
func Prune(lock archive.Lock, cards []State) (used, unused archive.Lock) {
	used, unused = archive.Lock{}, archive.Lock{}
	isUsed := keysOf(cards)
	for key, pin := range lock {
		if isUsed[key] {
			used[key] = pin
		} else {
			unused[key] = pin
		}
	}
	return used, unused
}

// copyOf differs from maps.Clone in that the copy of a nil lock can be added to.
func copyOf(lock archive.Lock) archive.Lock { return maps.Collect(maps.All(lock)) }

func keysOf(cards []State) map[archive.Key]bool {
	keys := map[archive.Key]bool{}
	for _, card := range cards {
		keys[card.Key] = true
	}
	return keys
}
