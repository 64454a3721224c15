package refresh_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/testkit"
	"letopis/internal/testkit/fakehub"
)

func TestWhatStopsEveryThreadIsSaidOnce(t *testing.T) {
	for status, want := range map[int]string{http.StatusTooManyRequests: "rate limit", http.StatusUnauthorized: "rejected the token"} {
		d := kettleDesk(t)
		refuse(d, "/", status)
		report, problems := d.Try()
		if len(problems) != 1 || !problems.Failed() {
			t.Errorf("%d gave %v", status, problems)
		}
		testkit.MustSay(t, fmt.Sprint(problems), kettlePage+":13:", want)
		testkit.MustSay(t, report.Text(), "traced for the first time", "Checked 2 sources: 1 changed, 1 failed. Left 1 more thread for the next run.")
	}
}

func TestReportTellsNewsFromWhatWasSoBefore(t *testing.T) {
	d := kettleDesk(t)
	d.Fetch()
	say := func(word string) {
		changeThread(d, func(thread *fakehub.Thread) {
			thread.Comments[1].Body, thread.Comments[2].Deleted = "A request is "+word+" to repeat, as a rule.", true
		})
	}
	say("dangerous")
	testkit.MustSay(t, d.Fetch(), "To look at:", "!As before")
	testkit.MustSay(t, d.Fetch(), "!To look at", "As before:", ":13: the quoted words were edited", ":17: the quoted comment was deleted")

	say("silly")
	report, _ := d.Try()
	news, old, _ := strings.Cut(report.Markdown(), "## As before")
	testkit.MustSay(t, news, ":13`", "!:17`")
	testkit.MustSay(t, old, ":17`", "!:13`")
}

func TestReportNamesACardWhoseWordingChanged(t *testing.T) {
	d := kettleDesk(t)
	d.Write(kettlePage, kettleStory+"\n::: revision retries on=2024-01-15\n:::\n\n::: revision retries on=2024-06-01\n:::\n")
	testkit.MustSay(t, d.Fetch(), "!To look at")
	repo := fakehub.Parse(t, kettleWorld).Repos[0]
	repo.Commits = append(repo.Commits, fakehub.Commit{Author: "Editor", Date: time.Date(2024, 3, 1, 0, 0, 0, 0, time.UTC), Message: "Merged late",
		Files: map[string]string{"doc.md": "# Retries\n\nA failed request is never retried up to the limit you set.\n"}})
	d.Forge.Push(repo)
	_, cards, _ := strings.Cut(d.Fetch(), "To look at:")
	testkit.MustSay(t, cards, kettlePage+":29: the history now gives this card other words", "- usually", "+ never", "!:26:")
	testkit.MustSay(t, d.Fetch(), "!To look at", "As before:", "other words")
	card := regexp.MustCompile(`(?s)id="retries-2024-06-01".*?</figure>`)
	testkit.MustSay(t, card.FindString(storyPage(d)), "usually", "!never", "эта редакция не действовала")

	d.Options.Repin = true
	testkit.MustSay(t, d.Fetch(), kettlePage+":29: the card now shows another wording", "+ never", "Pinned 1 revision.")
	testkit.MustSay(t, card.FindString(storyPage(d)), "never", "!caveat")
}

func TestReportNamesACardThatNoLongerBuilds(t *testing.T) {
	d := kettleDesk(t)
	d.Write(kettlePage, kettleStory+"\n::: event example/kettle#48 reopened\n:::\n")
	reopen := func(month time.Month) {
		changeThread(d, func(thread *fakehub.Thread) {
			thread.Events = append(thread.Events, archive.Event{Kind: archive.EventReopened, At: time.Date(2024, month, 1, 0, 0, 0, 0, time.UTC)})
		})
	}
	reopen(time.June)
	testkit.MustSay(t, d.Fetch(), "!To look at")
	reopen(time.July)
	testkit.MustSay(t, d.Fetch(), "reopened on 2024-07-01", "To look at:\n  "+kettlePage+`:26: the page does not build: example/kettle#48 has 2 "reopened" events;`)
	testkit.MustSay(t, d.Fetch(), "does not build", "!As before")
}
