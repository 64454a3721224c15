package story

import (
	"cmp"
	"fmt"

	"letopis/internal/cite"
	"letopis/internal/text/document"
)

// An Event is the card of a fact that has no words.
type Event struct {
	cite.Event

	// URL and the fields down to the titles are set for an event of a thread.
	URL   string
	Actor Person
	// NotPlanned says that an issue was closed with nothing done.
	NotPlanned bool
	// Title is the thread's when it was opened, or when it was merged. From and
	// To are the titles around a rename.
	Title, From, To string

	// Sources names the homes of a paragraph that is not fetched.
	Sources []Source
}

// Took is the time between the two commits of a move between homes, or nil.
func (e *Event) Took() *Span {
	if e.Step == nil || e.Step.Left == nil {
		return nil
	}
	return between(Moment{At: e.Step.LandedDay()}, Moment{At: e.Step.Left.LandedDay()})
}

// Lang guesses the language of the event's titles.
func (e *Event) Lang() string { return document.GuessLang(e.Title + e.To) }

func (b *builder) threadEvent(c *cite.Citation) *Card {
	e, t, found := &Event{Event: *c.Event}, c.Event.Thread, c.Event.Happening
	card := &Card{ID: fmt.Sprintf("%s-%d-%s", t.Ref.Repo, t.Ref.Number, e.Kind), When: Moment{At: c.On}, Event: e}
	if !e.Checked {
		e.URL, e.Actor = e.Ref.URL(), b.person(c.Directive, nil, c.Login, "")
		return card
	}
	card.When = exactly(found.At)
	e.URL, e.From, e.To = cmp.Or(found.URL, t.URL), found.From, found.To
	e.NotPlanned = found.Reason == "not_planned"
	if !found.Erased {
		e.Actor = b.person(c.Directive, t.Stored, found.Actor, found.Association)
	}
	if e.Kind == "opened" || e.Kind == "merged" {
		e.Title = t.Stored.TitleAt(found.At)
	}
	return card
}

func paragraphEvent(c *cite.Citation) *Card {
	e := &Event{Event: *c.Event, Sources: sources(c.Event.Paragraph)}
	card := &Card{ID: e.Paragraph.Name + "-" + e.Kind, When: Moment{At: c.On}, Event: e}
	if e.Checked {
		card.When.At = e.Day
	}
	return card
}
