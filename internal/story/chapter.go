package story

import (
	"slices"
	"time"

	"letopis/internal/cite"
	"letopis/internal/history/archive"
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

// A Silence is a long time in which nobody wrote in an open thread.
type Silence struct {
	Thread *cite.Thread
	Span   *Span
	// Unbroken says that it still lasted when the thread was last checked.
	Unbroken bool
	// Outlasts says that it does not fit between the chapters around it, so that its
	// length would seem to contradict the interval on the rail.
	Outlasts bool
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

// placeSilences puts a thread's silences between the chapters. Only the part of the
// story that follows the thread gets them: from the first chapter with a card of the
// thread to the last, not counting flashbacks. A silence that still lasts may also
// stand after that. Of several after one chapter, the longest is kept.
func placeSilences(t *cite.Thread, rail []*Chapter) {
	rail = slices.DeleteFunc(slices.Clone(rail), func(c *Chapter) bool { return c.Flashback })
	first, last := -1, -1
	for i, c := range rail {
		if slices.ContainsFunc(c.Cards, func(card *Card) bool { return card.thread() == t }) {
			if last = i; first < 0 {
				first = i
			}
		}
	}
	if first < 0 || !t.Fetched() {
		return
	}
	longest := map[*Chapter]archive.Stretch{}
	for _, s := range t.Stored.Silences(archive.ShortestSilence, t.Checked) {
		followed := last
		if s.To.Equal(t.Checked) {
			followed = len(rail)
		}
		// A silence may span several gaps between chapters. It goes into the first gap
		// that holds half a year of it, or else into the one that holds the most.
		var after *Chapter
		var most time.Duration
		for i := first; i < followed && most < archive.ShortestSilence; i++ {
			gap := archive.Stretch{From: rail[i].end().At, To: s.To}
			if i+1 < len(rail) {
				gap.To = rail[i+1].When.At
			}
			if held := s.Overlap(gap); held > most && !rail[i].reaches(t, s.To) {
				after, most = rail[i], held
			}
		}
		if after != nil && s.Length() > longest[after].Length() {
			longest[after] = s
		}
	}
	for i, c := range rail {
		s, found := longest[c]
		if !found {
			continue
		}
		span := between(exactly(s.From), exactly(s.To))
		outlasts := i+1 < len(rail) && (span.From.Before(c.end().Day()) || span.To.After(rail[i+1].When.Day()))
		c.Silences = append(c.Silences, Silence{t, span, s.To.Equal(t.Checked), outlasts})
	}
}

// reaches reports whether the chapter itself tells of the thread at or after
// the given time, so that a silence up to then is inside it and not after it.
func (c *Chapter) reaches(t *cite.Thread, then time.Time) bool {
	return slices.ContainsFunc(c.Cards, func(card *Card) bool {
		return card.thread() == t && !card.When.before(exactly(then))
	})
}
