package story

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"letopis/internal/history/archive"
	st "letopis/internal/testkit/storytest"
)

// checkMap asserts what keeps any map legible.
func checkMap(t *testing.T, m *Map) {
	t.Helper()
	if m == nil {
		return
	}
	checkTicks(t, m.Ticks)
	for _, lane := range m.Paragraphs {
		for _, band := range slices.Concat(lane.Bands, lane.Skipped) {
			if !(band.X >= 0 && band.Width > 0 && band.X+band.Width <= 100.01) {
				t.Errorf("a band leaves the map: %+v", band)
			}
		}
	}
	for _, lane := range m.Lanes() {
		checkTrack(t, lane.Track)
	}
	if m.Lens != nil {
		checkTicks(t, m.Lens.Ticks)
		checkTrack(t, m.Lens.Track)
	}
}

func checkTicks(t *testing.T, ticks []Tick) {
	t.Helper()
	if !slices.IsSortedFunc(ticks, func(a, b Tick) int { return cmp.Compare(a.X, b.X) }) {
		t.Errorf("ticks out of order: %v", ticks)
	}
	if !slices.ContainsFunc(ticks, func(tick Tick) bool { return !tick.Minor }) || len(ticks) > int(100/yearLabel.wide)+1 {
		t.Errorf("%d ticks", len(ticks))
	}
}

func checkTrack(t *testing.T, track Track) {
	t.Helper()
	if len(track.Bars) > 101 {
		t.Errorf("%d bars", len(track.Bars))
	}
	for gap, marks := range map[Percent][]Mark{wideGap: track.Wide, narrowGap: track.Narrow} {
		for i, mark := range marks {
			if !(mark.X >= 0 && mark.X <= 100) || i > 0 && mark.X-marks[i-1].X < gap {
				t.Errorf("mark %d of %+v is off the map or on its neighbour", i, marks)
			}
		}
	}
}

// longStory makes a thread of the given length and a page that quotes it evenly.
func longStory(comments, quotes int, created func(int) time.Time) (archive.Thread, string) {
	var all []archive.Comment
	var directives []string
	for i := range comments {
		all = append(all, archive.Comment{Author: fmt.Sprint("user", i%97), Created: created(i),
			Body: fmt.Sprintf("I tried **it** again with `retries = 3`.\n\nAttempt number%d left the kettle cold, and nothing was logged.", i)})
		if i%(comments/quotes) == 0 {
			directives = append(directives, fmt.Sprintf(`quote a/b#1 from="Attempt number%d" to="cold"`, i))
		}
	}
	return st.Talk(all...), st.Chapters(directives...)
}

func hourly(i int) time.Time {
	return st.When("2018-01-01").Add(time.Duration(i) * 13 * time.Hour)
}

func TestMapOfALongThread(t *testing.T) {
	thread, body := longStory(5000, 200, hourly)
	m := build(st.New(t).Thread(st.Issue, thread), "", body).Map
	checkMap(t, m)
	comments, cards := 0, 0
	for _, bar := range m.Threads[0].Bars {
		comments += bar.Count
	}
	for _, mark := range m.Threads[0].Narrow {
		cards += mark.Count
	}
	st.Equal(t, "everything is on the map", [2]int{comments, cards}, [2]int{5000, 200})
	st.Equal(t, "an even thread needs no close-up", m.Lens == nil, true)
}

func TestMapMagnifiesACrowdedWeek(t *testing.T) {
	days := []string{"2022-04-21", "2022-04-22", "2022-04-23", "2022-04-25", "2022-04-27", "2022-06-22", "2026-05-01"}
	thread, body := longStory(len(days), len(days), func(i int) time.Time { return st.When(days[i] + " 12:00") })
	site := st.New(t).Thread(st.Issue, thread).Home(st.OldHome, "2018-05-05 born A", "2026-05-30 reworded B")
	m := build(site, st.OneHome+"\nframe: {range: 2018-01-01..2027-03-01}", body).Map
	checkMap(t, m)
	st.Equal(t, "merged on the lane", m.Threads[0].Wide[0].Count, 6)
	st.Equal(t, "days of the close-up", m.Lens.Days, Span{st.When("2022-04-21"), st.When("2022-04-27")})
	st.Equal(t, "apart in the close-up, even on a phone", len(m.Lens.Narrow), 5)
	st.Equal(t, "a mark leads to its chapter", m.Lens.Narrow[1].Anchor, "c2")
	st.Equal(t, "the newest band can be seen", m.Paragraphs[0].Bands[1].WideCaption(), "2")
}

func TestMapAtAnyScale(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	site := st.New(t)
	for scale := time.Minute; scale < 4000*day; scale *= 2 {
		last := st.When("2001-02-03")
		thread, body := longStory(12, 6, func(int) time.Time {
			last = last.Add(time.Duration(random.Float64() * random.Float64() * float64(scale)))
			return last
		})
		thread.State = archive.StateClosed
		checkMap(t, build(site.Thread(st.Issue, thread), "", body).Map)
	}
}

func BenchmarkLongStory(b *testing.B) {
	thread, body := longStory(5000, 200, hourly)
	site := st.New(b).Thread(st.Issue, thread)
	p := site.Page("ru", "", body)
	for b.Loop() {
		Build(p, site.Archive())
	}
}

func TestBandsGoByLanding(t *testing.T) {
	site := st.New(t).Home(st.OldHome,
		"2021-01-01>2021-01-01 born A", "2022-01-01>2022-06-01 reworded B", "2022-02-01>2022-06-01 reworded C")
	var got []string
	for _, band := range build(site, st.OneHome, st.Cards("history p")).Map.Paragraphs[0].Bands {
		got = append(got, fmt.Sprint(band.Number, " since ", band.Since.Format("2006-01-02")))
	}
	st.Equal(t, "bands", fmt.Sprint(got), "[1 since 2021-01-01 3 since 2022-06-01]")
}

func TestACompressedMapHasNoCloseUpThatPartsNoCards(t *testing.T) {
	talk := st.Talk(st.Said("ann", "2025-12-11 09:00", "One."), st.Said("bob", "2025-12-11 09:10", "Two."),
		st.Said("eve", "2025-12-11 15:00", "Three."), st.Said("kim", "2025-12-12 09:00", "Four."), st.Said("lee", "2025-12-12 20:00", "Five."))
	other := st.Talk(st.Said("ann", "2025-10-15", "One."), st.Said("bob", "2025-11-01", "Two."),
		st.Said("eve", "2025-11-20", "Three."), st.Said("kim", "2026-01-01", "Four."))
	site := st.New(t).Thread(st.Issue, talk).Thread(st.Other, other).Home(st.OldHome, "2019-03-01 born A")
	m := build(site, st.OneHome, st.Chapters("revision p on=2019-03-01", "quote a/b#2 @ann", "quote a/b#2 @bob", "quote a/b#2 @eve",
		"quote a/b#1 @ann", "quote a/b#1 @bob", "quote a/b#2 @kim")).Map
	st.Equal(t, "is compressed", len(m.Breaks) > 0, true)
	st.Equal(t, "has a close-up", m.Lens != nil, false)
}
