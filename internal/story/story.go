// Package story checks a page's quote, revision, event and history directives
// against the archive and lays them out in time: cards, chapters, facts and
// the map. It holds no HTML of its own and no words of any language.
//
// A source that is not in the archive is no error. Its cards are then drawn
// from what the writer said, and Timeline.Missing names it.
package story

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/page"
)

// Directives names the directives that this package reads.
var Directives = []string{"quote", "revision", "event", "history"}

// A Timeline is a page with its sources looked up.
type Timeline struct {
	// Cards are in the order of the file. A directive with an error has none.
	Cards []*Card
	// Anchors holds the ids that the cards add to the page.
	Anchors []string
	// Missing lists the sources that are not fetched yet.
	Missing []Missing
	// Checked is the day on which the stalest of the sources was last checked,
	// or zero.
	Checked time.Time

	// The rest is set only on a page of kind story. Opening is what stands
	// before the first chapter.
	Opening  page.Body
	Chapters []*Chapter
	Facts    Facts
	// Map is nil when nothing on the page has both a source and a date.
	Map *Map
}

// Missing is a source that the archive lacks, and where the page first names it.
type Missing struct {
	Pos  diag.Pos
	Name string
}

// A Card is what one directive shows. One of its last four fields is set.
type Card struct {
	// ID is its anchor. It is made from the arguments, so it survives edits to
	// the prose and is the same in a translation.
	ID        string
	Directive *page.Directive
	// When is zero for a history, and where neither source nor writer says.
	When Moment

	Quote    *Quote
	Revision *Revision
	Event    *Event
	History  *History
}

// thread returns the thread that the card is about, or nil.
func (c *Card) thread() *Thread {
	switch {
	case c.Quote != nil:
		return c.Quote.Thread
	case c.Event != nil:
		return c.Event.Thread
	}
	return nil
}

// builder carries one page through Build.
type builder struct {
	page       *page.Page
	archive    *archive.Archive
	threads    []*Thread
	paragraphs []*Paragraph
	anchors    map[string]bool
	timeline   Timeline
	problems   diag.List
}

func newBuilder(p *page.Page, a *archive.Archive) *builder {
	b := &builder{page: p, archive: a, anchors: map[string]bool{}}
	for _, id := range p.Anchors {
		b.anchors[id] = true
	}
	return b
}

// Build checks a page of any kind against the archive. The Timeline is never
// nil, and holds whatever was free of errors.
func Build(p *page.Page, a *archive.Archive) (*Timeline, diag.List) {
	b := newBuilder(p, a)
	for _, paragraph := range p.Paragraphs {
		b.paragraphs = append(b.paragraphs, b.loadParagraph(paragraph))
	}
	for _, d := range p.Directives {
		if card := b.card(d); card != nil {
			card.Directive, card.ID = d, b.anchor(card.ID)
			b.timeline.Cards = append(b.timeline.Cards, card)
		}
	}
	b.linkWordings()
	b.checkExpectations()
	if p.Kind == page.Story {
		b.divideIntoChapters()
		b.timeline.Facts = b.facts()
		b.timeline.Map = b.drawMap()
	}
	return &b.timeline, b.problems
}

func (b *builder) card(d *page.Directive) *Card {
	switch d.Name {
	case "quote":
		return b.quote(d)
	case "revision":
		return b.revision(d)
	case "event":
		return b.event(d)
	case "history":
		return b.history(d)
	}
	return nil
}

// anchor claims an id, numbering it if the page already has one like it.
func (b *builder) anchor(wanted string) string {
	wanted = strings.Join(strings.Fields(wanted), "-")
	id := wanted
	for n := 2; b.anchors[id]; n++ {
		id = fmt.Sprintf("%s-%d", wanted, n)
	}
	b.anchors[id], b.timeline.Anchors = true, append(b.timeline.Anchors, id)
	return id
}

// noteChecked keeps the earliest of the days on which sources were checked.
func (b *builder) noteChecked(day time.Time) {
	if t := &b.timeline; !day.IsZero() && (t.Checked.IsZero() || day.Before(t.Checked)) {
		t.Checked = day
	}
}

// report adds an error from the archive, which names its own file, or else
// places it at pos.
func (b *builder) report(pos diag.Pos, err error) {
	problem := asProblem(pos, err)
	if !slices.Contains(b.problems, problem) {
		b.problems = append(b.problems, problem)
	}
}

func (b *builder) checkExpectations() {
	for _, want := range b.page.Expect {
		t := b.thread(want.Thread, want.Pos)
		if t.Fetched() && !Holds(want.State, t.stored) {
			b.problems.Warn(want.Pos, fmt.Sprintf("the story expects %s to be %s, but it is %s", want.Thread, want.State, StateOf(t.stored)),
				"reread the prose that relies on this, then change or remove the line under expect")
		}
	}
}

// Holds reports whether a thread is in the state that a story expects. A
// merged pull request is also closed, and a deleted thread is in no state.
func Holds(expected archive.State, t *archive.Thread) bool {
	return t.Gone.IsZero() && (t.State == expected || t.State == archive.StateMerged && expected == archive.StateClosed)
}

// StateOf is a thread's state, or "deleted".
func StateOf(t *archive.Thread) string {
	if !t.Gone.IsZero() {
		return "deleted"
	}
	return string(t.State)
}

// Retold reports whether any card rests on the writer's word alone for want of
// its source.
func (t *Timeline) Retold() bool {
	return slices.ContainsFunc(t.Cards, func(c *Card) bool {
		return c.Quote != nil && !c.Quote.Checked() && c.Quote.Standing != Elsewhere ||
			c.Revision != nil && c.Revision.Wording == nil ||
			c.Event != nil && !c.Event.Checked ||
			c.History != nil && !c.History.Paragraph.Fetched()
	})
}

// Translated reports whether any card has both an original and a translation.
func (t *Timeline) Translated() bool {
	return slices.ContainsFunc(t.Cards, func(c *Card) bool {
		return c.Quote != nil && c.Quote.Translated || c.Revision != nil && c.Revision.Translated
	})
}

// Text returns the fetched words that the cards show, for the search index, by
// the heading that they stand under; nil is the top of the page.
func (t *Timeline) Text(headings []*page.Heading) map[*page.Heading]string {
	texts := map[*page.Heading]string{}
	for _, card := range t.Cards {
		var under *page.Heading
		for _, h := range headings {
			if h.Pos.Line < card.Directive.Pos.Line {
				under = h
			}
		}
		if words := card.words(); len(words) > 0 {
			texts[under] += strings.Join(words, "\n") + "\n"
		}
	}
	return texts
}

func (c *Card) words() []string {
	var words []string
	switch {
	case c.Quote != nil && c.Quote.Checked():
		words = append(words, c.Quote.Author.Name, c.Quote.Text)
	case c.Revision != nil && c.Revision.Wording != nil:
		words = append(words, c.Revision.Wording.Text)
	case c.History != nil:
		for _, w := range c.History.Paragraph.Wordings {
			words = append(words, w.Text)
		}
	}
	return words
}
