package archive

import (
	"slices"
	"testing"
	"time"
)

func TestThreadLife(t *testing.T) {
	on := func(day int) time.Time { return time.Date(2020, 1, day, 0, 0, 0, 0, time.UTC) }
	thread := &Thread{
		State:    StateOpen,
		Comments: []Comment{{Created: on(1)}, {Created: on(184)}, {Created: on(366)}, {Created: on(700)}},
		Events: []Event{
			{Kind: EventReferenced, At: on(90)},
			{Kind: EventClosed, At: on(370)},
			{Kind: EventReopened, At: on(900)},
		},
	}
	first, lasting := Stretch{on(1), on(184)}, Stretch{on(900), on(1200)}
	for name, c := range map[string]struct{ got, want []Stretch }{
		"open":                  {thread.OpenStretches(on(1200)), []Stretch{{on(1), on(370)}, lasting}},
		"open, never checked":   {thread.OpenStretches(time.Time{}), []Stretch{{on(1), on(370)}, {on(900), on(900)}}},
		"silent":                {thread.Silences(ShortestSilence, on(1200)), []Stretch{first, lasting}},
		"silent for a day less": {thread.Silences(182*24*time.Hour, on(900)), []Stretch{first, {on(184), on(366)}}},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
	for day, want := range map[int]bool{370: true, 371: false, 900: false, 901: true} {
		if got := thread.OpenAt(on(day)); got != want {
			t.Errorf("open on day %d: got %v, want %v", day, got, want)
		}
	}
}
