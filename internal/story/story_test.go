package story

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/page"
)

// rail writes a timeline's chapters as the page's margin would.
func rail(timeline *Timeline) string {
	var lines []string
	for _, c := range timeline.Chapters {
		line := "off"
		if c.When.Known() {
			line = c.When.At.Format(time.DateOnly)
		}
		switch {
		case c.Flashback:
			line += " back " + length(c.Interval)
		case c.Meanwhile:
			line += " meanwhile"
		case c.Interval != nil:
			line += " +" + length(c.Interval)
		}
		lines = append(lines, line)
		for _, s := range c.Silences {
			lines = append(lines, fmt.Sprintf("silent %s %s %t", s.Thread.Short(), length(s.Span), s.Unbroken))
		}
	}
	return strings.Join(lines, "; ")
}

func length(s *Span) string {
	d := s.To.Sub(s.From)
	if d < day {
		return d.String()
	}
	return fmt.Sprintf("%dd", d/day)
}

func TestRail(t *testing.T) {
	f := newFixture(t).
		thread(issue, talk(
			said("ann", "2022-04-21 09:00", "a"), said("bob", "2022-04-21 13:00", "b"),
			said("ann", "2022-04-22T23:30:00-02:00", "c"), said("eve", "2022-06-22", "unquoted"), said("joe", "2026-05-01", "d"))).
		thread(other, talk(said("kim", "2015-01-01", "x"), said("kim", "2022-03-04", "y"))).
		home(oldHome, "2020-01-01 born A")
	timeline := f.build(oneHome, "Вступление\n\n"+chapters(
		"quote a/b#1 opening", "quote a/b#1 @bob", "quote a/b#2#issuecomment-1", "quote a/b#1#issuecomment-2",
		"revision p on=2024-01-01", "quote a/b#1 @joe", "history p"))
	equal(t, "rail", rail(timeline), "2022-04-21; 2022-04-21 +4h0m0s; 2022-03-04 back 48d; 2022-04-23 +2d; "+
		"silent b#1 1409d false; 2024-01-01 +618d; 2026-05-01 +851d; off")
	equal(t, "opening", timeline.Opening.Blank(), false)

	facts := timeline.Facts
	equal(t, "open until the last check", *facts.Open, Span{when("2022-04-21"), lastCheck})
	facts.Open = nil
	equal(t, "facts", facts, Facts{Main: facts.Main, State: archive.StateOpen, Wordings: 1, People: 5, Threads: 2, Verified: 5, Quotes: 5})
	equal(t, "main thread", facts.Main.Ref, issue)
}

func TestWrittenDates(t *testing.T) {
	timeline := newFixture(t).build("", "## a {date=2022-01-01..2022-01-31}\n\n"+cards("event a/b#1 opened on=2020-01-01")+
		"## b {date=2022-01-10}\n\n### not a chapter\n\n## c\n\n> ## nor this\n\n## d {date=2022-01-10..2022-02-01}\n\n## e {date=2022-02-03}\n")
	equal(t, "rail", rail(timeline), "2022-01-01; 2022-01-10 meanwhile; off; 2022-01-10; 2022-02-03 +2d")
}

func TestSilences(t *testing.T) {
	body := chapters("quote a/b#1 opening", "quote a/b#1 @bob")
	for name, c := range map[string]struct {
		state  archive.State
		events []archive.Event
		want   string
	}{
		"open": {archive.StateOpen, []archive.Event{{Kind: archive.EventReferenced, At: when("2020-07-01")}},
			"2020-01-01; silent b#1 366d false; 2021-01-01 +366d; silent b#1 1977d true"},
		"closed at once": {archive.StateClosed, []archive.Event{{Kind: archive.EventClosed, At: when("2020-01-02")}},
			"2020-01-01; 2021-01-01 +366d"},
		"closed long after the story left it": {archive.StateClosed, []archive.Event{{Kind: archive.EventClosed, At: when("2025-01-01")}},
			"2020-01-01; silent b#1 366d false; 2021-01-01 +366d"},
	} {
		thread := talk(said("ann", "2020-01-01", "a"), said("bob", "2021-01-01", "b"))
		thread.State, thread.Events = c.state, c.events
		f := newFixture(t).thread(issue, thread)
		equal(t, name, rail(f.build("", body)), c.want)
		equal(t, name+", within a chapter", strings.Contains(rail(f.build("", strings.Replace(body, "## c2", "", 1))), "366d"), false)
	}
}

func TestSilenceSkipsChaptersAtItsVeryStart(t *testing.T) {
	thread := talk(said("ann", "2020-01-01", "a"), said("eve", "2020-06-01", "unquoted"), said("bob", "2021-06-01", "b"))
	thread.State = archive.StateClosed
	body := chapters("quote a/b#1 opening") + "## x {date=2020-06-02}\n\n" + chapters("quote a/b#1 @bob")
	equal(t, "rail", rail(newFixture(t).thread(issue, thread).build("", body)), "2020-01-01; 2020-06-02 +153d; silent b#1 365d false; 2021-06-01 +364d")
}

