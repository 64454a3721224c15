package story

import (
	"math"
	"time"

	"letopis/internal/history/archive"
)

// Percent is a place or a width along the map, from 0 to 100.
type Percent float64

// An axis maps a stretch of time onto the map's width.
type axis struct{ from, to time.Time }

func (a axis) at(t time.Time) Percent {
	// In seconds, since a Duration holds under three centuries.
	share := float64(t.Unix()-a.from.Unix()) / float64(a.to.Unix()-a.from.Unix())
	return Percent(100 * min(1, max(0, share))).rounded()
}

// rounded keeps a tenth of a percent, which is under a pixel.
func (p Percent) rounded() Percent { return Percent(math.Round(float64(p)*10) / 10) }

// A Tick is a labelled line of the map's axis.
type Tick struct {
	X  Percent
	At time.Time
	// Unit is what it counts: "year", "month" or "day".
	Unit string
	// A Minor tick has no label on a narrow screen, and a Bare one has none at all.
	Minor, Bare bool
}

// How many labels fit under a wide and a narrow map: years are short, dates long.
const (
	wideYears, narrowYears = 12, 6
	wideDates, narrowDates = 6, 2
	// lastLabel leaves a label room before the right edge.
	lastYearLabel, lastDateLabel Percent = 88, 64
)

// ticks returns the finest round steps of which few enough fit.
func (a axis) ticks() []Tick {
	year, month, _ := a.from.Date()
	for _, days := range []int{1, 2, 7, 14} {
		if ticks, ok := a.every(archive.DayOf(a.from), 0, days, "day", wideDates, narrowDates, lastDateLabel); ok {
			return ticks
		}
	}
	for _, months := range []int{1, 3, 6} {
		start := time.Date(year, month-(month-1)%time.Month(months), 1, 0, 0, 0, 0, time.UTC)
		if ticks, ok := a.every(start, months, 0, "month", wideDates, narrowDates, lastDateLabel); ok {
			return ticks
		}
	}
	for years := 1; ; years *= 2 {
		start := time.Date(year-year%years, 1, 1, 0, 0, 0, 0, time.UTC)
		if ticks, ok := a.every(start, 12*years, 0, "year", wideYears, narrowYears, lastYearLabel); ok {
			return ticks
		}
	}
}

func (a axis) every(start time.Time, months, days int, unit string, wide, narrow int, last Percent) ([]Tick, bool) {
	var ticks []Tick
	for t := start; t.Before(a.to); t = t.AddDate(0, months, days) {
		if !t.Before(a.from) {
			ticks = append(ticks, Tick{X: a.at(t), At: t, Unit: unit})
		}
		if len(ticks) > wide {
			return nil, false
		}
	}
	stride := (len(ticks) + narrow - 1) / narrow
	for i := range ticks {
		ticks[i].Minor = i%stride != 0 || ticks[i].X > last
		// A wide map is about three times a narrow one.
		ticks[i].Bare = ticks[i].X > 100-(100-last)/3
	}
	return ticks, true
}
