package cite

import (
	"testing"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	st "letopis/internal/testkit/storytest"
)

func TestEvents(t *testing.T) {
	thread := st.KettleTalk()
	thread.Title, thread.State, thread.Pull = "New", archive.StateMerged, &archive.Pull{Files: 3}
	thread.Events = []archive.Event{
		{Kind: archive.EventClosed, At: st.When("2023-01-01"), Actor: "bob"},
		{Kind: archive.EventReopened, At: st.When("2023-02-01"), Actor: "ann"},
		{Kind: archive.EventRenamed, At: st.When("2023-03-01"), Actor: "ann", From: "Old", To: "New"},
		{Kind: archive.EventMerged, At: st.When("2023-04-01"), Actor: "eve"},
		{Kind: archive.EventClosed, At: st.When("2023-04-01"), Actor: "eve"},
	}
	site := st.New(t).Thread(st.Issue, thread).Thread(st.Other, st.KettleTalk())
	for directive, want := range map[string]string{
		"event a/b#1 opened":                   "2022-11-28 ann",
		"event a/b#1 commented @bob":           "2022-11-28 Bob",
		"event a/b#1#issuecomment-2 commented": "2022-11-29 ann",
		"event a/b#1 closed nth=2":             "2023-04-01 eve",
		"event a/b#1 closed on=2023-01-02":     "2023-01-01 bob",
		"event a/b#1 reopened":                 "2023-02-01 ann",
		"event a/b#1 renamed":                  "2023-03-01 ann",
		"event a/b#1 merged":                   "2023-04-01 eve",
	} {
		found := check(site, "", st.Cards(directive)).Citations[0].Event.Happening
		st.Equal(t, directive, diag.Day(found.At)+" "+found.Actor, want)
	}
	for directive, words := range map[string][]string{
		"event a/b#1 closed":      {`2 "closed" events`, "1. @bob on=2023-01-01", "nth="},
		"event a/b#1 merged @ann": {"by @ann", "@eve on=2023-04-01"},
		"event a/b#1 mergd":       {`did you mean "merged"`},
		"event a/b#2 merged":      {"which is open", "letopis fetch"},
	} {
		_, problems := try(site, "", st.Cards(directive))
		st.Says(t, problems, words...)
	}

	check(site, "expect: {a/b#1: closed, a/b#2: open, a/b#3: open}", "")
	_, problems := try(site, "expect: {a/b#1: open}", "")
	st.Says(t, problems, ":4:", "warning", "to be open, but it is merged")
}

func TestMoveHasTwoDays(t *testing.T) {
	site := st.New(t).Home(st.OldHome, "2020-01-01 born A", "2022-08-11 removed A").Home(st.NewHome, "2022-03-01 born A")
	for directive, want := range map[string]string{
		"event p moved": "2022-03-01", "event p moved on=2022-03-02": "2022-03-01", "event p moved on=2022-08-11": "2022-08-11",
	} {
		cited := check(site, st.TwoHomes, st.Cards(directive)).Citations[0]
		st.Equal(t, directive, diag.Day(cited.Event.Commit.Day), want)
		st.Equal(t, "from", cited.Event.Step.From, Place{"a/b", "old.md"})
		st.Equal(t, "to", cited.Event.Step.Place, Place{"a/c", "new.md"})
	}
	_, problems := try(site, st.TwoHomes, st.Cards("event p removed"))
	st.Says(t, problems, "went to its next home", "write moved")
}
