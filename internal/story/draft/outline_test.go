package draft

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/history/source"
)

const (
	question  = "Why did it boil twice?"
	anAnswer  = "It boils again when the first request gets no answer."
	aRemark   = "Mine does the same."
	botNotice = "This issue has had no activity for a long time."
)

// chapters gives each card after the opening as "role:login".
func chapters(s *Story) string {
	var all []string
	for _, c := range s.Chapters[1:] {
		for _, card := range c.Cards {
			all = append(all, fmt.Sprintf("%s:%s", card.role, card.login))
		}
	}
	return strings.Join(all, " ")
}

func TestOutline(t *testing.T) {
	const closed, reopened, merged = archive.EventClosed, archive.EventReopened, archive.EventMerged
	for name, c := range map[string]struct {
		thread *thread
		want   string
	}{
		"a short reply is no answer": {
			opened(question).say(1, "ann", "Thanks!").say(2, "bob", anAnswer).say(3, "cy", "+1"),
			"remark:bob",
		},
		"the asker does not answer themselves": {
			opened(question).say(1, "asker", anAnswer).say(2, "keeper", anAnswer),
			"last:keeper",
		},
		"whoever closed the thread is a maintainer": {
			opened(question).say(1, "ann", anAnswer).event(5, "ann", closed),
			"remark:ann closed:ann",
		},
		"a merge and its closing are one ending": {
			opened(question).event(1, "keeper", merged).event(1, "keeper", closed),
			"merged:keeper",
		},
		"bots and hidden, deleted or erased comments are left out": {
			opened(question).say(1, "stale[bot]", botNotice).
				say(2, "ann", anAnswer).last(func(c *archive.Comment) { c.Hidden = "spam" }).
				say(3, "bob", anAnswer).last(func(c *archive.Comment) { c.Deleted = day(9) }).
				say(4, "cy", anAnswer).last(func(c *archive.Comment) { c.Erased = true }),
			"",
		},
		"89 days are no silence": {
			opened(question).say(1, "ann", aRemark).say(90, "bob", aRemark),
			"last:bob",
		},
		"90 days are a silence": {
			opened(question).say(1, "ann", aRemark).say(91, "bob", aRemark),
			"remark:ann after-silence:bob",
		},
		"neither a bot nor a new title breaks a silence": {
			opened(question).say(60, "stale[bot]", botNotice).event(61, "keeper", archive.EventRenamed).say(120, "bob", aRemark),
			"after-silence:bob",
		},
		"time spent closed is no silence": {
			opened(question).event(1, "keeper", closed).event(300, "keeper", reopened).say(302, "bob", aRemark),
			"closed:keeper reopened:keeper",
		},
		"the comment that closes a silent thread belongs to the closing": {
			opened(question).say(1, "ann", aRemark).say(200, "keeper", aRemark).event(200, "keeper", closed),
			"remark:ann closed:keeper closed:keeper",
		},
		"only the three longest silences are told": {
			opened(question).say(200, "ann", aRemark).say(300, "bob", aRemark).say(301, "cy", aRemark).say(600, "dee", aRemark).say(800, "eve", aRemark),
			"after-silence:ann remark:cy after-silence:dee after-silence:eve",
		},
	} {
		if got := chapters(c.thread.outline()); got != c.want {
			t.Errorf("%s:\n got %q\nwant %q", name, got, c.want)
		}
	}
}

func TestACrowdGivesOnlyItsLongestAnswers(t *testing.T) {
	crowd := opened(question)
	for i := range 20 {
		crowd.say(1+i, fmt.Sprint("p", i), anAnswer+strings.Repeat(" It really does so.", i))
	}
	const want = "remark:p0 remark:p13 remark:p14 remark:p15 remark:p16 remark:p17 remark:p18 last:p19"
	if got := chapters(crowd.outline()); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPullRequestThatOnlyQuotesTheParagraphIsNoProposalForIt(t *testing.T) {
	other := opened(question).say(1, "ann", anAnswer).say(2, "bob", anAnswer).event(3, "keeper", archive.EventClosed)
	other.Pull = &archive.Pull{Files: 1}
	s := FromParagraph("docs/retries.md", 3)
	s.AddParagraph(source.Home{Repo: "example/kettle", Path: "docs/retries.md"},
		[]archive.Revision{{Commit: "1a2b3c4d5e6f7a8b", Change: archive.Born, Date: day(-9), Text: "It retries."}}, "example/kettle")
	ref, _ := source.ParseThread(other.Name)
	s.AddThread(ref.Thread, &other.Thread).Note([]discussion.Mention{
		{Kind: discussion.Quote, Comment: other.Comments[1].ID, Thread: &discussion.Thread{Name: other.Name}},
	})
	s.Outline("")
	if len(s.Chapters) != 2 || len(s.Chapters[1].Cards) != 1 || s.Chapters[1].Cards[0].login != "ann" {
		t.Errorf("got %q, want the birth and ann's remark", chapters(s))
	}
}

func TestLeadsAreListedOnceAndInOrder(t *testing.T) {
	linking := opened("See #7, which is this one, and #100.")
	for i := range maxLeads + 1 {
		linking.say(1+i, "ann", fmt.Sprintf("Like #100 and #%d.", 101+i))
	}
	s := linking.outline()
	var got, want []int
	for i, lead := range slices.Concat(s.Leads, s.MoreLeads) {
		got, want = append(got, lead.Ref.Number), append(want, 100+i)
	}
	if !slices.Equal(got, want) || len(s.Leads) != maxLeads || len(s.MoreLeads) != 2 {
		t.Errorf("the leads are %v, of which %d are listed", got, len(s.Leads))
	}
}
