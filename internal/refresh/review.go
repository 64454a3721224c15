package refresh

import (
	"slices"
	"strings"

	"letopis/internal/cite"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/page"
)

// A survey records how the pages stand with the archive at one moment. Comparing
// those taken before and after a fetch tells what the fetch did to the pages.
type survey struct {
	// errors keep a page from building. Unlike notes, they are reported as news on
	// every run until they are mended.
	notes, errors []note
}

func (r *Run) survey() survey {
	s, now := survey{}, r.store.Archive()
	for _, p := range r.wanted.pages {
		for _, card := range cite.States(now, p) {
			n := note{pos: card.Pos, url: card.URL, diff: changeOf(card)}
			if text := r.noteOn(card); text != "" {
				n.text = say(ours(text))
				s.notes = append(s.notes, n)
			}
		}
		s.addExpectations(p, now)
		s.addErrors(p, now)
	}
	return s
}

func (s *survey) addExpectations(p *page.Page, a *archive.Archive) {
	for _, want := range p.Expect {
		if thread, _ := a.Thread(want.Thread); thread != nil && !thread.Is(want.State) {
			s.notes = append(s.notes, note{pos: want.Pos, url: thread.URL, text: say(
				ours("the story expects "), theirs(want.Thread.String()),
				ours(" to be "+string(want.State)+", but it is "+thread.Status()),
			)})
		}
	}
}

// addErrors checks the page to find its errors. GitHub runs no
// checks on a pull request that a workflow opened, so the report is the only
// warning before publishing fails.
func (s *survey) addErrors(p *page.Page, a *archive.Archive) {
	_, problems := cite.Check(p, a)
	for _, problem := range problems {
		if problem.Severity == diag.Error && problem.File == p.Path {
			s.errors = append(s.errors, note{pos: problem.Pos, text: say(
				ours("the page does not build: "), theirs(firstLine(problem.Message)),
				ours("; `letopis check` says more"),
			)})
		}
	}
}

func firstLine(message string) string {
	line, _, _ := strings.Cut(message, "\n")
	return strings.TrimSuffix(line, ":")
}

// review adds to the report what the writer should look at.
func (r *Report) review(before, after survey) {
	for _, n := range slices.Concat(after.notes, after.errors) {
		old := !slices.Contains(r.edited, n.url) && slices.ContainsFunc(before.notes, n.same)
		switch {
		case slices.ContainsFunc(slices.Concat(r.attention, r.lingering), n.same):
			// A page and its translation share front matter, so a note may come twice.
		case old:
			r.lingering = append(r.lingering, n)
		default:
			r.attention = append(r.attention, n)
		}
	}
}

// noteOn says what the writer should know of a card's standing, or "".
func (r *Run) noteOn(card cite.State) string {
	const orRepin = ", and `letopis fetch --repin` takes the new ones"
	quoted := "the quoted " + card.Source.Kind.Noun()
	switch {
	case card.Standing == cite.Unaccepted && !card.IsQuote():
		return "the paragraph's new homes give this card other words than were pinned; " +
			"check its translation, and accept it with `letopis fetch --repin`"
	case card.Standing == cite.Superseded && !card.Pin.IsZero():
		return "the history now gives this card other words; the page shows the pinned ones" + orRepin
	case card.Standing == cite.Superseded:
		return "the history now gives this card no wording; the page shows the pinned one"
	case card.Standing == cite.Unaccepted:
		return "the quote has no pin, and it found other words before its source changed; " +
			"check its translation, and accept it with `letopis fetch --repin`"
	case card.Standing == cite.Misattributed:
		return quoted + " has another author or time than was pinned; the page shows your retelling"
	case card.Standing == cite.Edited && !card.Pin.IsZero():
		return "the quoted words were edited; the page shows the pinned ones with a note" + orRepin
	case card.Standing == cite.Edited:
		return "the quoted words were edited away; the page shows the pinned ones with a note"
	case card.Standing == cite.Amended:
		return quoted + " was edited, but not the quoted words; " +
			"the page says so in a note until `letopis fetch --repin`"
	case card.Standing == cite.Deleted:
		return quoted + " was deleted; the page shows the pinned words with a note"
	case card.Standing == cite.Lost && !card.Pin.IsZero():
		return "the pinned words are not in the archive; the page shows your retelling" + orRepin
	case card.Standing == cite.Lost:
		return "the pinned words are not in the archive; the page shows your retelling"
	case card.Standing == cite.Intact && slices.Contains(r.report.edited, card.URL) &&
		!slices.ContainsFunc(r.report.attention, func(n note) bool { return n.pos == card.Pos }):
		// This run has already moved the pin, so only the report can tell of the edit.
		return "the quoted comment was edited, but not the quoted words"
	}
	return ""
}
