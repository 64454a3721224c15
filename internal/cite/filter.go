package cite

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
)

// A filter narrows a thread's comments or events by who and when.
type filter struct {
	login string
	on    time.Time
	nth   int
}

// zoneSlack is how far a writer's day may be from the archive's, which is in UTC:
// writers read dates in their own time zone.
const zoneSlack = 24 * time.Hour

// admits reports whether something that a login did in a thread at a time passes the
// filter. A person answers to every login that they had.
func (f filter) admits(t *Thread, login string, when time.Time) bool {
	answers := func(login string) bool { return answersTo(login, f.login) }
	return (f.login == "" || slices.ContainsFunc(t.Stored.Logins(login), answers)) && f.admitsDay(when)
}

func (f filter) admitsDay(when time.Time) bool {
	return f.on.IsZero() || archive.DayOf(when.UTC()).Sub(f.on).Abs() <= zoneSlack
}

// onTheDay reports whether a time falls on the very day of on=, with no slack.
func (f filter) onTheDay(when time.Time) bool { return archive.DayOf(when.UTC()).Equal(f.on) }

// answersTo accepts a login as GitHub's page shows it: a bot's without its
// "[bot]", and a deleted account's as "ghost".
func answersTo(login, written string) bool {
	return strings.EqualFold(written, cmp.Or(login, archive.Ghost)) || strings.EqualFold(written+"[bot]", login)
}

// narrowing describes the filter as the end of a sentence.
func (f filter) narrowing() string {
	var s string
	if f.login != "" {
		s += " by @" + f.login
	}
	if !f.on.IsZero() {
		s += " within a day of " + diag.Day(f.on)
	}
	return s
}

// pick chooses among the admitted candidates: the nth if that is given, or the
// only one, or the only one on the very day.
func pick[T any](f filter, candidates []T, when func(T) time.Time) (chosen T, ok bool) {
	if f.nth > 0 {
		candidates = candidates[min(f.nth-1, len(candidates)):min(f.nth, len(candidates))]
	} else if len(candidates) > 1 {
		candidates = slices.DeleteFunc(slices.Clone(candidates), func(c T) bool { return !f.onTheDay(when(c)) })
	}
	if len(candidates) != 1 {
		return chosen, false
	}
	return candidates[0], true
}
