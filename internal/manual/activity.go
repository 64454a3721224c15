package manual

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"letopis/internal/history/archive"
)

// A Calendar cuts the years of a manual into equal periods, which all its charts share.
type Calendar struct {
	FirstYear, Years int
	// Months is the length of a period: a year, or a whole part of one.
	Months int
}

// mostPeriods leaves each bar a few pixels on a phone.
const mostPeriods = 72

func calendarOf(m *Manual, spots []Spot) Calendar {
	last := m.Date.UTC().Year()
	for _, s := range spots {
		if n := len(s.Mentions); n > 0 {
			last = max(last, s.Mentions[n-1].Date.UTC().Year())
		}
	}
	// A commit may be dated any year at all. What is too old to fit falls in the first period.
	c := Calendar{Years: min(last-m.Born.UTC().Year()+1, mostPeriods)}
	c.FirstYear = last - c.Years + 1
	for _, c.Months = range []int{1, 2, 3, 4, 6, 12} {
		if c.Periods() <= mostPeriods {
			break
		}
	}
	return c
}

// Periods is how many there are, and so the width of a chart.
func (c Calendar) Periods() int { return c.Years * 12 / c.Months }

func (c Calendar) periodOf(t time.Time) int {
	year, month, _ := t.UTC().Date()
	return min(max(((year-c.FirstYear)*12+int(month)-1)/c.Months, 0), c.Periods()-1)
}

// A Tick is a year on a chart's axis, with how many years pass before the next.
type Tick struct{ Year, Years int }

// Ticks are few enough for a phone.
func (c Calendar) Ticks() []Tick {
	const most = 8
	var ticks []Tick
	for step, at := (c.Years+most-1)/most, 0; at < c.Years; at += step {
		ticks = append(ticks, Tick{c.FirstYear + at, min(step, c.Years-at)})
	}
	return ticks
}

// An Activity is what happened to some pages in each period of a Calendar.
type Activity struct {
	// Changes counts the commits that added, reworded or removed a paragraph. Comments counts
	// those that speak of one. Either counts once, however many paragraphs or pages it touches.
	Changes, Comments []int
}

func (c Calendar) activityOf(spots []Spot) Activity {
	a := Activity{make([]int, c.Periods()), make([]int, c.Periods())}
	seen := map[string]bool{}
	count := func(counts []int, name string, at time.Time) {
		if !seen[name] {
			seen[name] = true
			counts[c.periodOf(at)]++
		}
	}
	for _, s := range spots {
		for _, r := range s.Revisions {
			if r.Change != archive.Moved {
				count(a.Changes, r.Commit, r.Landed)
			}
		}
		for _, m := range s.Mentions {
			count(a.Comments, m.URL, m.Date)
		}
	}
	return a
}

// TotalChanges adds up the commits of all the periods.
func (a Activity) TotalChanges() int { return sum(a.Changes) }

// TotalComments adds up their comments.
func (a Activity) TotalComments() int { return sum(a.Comments) }

func sum(counts []int) (total int) {
	for _, n := range counts {
		total += n
	}
	return total
}

// A Chart is two SVG paths of upright strokes, one for each period, at x = 0, 1, 2 and so on.
// Changes rise from y = 0 to at most -60, and comments hang below it to at most 40.
type Chart struct {
	Periods           int
	Changes, Comments string
}

// Chart draws the activity with its busiest period at full height.
func (a Activity) Chart() Chart {
	// On the chart of a quiet page, a single commit should look like little.
	const leastPeak = 3
	return Chart{
		len(a.Changes),
		strokes(a.Changes, -60, max(slices.Max(a.Changes), leastPeak)),
		strokes(a.Comments, 40, max(slices.Max(a.Comments), leastPeak)),
	}
}

func strokes(counts []int, height float64, peak int) string {
	var path strings.Builder
	for x, n := range counts {
		if n > 0 {
			// Rounding away from the axis keeps a quiet period in sight beside a busy one.
			length := math.Copysign(math.Ceil(math.Abs(height)*float64(n)/float64(peak)), height)
			fmt.Fprintf(&path, "M%d 0v%.0f", x, length)
		}
	}
	return path.String()
}
