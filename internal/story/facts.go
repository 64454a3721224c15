package story

import (
	"strings"

	"letopis/internal/cite"
	"letopis/internal/history/archive"
)

// Facts are the figures at the head of a story. One that the archive cannot
// vouch for is left zero.
type Facts struct {
	// Main is the thread with the most cards, if it is fetched. Open is how long
	// it has stood open, up to Main.Checked, or how long it took to close.
	Main  *cite.Thread
	State archive.State
	Open  *Span
	// Covers is the time from the earliest chapter to the latest. It is given
	// where Open is not.
	Covers *Span
	// Wordings counts those of the first paragraph, and KindSuffix is that paragraph's.
	Wordings   int
	KindSuffix string
	// People counts everyone but bots who wrote in the Threads that have cards.
	People, Threads int
	// Verified counts the Quotes that are checked against their source.
	Verified, Quotes int
}

func (b *builder) facts() Facts {
	var facts Facts
	cards := map[*cite.Thread]int{}
	for _, card := range b.timeline.Cards {
		cards[card.thread()]++
		if q := card.Quote; q != nil {
			facts.Quotes++
			if q.Checked() {
				facts.Verified++
			}
		}
	}
	var main *cite.Thread
	people, complete := map[string]bool{}, true
	for _, t := range b.cited.Threads {
		if cards[t] == 0 {
			continue
		}
		facts.Threads++
		if main == nil || cards[t] > cards[main] {
			main = t
		}
		if complete = complete && t.Fetched(); !complete {
			continue
		}
		for _, c := range t.Stored.Comments {
			if !archive.IsDeletedAccount(c.Author) && !archive.IsBot(c.Author) {
				people[strings.ToLower(c.Author)] = true
			}
		}
	}
	if complete {
		facts.People = len(people)
	}
	if len(b.cited.Paragraphs) > 0 {
		first := b.cited.Paragraphs[0]
		facts.Wordings, facts.KindSuffix = len(first.Wordings), first.KindSuffix()
	}
	// Without the day of the last check, "still open" has no length.
	if main != nil && main.Fetched() && main.Stored.Gone.IsZero() &&
		(!main.Stored.Is(archive.StateOpen) || !main.Checked.IsZero()) {
		if open := main.Stored.OpenStretches(main.Checked); len(open) > 0 {
			facts.Main, facts.State = main, main.Stored.State
			facts.Open = between(exactly(open[0].From), exactly(open[len(open)-1].To))
		}
	}
	if facts.Open == nil {
		facts.Covers = covers(b.timeline.Chapters)
	}
	return facts
}

func covers(chapters []*Chapter) *Span {
	var first, last Moment
	for _, c := range chapters {
		if !c.When.Known() {
			continue
		}
		if !first.Known() || c.When.before(first) {
			first = c.When
		}
		if last.before(c.end()) {
			last = c.end()
		}
	}
	return between(Moment{At: first.Day()}, Moment{At: last.Day()})
}
