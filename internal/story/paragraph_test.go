package story

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"letopis/internal/cite"
)

func steps(p *cite.Paragraph) string {
	var all []string
	for _, s := range p.Steps {
		all = append(all, fmt.Sprintf("%s %d:%s", s.Change, s.Wording.Number, s.Wording.Text))
	}
	return strings.Join(all, ", ")
}

func TestJoiningHomes(t *testing.T) {
	for name, c := range map[string]struct {
		old, next []string
		steps     string
		on, words string
	}{
		"removed, then copied": {
			[]string{"2020-01-01 born A", "2022-01-01 removed A"}, []string{"2022-03-01 born A", "2023-01-01 reworded B"},
			"born 1:A, moved 1:A, reworded 2:B", "2022-02-01", "A"},
		"copied, reworded, and only then removed": {
			[]string{"2020-01-01 born A", "2024-01-01 removed A"}, []string{"2022-01-01 born A", "2023-01-01 reworded B"},
			"born 1:A, moved 1:A, reworded 2:B", "2024-06-01", "B"},
		"both homes take an edit": {
			[]string{"2020-01-01 born A", "2022-06-01 reworded B", "2023-01-01 removed B"}, []string{"2022-01-01 born A", "2022-06-02 reworded B", "2024-01-01 reworded C"},
			"born 1:A, reworded 2:B, moved 2:B, reworded 3:C", "2022-03-01", "A"},
		"the next home moves its file, then takes the edits": {
			[]string{"2020-01-01 born A", "2022-06-01 reworded B", "2022-07-01 reworded C"},
			[]string{"2022-01-01 born A", "2022-02-01 moved A", "2022-06-02 reworded B", "2022-07-02 reworded C"},
			"born 1:A, reworded 2:B, reworded 3:C, moved 3:C", "2022-06-15", "B"},
		"the next home never takes the last edit": {
			[]string{"2020-01-01 born A", "2022-06-01 reworded B", "2023-01-01 removed B"}, []string{"2022-01-01 born A"},
			"born 1:A, reworded 2:B, moved 2:B, reworded 3:A", "2024-01-01", "A"},
		"that edit holds while its home does": {
			[]string{"2020-01-01 born A", "2022-06-01 reworded B", "2023-01-01 removed B"}, []string{"2022-01-01 born A", "2024-01-01 reworded C"},
			"born 1:A, reworded 2:B, moved 2:B, reworded 3:A, reworded 4:C", "2022-12-31", "B"},
		"the next home starts afresh": {
			[]string{"2020-01-01 born A", "2022-01-01 removed A"}, []string{"2022-03-01 born B"},
			"born 1:A, removed 1:A, born 2:B", "2022-03-01", "B"},
		"a wording comes back": {
			[]string{"2020-01-01 born A", "2021-01-01 reworded B", "2021-06-01 reworded A"}, []string{"2022-01-01 born A"},
			"born 1:A, reworded 2:B, reworded 3:A, moved 3:A", "2021-03-01", "B"},
	} {
		f := newFixture(t).home(oldHome, c.old...).home(newHome, c.next...)
		revision := f.build(twoHomes, cards("revision p on="+c.on)).Cards[0].Revision
		equal(t, name, steps(revision.Paragraph), c.steps)
		equal(t, name+": in force", revision.Wording.Text, c.words)
	}
}

func TestCommitShowsWhatItLeft(t *testing.T) {
	f := newFixture(t).home(oldHome, "2020-01-01 born A", "2022-06-01 reworded B").home(newHome, "2022-01-01 born A")
	equal(t, "the copy", f.build(twoHomes, cards("revision p commit=c0")).Cards[0].Revision.Wording.Text, "A")
}

func TestWordingPastTheLastCheck(t *testing.T) {
	f := newFixture(t).home(oldHome, "2020-01-01 born A")
	f.build(oneHome, cards("revision p on=2026-06-02"))
	_, problems := f.try(oneHome, cards("revision p on=2026-06-03"))
	says(t, problems, "warning", "last checked on 2026-06-01")
}

func TestRevisionDays(t *testing.T) {
	// The second commit is 31 July in UTC. The fourth was authored before its parent.
	f := newFixture(t).home(oldHome, "2018-05-05 born A", "2020-07-30T21:07:00-07:00 reworded B", "2022-05-01 reworded C", "2022-04-01 reworded D")
	for directive, want := range map[string]string{
		"revision p on=2020-07-29":            "A 2020-07-29",
		"revision p on=2020-07-30":            "B 2020-07-30",
		"revision p on=2022-06-01":            "D 2022-06-01",
		"revision p commit=B1000":             "B 2020-07-30",
		"revision p commit=b20 on=2023-01-01": "C 2023-01-01",
	} {
		card := f.build(oneHome, cards(directive)).Cards[0]
		equal(t, directive, card.Revision.Wording.Text+" "+card.When.At.Format(time.DateOnly), want)
	}
}

