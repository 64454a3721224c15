package story

import (
	"time"

	"letopis/internal/page"
)

// A Chapter is a "##" heading and everything up to the next one. The chapters that
// have a date stand on the rail, which is the line of dates in the page's margin.
type Chapter struct {
	Heading *page.Heading
	// Body leaves the heading out.
	Body  page.Body
	Cards []*Card
	// When is zero for a chapter that stands off the rail. Until is the last
	// day of a {date=A..B}, or zero.
	When  Moment
	Until time.Time
	// First marks the first chapter on the rail, which has no interval.
	First bool
	// Flashback says that the chapter is earlier than the one told before it,
	// and Interval then says by how much. Otherwise Interval is the time since
	// the latest chapter told so far that is not after this one.
	Flashback bool
	Interval  *Span
	// Meanwhile says that the chapter falls within the days of that chapter.
	Meanwhile bool
	// Silences are the long pauses that begin after this chapter.
	Silences []Silence
}

// lead returns the card that gives the chapter its date and its mark, or nil.
func (c *Chapter) lead() *Card {
	for _, card := range c.Cards {
		if card.When.Known() {
			return card
		}
	}
	return nil
}

// AboutDocs reports whether the chapter opens with the paragraph, not a thread.
func (c *Chapter) AboutDocs() bool {
	card := c.lead()
	return card != nil && (card.Revision != nil || card.Event != nil && card.Event.Paragraph != nil)
}

// Days are the first and the last day of a dated chapter.
func (c *Chapter) Days() Span { return Span{c.When.Day(), c.end().Day()} }

// end is the last moment that the chapter's date covers.
func (c *Chapter) end() Moment {
	if c.Until.IsZero() {
		return c.When
	}
	return Moment{At: c.Until}
}

func (b *builder) divideIntoChapters() {
	t := &b.timeline
	body := &t.Opening
	for _, part := range b.page.Body {
		if h := part.Heading; h != nil && h.Level == 2 && !h.Nested {
			chapter := &Chapter{Heading: h, When: Moment{At: h.From}, Until: h.To}
			t.Chapters, body = append(t.Chapters, chapter), &chapter.Body
			continue
		}
		*body = append(*body, part)
	}
	if t.Opening.Blank() {
		t.Opening = nil
	}
	cards := map[*page.Directive]*Card{}
	for _, card := range t.Cards {
		cards[card.Directive] = card
	}
	var rail []*Chapter
	for _, c := range t.Chapters {
		for part := range c.Body.All() {
			if card := cards[part.Directive]; card != nil {
				c.Cards = append(c.Cards, card)
			}
		}
		if card := c.lead(); card != nil && !c.When.Known() {
			c.When = card.When
		}
		if c.When.Known() {
			c.measure(rail)
			rail = append(rail, c)
		}
	}
	for _, thread := range b.cited.Threads {
		placeSilences(thread, rail)
	}
}

// measure sets the chapter's interval from the dated chapters told before it.
func (c *Chapter) measure(told []*Chapter) {
	if len(told) == 0 {
		c.First = true
		return
	}
	since := told[len(told)-1]
	if c.When.before(since.When) {
		c.Flashback, c.Interval = true, between(c.When, since.When)
		return
	}
	// After a flashback the story picks up where it left off.
	for _, earlier := range told {
		if since.When.before(earlier.When) && !c.When.before(earlier.When) {
			since = earlier
		}
	}
	c.Meanwhile = c.When.before(since.end())
	c.Interval = between(since.end(), c.When)
	if c.Meanwhile {
		c.Interval = nil
	}
}
