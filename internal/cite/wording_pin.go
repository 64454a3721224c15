package cite

import (
	"cmp"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

// key identifies a revision card in the lock. Every home goes into it, since a fork shares
// its first homes with the original and says something else on the same day. Changing
// what goes into it would unpin every revision card of every site.
func (req *revisionRequest) key() archive.Key {
	var homes []source.Home
	for _, home := range req.paragraph.Homes {
		homes = append(homes, home.Home)
	}
	return archive.NewParagraphKey(homes, req.chosenBy())
}

func (req *revisionRequest) chosenBy() string { return cmp.Or(req.commit, diag.Day(req.on)) }

// pin holds the wording's words, however its lines are broken. It leaves out the
// commit's author, whose name a .mailmap may correct at any time.
func (w *Wording) pin() archive.Pin {
	if w == nil {
		return archive.Pin{}
	}
	return archive.NewPin(w.Step.Commit, strings.Fields(w.Text)...)
}

// context is the Context of the card's pin: a hash of how the page names the card.
func (req *revisionRequest) context() string {
	return archive.Pin{}.In(req.paragraph.Name + " " + req.chosenBy()).Context
}

// displaced reports whether a card with no pin had one under other homes, which held other
// words. A pin of the present words shows that the writer has accepted them.
func (req *revisionRequest) displaced(now *Wording, lock archive.Lock) bool {
	other, context := false, req.context()
	for key, pin := range lock {
		if key.Source.Kind == source.KindHome && pin.Context == context {
			if pin.Digest == now.pin().Digest {
				return false
			}
			other = true
		}
	}
	return other
}

// A choice is the wording that a revision card shows.
type choice struct {
	standing Standing
	step     *Step
	wording  *Wording
}

// resolve returns the pinned wording, or with no pin, the one that the request
// chooses in the history as it is now.
func (req *revisionRequest) resolve(lock archive.Lock) choice {
	p := req.paragraph
	if !p.Fetched() {
		return choice{standing: Unfetched}
	}
	now, _ := req.current()
	pin, pinned := lock[req.key()]
	switch {
	case !pinned:
		if now.wording != nil && req.displaced(now.wording, lock) {
			now.standing = Unaccepted
		}
		return now
	case now.wording.pin().Digest == pin.Digest:
		now.standing = Intact
		return now
	}
	// A revert gives two wordings the same words, and the commit tells them apart.
	held := slices.DeleteFunc(slices.Clone(p.Wordings), func(w *Wording) bool { return w.pin().Digest != pin.Digest })
	if len(held) == 0 {
		return choice{standing: Lost}
	}
	w := held[max(0, slices.IndexFunc(held, func(w *Wording) bool { return w.Step.Is(pin.Place) }))]
	return choice{Superseded, w.Step, w}
}

func (req *revisionRequest) state(lock archive.Lock) State {
	shown := req.resolve(lock)
	state := State{Pos: req.Pos, Key: req.key(), Standing: shown.standing, Shown: shown.wording}
	// What the archive says of a day that it has not seen yet is not worth pinning.
	if req.paragraph.Fetched() && !req.isAhead() {
		now, _ := req.current()
		state.Now, state.context = now.wording, req.context()
		if now.wording != nil {
			state.URL = now.wording.Step.CommitURL()
		}
		// A card whose part the new wording lacks would not build with that one pinned.
		if now.wording != nil && req.fits(now.wording) {
			state.Pin = now.wording.pin()
			// Two pages may share a pin, and each have its own name for the paragraph.
			state.Pin.Context = cmp.Or(lock[state.Key].Context, state.context)
		}
	}
	return state
}
