package story

import (
	"math"
	"slices"
	"time"

	"letopis/internal/cite"
	"letopis/internal/history/archive"
)

// A ThreadLane shows a thread's life, with the page's cards as marks.
type ThreadLane struct {
	// Thread is nil on the lane of other sources.
	Thread *cite.Thread
	// Title is the writer's for the lane, or empty.
	Title string
	Track
}

// A Track is what is drawn along one axis.
type Track struct {
	// Open holds the times during which the thread stood open, or, until it is
	// fetched, the time from its first card to its last.
	Open []Extent
	Bars []Bar
	// Wide and Narrow are the same cards, merged for two widths of screen.
	Wide, Narrow []Mark
}

// Busy reports whether the bars are so many that they need a row of their own,
// since marks would hide their shape.
func (t Track) Busy() bool { return len(t.Bars) > mostBarsInLine }

// mostBarsInLine is how many bars can share a row with the marks.
const mostBarsInLine = 30

// An Extent is a part of an axis.
type Extent struct{ From, To Percent }

// A Bar stands for the comments at one place on the axis.
type Bar struct {
	X Percent
	// Height is from 1 to tallestBar.
	Height, Count int
	// First is when the first of them was written, and URL leads to it.
	First time.Time
	URL   string
}

// A Mark stands for one card, or for several too close to tell apart.
type Mark struct {
	X     Percent
	Count int
	// At is the first card's, and Title its chapter's. Anchor leads to that
	// chapter if the mark holds the card that opens it, and else to the card.
	At            time.Time
	Anchor, Title string
}

const (
	// Marks nearer than this merge, so that each is 24 px from the next on the
	// narrowest screen of its kind.
	wideGap, narrowGap Percent = 3.6, 8.6
	// barWidth bounds a lane to a hundred bars, however long the thread.
	barWidth Percent = 1
)

// tallestBar is the height of the busiest place on a lane.
const tallestBar = 4

// A plot is what a lane is drawn from, each list in order of time.
type plot struct {
	thread   *cite.Thread
	open     []archive.Stretch
	comments []*archive.Comment
	cards    []*Card
	chapters map[*Card]*Chapter
}

// plot gathers the lane of a thread, or for nil that of the quotes from no thread.
func (b *builder) plot(t *cite.Thread) plot {
	p := plot{thread: t, chapters: map[*Card]*Chapter{}}
	for _, card := range b.timeline.Cards {
		if card.thread() == t && card.When.Known() && (t != nil || card.Quote != nil) {
			p.cards = append(p.cards, card)
		}
	}
	slices.SortStableFunc(p.cards, func(a, b *Card) int { return a.When.middle().Compare(b.When.middle()) })
	for _, chapter := range b.timeline.Chapters {
		for _, card := range chapter.Cards {
			p.chapters[card] = chapter
		}
	}
	if t == nil {
		return p
	}
	if t.Fetched() {
		p.open = t.Stored.OpenStretches(t.Checked)
		for i := range t.Stored.Comments {
			if c := &t.Stored.Comments[i]; c.Deleted.IsZero() {
				p.comments = append(p.comments, c)
			}
		}
		slices.SortStableFunc(p.comments, func(a, b *archive.Comment) int { return a.Created.Compare(b.Created) })
	}
	if len(p.open) == 0 && len(p.cards) > 0 {
		p.open = []archive.Stretch{{From: p.cards[0].When.middle(), To: p.cards[len(p.cards)-1].When.middle()}}
	}
	return p
}

func (p plot) cardTimes() []time.Time {
	var times []time.Time
	for _, card := range p.cards {
		times = append(times, card.When.middle())
	}
	return times
}

func (p plot) commentTimes() []time.Time {
	var times []time.Time
	for _, c := range p.comments {
		times = append(times, c.Created.UTC())
	}
	return times
}

func (p plot) track(a axis) Track {
	track := Track{Bars: p.bars(a), Wide: p.marks(a, wideGap), Narrow: p.marks(a, narrowGap)}
	for _, s := range p.open {
		if extent := (Extent{a.at(s.From), a.at(s.To)}); extent.To > extent.From {
			track.Open = append(track.Open, extent)
		}
	}
	return track
}

func (p plot) bars(a axis) []Bar {
	var bars []Bar
	most := 0
	for _, c := range p.comments {
		if !a.holds(c.Created) {
			continue
		}
		x := a.at(c.Created)
		if len(bars) == 0 || (x-bars[len(bars)-1].X).rounded() >= barWidth {
			bars = append(bars, Bar{X: x, First: c.Created.UTC(), URL: c.URL})
		}
		bars[len(bars)-1].Count++
		most = max(most, bars[len(bars)-1].Count)
	}
	// Heights go by the square root of the count, so that one very busy day does not
	// flatten all the other bars.
	scale := min(1, tallestBar/math.Sqrt(float64(most)))
	for i := range bars {
		bars[i].Height = max(1, int(math.Round(math.Sqrt(float64(bars[i].Count))*scale)))
	}
	return bars
}

func (p plot) marks(a axis, gap Percent) []Mark {
	var marks []Mark
	var opened *Chapter // where the latest mark begins
	for _, card := range p.cards {
		if !a.holds(card.When.middle()) {
			continue
		}
		x := a.at(card.When.middle())
		if len(marks) == 0 || x-marks[len(marks)-1].X >= gap {
			marks, opened = append(marks, Mark{X: x, At: card.When.At, Anchor: card.ID}), p.chapters[card]
		}
		mark := &marks[len(marks)-1]
		mark.Count++
		if opened != nil {
			mark.Title = opened.Heading.Text
			if opened.Cards[0] == card {
				mark.Anchor = opened.Heading.ID
			}
		}
	}
	return marks
}
