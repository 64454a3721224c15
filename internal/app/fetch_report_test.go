package app

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/testkit/fakehub"
)

func TestWhatStopsEveryThreadIsSaidOnce(t *testing.T) {
	for status, want := range map[int]string{http.StatusTooManyRequests: "rate limit", http.StatusUnauthorized: "rejected the token"} {
		d := kettleDesk(t)
		d.refuse("/", status)
		report, problems := d.try()
		if len(problems) != 1 || !problems.Failed() {
			t.Errorf("%d gave %v", status, problems)
		}
		mustSay(t, fmt.Sprint(problems), kettlePage+":13:", want)
		mustSay(t, report.Text(), "traced for the first time", "Checked 2 sources: 1 changed, 1 failed. Left 1 more thread for the next run.")
	}
}

func TestReportTellsNewsFromWhatWasSoBefore(t *testing.T) {
	d := kettleDesk(t)
	d.fetch()
	say := func(word string) {
		d.changeThread(func(thread *fakehub.Thread) {
			thread.Comments[1].Body, thread.Comments[2].Deleted = "A request is "+word+" to repeat, as a rule.", true
		})
	}
	say("dangerous")
	mustSay(t, d.fetch(), "To look at:", "!As before")
	mustSay(t, d.fetch(), "!To look at", "As before:", ":13: the quoted words were edited", ":17: the quoted comment was deleted")

	say("silly")
	report, _ := d.try()
	news, old, _ := strings.Cut(report.Markdown(), "## As before")
	mustSay(t, news, ":13`", "!:17`")
	mustSay(t, old, ":17`", "!:13`")
}

func TestReportNamesACardWhoseWordingChanged(t *testing.T) {
	d := kettleDesk(t)
	d.write(kettlePage, kettleStory+"\n::: revision retries on=2024-01-15\n:::\n\n::: revision retries on=2024-06-01\n:::\n")
	mustSay(t, d.fetch(), "!To look at")
	repo := fakehub.Parse(t, kettleWorld).Repos[0]
	repo.Commits = append(repo.Commits, fakehub.Commit{Author: "Editor", Date: time.Date(2024, 3, 1, 0, 0, 0, 0, time.UTC), Message: "Merged late",
		Files: map[string]string{"doc.md": "# Retries\n\nA failed request is never retried up to the limit you set.\n"}})
	d.forge.Push(repo)
	_, cards, _ := strings.Cut(d.fetch(), "To look at:")
	mustSay(t, cards, kettlePage+":29: the card now shows another wording", "- usually", "+ never", "!:26:")
	mustSay(t, d.fetch(), "!another wording")

	d.write(kettlePage, strings.Replace(kettleStory, "history retries", "revision retries on=2024-06-01 "+regexp.MustCompile(`commit=\w+`).FindString(cards), 1))
	mustSay(t, regexp.MustCompile(`(?s)<figure class="exhibit revision.*?</figure>`).FindString(d.storyPage()), "usually", "!never")
}

func TestReportNamesACardThatNoLongerBuilds(t *testing.T) {
	d := kettleDesk(t)
	d.write(kettlePage, kettleStory+"\n::: event example/kettle#48 reopened\n:::\n")
	reopen := func(month time.Month) {
		d.changeThread(func(thread *fakehub.Thread) {
			thread.Events = append(thread.Events, archive.Event{Kind: archive.EventReopened, At: time.Date(2024, month, 1, 0, 0, 0, 0, time.UTC)})
		})
	}
	reopen(time.June)
	mustSay(t, d.fetch(), "!To look at")
	reopen(time.July)
	mustSay(t, d.fetch(), "reopened on 2024-07-01", "To look at:\n  "+kettlePage+`:26: the page does not build: example/kettle#48 has 2 "reopened" events;`)
	mustSay(t, d.fetch(), "does not build", "!As before")
}

func TestReportTellsAllThatHappenedToAComment(t *testing.T) {
	type comment = archive.Comment
	const whose = "the comment by a deleted user of 0001-01-01 "
	for want, c := range map[string]struct{ old, now comment }{
		"was edited, in spaces and line breaks only":         {comment{Body: "a b"}, comment{Body: "a\nb\n"}},
		"was edited|was hidden by a moderator":               {comment{Body: "a"}, comment{Body: "b", Hidden: "spam"}},
		"is back|was edited":                                 {comment{Body: "a", Deleted: time.Unix(1, 0)}, comment{Body: "b"}},
		"is no longer hidden":                                {comment{Hidden: "spam"}, comment{}},
		"is a review that was approved and is now dismissed": {comment{Verdict: "approved"}, comment{Verdict: "dismissed"}},
	} {
		var news sourceNews
		news.tellComment(c.old, c.now)
		var told []string
		for _, n := range news.notes {
			told = append(told, strings.TrimPrefix(n.line(strings.Clone), whose))
		}
		if got := strings.Join(told, "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestReportPutsNoWordsInAnyonesMouth(t *testing.T) {
	for want, c := range map[string]archive.Comment{
		"keeper, 0001-01-01": {Author: "keeper", Body: "<!-- unseen -->"},
		"keeper, 0001-01-01, a review (changes requested)": {Author: "keeper", Verdict: "changes_requested"},
		"keeper, 0001-01-01, a review (approved): “Good.”": {Author: "keeper", Verdict: "approved", Body: "*Good.*"},
	} {
		if got := newComment(c, &archive.Thread{}).line(strings.Clone); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
