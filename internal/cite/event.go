package cite

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
)

// An Event is what an event directive came to: a fact that has no words. Either
// Thread or Paragraph is set.
type Event struct {
	// Kind is one of threadEvents or paragraphEvents.
	Kind string
	// Checked says that the archive confirms it.
	Checked bool

	Thread *Thread
	// Ref is the thread or the comment as the writer named it.
	Ref source.Ref
	// Happening is zero until the thread is fetched.
	Happening Happening

	Paragraph *Paragraph
	// Step is nil until the paragraph is fetched. Commit is the commit that the card
	// names, which is usually Step. A move between repositories takes two commits, and
	// if on= is the day when the old copy was deleted, Commit is that deletion.
	Step, Commit *Step
	// Day is when Commit landed, unless on= is the day on which it was written.
	Day time.Time
}

// A Happening is a stored event of a thread, or a comment seen as an event.
type Happening struct {
	archive.Event
	// URL, Association and Erased are the comment's, if it is one.
	URL, Association string
	Erased           bool
}

var (
	threadEvents    = []string{"opened", "commented", "closed", "reopened", "renamed", "merged"}
	paragraphEvents = []string{"moved", "removed"}
)

// An eventRequest is an event directive, read but not looked up.
type eventRequest struct {
	*page.Directive
	filter
	kind string
	// subject is the first argument. It names a paragraph unless ref is set.
	subject page.Arg
	ref     source.Ref
}

func readEvent(d *page.Directive) (*eventRequest, diag.List) {
	r := read(d, "on", "nth", "by")
	words, login := r.words()
	req := &eventRequest{Directive: d, filter: filter{login: login, on: r.day(), nth: r.nth()}}
	if len(words) < 2 {
		r.problems.Fail(d.Pos, "event needs a thread or a paragraph, and what happened to it",
			"for example: ::: event example/kettle#51 merged")
		return req, r.problems
	}
	r.stray(words[2:])
	req.subject, req.kind = words[0], words[1].Value
	kinds, subject := paragraphEvents, "paragraph"
	if strings.ContainsAny(req.subject.Value, "/#") {
		kinds, subject = threadEvents, "thread"
		var err error
		if req.ref, err = source.ParseThread(req.subject.Value); err != nil {
			r.problems.Fail(req.subject.Pos, err.Error(), source.Hint)
		}
	}
	switch {
	case !slices.Contains(kinds, req.kind):
		r.problems.Fail(words[1].Pos, fmt.Sprintf("a %s has no event %q", subject, req.kind), diag.Suggest(req.kind, kinds))
	case subject == "paragraph" && login != "":
		r.problems.Fail(d.Pos, "a commit has an author's name, not a @login", "remove @"+login)
	}
	return req, r.problems
}

func (c *checker) event(d *page.Directive) *Citation {
	req, problems := readEvent(d)
	if !c.passes(problems) {
		return nil
	}
	e := &Event{Kind: req.kind, Ref: req.ref}
	confirm := c.confirmInParagraph
	if req.ref.Kind == source.KindThread {
		confirm = c.confirmInThread
	}
	if !confirm(e, req) {
		return nil
	}
	return &Citation{Login: req.login, On: req.on, Event: e}
}

// confirmInThread fills in an event of a thread, as far as the archive allows. It
// returns false, having reported why, if the archive contradicts the event.
func (c *checker) confirmInThread(e *Event, req *eventRequest) bool {
	if e.Thread = c.thread(req.ref.Thread, req.subject.Pos); !e.Thread.Fetched() {
		return true
	}
	found, problems := req.findInThread(e.Thread)
	if !c.passes(problems) {
		return false
	}
	e.Checked, e.Happening = true, found
	c.checkName(req.Directive, e.Thread, found.Actor, req.login != "")
	return true
}

// confirmInParagraph does the same for an event of a paragraph.
func (c *checker) confirmInParagraph(e *Event, req *eventRequest) bool {
	p, problems := c.paragraph(req.Directive, page.Args{req.subject})
	if !c.passes(problems) {
		return false
	}
	if e.Paragraph = p; !p.Fetched() {
		return true
	}
	step, problems := req.findInParagraph(p)
	if !c.passes(problems) {
		return false
	}
	e.Checked, e.Step, e.Commit = true, step, req.toldHalf(step)
	e.Day = req.toldDay(e.Commit)
	return true
}

// happenings returns everything of the requested kind in a thread, whoever did it
// and whenever.
func (req *eventRequest) happenings(t *Thread) []Happening {
	var all []Happening
	named := t.named(req.ref)
	for _, c := range t.Stored.Comments {
		opening := c.ID == source.Opening
		meant := req.ref.Comment == "" || named != nil && named.ID == c.ID
		if req.kind == "opened" && opening || req.kind == "commented" && !opening && meant {
			all = append(all, Happening{archive.Event{At: c.Created, Actor: c.Author}, c.URL, c.Association, c.Erased})
		}
	}
	for _, e := range t.Stored.Events {
		if string(e.Kind) == req.kind {
			all = append(all, Happening{Event: e})
		}
	}
	return all
}

