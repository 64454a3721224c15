package story

import (
	"slices"
	"time"

	"letopis/internal/cite"
	"letopis/internal/history/archive"
)

// A Silence is a long time in which nobody wrote in an open thread.
type Silence struct {
	Thread *cite.Thread
	Span   *Span
	// Unbroken says that it still lasted when the thread was last checked.
	Unbroken bool
	// Outlasts says that it does not fit between the chapters around it, so that its
	// length would seem to contradict the interval on the rail.
	Outlasts bool
}

// placeSilences puts a thread's silences between the chapters. Only the part of the
// story that follows the thread gets them: from the first chapter with a card of the
// thread to the last, not counting flashbacks. A silence that still lasts may also
// stand after that. Of several after one chapter, the longest is kept.
func placeSilences(t *cite.Thread, rail []*Chapter) {
	rail = slices.DeleteFunc(slices.Clone(rail), func(c *Chapter) bool { return c.Flashback })
	first, last := -1, -1
	for i, c := range rail {
		if slices.ContainsFunc(c.Cards, func(card *Card) bool { return card.thread() == t }) {
			if last = i; first < 0 {
				first = i
			}
		}
	}
	if first < 0 || !t.Fetched() {
		return
	}
	longest := map[*Chapter]archive.Stretch{}
	for _, s := range t.Stored.Silences(archive.ShortestSilence, t.Checked) {
		followed := last
		if s.To.Equal(t.Checked) {
			followed = len(rail)
		}
		// A silence may span several gaps between chapters. It goes into the first gap
		// that holds half a year of it, or else into the one that holds the most.
		var after *Chapter
		var most time.Duration
		for i := first; i < followed && most < archive.ShortestSilence; i++ {
			gap := archive.Stretch{From: rail[i].end().At, To: s.To}
			if i+1 < len(rail) {
				gap.To = rail[i+1].When.At
			}
			if held := s.Overlap(gap); held > most && !rail[i].reaches(t, s.To) {
				after, most = rail[i], held
			}
		}
		if after != nil && s.Length() > longest[after].Length() {
			longest[after] = s
		}
	}
	for i, c := range rail {
		s, found := longest[c]
		if !found {
			continue
		}
		span := between(exactly(s.From), exactly(s.To))
		outlasts := i+1 < len(rail) && (span.From.Before(c.end().Day()) || span.To.After(rail[i+1].When.Day()))
		c.Silences = append(c.Silences, Silence{t, span, s.To.Equal(t.Checked), outlasts})
	}
}

// reaches reports whether the chapter itself tells of the thread at or after
// the given time, so that a silence up to then is inside it and not after it.
func (c *Chapter) reaches(t *cite.Thread, then time.Time) bool {
	return slices.ContainsFunc(c.Cards, func(card *Card) bool {
		return card.thread() == t && !card.When.before(exactly(then))
	})
}
