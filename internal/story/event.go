package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
	"letopis/internal/text/document"
)

// An Event is the card of a fact that has no words. Either Thread or Paragraph
// is set.
type Event struct {
	// Kind is one of threadEvents or paragraphEvents.
	Kind string
	// Checked says that the archive confirms it.
	Checked bool

	Thread *Thread
	URL    string
	Actor  Person
	// NotPlanned says that an issue was closed with nothing done.
	NotPlanned bool
	// Title is the thread's when it was opened, or when it was merged. From and
	// To are the titles around a rename.
	Title, From, To string

	Paragraph *Paragraph
	// Step is nil until the paragraph is fetched; Sources then names its homes.
	// Commit is Step, or the half of a move that the writer's day names.
	Step, Commit *Step
	Sources      []Source
}

// Lang guesses the language of the event's titles.
func (e *Event) Lang() string { return document.GuessLang(e.Title + e.To) }

var (
	threadEvents    = []string{"opened", "commented", "closed", "reopened", "renamed", "merged"}
	paragraphEvents = []string{"moved", "removed"}
)

// eventRequest is an event directive, read but not looked up.
type eventRequest struct {
	filter
	kind string
	// subject names a paragraph unless ref is set.
	subject page.Arg
	ref     *source.Ref
}

func readEvent(d *page.Directive) (eventRequest, *reader) {
	r := read(d, "on", "nth", "by")
	words, login := r.words()
	req := eventRequest{filter: filter{login: login, on: r.day(), nth: r.nth()}}
	if len(words) < 2 {
		r.problems.Fail(d.Pos, "event needs a thread or a paragraph, and what happened to it",
			"for example: ::: event example/kettle#51 merged")
		return req, r
	}
	r.stray(words[2:])
	req.subject, req.kind = words[0], words[1].Value
	kinds, subject := paragraphEvents, "paragraph"
	if strings.ContainsAny(req.subject.Value, "/#") {
		kinds, subject = threadEvents, "thread"
		if ref, err := source.ParseThread(req.subject.Value); err != nil {
			r.problems.Fail(req.subject.Pos, err.Error(), source.Hint)
		} else {
			req.ref = &ref
		}
	}
	switch {
	case !slices.Contains(kinds, req.kind):
		r.problems.Fail(words[1].Pos, fmt.Sprintf("a %s has no event %q", subject, req.kind), diag.Suggest(req.kind, kinds))
	case subject == "paragraph" && login != "":
		r.problems.Fail(d.Pos, "a commit has an author's name, not a @login", "remove @"+login)
	}
	return req, r
}

func (b *builder) event(d *page.Directive) *Card {
	req, r := readEvent(d)
	var p *Paragraph
	if req.ref == nil && !r.problems.Failed() {
		p = b.paragraph(r, page.Args{req.subject})
	}
	if b.problems.Add(r.problems); r.problems.Failed() {
		return nil
	}
	if p != nil {
		return b.paragraphEvent(d, req, p)
	}

	t, by := b.thread(req.ref.Thread, req.subject.Pos), d.Args.Value("by")
	event := &Event{Kind: req.kind, Thread: t, URL: req.ref.URL(), Actor: b.person(t, req.login, "", by)}
	card := &Card{ID: fmt.Sprintf("%s-%d-%s", t.Ref.Repo, t.Ref.Number, req.kind), When: Moment{At: req.on}, Event: event}
	if !t.Fetched() {
		return card
	}
	found, problems := req.find(d, t)
	if b.problems.Add(problems); problems.Failed() {
		return nil
	}
	card.When = exactly(found.At)
	event.Checked, event.URL, event.From, event.To = true, cmp.Or(found.url, t.URL), found.From, found.To
	event.Actor = b.person(t, found.Actor, found.association, by)
	if found.erased {
		event.Actor = Person{}
	}
	b.checkName(d, t, req.login, found.Actor)
	event.NotPlanned = found.Reason == "not_planned"
	if req.kind == "opened" || req.kind == "merged" {
		event.Title = t.titleAt(found.At)
	}
	return card
}

// A happening is a stored event, or a comment seen as one.
type happening struct {
	archive.Event
	url, association string
	erased           bool
}