func TestParagraphErrors(t *testing.T) {
	f := newFixture(t).home(oldHome, "2020-01-01 born A", "2021-01-01 reworded B", "2022-01-01 removed B")
	for directive, words := range map[string][]string{
		"revision on=2020-01-01":             {"needs the name", "use one of: p"},
		"revision q on=2020-01-01":           {`no paragraph "q"`},
		"revision p":                         {"which wording"},
		"revision p on=2020-01-01 view=txt":  {`did you mean "text"`},
		"revision p on=2019-12-31":           {"not written yet", "on=2020-01-01 commit=b000000"},
		"revision p on=2022-01-01":           {"removed on 2022-01-01", "add that home"},
		"revision p commit=fff":              {"did not change"},
		"revision p commit=b":                {"more than one"},
		"revision p commit=b1 on=2020-06-01": {"made on 2021-01-01"},
		"history p view=text":                {`no argument "view"`},
		"history p p":                        {"does not understand"},
		"event p":                            {"what happened"},
		"event p merged":                     {"a paragraph has no event", "moved, removed"},
		"event p moved":                      {"never moved"},
		"event p removed on=2023-01-01":      {"not removed within a day", "on=2022-01-01"},
	} {
		t.Run(directive, func(t *testing.T) {
			_, problems := f.try(oneHome, cards(directive))
			says(t, problems, words...)
		})
	}
}

func TestMoveHasTwoDays(t *testing.T) {
	f := newFixture(t).home(oldHome, "2020-01-01 born A", "2022-08-11 removed A").home(newHome, "2022-03-01 born A")
	for directive, want := range map[string]string{
		"event p moved": "2022-03-01", "event p moved on=2022-03-02": "2022-03-01", "event p moved on=2022-08-11": "2022-08-11",
	} {
		card := f.build(twoHomes, cards(directive)).Cards[0]
		equal(t, directive, card.When.At.Format(time.DateOnly), want)
		equal(t, "places", [2]cite.Place{card.Event.Step.From, card.Event.Step.Place}, [2]cite.Place{{Repo: "a/b", Path: "old.md"}, {Repo: "a/c", Path: "new.md"}})
	}
	_, problems := f.try(twoHomes, cards("event p removed"))
	says(t, problems, "went to its next home", "write moved")
}

func TestRouteDropsSharedFolders(t *testing.T) {
	step := cite.Step{From: cite.Place{Repo: "a/b", Path: "site/docs/old/x.md"}, Place: cite.Place{Repo: "a/b", Path: "site/docs/x.md"}}
	equal(t, "route", step.Route(), "old/x.md → x.md")
}

func TestForkSharesLabels(t *testing.T) {
	f := newFixture(t).home(oldHome, "2020-01-01 born A").home(newHome, "2020-01-01 born A", "2021-01-01 reworded B")
	m := f.build("paragraphs: {p: [{repo: a/b, path: old.md, find: x}], fork: [{repo: a/c, path: new.md, find: x}]}",
		cards("revision p on=2020-01-01 label=first")).Map
	equal(t, "labels", [2]string{m.Paragraphs[1].Bands[0].Label, m.Paragraphs[1].Bands[1].Label}, [2]string{"first", ""})
}

func TestMarkInAWording(t *testing.T) {
	f := newFixture(t).home(oldHome, "2020-01-01 born A", "2021-01-01 reworded Not unsafe (or safest): safe. Да")
	revision := f.build(oneHome, cards("revision p on=2021-01-01 mark=safe mark=not")).Cards[0].Revision
	equal(t, "phrases", fmt.Sprint(revision.Clean, revision.Phrases), "true [{Not true} { unsafe (or safest):  false} {safe true} {. Да false}]")
	_, problems := f.try(oneHome, cards("revision p on=2021-01-01 mark=Д"))
	says(t, problems, "not in this wording")
}

func TestComparisons(t *testing.T) {
	f := newFixture(t).home(oldHome, "2020-01-01 born чай 🫖 is always hot", "2021-01-01 reworded чай 🫖 is never hot")
	got, err := f.build(oneHome, cards("history p")).Cards[0].History.Comparisons()
	f.must(err)
	equal(t, "lengths in characters", got, `{"1-2":[9,6,5,4]}`)
}
