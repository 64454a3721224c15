package draft

import (
	"strings"
	"testing"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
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
		say(430, "asker", "Есть ли какие-нибудь новости?").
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
	}, "")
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

// disputeDraft starts from a paragraph. One pull request changes it, a second fails to change
// it back, and a third reverts it and, after an objection, settles on another wording.
func disputeDraft() *Story {
	const usually, never = "A failed request is usually retried.", "A failed request is never retried."
	merge := func(t *thread, on int) *thread {
		t.Pull = &archive.Pull{Files: 2}
		return t.event(on, "keeper", archive.EventMerged).event(on, "keeper", archive.EventClosed)
	}
	ban := merge(opened("Retries have boiled my water twice, so the manual should forbid them.").named(11, "Forbid retries"), 2)
	failed := opened("").named(12, "Tidy the manual").
		review(21, "ann", never, "This is too strong, since a kettle does repeat a request for its status.").
		review(21, "bob", "Plug it in.", "This other line could do with a picture of the plug and the socket.").
		review(22, "keeper", never, "LGTM").
		review(23, "asker", never, "A status request changes nothing, so nobody would call that a retry.").
		review(35, "keeper", never, "I have come round to the view that the old wording was closer to the truth.").
		event(60, "keeper", archive.EventClosed)
	failed.Comments[0].Created = day(20)
	revert := merge(opened("This takes back the ban, as the review of #12 asked.").named(13, "Allow retries again").
		review(41, "ann", usually, "Now it is as vague as ever, so could we at least say how often?"), 45)
	revert.Comments[0].Created = day(40)

	s := FromParagraph("docs/retries.md", 3)
	revision := func(commit string, written, landed, pull int, text string) archive.Revision {
		return archive.Revision{Commit: strings.Repeat(commit, 10), Date: day(written), Landed: day(landed), Pull: pull,
			Change: archive.Reworded, Author: "A. Writer", Text: text}
	}
	revisions := []archive.Revision{
		revision("1a2b", -90, -90, 0, usually), revision("3c4d", 0, 2, 11, never),
		revision("5e6f", 39, 45, 13, usually), revision("7a8b", 42, 45, 13, "A failed request is usually retried twice."),
	}
	revisions[0].Change = archive.Born
	s.AddParagraph(source.Home{Repo: "example/kettle", Path: "docs/retries.md", Find: "A failed request is"}, revisions, "example/kettle")
	for _, t := range []*thread{revert, failed, ban} {
		ref, _ := source.ParseThread(t.Name)
		added := s.AddThread(ref.Thread, &t.Thread)
		for _, c := range t.Comments {
			if c.Diff != nil && strings.Contains(c.Diff.Hunk, "failed request") {
				added.Note([]discussion.Mention{{Kind: discussion.Review, Comment: c.ID, Thread: &discussion.Thread{Name: t.Name}}})
			}
		}
	}
	s.Outline("")
	return s
}

func TestNoTwoChaptersShareATitle(t *testing.T) {
	endless := opened(question)
	for i := range 6 {
		endless.event(1, "keeper", archive.EventClosed).event(1, "keeper", archive.EventReopened).say(10*i+2, "keeper", anAnswer)
	}
	for _, lang := range []string{"ru", "en"} {
		seen := map[string]bool{}
		for line := range strings.Lines(markdown(t, endless.outline(), lang)) {
			if strings.HasPrefix(line, "## ") && seen[line] {
				t.Errorf("%q is there twice", line)
			}
			seen[line] = true
		}
	}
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
	for name, s := range map[string]*Story{"issue": issueDraft(), "pull": pullDraft(), "dispute": disputeDraft()} {
		for _, lang := range []string{"ru", "en"} {
			testkit.Golden(t, name+"."+lang+".md", markdown(t, s, lang))
		}
	}
}

func TestALanguageWithNoTemplateStartsFromTheEnglish(t *testing.T) {
	testkit.MustSay(t, markdown(t, issueDraft(), "de"), "## The question is raised", "does not say why.\n\n<!-- Your translation")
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