func (req eventRequest) happenings(t *Thread) []happening {
	var all []happening
	named := t.named(*req.ref)
	for _, c := range t.stored.Comments {
		opening := c.ID == source.Opening
		if req.kind == "opened" && opening || req.kind == "commented" && !opening && (req.ref.Comment == "" || named != nil && named.ID == c.ID) {
			all = append(all, happening{archive.Event{At: c.Created, Actor: c.Author}, c.URL, c.Association, c.Erased})
		}
	}
	for _, e := range t.stored.Events {
		if string(e.Kind) == req.kind {
			all = append(all, happening{Event: e})
		}
	}
	return all
}

// find looks the event up in a fetched thread.
func (req eventRequest) find(d *page.Directive, t *Thread) (happening, diag.List) {
	all := req.happenings(t)
	admitted := slices.DeleteFunc(slices.Clone(all), func(h happening) bool { return !req.admits(h.Actor, h.At) })
	found, ok := pick(req.filter, admitted, func(h happening) time.Time { return h.At })
	describe := func(h happening) string { return handle(h.Actor) + " on=" + isoDay(h.At.UTC()) }
	var problems diag.List
	switch {
	case ok:
	case req.kind == "commented" && req.ref.Comment != "" && t.named(*req.ref) == nil:
		problems.Fail(req.subject.Pos, fmt.Sprintf("%s has no comment #%s", t.Ref, req.ref.Comment),
			"check the address; if it is newer than the last fetch, run letopis fetch")
	case len(all) == 0:
		problems.Fail(d.Pos, fmt.Sprintf("the archive has no %q event in %s, which is %s", req.kind, t.Ref, t.stored.State),
			"if it happened since the last fetch, run letopis fetch")
	case len(admitted) == 0:
		problems.Fail(d.Pos, fmt.Sprintf("%s has no %q event%s", t.Ref, req.kind, req.narrowing()), "it has these:"+listing(all, describe))
	default:
		problems.Fail(d.Pos, fmt.Sprintf("%s has %d %q events%s:%s", t.Ref, len(admitted), req.kind, req.narrowing(), listing(admitted, describe)),
			"choose one with @login, on= or nth=")
	}
	return found, problems
}

func (b *builder) paragraphEvent(d *page.Directive, req eventRequest, p *Paragraph) *Card {
	event := &Event{Kind: req.kind, Paragraph: p}
	card := &Card{ID: p.Name + "-" + req.kind, When: Moment{At: req.on}, Event: event}
	if !p.Fetched() {
		event.Sources = p.sources()
		return card
	}

	all := slices.DeleteFunc(slices.Clone(p.Steps), func(s *Step) bool {
		return req.kind == "moved" && !s.Moved() || req.kind == "removed" && s.Change != archive.Removed
	})
	// A move between homes has two days, and the writer may tell of either.
	told := func(s *Step) *Step {
		if !req.admits("", s.Day) && s.Left != nil {
			return s.Left
		}
		return s
	}
	when := func(s *Step) time.Time { return told(s).Day }
	admitted := slices.DeleteFunc(slices.Clone(all), func(s *Step) bool { return !req.admits("", when(s)) })
	step, ok := pick(req.filter, admitted, when)
	describe := func(s *Step) string { return fmt.Sprintf("on=%s %s:%s", isoDay(s.Day), s.Place.Repo, s.Place.Path) }
	switch {
	case ok:
		card.When.At, event.Checked, event.Step, event.Commit = when(step), true, step, told(step)
		return card
	case len(admitted) > 0:
		b.problems.Fail(d.Pos, fmt.Sprintf("paragraph %q was %s %d times%s:%s", p.Name, req.kind, len(admitted), req.narrowing(), listing(admitted, describe)),
			"choose one with on= or nth=")
	case len(all) > 0:
		b.problems.Fail(at(d, "on"), fmt.Sprintf("paragraph %q was not %s%s", p.Name, req.kind, req.narrowing()), "it was "+req.kind+":"+listing(all, describe))
	case slices.ContainsFunc(p.Steps, func(s *Step) bool { return s.Left != nil }):
		b.problems.Fail(d.Pos, fmt.Sprintf("paragraph %q was never removed: it went to its next home", p.Name),
			"write moved; its on= may be the day when the old copy was deleted")
	default:
		b.problems.Fail(d.Pos, fmt.Sprintf("paragraph %q was never %s", p.Name, req.kind),
			"if it happened since the last fetch, run letopis fetch")
	}
	return nil
}