func TestEvents(t *testing.T) {
	thread := kettleTalk()
	thread.Title, thread.State, thread.Pull = "New", archive.StateMerged, &archive.Pull{Files: 3}
	thread.Events = []archive.Event{
		{Kind: archive.EventClosed, At: when("2023-01-01"), Actor: "bob"},
		{Kind: archive.EventReopened, At: when("2023-02-01"), Actor: "ann"},
		{Kind: archive.EventRenamed, At: when("2023-03-01"), Actor: "ann", From: "Old", To: "New"},
		{Kind: archive.EventMerged, At: when("2023-04-01"), Actor: "eve"},
		{Kind: archive.EventClosed, At: when("2023-04-01"), Actor: "eve"},
	}
	f := newFixture(t).thread(issue, thread).thread(other, kettleTalk())
	for directive, want := range map[string]string{
		"event a/b#1 opened":                   "2022-11-28 ann Old",
		"event a/b#1 commented @bob":           "2022-11-28 Bob ",
		"event a/b#1#issuecomment-2 commented": "2022-11-29 ann ",
		"event a/b#1 closed nth=2":             "2023-04-01 eve ",
		"event a/b#1 closed on=2023-01-02":     "2023-01-01 bob ",
		"event a/b#1 reopened":                 "2023-02-01 ann ",
		"event a/b#1 renamed":                  "2023-03-01 ann OldNew",
		"event a/b#1 merged":                   "2023-04-01 eve New",
	} {
		card := f.build("", cards(directive)).Cards[0]
		e := card.Event
		equal(t, directive, fmt.Sprint(card.When.At.Format(time.DateOnly), " ", e.Actor.Login, " ", e.Title, e.From, e.To), want)
	}
	for directive, words := range map[string][]string{
		"event a/b#1 closed":      {`2 "closed" events`, "1. @bob on=2023-01-01", "nth="},
		"event a/b#1 merged @ann": {"by @ann", "@eve on=2023-04-01"},
		"event a/b#1 mergd":       {`did you mean "merged"`},
		"event a/b#2 merged":      {"which is open", "letopis fetch"},
	} {
		_, problems := f.try("", cards(directive))
		says(t, problems, words...)
	}

	f.build("expect: {a/b#1: closed, a/b#2: open, a/b#3: open}", "")
	_, problems := f.try("expect: {a/b#1: open}", "")
	says(t, problems, ":4:", "warning", "to be open, but it is merged")
}

func TestNotFetched(t *testing.T) {
	f := newFixture(t).thread(other, kettleTalk()).home(oldHome, "2018-01-01 born A")
	timeline := f.build(twoHomes+"\npeople: {bob: {name: Боб}}", chapters(
		"revision p on=2020-01-01 label=two\nВторая", "revision p on=2018-01-01 label=one\nПервая",
		"revision p on=2022-01-01 view=text\nВсё ещё вторая", "quote a/b#1 @bob on=2022-01-02\n> Not these words\n\nПересказ",
		"quote a/b#2 @bob", `event a/b#1 commented by="Некто" on=2025-01-02`, "history p"))
	equal(t, "missing", fmt.Sprint(timeline.Missing), "[{content/s.ru.md:4:54 a/c:new.md} {content/s.ru.md:27:11 a/b#1}]")
	equal(t, "rail", rail(timeline), "2020-01-01; 2018-01-01 back 730d; 2022-01-01 +731d; 2022-01-02 +1d; 2022-11-28 +330d; "+
		"silent b#2 1255d true; 2025-01-02 +766d; off")
	retold, checked := timeline.Cards[3].Quote, timeline.Cards[4].Quote
	equal(t, "retold", fmt.Sprintln(retold.Author.Name, retold.Checked(), len(retold.Blocks), retold.URL), "Боб false 0 https://github.com/a/b/issues/1\n")
	equal(t, "the fetched thread is checked", checked.Checked(), true)
	equal(t, "by=", timeline.Cards[5].Event.Actor.Name, "Некто")
	history := timeline.Cards[6].History.Retold
	equal(t, "history", len(history) == 2 && history[0] == timeline.Cards[1] && history[1] == timeline.Cards[0], true)
	equal(t, "unknown facts are left out", timeline.Facts, Facts{Covers: timeline.Facts.Covers, Threads: 2, Verified: 1, Quotes: 2})
	equal(t, "map", [2]int{len(timeline.Map.Paragraphs[0].Bands), len(timeline.Map.Threads)}, [2]int{2, 2})
	equal(t, "quiet line", timeline.Retold(), true)
}

func TestOtherKindsHaveCardsAndNoRail(t *testing.T) {
	f := newFixture(t).thread(issue, kettleTalk())
	p := f.page("ru", "", cards("quote a/b#1 opening")+chapters("quote a/b#1 @bob", "quote a/b#1 @bob"))
	p.Kind = page.Article
	timeline, _ := Build(p, f.archive())
	equal(t, "rail and map", timeline.Chapters == nil && timeline.Map == nil, true)
	equal(t, "a repeated card has an address of its own", timeline.Cards[2].ID, timeline.Cards[1].ID+"-2")
	text := timeline.Text(p.Headings)
	equal(t, "text at the top", strings.Contains(text[nil], "unsafe") && !strings.Contains(text[nil], "Hello"), true)
	equal(t, "text of a section", strings.Contains(text[p.Headings[1]], "Hello there"), true)
}
