package refresh

import (
	"strings"
	"testing"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/testkit"
)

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

func TestReportFitsAPullRequestAndPingsNoThread(t *testing.T) {
	var report Report
	for range 2000 {
		report.sources = append(report.sources, sourceNews{heading: note{text: say(ours("a thread")), url: "https://github.com/example/kettle/issues/48"}})
	}
	text := report.Markdown()
	testkit.MustSay(t, text, "https://redirect.github.com/example/kettle/issues/48", "!//github.com", "The rest does not fit")
	if len(text) > 65_536 {
		t.Errorf("the report has %d bytes", len(text))
	}
}
