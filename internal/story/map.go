package story

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/page"
)

// A Map is the story at a glance: a lane for each paragraph and each thread,
// over one axis of time, which is even except at its Breaks.
type Map struct {
	// From and To are the first and the last thing on it, or the days of the writer's range.
	From, To   time.Time
	Ticks      []Tick
	Breaks     []Break
	Paragraphs []ParagraphLane
	Threads    []ThreadLane
	// Others holds the quotes that come from no thread, or is nil.
	Others *ThreadLane
	// Lens is nil unless a thread crowds into a few days.
	Lens *Lens
	// Chapters are all the story's, since a dot has no room for a name.
	Chapters []*Chapter
}

// Lanes returns the lanes that have marks: Threads, and then Others.
func (m *Map) Lanes() []ThreadLane {
	if m.Others == nil {
		return m.Threads
	}
	return append(slices.Clip(m.Threads), *m.Others)
}

// A Legend says which signs a map has.
type Legend struct{ Bands, Brief, Skipped, Moves, Marks, Open, Bars bool }

// Legend finds the signs that need explaining.
func (m *Map) Legend() Legend {
	var l Legend
	for _, lane := range m.Paragraphs {
		l.Bands = true
		l.Brief = l.Brief || slices.ContainsFunc(lane.Bands, func(b Band) bool { return b.Brief })
		l.Skipped = l.Skipped || len(lane.Skipped) > 0
		l.Moves = l.Moves || len(lane.Moves) > 0
	}
	for _, lane := range m.Lanes() {
		l.Marks = l.Marks || len(lane.Wide) > 0
		l.Open = l.Open || len(lane.Open) > 0 && lane.Thread.Fetched()
		l.Bars = l.Bars || len(lane.Bars) > 0
	}
	return l
}

// A sketch is what a map is drawn from.
type sketch struct {
	// bands has an entry for each of the page's paragraphs.
	bands   [][]Band
	threads []plot
	others  plot
	// times holds everything that the map shows, and cards the times of the page's cards.
	times, cards []time.Time
	// lastBand is when the newest wording landed.
	lastBand time.Time
}

func (b *builder) sketch() sketch {
	s := sketch{others: b.plot(nil)}
	for _, p := range b.cited.Paragraphs {
		bands := b.bands(p)
		for _, band := range bands {
			s.times = append(s.times, band.from, cmp.Or(band.until, p.Checked, band.from))
			if band.from.After(s.lastBand) {
				s.lastBand = band.from
			}
		}
		s.bands, s.times = append(s.bands, bands), append(s.times, b.moves(p)...)
	}
	for _, t := range b.cited.Threads {
		if p := b.plot(t); len(p.cards) > 0 {
			s.threads = append(s.threads, p)
			s.times = slices.Concat(s.times, p.cardTimes(), p.commentTimes(), []time.Time{p.open[len(p.open)-1].To})
		}
	}
	// A lone quote makes no map.
	if len(s.times) > 0 || len(s.others.cards) > 1 {
		s.times = append(s.times, s.others.cardTimes()...)
	}
	for _, card := range b.timeline.Cards {
		switch r := card.Revision; {
		case r != nil && r.Wording != nil && card.tellsOf(r.Wording.Step):
			s.cards = append(s.cards, r.Wording.Step.Since())
		case card.When.Known():
			s.cards = append(s.cards, card.When.middle())
		}
	}
	return s
}

func (b *builder) drawMap() *Map {
	s := b.sketch()
	if len(s.times) == 0 {
		return nil
	}
	m := &Map{Chapters: b.timeline.Chapters}
	m.From, m.To = slices.MinFunc(s.times, time.Time.Compare), slices.MaxFunc(s.times, time.Time.Compare)
	asked := b.askedRange(m.From, m.To)
	m.From, m.To = cmp.Or(asked.From, m.From), cmp.Or(asked.To, m.To)
	a, bandsEnd := s.axis(m.From, m.To, asked)
	m.Ticks, m.Breaks, m.Lens = a.ticks(), a.breaks(), lens(s.threads, a)

	for i, p := range b.cited.Paragraphs {
		lane := ParagraphLane{Name: p.Name, Title: b.titles.paragraphs[p], KindSuffix: p.KindSuffix()}
		lane.place(s.bands[i], a, bandsEnd)
		for _, moved := range b.moves(p) {
			if a.holds(moved) {
				lane.Moves = append(lane.Moves, a.at(moved))
			}
		}
		if len(lane.Bands) > 0 {
			m.Paragraphs = append(m.Paragraphs, lane)
		}
	}
	for _, p := range s.threads {
		if track := p.track(a); len(track.Wide)+len(track.Bars)+len(track.Open) > 0 {
			m.Threads = append(m.Threads, ThreadLane{p.thread, b.titles.threads[p.thread], track})
		}
	}
	if track := s.others.track(a); len(track.Wide) > 0 {
		m.Others = &ThreadLane{Title: b.titles.others, Track: track}
	}
	return m
}

// askedRange returns the writer's range, unless it misses all that happened from first to last.
func (b *builder) askedRange(first, last time.Time) page.Range {
	r := b.page.Frame.Range
	if r == nil {
		return page.Range{}
	}
	if r.From.After(last) || !r.To.IsZero() && r.To.Before(archive.DayOf(first)) {
		b.problems.Warn(r.Pos, "nothing in the story falls within this range, so the map ignores it",
			fmt.Sprintf("choose days within %s..%s", diag.Day(first), diag.Day(last)))
		return page.Range{}
	}
	return *r
}

// The axis runs a little past the first and last things, so that marks clear
// the edges; and far enough past the last wording for its band to be seen.
const (
	axisMargin    = 0.03
	lastBandShare = 0.1
)

// axis returns the map's axis, and the end of the bands that are still in force. A day
// that the writer asked for is kept exactly, and with both the axis has no folds.
func (s sketch) axis(from, to time.Time, asked page.Range) (a axis, bandsEnd time.Time) {
	a = axis{from: from, to: to}
	if !asked.To.IsZero() {
		a.to = to.Add(day)
	}
	if asked.From.IsZero() || asked.To.IsZero() {
		isOutside := func(t time.Time) bool { return t.Before(a.from) || t.After(a.to) }
		a.folds = foldsOf(from, to, slices.DeleteFunc(slices.Clone(s.cards), isOutside))
	}
	length := max(a.unfolded(), day.Seconds()) * float64(time.Second)
	margin := time.Duration(length * axisMargin)
	bandsEnd = slices.MaxFunc(s.times, time.Time.Compare)
	if asked.To.IsZero() {
		if end := s.lastBand.Add(time.Duration(length * lastBandShare)); end.After(bandsEnd) {
			bandsEnd = end
		}
		a.to = bandsEnd.Add(margin)
	}
	if asked.From.IsZero() {
		// However short the story, the axis has a midnight to label.
		a.from = slices.MinFunc([]time.Time{from.Add(-margin), archive.DayOf(from)}, time.Time.Compare)
	}
	return a, bandsEnd
}
