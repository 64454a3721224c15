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

// A Lens is a few days of a lane, stretched to the whole width.
type Lens struct {
	Thread *cite.Thread
	// Days are the first and the last that it shows.
	Days Span
	// X is where those days are on the lane.
	X     Percent
	Ticks []Tick
	Track
}

const (
	// Marks nearer than this merge, so that each is 24 px from the next on the
	// narrowest screen of its kind.
	wideGap, narrowGap Percent = 3.6, 8.6
	// barWidth bounds a lane to a hundred bars, however long the thread.
	barWidth Percent = 1
)

const (
	tallestBar = 4
	// Cards or comments within one wideGap deserve a Lens if they are this many,
	// and this share of all: an evenly busy thread has no days to single out.
	fewestInCrowd = 3
	crowdShare    = 1.0 / 3
	// A crowd of up to a fortnight is magnified whole. A longer one is cut at its
	// longest pause, since a few far-off times would squeeze the rest together again.
	shortCrowd = 14 * day
)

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

// lens magnifies the largest crowd of cards, or with none, of comments. A map
// has only one: more would take the page's first screen.
func lens(plots []plot, a axis) *Lens {
	for _, times := range []func(plot) []time.Time{plot.cardTimes, plot.commentTimes} {
		var best *Lens
		largest, apart := 0, 0
		for _, p := range plots {
			crowd := crowdOf(times(p), a)
			if len(crowd) <= largest {
				continue
			}
			days := Span{archive.DayOf(crowd[0]), archive.DayOf(crowd[len(crowd)-1])}
			// The cards of an unfetched thread have days but no times, so magnifying a
			// single day would not set them apart.
			if near := (axis{from: days.From, to: days.To.Add(day)}); p.thread.Fetched() || days.From.Before(days.To) {
				best, largest = &Lens{p.thread, days, a.at(crowd[0]), near.ticks(), p.track(near)}, len(crowd)
				apart = p.marksWithin(a, near)
			}
		}
		// Where the map has spread those days out already, a lens would part no more cards.
		if best != nil && (apart > 1 || len(a.folds) > 0) && len(best.Wide) <= apart {
			return nil
		}
		// A lens over much of the map would only repeat it.
		if best != nil && a.at(best.Days.To.Add(day))-a.at(best.Days.From) <= narrowGap {
			return best
		}
	}
	return nil
}

// marksWithin counts the marks of the lane that may hold cards from a part of its axis.
func (p plot) marksWithin(a, part axis) int {
	return len(slices.DeleteFunc(p.marks(a, wideGap), func(m Mark) bool {
		return m.X+wideGap <= a.at(part.from) || m.X > a.at(part.to)
	}))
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

// crowdOf returns the largest run of times that one mark would hide, or nil.
func crowdOf(times []time.Time, a axis) []time.Time {
	times = slices.DeleteFunc(times, func(t time.Time) bool { return !a.holds(t) })
	var crowd []time.Time
	start := 0
	for end := range times {
		for a.at(times[end])-a.at(times[start]) >= wideGap {
			start++
		}
		if end+1-start > len(crowd) {
			crowd = times[start : end+1]
		}
	}
	if len(crowd) < fewestInCrowd || float64(len(crowd)) < crowdShare*float64(len(times)) {
		return nil
	}
	for {
		length := crowd[len(crowd)-1].Sub(crowd[0])
		// Split at the longest pause, if that is most of the time.
		cut := 1
		for i := range crowd[1:] {
			if crowd[i+1].Sub(crowd[i]) > crowd[cut].Sub(crowd[cut-1]) {
				cut = i + 1
			}
		}
		larger := crowd[:cut]
		if len(crowd)-cut > cut {
			larger = crowd[cut:]
		}
		if length <= shortCrowd || crowd[cut].Sub(crowd[cut-1]) < length/2 || len(larger) < fewestInCrowd {
			return crowd
		}
		crowd = larger
	}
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
