package story

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"letopis/internal/cite"
)

// A ParagraphLane shows which wording was in force when.
type ParagraphLane struct {
	// Name is the paragraph's, and Title the writer's for the lane, or empty.
	Name, Title string
	// KindSuffix is that of cite.Paragraph.
	KindSuffix string
	Bands      []Band
	// Skipped are the wordings that were never in force, each where it landed.
	Skipped []Band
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
	// Brief says that it is drawn wider than it lasted, so that it can be seen.
	Brief bool

	// from and until are its exact ends.
	from, until time.Time
	skipped     bool
}

// Until is when the wording gave way to the next, or zero.
func (b Band) Until() time.Time { return b.until }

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

// A band is wide enough for its number and for a pointer, unless so many would
// take more than mostWidened of the lane.
const narrowestBand, mostWidened Percent = wideGap, 60

// place lays the bands that the axis holds out on the lane. The band in force runs to end.
func (lane *ParagraphLane) place(bands []Band, a axis, end time.Time) {
	bands = slices.DeleteFunc(bands, func(b Band) bool {
		return !b.from.Before(a.to) || !b.until.IsZero() && !b.until.After(a.from)
	})
	least := min(narrowestBand, mostWidened/Percent(len(bands)))
	// A widened band pushes the start of the next one on. What is then pushed past the
	// edge is pushed back.
	var edge Percent
	for i := range bands {
		b := &bands[i]
		from, until := a.at(b.from), a.at(cmp.Or(b.until, end))
		b.Current, b.Brief = b.until.IsZero(), until-from < least && !b.skipped
		b.X = max(from, edge)
		edge = max(until, b.X+least)
		b.Width = edge - b.X
	}
	edge = 100
	for i := range slices.Backward(bands) {
		b := &bands[i]
		until := min(b.X+b.Width, edge)
		edge = min(b.X, until-least)
		b.X, b.Width = edge.rounded(), (until.rounded() - edge.rounded()).rounded()
	}
	for _, b := range bands {
		if b.skipped {
			lane.Skipped = append(lane.Skipped, b)
		} else {
			lane.Bands = append(lane.Bands, b)
		}
	}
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
	for _, w := range p.Wordings {
		if landed := w.Step.Since(); w.NeverInForce {
			next := slices.IndexFunc(bands, func(b Band) bool { return b.Number > w.Number })
			if next < 0 {
				next = len(bands)
			}
			bands = slices.Insert(bands, next, Band{
				Since: w.Step.LandedDay(), Number: w.Number, Label: w.Label, Anchor: w.Anchor,
				from: landed, until: landed, skipped: true,
			})
		}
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
			days = append(days, cmp.Or(b.told.moves[step], step.Since()))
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
