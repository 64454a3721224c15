package story

import (
	"fmt"
	"slices"
	"strings"

	"letopis/internal/cite"
	"letopis/internal/history/archive"
	"letopis/internal/page"
)

// Facts are the figures at the head of a story.
type Facts struct {
	// Shown are those that the writer chose, or else the usual ones, less any that the
	// archive cannot vouch for.
	Shown []Fact

	// The rest are the usual facts one by one, which a site's own story-facts.html may read.
	// One that the archive cannot vouch for is left zero.
	Main                                        *cite.Thread
	State                                       archive.State
	Open, Covers                                *Span
	KindSuffix                                  string
	Wordings, People, Threads, Verified, Quotes int
}

// A Fact is one figure. It has a Span or a Count, unless it is not known.
type Fact struct {
	Kind  page.FactKind
	Span  *Span
	Count int
	// Among is how many threads the people or comments were counted in, or how many of
	// the quotes are checked.
	Among int
	// Thread or Paragraph is set if the fact is about just one.
	Thread    *cite.Thread
	Paragraph *cite.Paragraph
	// Name is that thread's or paragraph's, and is set only if the story has several.
	// Title is then the writer's title for the paragraph's lane, if there is one.
	Name, Title string
}

func (f Fact) known() bool { return f.Span != nil || f.Count > 0 }

func (b *builder) facts() Facts {
	usual := func(kind page.FactKind) Fact { return b.fact(page.FactChoice{Kind: kind}) }
	length, wordings, quotes := usual(page.FactOpen), usual(page.FactWordings), usual(page.FactQuotes)
	crowd, threads := usual(page.FactPeople), usual(page.FactThreads)
	facts := Facts{
		Wordings: wordings.Count, People: crowd.Count, Threads: threads.Count,
		Verified: quotes.Among, Quotes: quotes.Count,
	}
	if wordings.Paragraph != nil {
		facts.KindSuffix = wordings.Paragraph.KindSuffix()
	}
	if length.known() {
		facts.Main, facts.State, facts.Open = length.Thread, length.Thread.Stored.State, length.Span
	} else {
		length = usual(page.FactSpan)
		facts.Covers = length.Span
	}
	if !crowd.known() {
		crowd = threads
	}
	shown := []Fact{length, wordings, crowd, quotes}
	if b.page.Frame.Facts != nil {
		shown = nil
		for _, choice := range b.page.Frame.Facts {
			shown = append(shown, b.fact(choice))
		}
	}
	facts.Shown = slices.DeleteFunc(shown, func(f Fact) bool { return !f.known() })
	return facts
}

func (b *builder) fact(choice page.FactChoice) Fact {
	f := Fact{Kind: choice.Kind}
	switch choice.Kind {
	case page.FactOpen:
		if threads := b.threadsOf(choice); len(threads) > 0 {
			f.Thread, f.Span = threads[0], timeOpen(threads[0])
		}
	case page.FactPeople, page.FactComments:
		threads := b.threadsOf(choice)
		if f.Count, f.Among = countIn(threads, choice.Kind), len(threads); f.Among == 1 {
			f.Thread = threads[0]
		}
	case page.FactWordings:
		if f.Paragraph = b.paragraphOf(choice); f.Paragraph != nil {
			f.Count = len(f.Paragraph.Wordings)
		}
	default:
		f = b.factOfWholeStory(choice)
	}
	if f.Thread != nil && len(b.cited.Threads) > 1 {
		f.Name = f.Thread.Short()
	}
	if f.Paragraph != nil && len(b.cited.Paragraphs) > 1 {
		f.Name, f.Title = f.Paragraph.Name, b.titles.paragraphs[f.Paragraph]
	}
	return f
}

func (b *builder) factOfWholeStory(choice page.FactChoice) Fact {
	if choice.Subject != "" {
		b.problems.Fail(choice.Pos, fmt.Sprintf("the fact %q is about the whole story, not %q", choice.Kind, choice.Subject),
			"put a comma between facts; only open, people and comments take a thread, and wordings a paragraph")
	}
	f := Fact{Kind: choice.Kind}
	switch choice.Kind {
	case page.FactSpan:
		f.Span = covers(b.timeline.Chapters)
	case page.FactThreads:
		f.Count = len(b.threadsByCards())
	default:
		for _, card := range b.timeline.Cards {
			if card.Quote != nil {
				if f.Count++; card.Quote.Checked() {
					f.Among++
				}
			}
		}
	}
	return f
}

// threadsByCards returns the threads that have cards, the one with the most first.
func (b *builder) threadsByCards() []*cite.Thread {
	cards := map[*cite.Thread]int{}
	for _, card := range b.timeline.Cards {
		cards[card.thread()]++
	}
	threads := slices.DeleteFunc(slices.Clone(b.cited.Threads), func(t *cite.Thread) bool { return cards[t] == 0 })
	slices.SortStableFunc(threads, func(a, b *cite.Thread) int { return cards[b] - cards[a] })
	return threads
}

// threadsOf returns the thread that a fact names, or else all that have cards.
func (b *builder) threadsOf(choice page.FactChoice) []*cite.Thread {
	if choice.Subject == "" {
		return b.threadsByCards()
	}
	if t := b.threadCalled(choice.Subject); t != nil {
		return []*cite.Thread{t}
	}
	b.failName(choice.Pos, "thread", choice.Subject, b.threadNames())
	return nil
}

// paragraphOf returns the paragraph that a fact names, or else the first, or nil.
func (b *builder) paragraphOf(choice page.FactChoice) *cite.Paragraph {
	if choice.Subject == "" && len(b.cited.Paragraphs) > 0 {
		return b.cited.Paragraphs[0]
	}
	p := b.paragraphCalled(choice.Subject)
	if p == nil && choice.Subject != "" {
		b.failName(choice.Pos, "paragraph", choice.Subject, b.paragraphNames())
	}
	return p
}

// timeOpen is how long a thread took to close, or has stood open up to its last check.
func timeOpen(t *cite.Thread) *Span {
	// Without the day of the last check, "still open" has no length.
	if !t.Fetched() || !t.Stored.Gone.IsZero() || t.Stored.Is(archive.StateOpen) && t.Checked.IsZero() {
		return nil
	}
	open := t.Stored.OpenStretches(t.Checked)
	if len(open) == 0 {
		return nil
	}
	return between(exactly(open[0].From), exactly(open[len(open)-1].To))
}

// countIn counts the people or the comments of threads, without bots. It gives zero
// unless all of them are fetched.
func countIn(threads []*cite.Thread, what page.FactKind) int {
	people, comments := map[string]bool{}, 0
	for _, t := range threads {
		if !t.Fetched() {
			return 0
		}
		for _, c := range t.Stored.Comments {
			if archive.IsBot(c.Author) {
				continue
			}
			if c.Deleted.IsZero() {
				comments++
			}
			if !archive.IsDeletedAccount(c.Author) {
				people[strings.ToLower(c.Author)] = true
			}
		}
	}
	if what == page.FactComments {
		return comments
	}
	return len(people)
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
