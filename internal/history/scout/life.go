package scout

import (
	"slices"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
)

// An Event is a step in a paragraph's life: a revision, or something that happened in a thread.
type Event struct {
	// At is when the revision landed, the attempt was opened, or the first mention was written.
	At time.Time
	// Thread is where the event took place. That of a revision is its pull request, and is nil
	// if that is not known.
	Thread *discussion.Thread
	// Before is the wording that the revision or the attempt started from. It is empty at the birth.
	Before string

	// Revision is nil for an event in a thread.
	Revision *archive.Revision
	// Restores is the earlier revision whose words this one brings back, if it is a revert.
	Restores *archive.Revision

	// Attempt, if set, is the change that the thread proposed.
	Attempt *discussion.Attempt
	// Mentions are the comments that followed one another in the thread with no other event between.
	Mentions []discussion.Mention
}

// Life returns all that happened to a paragraph, oldest first. A revision takes its place by
// its landing, so the review of a wording comes before the wording does. Revisions keep their
// order whatever their dates say.
func Life(p *Paragraph) []Event {
	var life []Event
	talk := talkOf(p)
	tell := func(e Event) {
		if last := len(life) - 1; last >= 0 && e.continues(life[last]) {
			life[last].Mentions = append(life[last].Mentions, e.Mentions...)
		} else {
			life = append(life, e)
		}
	}
	restored := reverts(p.Revisions)
	for i := range p.Revisions {
		r := &p.Revisions[i]
		for ; len(talk) > 0 && talk[0].At.Before(r.Reached()); talk = talk[1:] {
			tell(talk[0])
		}
		e := Event{At: r.Reached(), Thread: p.Pulls[r.Pull], Revision: r}
		if i > 0 {
			e.Before = p.Revisions[i-1].Text
		}
		if earlier, ok := restored[i]; ok {
			e.Restores = &p.Revisions[earlier]
		}
		life = append(life, e)
	}
	for _, e := range talk {
		tell(e)
	}
	return life
}

// continues reports whether e is only a further mention in the thread of the event before it.
func (e Event) continues(previous Event) bool {
	return e.Attempt == nil && previous.Revision == nil && previous.Thread.Name == e.Thread.Name
}

// talkOf gives each attempt and each mention an event of its own, in order.
func talkOf(p *Paragraph) []Event {
	var talk []Event
	for i, a := range p.Attempts {
		talk = append(talk, Event{
			At: a.Thread.Opened, Thread: a.Thread, Before: p.Revisions[a.Wording].Text, Attempt: &p.Attempts[i],
		})
	}
	for _, m := range p.Mentions {
		talk = append(talk, Event{At: m.Date, Thread: m.Thread, Mentions: []discussion.Mention{m}})
	}
	slices.SortStableFunc(talk, func(a, b Event) int { return a.At.Compare(b.At) })
	return talk
}
