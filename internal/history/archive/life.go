package archive

import (
	"slices"
	"strings"
	"time"
)

// This file tells a thread's life: when it stood open, when it was silent, and who
// took part. Stories and their drafts both go by it.

// Ghost is the account to which GitHub gives the words of deleted accounts.
const Ghost = "ghost"

// IsBot reports whether a login is a program's.
func IsBot(login string) bool { return strings.HasSuffix(login, "[bot]") }

// IsDeletedAccount reports whether the login of a stored comment or event belongs
// to nobody any more.
func IsDeletedAccount(login string) bool { return login == "" || strings.EqualFold(login, Ghost) }

// Is reports whether the thread is in a state. A merged pull request is also
// closed, and a deleted thread is in no state.
func (t *Thread) Is(state State) bool {
	return t.Gone.IsZero() && (t.State == state || t.State == StateMerged && state == StateClosed)
}

// Status is the thread's state, or "deleted".
func (t *Thread) Status() string {
	if !t.Gone.IsZero() {
		return "deleted"
	}
	return string(t.State)
}

// TitleAt is what the thread was called at a moment.
func (t *Thread) TitleAt(moment time.Time) string {
	for _, e := range t.Events {
		if e.Kind == EventRenamed && e.At.After(moment) {
			return e.From
		}
	}
	return t.Title
}

// ChangesState reports whether the event closed, merged or reopened its thread.
func (e Event) ChangesState() bool {
	return e.Kind == EventClosed || e.Kind == EventMerged || e.Kind == EventReopened
}

// DayOf is the calendar day of t in t's own offset, as midnight UTC.
func DayOf(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)
}

// A Stretch is a length of time with both ends known.
type Stretch struct{ From, To time.Time }

// Length is the time from one end to the other.
func (s Stretch) Length() time.Duration { return s.To.Sub(s.From) }

// Overlap is how much of s lies within other. It is negative when they are apart.
func (s Stretch) Overlap(other Stretch) time.Duration {
	return min(s.Length(), other.Length(), s.To.Sub(other.From), other.To.Sub(s.From))
}

// activity returns the times at which anyone spoke or acted, in order and in UTC.
// A mention in another thread does not count, since nothing was said in this one.
func (t *Thread) activity() []time.Time {
	var times []time.Time
	for _, c := range t.Comments {
		times = append(times, c.Created.UTC())
	}
	for _, e := range t.Events {
		if e.Kind != EventReferenced {
			times = append(times, e.At.UTC())
		}
	}
	slices.SortFunc(times, time.Time.Compare)
	return times
}

// OpenAt reports whether the thread stood open just before a moment.
func (t *Thread) OpenAt(moment time.Time) bool {
	open := true
	for _, e := range t.Events {
		if e.ChangesState() && e.At.Before(moment) {
			open = e.Kind == EventReopened
		}
	}
	return open
}

// OpenStretches returns the times during which the thread stood open. If it still
// does, the last stretch ends at checked, the day on which the thread was last
// seen, or with its last activity if that is later. Checked may be zero.
func (t *Thread) OpenStretches(checked time.Time) []Stretch {
	activity := t.activity()
	if len(activity) == 0 {
		return nil
	}
	var stretches []Stretch
	since, open := activity[0], true
	for _, e := range t.Events {
		switch {
		case !e.ChangesState():
		case open && e.Kind != EventReopened:
			stretches, open = append(stretches, Stretch{since, e.At.UTC()}), false
		case !open && e.Kind == EventReopened:
			since, open = e.At.UTC(), true
		}
	}
	if open {
		until := activity[len(activity)-1]
		if t.Is(StateOpen) && checked.After(until) {
			until = checked
		}
		stretches = append(stretches, Stretch{since, until})
	}
	return stretches
}

// ShortestSilence is the pause that a story tells of. It is half a year, since
// busy projects often take months to answer.
const ShortestSilence = 183 * 24 * time.Hour

// Silences returns, in order, the pauses of at least the shortest length during
// which the thread stood open: that nobody writes in a closed thread is no news.
// A pause that still lasts ends at checked, as in OpenStretches.
func (t *Thread) Silences(shortest time.Duration, checked time.Time) []Stretch {
	var silences []Stretch
	activity := t.activity()
	for _, open := range t.OpenStretches(checked) {
		last := open.From
		for _, next := range append(slices.Clip(activity), open.To) {
			if next.Before(last) || next.After(open.To) {
				continue
			}
			if next.Sub(last) >= shortest {
				silences = append(silences, Stretch{last, next})
			}
			last = next
		}
	}
	return silences
}
