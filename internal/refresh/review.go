package refresh

import (
	"slices"
	"strings"

	"letopis/internal/cite"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/page"
	"letopis/internal/text/worddiff"
)

// A survey records how the pages stand with the archive at one moment. Comparing
// those taken before and after a fetch tells what the fetch did to the pages.
type survey struct {
	// errors keep a page from building. Unlike notes, they are reported as news on
	// every run until they are mended.
	notes, errors []note
	// wordings holds what each revision card shows.
	wordings map[diag.Pos]*cite.Wording
}

func (r *Run) survey() survey {
	s, now := survey{wordings: map[diag.Pos]*cite.Wording{}}, r.store.Archive()
	for _, p := range r.wanted.pages {
		for _, quote := range cite.Quotes(now, p) {
			if text := r.noteOn(quote); text != "" {
				s.notes = append(s.notes, note{pos: quote.Pos, url: quote.URL, text: say(ours(text))})
			}
		}
		s.addExpectations(p, now)
		s.addCards(p, now)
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

// addCards checks the page to find its errors and its wordings. GitHub runs no
// checks on a pull request that a workflow opened, so the report is the only
// warning before publishing fails.
func (s *survey) addCards(p *page.Page, a *archive.Archive) {
	cited, problems := cite.Check(p, a)
	for _, problem := range problems {
		if problem.Severity == diag.Error && problem.File == p.Path {
			message, _, _ := strings.Cut(problem.Message, "\n")
			s.errors = append(s.errors, note{pos: problem.Pos, text: say(
				ours("the page does not build: "), theirs(strings.TrimSuffix(message, ":")),
				ours("; `letopis check` says more"),
			)})
		}
	}
	for _, card := range cited.Citations {
		if card.Revision != nil && card.Revision.Wording != nil {
			s.wordings[card.Directive.Pos] = card.Revision.Wording
		}
	}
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
	// A commit is dated when it was written, so one merged today can change
	// what was in force on a day long past.
	for pos, now := range after.wordings {
		if was := before.wordings[pos]; was != nil && !worddiff.SameWords(was.Text, now.Text) {
			text := say(
				ours("the card now shows another wording; check its translation, or hold it to the old one with "),
				theirs("commit="+was.Step.ShortCommit()),
			)
			diff := worddiff.Diff(was.Text, now.Text)
			r.attention = append(r.attention, note{pos: pos, text: text, url: now.Step.CommitURL(), diff: diff})
		}
	}
}

// noteOn says what the writer should know of a quote's standing, or "".
func (r *Run) noteOn(quote cite.QuoteState) string {
	const orRepin = ", and `letopis fetch --repin` takes the new ones"
	switch {
	case quote.Standing == cite.Edited && !quote.Pin.IsZero():
		return "the quoted words were edited; the page shows the pinned ones with a note" + orRepin
	case quote.Standing == cite.Edited:
		return "the quoted words were edited away; the page shows the pinned ones with a note"
	case quote.Standing == cite.Amended:
		return "the quoted comment was edited, but not the quoted words; " +
			"the page says so in a note until `letopis fetch --repin`"
	case quote.Standing == cite.Deleted:
		return "the quoted comment was deleted; the page shows the pinned words with a note"
	case quote.Standing == cite.Lost && !quote.Pin.IsZero():
		return "the pinned words are not in the archive; the page shows your retelling" + orRepin
	case quote.Standing == cite.Lost:
		return "the pinned words are not in the archive; the page shows your retelling"
	case quote.Standing == cite.Intact && slices.Contains(r.report.edited, quote.URL) &&
		!slices.ContainsFunc(r.report.attention, func(n note) bool { return n.pos == quote.Pos }):
		// This run has already moved the pin, so only the report can tell of the edit.
		return "the quoted comment was edited, but not the quoted words"
	}
	return ""
}
