package scout

import (
	"fmt"
	"slices"
	"testing"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
)

func ranked(manual ...*Paragraph) []string {
	var ids []string
	for _, l := range Rank(manual, day(1000)) {
		ids = append(ids, l.ID)
	}
	return ids
}

func TestRankCounts(t *testing.T) {
	asked := issue(1, archive.StateOpen)
	const always, twice = "A failed request is always retried.", "A failed request is never retried twice."
	p := born("a", usually).quoted(5, pull(9, archive.StateMerged, 1), "zed", "").
		quoted(20, asked, "ann", "").quoted(21, asked, "bob", "").quoted(22, asked, "ann", "").
		tried(pull(2, archive.StateClosed, 23), always).
		tried(pull(3, archive.StateClosed, 24), never). // another pull request brought these words
		tried(pull(4, archive.StateOpen, 25), twice).
		tried(pull(5, archive.StateClosed, 26), "A failed request is usually retried up to a limit you set").
		reworded(40, never).reworded(50, usually).reworded(60, usually+" The pause doubles each time round.")
	l := Rank([]*Paragraph{p}, day(1000))[0]
	got := fmt.Sprintf("%d wordings, %d rewrites, %d turns, %d reverts, %d failed, %d threads, %d comments by %d, %d early, %d years",
		l.Wordings, len(l.Rewrites), l.Turns, l.Reverts, l.Failed, len(l.Threads), l.Comments, l.People, l.FirstReview, l.Years)
	if want := "4 wordings, 3 rewrites, 2 turns, 1 reverts, 1 failed, 4 threads, 3 comments by 2, 1 early, 2 years"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestWhatIsNoStory(t *testing.T) {
	firstReview := born("a", usually)
	for i := range 30 {
		firstReview.quoted(5, pull(1, archive.StateMerged, 1), fmt.Sprint("reviewer", i), "")
	}
	proofreading := pull(2, archive.StateMerged, 15)
	corrected := born("a", "You receeve it.").quoted(16, proofreading, "ann", "").reworded(20, "You receive it.")
	corrected.Revisions[1].Pull, corrected.Pulls = 2, map[int]*discussion.Thread{2: proofreading}
	joined := born("a", usually).reworded(20, never).removed(30)
	joined.Into = "b"
	var replaced, restyled []*Paragraph
	for i := range massParagraphs {
		replaced = append(replaced,
			born("a", fmt.Sprint("Step ", i, " should wait.")).reworded(20, fmt.Sprint("Step ", i, " must wait.")))
	}
	for i := range massPages {
		restyled = append(restyled, born(fmt.Sprint(i), "It waits.").reworded(20, fmt.Sprint("It never waits for ", i)))
	}
	for name, manual := range map[string][]*Paragraph{
		"typos":              {born("a", "You receeve it.").reworded(20, "You receive it.").reworded(30, "You receeve it.")},
		"drafts":             {born("a", usually).reworded(10, never).reworded(10, usually+" Or not.")},
		"pushed by mistake":  {born("a", usually).reworded(20, never).reworded(20, usually)},
		"a typo discussed":   {corrected},
		"a first review":     {firstReview},
		"a quiet removal":    {born("a", usually).removed(30)},
		"a removed draft":    {born("a", usually).quoted(20, issue(1, archive.StateOpen), "ann", "").removed(10)},
		"a joined one":       {joined},
		"search and replace": replaced,
		"a new style":        restyled,
	} {
		if got := ranked(manual...); len(got) > 0 {
			t.Errorf("%s: ranked %q", name, got)
		}
	}
	if got := ranked(replaced[1:]...); len(got) != massParagraphs-1 {
		t.Errorf("an edit of a few paragraphs: ranked %q", got)
	}
	if got := ranked(restyled[1:]...); len(got) != massPages-1 {
		t.Errorf("an edit of a few pages: ranked %q", got)
	}
}

func TestARemovalCountsAfterAnArgumentUnlessItsPageWent(t *testing.T) {
	argued := born("a", usually).reworded(20, never).quoted(25, issue(1, archive.StateOpen), "ann", "").removed(30)
	manual := []*Paragraph{argued}
	if got := Rank(manual, day(1000)); len(got) != 1 || len(got[0].Rewrites) != 2 {
		t.Errorf("alone: got %+v", got)
	}
	for range massParagraphs {
		manual = append(manual, born("b", usually).removed(30))
	}
	if got := Rank(manual, day(1000)); len(got) != 1 || len(got[0].Rewrites) != 1 {
		t.Errorf("with its page: got %+v", got)
	}
}

func TestOneCommitInSeveralParagraphsIsToldOnce(t *testing.T) {
	first, second := born("first", usually).reworded(20, never), born("second", usually).reworded(20, never)
	second.Revisions[1].Commit = first.Revisions[1].Commit
	got := ranked(first, second, born("other", usually).reworded(30, never))
	if want := []string{"first", "other", "second"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRankOrder(t *testing.T) {
	argued := func(id string, number int) *Paragraph {
		thread := issue(number, archive.StateClosed)
		p := born(id, usually).quoted(15, thread, "ann", "").quoted(16, thread, "bob", "").reworded(20+number, never)
		p.Revisions[1].Pull, p.Pulls = number, map[int]*discussion.Thread{number: thread}
		return p
	}
	code := argued("code", 3)
	code.Kind = archive.KindCode
	got := ranked(
		born("longer", "It waits.").reworded(30, "It waits until some water has boiled."),
		born("turned", usually).reworded(40, never),
		code,
		argued("argued", 1), argued("echo", 1), argued("another", 2),
		born("reverted", usually).reworded(50, never).reworded(60, usually),
	)
	if want := []string{"argued", "another", "reverted", "echo", "code", "turned", "longer"}; !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}
