package draft

import (
	"strings"
	"testing"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/testkit"
)

// issueDraft has a chapter of every role that an issue can give.
func issueDraft() *Story {
	issue := opened("Hello!\n\n> A failed request is usually retried.\n\n"+
		"My kettle boiled twice this morning. I had not asked it to, and the manual does not say why.").
		say(1, "neighbour", "I think that this depends on the method of the request.").
		say(1, "triage[bot]", "This issue is in the queue, and someone will look at it.").
		event(2, "asker", archive.EventClosed).
		event(3, "asker", archive.EventReopened).
		say(4, "keeper", "Only *idempotent* requests are sent again, as we decided in #5.").
		say(5, "visitor", "+1").
		say(6, "", "Mine does the same whenever the network drops for a second or two.").
		say(7, "keeper", "I will write this down when I next have a free evening.").
		say(8, "asker", "Thank you.").
		say(430, "asker", "Есть новости?").
		say(450, "keeper", "The manual says so at last.").
		event(450, "keeper", archive.EventClosed).
		say(500, "asker", "For anyone who finds this later: the page has moved to the wiki.")
	issue.Title, issue.Names = `Retries: "usually" #when`, map[string]string{"keeper": "Kettle *Keeper*"}
	issue.Events = append(issue.Events, archive.Event{Kind: archive.EventReferenced, At: day(460), Source: "example/manual#2"})

	revision := func(on int, commit string, change archive.Change, text string) archive.Revision {
		return archive.Revision{Date: day(on), Commit: strings.Repeat(commit, 10), Change: change, Author: "A. Writer", Text: text}
	}
	s := issue.read()
	s.AddParagraph(source.Home{Repo: "example/kettle", Path: "docs/retries/index.md", Find: "is usually retried"}, []archive.Revision{
		revision(-400, "1a2b", archive.Born, "A failed request is usually retried."),
		revision(-200, "3c4d", archive.Moved, "A failed request is usually retried."),
		revision(449, "5e6f", archive.Reworded, "Only an idempotent request is retried --> once."),
		revision(600, "7a8b", archive.Removed, "Only an idempotent request is retried --> once."),
	})
	s.Outline("issuecomment-4")
	return s
}

// pullDraft is of a merged pull request with no description, on a host of its own.
func pullDraft() *Story {
	pull := opened("").
		say(1, "keeper", "Could this say which methods are safe? See also #5.").
		say(2, "keeper", "Thanks!").
		event(2, "keeper", archive.EventMerged).
		event(2, "keeper", archive.EventClosed)
	pull.Pull, pull.URL = &archive.Pull{}, "https://git.example/example/kettle/pull/7"
	return pull.outline()
}

func markdown(t *testing.T, s *Story, lang string) string {
	t.Helper()
	text, err := s.Markdown(lang, day(1000))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestDraftsMatchTheirGoldenFiles(t *testing.T) {
	for name, s := range map[string]*Story{"issue": issueDraft(), "pull": pullDraft()} {
		for _, lang := range []string{"ru", "en"} {
			testkit.Golden(t, name+"."+lang+".md", markdown(t, s, lang))
		}
	}
}

func TestALanguageWithNoTemplateStartsFromTheEnglish(t *testing.T) {
	testkit.MustSay(t, markdown(t, issueDraft(), "de"), "## How it began", "does not say why.\n\n<!-- Your translation")
}

func TestOtherPeoplesWordsDoNotBecomeMarkup(t *testing.T) {
	for text, want := range map[string]string{
		"*a* `b` [c] <d>":              "\\*a\\* \\`b\\` \\[c\\] \\<d>",
		"_a_ snake_case":               `\_a\_ snake_case`,
		"::: quote":                    `\::: quote`,
		"1. One":                       `1\. One`,
		"two\nlines ==a==":             `two lines \=\=a\=\=`,
		"see https://example.org/_a_b": "see https://example.org/_a_b",
	} {
		if got := markdownText(text); got != want {
			t.Errorf("%q is written as %q, want %q", text, got, want)
		}
	}
}
