package cite

import (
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
	chosenBy := req.commit
	if chosenBy == "" {
		chosenBy = diag.Day(req.on)
	}
	var homes []source.Home
	for _, home := range req.paragraph.Homes {
		homes = append(homes, home.Home)
	}
	return archive.NewParagraphKey(homes, chosenBy)
}

// pin holds the wording's words, however its lines are broken. It leaves out the
// commit's author, whose name a .mailmap may correct at any time.
func (w *Wording) pin() archive.Pin {
	if w == nil {
		return archive.Pin{}
	}
	return archive.NewPin(w.Step.Commit, strings.Fields(w.Text)...)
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
		state.Pin, state.Now = now.wording.pin(), now.wording
		if now.wording != nil {
			state.URL = now.wording.Step.CommitURL()
		}
	}
	return state
}
