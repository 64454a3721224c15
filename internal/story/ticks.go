package story

import (
	"time"

	"letopis/internal/history/archive"
)

// A Tick is a labelled line of the map's axis.
type Tick struct {
	X  Percent
	At time.Time
	// Unit is what it counts: "year", "month" or "day".
	Unit string
	// A Minor tick has no label on a narrow screen, and a Bare one has none at all.
	Minor, Bare bool
}

// A labelRoom is how much of a wide and of a narrow map one label takes.
type labelRoom struct{ wide, narrow Percent }

var (
	yearLabel = labelRoom{6, 13}
	dateLabel = labelRoom{15, 37}
	spanLabel = labelRoom{14, 42}
)

// A labelRow gives out room for labels, from left to right.
type labelRow struct {
	room labelRoom
	// taken is where the last label ends.
	taken labelRoom
}

// place takes room at x on each kind of screen that has any left there.
func (r *labelRow) place(x Percent) (minor, bare bool) {
	bare = x < r.taken.wide
	minor = bare || x < r.taken.narrow
	if !bare {
		r.taken.wide = x + r.room.wide
	}
	if !minor {
		r.taken.narrow = x + r.room.narrow
	}
	return minor, bare
}

// A step is the distance between ticks, in months or in days.
type step struct{ months, days int }

// step returns the finest round step that leaves room for its labels.
func (a axis) step() step {
	// February is the shortest month, so its labels are the closest.
	fits := func(days int, room labelRoom) bool { return Percent(float64(days)*day.Seconds()*a.scale()) > room.wide }
	for _, s := range []step{{0, 1}, {0, 2}, {0, 7}, {0, 14}, {1, 0}, {3, 0}, {6, 0}} {
		if fits(s.days+28*s.months, dateLabel) {
			return s
		}
	}
	years := 1
	for !fits(365*years, yearLabel) {
		years *= 2
	}
	return step{months: 12 * years}
}

func (s step) unit() string {
	switch {
	case s.months >= 12:
		return "year"
	case s.months > 0:
		return "month"
	}
	return "day"
}

// within returns the round moments of a stretch.
func (s step) within(stretch archive.Stretch) []time.Time {
	t := archive.DayOf(stretch.From)
	if s.months > 0 {
		months := t.Year()*12 + int(t.Month()) - 1
		t = time.Date(0, time.Month(months-months%s.months+1), 1, 0, 0, 0, 0, time.UTC)
	}
	var moments []time.Time
	for ; t.Before(stretch.To); t = t.AddDate(0, s.months, s.days) {
		if !t.Before(stretch.From) {
			moments = append(moments, t)
		}
	}
	return moments
}

// ticks dates every even stretch of the axis: by round steps, or by its day if it is
// too short to hold one.
func (a axis) ticks() []Tick {
	var ticks []Tick
	s := a.step()
	for i, stretch := range a.stretches() {
		moments := s.within(stretch)
		for _, t := range moments {
			ticks = append(ticks, Tick{X: a.at(t), At: t, Unit: s.unit()})
		}
		if len(moments) == 0 {
			// The ends of the axis are margins, so the day is the one beside the fold.
			t := stretch.From
			if i == 0 {
				t = archive.DayOf(stretch.To.Add(-day))
			}
			ticks = append(ticks, Tick{X: a.at(t), At: t, Unit: "day"})
		}
	}
	var row labelRow
	for i := range ticks {
		tick := &ticks[i]
		if row.room = dateLabel; tick.Unit == "year" {
			row.room = yearLabel
		}
		if tick.X+row.room.wide > 100+overhang {
			tick.Minor, tick.Bare = true, true
			continue
		}
		tick.Minor, tick.Bare = row.place(tick.X)
		tick.Minor = tick.Minor || tick.X+row.room.narrow > 100+overhang
	}
	return ticks
}

// overhang is how far a label may reach into the map's padding.
const overhang Percent = 2
