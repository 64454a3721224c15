package story

import (
	"time"

	"letopis/internal/history/archive"
)

const day = 24 * time.Hour

// A Moment is a day, or an exact time where a source gives one. At is in UTC.
type Moment struct {
	At    time.Time
	Exact bool
}

// exactly is the moment of a comment or an event, whose day is in UTC.
func exactly(t time.Time) Moment { return Moment{At: t.UTC(), Exact: true} }

// Known reports whether the moment is set.
func (m Moment) Known() bool { return !m.At.IsZero() }

// Day is the moment's day, as midnight UTC.
func (m Moment) Day() time.Time { return archive.DayOf(m.At) }

// before compares by the clock only when both moments have one.
func (m Moment) before(other Moment) bool {
	if m.Exact && other.Exact {
		return m.At.Before(other.At)
	}
	return m.Day().Before(other.Day())
}

// middle is where the map draws the moment: noon, for a whole day.
func (m Moment) middle() time.Time {
	if m.Exact {
		return m.At
	}
	return m.At.Add(day / 2)
}

// A Span is the time between two moments. Its ends are whole days, so that it
// agrees with the dates on the page, unless it is shorter than one.
type Span struct{ From, To time.Time }

// between measures from one moment to a later one. It returns nil if both
// are on one day and either has no exact time.
func between(from, to Moment) *Span {
	switch {
	case from.Exact && to.Exact && to.At.Sub(from.At) < day:
		return &Span{from.At, to.At}
	case from.Day().Before(to.Day()):
		return &Span{from.Day(), to.Day()}
	}
	return nil
}

// OneDay reports whether the span is from one day to the next.
func (s *Span) OneDay() bool { return s.To.Sub(s.From) == day }

// UnderAnHour reports whether the span is too short to count in hours.
func (s *Span) UnderAnHour() bool { return s.To.Sub(s.From) < time.Hour }