// findInThread looks the event up in a fetched thread.
func (req *eventRequest) findInThread(t *Thread) (Happening, diag.List) {
	all := req.happenings(t)
	admitted := slices.DeleteFunc(slices.Clone(all), func(h Happening) bool { return !req.admits(t, h.Actor, h.At) })
	found, ok := pick(req.filter, admitted, func(h Happening) time.Time { return h.At })
	describe := func(h Happening) string { return handle(h.Actor) + " on=" + diag.Day(h.At.UTC()) }
	var problems diag.List
	switch {
	case ok:
	case req.kind == "commented" && req.ref.Comment != "" && t.named(req.ref) == nil:
		problems.Fail(req.subject.Pos, fmt.Sprintf("%s has no comment #%s", t.Ref, req.ref.Comment),
			"check the address; "+fetchIfNewer)
	case len(all) == 0:
		problems.Fail(req.Pos, fmt.Sprintf("the archive has no %q event in %s, which is %s", req.kind, t.Ref, t.Stored.State),
			fetchIfSince)
	case len(admitted) == 0:
		problems.Fail(req.Pos, fmt.Sprintf("%s has no %q event%s", t.Ref, req.kind, req.narrowing()),
			"it has these:"+listing(all, describe))
	default:
		message := fmt.Sprintf("%s has %d %q events%s:", t.Ref, len(admitted), req.kind, req.narrowing())
		problems.Fail(req.Pos, message+listing(admitted, describe), "choose one with @login, on= or nth=")
	}
	return found, problems
}

// toldHalf returns the commit that the writer tells of. A move between homes has
// two, the copy and the deletion, and on= may be the day of either.
func (req *eventRequest) toldHalf(s *Step) *Step {
	switch {
	case s.Left == nil || req.admitsDay(s.Day):
		return s
	case req.admitsDay(s.Left.Day) || !req.admitsDay(s.LandedDay()):
		return s.Left
	}
	return s
}

// toldDay returns the one of a commit's two days that the writer tells of.
func (req *eventRequest) toldDay(s *Step) time.Time {
	if !req.on.IsZero() && req.admitsDay(s.Day) && !req.onTheDay(s.LandedDay()) {
		return s.Day
	}
	return s.LandedDay()
}

// findInParagraph looks the event up in the history of a fetched paragraph.
func (req *eventRequest) findInParagraph(p *Paragraph) (*Step, diag.List) {
	all := slices.DeleteFunc(slices.Clone(p.Steps), func(s *Step) bool {
		return req.kind == "moved" && !s.Moved() || req.kind == "removed" && s.Change != archive.Removed
	})
	// A day of writing goes before a day of landing, so that a story which was written
	// against an archive without landings keeps its event.
	when := func(s *Step) time.Time { return req.toldHalf(s).Day }
	tooFar := func(s *Step) bool { return !req.admitsDay(when(s)) }
	admitted := slices.DeleteFunc(slices.Clone(all), tooFar)
	if len(admitted) == 0 {
		when = func(s *Step) time.Time { return req.toldHalf(s).LandedDay() }
		admitted = slices.DeleteFunc(slices.Clone(all), tooFar)
	}
	step, ok := pick(req.filter, admitted, when)
	describe := func(s *Step) string { return fmt.Sprintf("on=%s %s:%s", diag.Day(s.Day), s.Place.Repo, s.Place.Path) }
	var problems diag.List
	switch {
	case ok:
	case len(admitted) > 0:
		message := fmt.Sprintf("paragraph %q was %s %d times%s:", p.Name, req.kind, len(admitted), req.narrowing())
		problems.Fail(req.Pos, message+listing(admitted, describe), "choose one with on= or nth=")
	case len(all) > 0:
		problems.Fail(at(req.Directive, "on"), fmt.Sprintf("paragraph %q was not %s%s", p.Name, req.kind, req.narrowing()),
			"it was "+req.kind+":"+listing(all, describe))
	case slices.ContainsFunc(p.Steps, func(s *Step) bool { return s.Left != nil }):
		problems.Fail(req.Pos, fmt.Sprintf("paragraph %q was never removed: it went to its next home", p.Name),
			"write moved; its on= may be the day when the old copy was deleted")
	default:
		problems.Fail(req.Pos, fmt.Sprintf("paragraph %q was never %s", p.Name, req.kind), fetchIfSince)
	}
	return step, problems
}
