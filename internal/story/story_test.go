package story

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/page"
	st "letopis/internal/testkit/storytest"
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
			if s.Outlasts {
				lines[len(lines)-1] += " outlasts"
			}
		}
	}
	return strings.Join(lines, "; ")
}

// header writes the facts that a timeline shows.
func header(timeline *Timeline) string {
	var facts []string
	for _, f := range timeline.Facts.Shown {
		figure := fmt.Sprint(f.Count)
		if f.Span != nil {
			figure = length(f.Span)
		}
		if f.Among > 0 {
			figure += fmt.Sprint("/", f.Among)
		}
		facts = append(facts, strings.TrimSpace(fmt.Sprint(f.Kind, " ", figure, " ", f.Name)))
	}
	return strings.Join(facts, "; ")
}

func length(s *Span) string {
	d := s.To.Sub(s.From)
	if d < day {
		return d.String()
	}
	return fmt.Sprintf("%dd", d/day)
}

func TestRail(t *testing.T) {
	site := st.New(t).
		Thread(st.Issue, st.Talk(
			st.Said("ann", "2022-04-21 09:00", "a"), st.Said("bob", "2022-04-21 13:00", "b"),
			st.Said("ann", "2022-04-22T23:30:00-02:00", "c"), st.Said("eve", "2022-06-22", "unquoted"), st.Said("joe", "2026-05-01", "d"))).
		Thread(st.Other, st.Talk(st.Said("kim", "2015-01-01", "x"), st.Said("kim", "2022-03-04", "y"))).
		Home(st.OldHome, "2020-01-01 born A")
	timeline := build(site, st.OneHome, "Вступление\n\n"+st.Chapters(
		"quote a/b#1 opening", "quote a/b#1 @bob", "quote a/b#2#issuecomment-1", "quote a/b#1#issuecomment-2",
		"revision p on=2024-01-01", "quote a/b#1 @joe", "history p"))
	st.Equal(t, "rail", rail(timeline), "2022-04-21; 2022-04-21 +4h0m0s; 2022-03-04 back 48d; 2022-04-23 +2d; "+
		"silent b#1 1409d false outlasts; 2024-01-01 +618d; 2026-05-01 +851d; off")
	st.Equal(t, "opening", timeline.Opening.Blank(), false)

	facts := timeline.Facts
	st.Equal(t, "open until the last check", *facts.Open, Span{st.When("2022-04-21"), st.LastCheck})
	st.Equal(t, "facts", header(timeline), "open 1502d b#1; wordings 1; people 5/2; quotes 5/5")
	st.Equal(t, "one by one", fmt.Sprintln(facts.State, facts.Wordings, facts.People, facts.Threads, facts.Verified, facts.Quotes), "open 1 5 2 5 5\n")
	st.Equal(t, "main thread", facts.Main.Ref, st.Issue)
}

func TestWrittenDates(t *testing.T) {
	timeline := build(st.New(t), "", "## a {date=2022-01-01..2022-01-31}\n\n"+st.Cards("event a/b#1 opened on=2020-01-01")+
		"## b {date=2022-01-10}\n\n### not a chapter\n\n## c\n\n> ## nor this\n\n## d {date=2022-01-10..2022-02-01}\n\n## e {date=2022-02-03}\n")
	st.Equal(t, "rail", rail(timeline), "2022-01-01; 2022-01-10 meanwhile; off; 2022-01-10; 2022-02-03 +2d")
}

func TestSilences(t *testing.T) {
	body := st.Chapters("quote a/b#1 opening", "quote a/b#1 @bob")
	for name, c := range map[string]struct {
		state  archive.State
		events []archive.Event
		want   string
	}{
		"open": {archive.StateOpen, []archive.Event{{Kind: archive.EventReferenced, At: st.When("2020-07-01")}},
			"2020-01-01; silent b#1 366d false; 2021-01-01 +366d; silent b#1 1977d true"},
		"closed at once": {archive.StateClosed, []archive.Event{{Kind: archive.EventClosed, At: st.When("2020-01-02")}},
			"2020-01-01; 2021-01-01 +366d"},
		"closed long after the story left it": {archive.StateClosed, []archive.Event{{Kind: archive.EventClosed, At: st.When("2025-01-01")}},
			"2020-01-01; silent b#1 366d false; 2021-01-01 +366d"},
	} {
		thread := st.Talk(st.Said("ann", "2020-01-01", "a"), st.Said("bob", "2021-01-01", "b"))
		thread.State, thread.Events = c.state, c.events
		site := st.New(t).Thread(st.Issue, thread)
		st.Equal(t, name, rail(build(site, "", body)), c.want)
		st.Equal(t, name+", within a chapter", strings.Contains(rail(build(site, "", strings.Replace(body, "## c2", "", 1))), "366d"), false)
	}
}

