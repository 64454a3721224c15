package cite

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	st "letopis/internal/testkit/storytest"
	"letopis/internal/text/document"
)

func TestCommitShowsWhatItLeft(t *testing.T) {
	site := st.New(t).Home(st.OldHome, "2020-01-01 born A", "2022-06-01 reworded B").Home(st.NewHome, "2022-01-01 born A")
	st.Equal(t, "the copy", check(site, st.TwoHomes, st.Cards("revision p commit=c0")).Citations[0].Revision.Wording.Text, "A")
}

func TestWordingPastTheLastCheck(t *testing.T) {
	site := st.New(t).Home(st.OldHome, "2020-01-01 born A")
	check(site, st.OneHome, st.Cards("revision p on=2026-06-02"))
	_, problems := try(site, st.OneHome, st.Cards("revision p on=2026-06-03"))
	st.Says(t, problems, "warning", "last checked on 2026-06-01")
}

func TestParagraphErrors(t *testing.T) {
	site := st.New(t).Home(st.OldHome, "2020-01-01 born A", "2021-01-01 reworded B", "2022-01-01 removed B")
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
			_, problems := try(site, st.OneHome, st.Cards(directive))
			st.Says(t, problems, words...)
		})
	}
}

func TestRouteDropsSharedFolders(t *testing.T) {
	step := Step{From: Place{Repo: "a/b", Path: "site/docs/old/x.md"}, Place: Place{Repo: "a/b", Path: "site/docs/x.md"}}
	st.Equal(t, "route", step.Route(), "old/x.md → x.md")
}

func TestRevisionChoosesItsWording(t *testing.T) {
	// The second commit is 31 July in UTC. The fourth was authored before its parent.
	site := st.New(t).Home(st.OldHome,
		"2018-05-05 born A", "2020-07-30T21:07:00-07:00 reworded B", "2022-05-01 reworded C", "2022-04-01 reworded D")
	for args, want := range map[string]string{
		"on=2020-07-29": "A", "on=2020-07-30": "B", "on=2022-06-01": "D", "commit=B1000": "B", "commit=b20 on=2023-01-01": "C",
	} {
		st.Equal(t, args, check(site, st.OneHome, st.Cards("revision p "+args)).Citations[0].Revision.Wording.Text, want)
	}
}

func TestMarkHasOneRuleOnEveryCard(t *testing.T) {
	const text = "Don’t call it unsafe: it is safe, well-known and safe. Ещё раз."
	site := st.New(t).Home(st.OldHome, "2020-01-01 born "+text).Thread(st.Issue, st.Talk(st.Said("ann", "2022-01-01", text)))
	for mark, want := range map[string]string{
		"don't":      "Don’t",
		"safe":       "safe|safe",
		"It  is":     "it is",
		"SAFE":       "",
		"well-known": "well-known",
		"ещё раз":    "Ещё раз",
		"saf":        "",
		"it is not":  "",
	} {
		arg := fmt.Sprintf(" mark=%q", mark)
		result, problems := try(site, st.OneHome, st.Cards("revision p on=2020-01-01"+arg, "quote a/b#1 opening"+arg))
		var inRevision, inQuote []string
		for _, phrase := range result.Citations[0].Revision.Phrases {
			if phrase.Marked {
				inRevision = append(inRevision, phrase.Text)
			}
		}
		for _, m := range markedHTML.FindAllStringSubmatch(string(result.Citations[1].Quote.View.HTML(document.Labels{})), -1) {
			inQuote = append(inQuote, m[1])
		}
		st.Equal(t, mark+" in a revision", strings.Join(inRevision, "|"), want)
		st.Equal(t, mark+" in a quote", strings.Join(inQuote, "|"), want)
		st.Equal(t, mark+" asks for the clean wording", result.Citations[0].Revision.Clean, true)
		if want != "" {
			st.Equal(t, mark+": problems", len(problems), 0)
			continue
		}
		st.Says(t, problems[:1], "not in this wording", text)
		st.Says(t, problems[1:], "not in the quoted words", text)
	}
}

var markedHTML = regexp.MustCompile(`<mark>(.*?)</mark>`)
