package story

import (
	"cmp"
	"math"
	"slices"
	"time"

	"letopis/internal/history/archive"
)

// Percent is a place or a width along the map, from 0 to 100.
type Percent float64

// rounded keeps a tenth of a percent, which is under a pixel.
func (p Percent) rounded() Percent { return Percent(math.Round(float64(p)*10) / 10) }

// An axis maps a stretch of time onto the map's width. Each fold takes the same small
// width, however long it lasted, and all the other time shares one even scale.
type axis struct {
	from, to time.Time
	// folds are in order of time, and begin and end at midnight.
	folds []archive.Stretch
}

const (
	// A fold is wide enough for the caption of a band, unless all together would take
	// more than mostFolded.
	widestFold, mostFolded = 12.0, 42.0
	// A pause of under four weeks is a part of the conversation.
	shortestFold = 28 * day
	// Any story may have a fold at each end and one between. It may have more only if one
	// stretch holds actionShare of its cards. Otherwise it is spread over the years, and
	// an even scale tells it better.
	usualFolds, mostFolds = 3, 6
	actionShare           = 2.0 / 3
)

// seconds measures time where a Duration, which holds under three centuries, might not.
func seconds(from, to time.Time) float64 { return float64(to.Unix() - from.Unix()) }

func (a axis) holds(t time.Time) bool { return !t.Before(a.from) && t.Before(a.to) }

// unfolded is how many seconds stand on the even scale.
func (a axis) unfolded() float64 {
	length := seconds(a.from, a.to)
	for _, f := range a.folds {
		length -= seconds(f.From, f.To)
	}
	return length
}

func (a axis) foldWidth() float64 { return min(widestFold, mostFolded/float64(len(a.folds))) }

// scale is the width of a second outside the folds.
func (a axis) scale() float64 { return (100 - a.foldWidth()*float64(len(a.folds))) / a.unfolded() }

func (a axis) at(t time.Time) Percent {
	even, folded := seconds(a.from, t), 0.0
	for _, f := range a.folds {
		length := seconds(f.From, f.To)
		passed := min(length, max(0, seconds(f.From, t)))
		even, folded = even-passed, folded+passed/length
	}
	return Percent(min(100, max(0, even*a.scale()+folded*a.foldWidth()))).rounded()
}

// stretches returns the parts of the axis between its folds.
func (a axis) stretches() []archive.Stretch {
	var even []archive.Stretch
	from := a.from
	for _, f := range a.folds {
		even, from = append(even, archive.Stretch{From: from, To: f.From}), f.To
	}
	return append(even, archive.Stretch{From: from, To: a.to})
}

// foldsOf chooses the pauses to fold, given the ends of a map and the times of its cards.
// It takes as many of the longest as it may, such that each of them lasted longer than
// all that stays unfolded. So eight quiet months, a dispute of three and a quiet year
// give two folds, while a card every year gives none.
func foldsOf(from, to time.Time, cards []time.Time) []archive.Stretch {
	times := append(slices.Clone(cards), from, to)
	slices.SortFunc(times, time.Time.Compare)
	var pauses []archive.Stretch
	for i, next := range times[1:] {
		pause := archive.Stretch{From: archive.DayOf(times[i]).Add(day), To: archive.DayOf(next)}
		if pause.Length() >= shortestFold {
			pauses = append(pauses, pause)
		}
	}
	slices.SortStableFunc(pauses, func(a, b archive.Stretch) int { return cmp.Compare(b.Length(), a.Length()) })
	var folds []archive.Stretch
	rest := seconds(from, to)
	for i, pause := range pauses[:min(len(pauses), mostFolds)] {
		length := seconds(pause.From, pause.To)
		rest -= length
		action := mostTogether(cards, pauses[:i+1])
		allowed := i < usualFolds || float64(action) >= actionShare*float64(len(cards))
		if allowed && length >= rest && action >= fewestInCrowd {
			folds = pauses[:i+1]
		}
	}
	slices.SortFunc(folds, func(a, b archive.Stretch) int { return a.From.Compare(b.From) })
	return folds
}

// mostTogether counts the largest group of times that no pause parts.
func mostTogether(times []time.Time, pauses []archive.Stretch) int {
	groups := make([]int, len(pauses)+1)
	for _, t := range times {
		before := 0
		for _, pause := range pauses {
			if !t.Before(pause.To) {
				before++
			}
		}
		groups[before]++
	}
	return slices.Max(groups)
}

// A Break is a quiet stretch that the map compresses.
type Break struct {
	X, Width Percent
	Span
	// Minor and Bare are as for a Tick. A Raised label stands above its neighbour's.
	Minor, Bare, Raised bool
}

// Middle is where the break's label is centred.
func (b Break) Middle() Percent { return (b.X + b.Width/2).rounded() }

// End is the break's right edge.
func (b Break) End() Percent { return (b.X + b.Width).rounded() }

// breakInset keeps a break clear of the marks on either side of it.
const breakInset = 0.15

func (a axis) breaks() []Break {
	var breaks []Break
	row, upper := labelRow{room: spanLabel}, labelRow{room: spanLabel}
	for _, f := range a.folds {
		width := Percent(a.foldWidth())
		b := Break{Span: Span(f)}
		b.X, b.Width = (a.at(f.From) + width*breakInset).rounded(), (width * (1 - 2*breakInset)).rounded()
		if b.Raised = b.X < row.taken.narrow; b.Raised {
			b.Minor, b.Bare = upper.place(b.X)
		} else {
			b.Minor, b.Bare = row.place(b.X)
		}
		breaks = append(breaks, b)
	}
	return breaks
}
