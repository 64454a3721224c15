package refresh

import (
	"cmp"
	"maps"
	"slices"

	"letopis/internal/cite"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/page"
	"letopis/internal/text/worddiff"
)

// PinNewPages reads the site's pages again, and pins the cards of those that were
// written since the run started. They were drafted from the sources as they are now, so
// no earlier text of a comment holds their pins back.
func (r *Run) PinNewPages() error {
	known := r.wanted.pages
	r.wanted, _ = readWanted(r.files)
	drafted := slices.DeleteFunc(slices.Clone(r.wanted.pages), func(p *page.Page) bool {
		return slices.ContainsFunc(known, func(old *page.Page) bool { return old.Path == p.Path })
	})
	lock, err := r.store.Lock()
	if err != nil {
		return err
	}
	for _, card := range cite.States(r.store.Archive(), drafted...) {
		if card.Standing == cite.Unaccepted {
			lock[card.Key] = card.Pin
		}
	}
	if err := r.store.PutLock(lock); err != nil {
		return err
	}
	return r.pin()
}

// pin gives a pin to each card that has none and whose words are stored.
func (r *Run) pin() error {
	lock, err := r.store.Lock()
	if err != nil {
		return err
	}
	lock, added := cite.Pin(lock, cite.States(r.store.Archive(), r.wanted.pages...))
	r.report.countPins(added)
	return r.store.PutLock(lock)
}

// repin moves every pin to the source as it is now, and drops those that no page uses.
// loaded holds the errors of reading the pages.
func (r *Run) repin(loaded diag.List) error {
	lock, err := r.store.Lock()
	if err != nil {
		return err
	}
	now := r.store.Archive()
	cards, frozen := cite.States(now, r.wanted.pages...), cite.States(now, r.wanted.frozenPages...)
	lock, moved, reworded := cite.Repin(lock, cards, frozen)
	r.report.countPins(moved)
	for _, card := range reworded {
		r.report.attention = append(r.report.attention, rewordedNote(card))
	}
	// The site is checked with the moved pins, since moving one can mend a page.
	if err := r.store.PutLock(lock); err != nil {
		return err
	}
	used, unused := cite.Prune(lock, slices.Concat(cards, frozen))
	if len(unused) == 0 {
		return nil
	}
	// A card with a typo looks like no card at all, and its pin may be the last key to
	// words that were since deleted.
	if failure, failed := r.firstFailure(loaded); failed {
		r.report.attention = append(r.report.attention, note{pos: failure.Pos, text: say(
			ours("kept "+diag.Plural(len(unused), "pin")+" that no card seems to use, since the site does not build: "),
			theirs(firstLine(failure.Message)),
		)})
		return nil
	}
	r.report.dropped = droppedNotes(unused)
	return r.store.PutLock(used)
}

func (r *Run) firstFailure(loaded diag.List) (diag.Problem, bool) {
	problems := loaded
	if !problems.Failed() {
		problems = r.checkSite(r.files)
	}
	for _, problem := range problems.Sorted() {
		if problem.Severity == diag.Error {
			return problem, true
		}
	}
	return diag.Problem{}, false
}

func rewordedNote(card cite.State) note {
	n := note{pos: card.Pos, url: card.URL}
	n.text = say(ours("the quote now shows the source's new words; check its translation"))
	if !card.IsQuote() {
		n.text = say(ours("the card now shows another wording; check its translation"))
	}
	n.diff = changeOf(card)
	return n
}

// changeOf compares the words on a card with those that its source has now, where the two
// are known and differ. A comment's edit is shown with its thread instead.
func changeOf(card cite.State) []worddiff.Edit {
	switch {
	case card.Shown != nil && card.Now != nil && card.Shown != card.Now:
		return worddiff.Diff(card.Shown.Text, card.Now.Text)
	case card.Then != "":
		return worddiff.Diff(card.Then, card.Today)
	}
	return nil
}

// droppedNotes gives each pin as its line of the lock, so that it can be put back.
func droppedNotes(unused archive.Lock) []note {
	var notes []note
	byLine := func(a, b archive.Key) int { return cmp.Compare(a.Line(unused[a]), b.Line(unused[b])) }
	for _, key := range slices.SortedFunc(maps.Keys(unused), byLine) {
		notes = append(notes, note{text: say(theirs(key.Line(unused[key])))})
	}
	return notes
}
