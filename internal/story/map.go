package story

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"letopis/internal/cite"
	"letopis/internal/history/archive"
)

// A Map is the story at a glance: a lane for each paragraph and each thread,
// over one even axis of time.
type Map struct {
	// From and To are the first and the last thing on it.
	From, To   time.Time
	Ticks      []Tick
	Paragraphs []ParagraphLane
	Threads    []ThreadLane
	// Lens is nil unless a thread crowds into a few days.
	Lens *Lens
}

// A ParagraphLane shows which wording was in force when.
type ParagraphLane struct {
	Name string
	// KindSuffix is that of cite.Paragraph.
	KindSuffix string
	Bands      []Band
	// Moves are where the paragraph went to another repository.
	Moves []Percent
}

// A Band is the time of one wording.
type Band struct {
	X, Width Percent
	// Since is the day on which the wording landed.
	Since time.Time
	// Number is zero for a paragraph that is not fetched.
	Number int
	Label  string
	// Anchor is the id of what shows the wording, or empty.
	Anchor string
	// Current says that the band has no end yet.
	Current bool

	// from and until are its exact ends.
	from, until time.Time
}

// How many characters of a caption fit across a whole wide and narrow lane,
// and how many a band's margins take.
const (
	wideCharacters, narrowCharacters = 105, 42
	bandMargins                      = 2
)

// WideCaption is as much of the band's number and label as fits on a wide map.
func (b Band) WideCaption() string { return b.caption(wideCharacters) }

// NarrowCaption is the same for a phone.
func (b Band) NarrowCaption() string { return b.caption(narrowCharacters) }

func (b Band) caption(characters Percent) string {
	captions := []string{b.Label}
	if b.Number > 0 {
		captions = append(captions, fmt.Sprint(b.Number))
		if b.Label != "" {
			captions = slices.Insert(captions, 0, fmt.Sprintf("%d · %s", b.Number, b.Label))
		}
	}
	for _, caption := range captions {
		if n := len([]rune(caption)); n > 0 && Percent(n+bandMargins) <= b.Width*characters/100 {
			return caption
		}
	}
	return ""
}

// The axis runs a little past the first and last things, so that marks clear
// the edges; and far enough past the last wording for its band to be seen.
const (
	axisMargin    = 0.03
	lastBandShare = 0.1
)

func (b *builder) drawMap() *Map {
	m := &Map{}
	var times []time.Time
	var lastBand time.Time
	for _, p := range b.cited.Paragraphs {
		lane := ParagraphLane{Name: p.Name, KindSuffix: p.KindSuffix(), Bands: b.bands(p)}
		for _, band := range lane.Bands {
			times = append(times, band.from, cmp.Or(band.until, p.Checked, band.from))
			if band.from.After(lastBand) {
				lastBand = band.from
			}
		}
		m.Paragraphs = append(m.Paragraphs, lane)
		times = append(times, b.moves(p)...)
	}
	var plots []plot
	for _, t := range b.cited.Threads {
		if p := b.plot(t); len(p.cards) > 0 {
			plots = append(plots, p)
			times = slices.Concat(times, p.cardTimes(), p.commentTimes(), []time.Time{p.open[len(p.open)-1].To})
		}
	}
	if len(times) == 0 {
		return nil
	}

	m.From, m.To = slices.MinFunc(times, time.Time.Compare), slices.MaxFunc(times, time.Time.Compare)
	length := float64(max(m.To.Sub(m.From), day))
	a := axis{m.From.Add(-time.Duration(length * axisMargin)), m.To.Add(time.Duration(length * axisMargin))}
	bandsEnd := m.To
	if end := lastBand.Add(time.Duration(length * lastBandShare)); end.After(m.To) {
		bandsEnd, a.to = end, end.Add(time.Duration(length*axisMargin))
	}
	// However short the story, the axis has a midnight to label.
	if midnight := archive.DayOf(m.From); midnight.Before(a.from) {
		a.from = midnight
	}
	m.Ticks = a.ticks()
	for i, p := range b.cited.Paragraphs {
		lane := &m.Paragraphs[i]
		for j := range lane.Bands {
			band := &lane.Bands[j]
			band.X, band.Current = a.at(band.from), band.until.IsZero()
			band.Width = max(0, a.at(cmp.Or(band.until, bandsEnd))-band.X).rounded()
		}
		for _, moved := range b.moves(p) {
			lane.Moves = append(lane.Moves, a.at(moved))
		}
	}
	m.Paragraphs = slices.DeleteFunc(m.Paragraphs, func(lane ParagraphLane) bool { return len(lane.Bands) == 0 })
	for _, p := range plots {
		m.Threads = append(m.Threads, ThreadLane{p.thread, p.track(a)})
	}
	m.Lens = lens(plots, a)
	return m
}

// bands returns a paragraph's wordings in time: from git, or from the writer's cards.
func (b *builder) bands(p *cite.Paragraph) []Band {
	var bands []Band
	end := func(when time.Time) {
		if n := len(bands); n > 0 && bands[n-1].until.IsZero() {
			bands[n-1].until = when
		}
	}
	for _, period := range p.Periods() {
		w := period.Wording
		bands = append(bands, Band{
			Since: period.Step.LandedDay(), Number: w.Number, Label: w.Label, Anchor: w.Anchor,
			from: period.Step.Since(), until: period.Until,
		})
	}
	for _, card := range b.retold(p) {
		if card.When.Known() {
			end(card.When.At)
			bands = append(bands, Band{Since: card.When.At, from: card.When.At, Label: card.Revision.Label, Anchor: card.ID})
		}
	}
	for _, removed := range b.retoldEvents(p, "removed") {
		if len(bands) > 0 && removed.After(bands[len(bands)-1].Since) {
			end(removed)
		}
	}
	return bands
}

func (b *builder) moves(p *cite.Paragraph) []time.Time {
	days := b.retoldEvents(p, "moved")
	for _, step := range p.Steps {
		if step.Moved() && step.From.Repo != step.Place.Repo {
			days = append(days, step.Since())
		}
	}
	return days
}

// retoldEvents returns the days that the writer gives to the events of an
// unfetched paragraph.
func (b *builder) retoldEvents(p *cite.Paragraph, kind string) []time.Time {
	var days []time.Time
	for _, card := range b.timeline.Cards {
		if e := card.Event; e != nil && e.Paragraph == p && e.Kind == kind && !e.Checked && card.When.Known() {
			days = append(days, card.When.At)
		}
	}
	return days
}