func TestSilenceSkipsChaptersAtItsVeryStart(t *testing.T) {
	thread := st.Talk(st.Said("ann", "2020-01-01", "a"), st.Said("eve", "2020-06-01", "unquoted"), st.Said("bob", "2021-06-01", "b"))
	thread.State = archive.StateClosed
	body := st.Chapters("quote a/b#1 opening") + "## x {date=2020-06-02}\n\n" + st.Chapters("quote a/b#1 @bob")
	st.Equal(t, "rail", rail(build(st.New(t).Thread(st.Issue, thread), "", body)), "2020-01-01; 2020-06-02 +153d; silent b#1 365d false outlasts; 2021-06-01 +364d")
}

func TestNotFetched(t *testing.T) {
	site := st.New(t).Thread(st.Other, st.KettleTalk()).Home(st.OldHome, "2018-01-01 born A")
	timeline := build(site, st.TwoHomes+"\npeople: {bob: {name: Боб}}", st.Chapters(
		"revision p on=2020-01-01 label=two\nВторая", "revision p on=2018-01-01 label=one\nПервая",
		"revision p on=2022-01-01 view=text\nВсё ещё вторая", "quote a/b#1 @bob on=2022-01-02\n> Not these words\n\nПересказ",
		"quote a/b#2 @bob", `event a/b#1 commented by="Некто" on=2025-01-02`, "history p"))
	st.Equal(t, "missing", fmt.Sprint(timeline.Missing), "[{content/s.ru.md:4:54 a/c:new.md} {content/s.ru.md:27:11 a/b#1}]")
	st.Equal(t, "rail", rail(timeline), "2020-01-01; 2018-01-01 back 730d; 2022-01-01 +731d; 2022-01-02 +1d; 2022-11-28 +330d; "+
		"silent b#2 1255d true outlasts; 2025-01-02 +766d; off")
	retold, checked := timeline.Cards[3].Quote, timeline.Cards[4].Quote
	st.Equal(t, "retold", fmt.Sprintln(retold.Author.Name, retold.Checked(), len(retold.Blocks()), retold.URL), "Боб false 0 https://github.com/a/b/issues/1\n")
	st.Equal(t, "the fetched thread is checked", checked.Checked(), true)
	st.Equal(t, "by=", timeline.Cards[5].Event.Actor.Name, "Некто")
	history := timeline.Cards[6].History.Retold
	st.Equal(t, "history", len(history) == 2 && history[0] == timeline.Cards[1] && history[1] == timeline.Cards[0], true)
	st.Equal(t, "unknown facts are left out", header(timeline), "span 2558d; threads 2; quotes 2/1")
	st.Equal(t, "map", [2]int{len(timeline.Map.Paragraphs[0].Bands), len(timeline.Map.Threads)}, [2]int{2, 2})
	st.Equal(t, "quiet line", timeline.Retold(), true)
}

func TestOtherKindsHaveCardsAndNoRail(t *testing.T) {
	site := st.New(t).Thread(st.Issue, st.KettleTalk())
	p := site.Page("ru", "", st.Cards("quote a/b#1 opening")+st.Chapters("quote a/b#1 @bob", "quote a/b#1 @bob"))
	p.Kind = page.Article
	timeline, _ := Build(p, site.Archive())
	st.Equal(t, "rail and map", timeline.Chapters == nil && timeline.Map == nil, true)
	st.Equal(t, "a repeated card has an address of its own", timeline.Cards[2].ID, timeline.Cards[1].ID+"-2")
	text := timeline.Text(p.Headings)
	st.Equal(t, "text at the top", strings.Contains(text[nil], "unsafe") && !strings.Contains(text[nil], "Hello"), true)
	st.Equal(t, "text of a section", strings.Contains(text[p.Headings[1]], "Hello there"), true)
}

func TestEventCard(t *testing.T) {
	thread := st.KettleTalk()
	thread.Title, thread.State, thread.Pull = "New", archive.StateMerged, &archive.Pull{Files: 3}
	thread.Events = []archive.Event{
		{Kind: archive.EventRenamed, At: st.When("2023-03-01"), Actor: "ann", From: "Old", To: "New"},
		{Kind: archive.EventMerged, At: st.When("2023-04-01"), Actor: "eve"},
	}
	site := st.New(t).Thread(st.Issue, *thread.Erase("issuecomment-1"))
	for directive, want := range map[string]string{
		"event a/b#1 opened":                   `2022-11-28 {ann ann   false false} "Old" "" ""`,
		"event a/b#1 renamed":                  `2023-03-01 {ann ann   false false} "" "Old" "New"`,
		"event a/b#1 merged":                   `2023-04-01 {eve eve   false false} "New" "" ""`,
		"event a/b#1#issuecomment-1 commented": `2022-11-28 {    false false} "" "" ""`,
		"event a/b#1#issuecomment-3 commented": `2022-12-24 {    false true} "" "" ""`,
	} {
		card := build(site, "", st.Cards(directive)).Cards[0]
		e := card.Event
		got := fmt.Sprintf("%s %v %q %q %q", card.When.At.Format(time.DateOnly), e.Actor, e.Title, e.From, e.To)
		st.Equal(t, directive, got, want)
	}
}
