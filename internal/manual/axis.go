package manual

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"letopis/internal/history/archive"
)

// An Axis is the picture of a page's life, on which a reader picks moments. Releases stand at even
// steps in the order of their versions, since a late patch to an old release is out of the order of days.
type Axis struct {
	// Start and End are the places of its ends. The place of a release is its index, and that of a
	// day is its number since 1970.
	Start, End int
	// Releases holds the names of all the manual's, with spaces between. It is empty where the moments are days.
	Releases string
	Bars     []Bar
	// Threads holds where each thread about the page was opened. That, and every X, is in per cent of the width.
	Threads []float64
	Ticks   []Label
}

// A Bar is a moment that changed the page. It stands between that moment and the one before.
type Bar struct {
	To string
	X  float64
	// Height is in per cent of the tallest bar.
	Height int
}

// A Label names a release or a year.
type Label struct {
	Name string
	X    float64
}

// mostTicks is how many names of releases fit a desktop's axis. A phone hides those that touch.
const mostTicks = 8

const secondsInDay = 24 * 60 * 60

// Axis draws the page's life, or returns nil if no moment has any of its text.
func (t *Text) Axis() (*Axis, error) {
	steps, err := t.Page.steps()
	if len(steps) == 0 {
		return nil, err
	}
	m := t.Page.Manual
	a := &Axis{Start: m.placeOf(steps[0].To) - 1, End: m.placeOf(archive.Now), Releases: strings.Join(m.releaseNames(), " ")}
	// A page that a force-push took away may be younger than the tip.
	a.End = max(a.End, m.placeOf(steps[len(steps)-1].To))
	most := 0
	for _, s := range steps {
		most = max(most, s.Totals.Sum())
	}
	for _, s := range steps {
		// The square root keeps one changed paragraph in sight beside the birth of a whole page.
		height := math.Sqrt(float64(s.Totals.Sum()) / float64(most))
		a.Bars = append(a.Bars, Bar{s.To, a.x(float64(m.placeOf(s.To)) - 0.5), int(100 * height)})
	}
	for _, thread := range threadsOf(t.Paragraphs...) {
		a.Threads = append(a.Threads, a.x(m.placeAt(thread.Opened)))
	}
	slices.Sort(a.Threads)
	a.Threads = slices.Compact(a.Threads)
	if len(m.Releases) > 0 {
		a.nameReleases(m.Releases)
	} else {
		a.nameYears()
	}
	return a, nil
}

func (m *Manual) placeOf(name string) int {
	if len(m.Releases) == 0 {
		return int(m.DateOf(name).Unix() / secondsInDay)
	}
	return int(min(m.rank(name), int64(len(m.Releases))))
}

// placeAt puts a time after the highest release that was out by then.
func (m *Manual) placeAt(t time.Time) float64 {
	if len(m.Releases) == 0 {
		return float64(t.Unix()) / secondsInDay
	}
	next := m.Date
	for i, r := range slices.Backward(m.Releases) {
		if !r.Date.After(t) {
			return float64(i) + min(1, float64(t.Sub(r.Date))/float64(max(next.Sub(r.Date), 1)))
		}
		next = r.Date
	}
	return -1
}

// x is how far along the axis a place is, in per cent.
func (a *Axis) x(place float64) float64 {
	share := (place - float64(a.Start)) / float64(a.End-a.Start)
	return math.Round(1000*min(max(share, 0), 1)) / 10
}

// tick adds a name unless it would crowd the last one, or the name of the axis's end.
func (a *Axis) tick(name string, place float64) {
	const room = 100.0 / (mostTicks + 2)
	if x := a.x(place); x <= 100-room && (len(a.Ticks) == 0 || x-a.Ticks[len(a.Ticks)-1].X >= room) {
		a.Ticks = append(a.Ticks, Label{name, x})
	}
}

// nameReleases names those that open a series, such as v1.4.0, where there are too many for all to be named.
func (a *Axis) nameReleases(releases []archive.Release) {
	first := max(a.Start, 0)
	opens := func(r archive.Release) bool { return strings.HasSuffix(r.Name, ".0") }
	shown := releases[first:]
	choosy := len(shown) > mostTicks && slices.ContainsFunc(shown, opens)
	for i, r := range shown {
		if !choosy || opens(r) {
			a.tick(r.Name, float64(first+i))
		}
	}
}

func (a *Axis) nameYears() {
	yearOf := func(place int) int { return time.Unix(int64(place)*secondsInDay, 0).UTC().Year() }
	first, last := yearOf(a.Start+1), yearOf(a.End)
	for year := first; year <= last; year += 1 + (last-first)/(mostTicks+1) {
		a.tick(strconv.Itoa(year), float64(time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC).Unix()/secondsInDay))
	}
}
