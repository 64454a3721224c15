package story

import (
	"slices"
	"time"

	"letopis/internal/cite"
	"letopis/internal/history/archive"
)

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
	// Cards or comments within one wideGap deserve a Lens if they are this many,
	// and this share of all: an evenly busy thread has no days to single out.
	fewestInCrowd = 3
	crowdShare    = 1.0 / 3
	// A crowd of up to a fortnight is magnified whole. A longer one is cut at its
	// longest pause, since a few far-off times would squeeze the rest together again.
	shortCrowd = 14 * day
)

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
