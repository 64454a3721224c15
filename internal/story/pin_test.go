package story

import (
	"fmt"
	"strings"
	"testing"

	"letopis/internal/cite"
	"letopis/internal/history/archive"
)

func TestPinnedQuoteNeverChanges(t *testing.T) {
	const before = "Hello. We will fix it this week. Bye."
	body := cards(`quote a/b#1 from="We will" to="week"` + "\nПересказ")
	edit := func(text string) func(*archive.Thread) {
		return func(t *archive.Thread) {
			t.Comments[1].Body, t.Comments[1].Earlier = text, []archive.EarlierText{{Body: before, Replaced: lastCheck}}
		}
	}
	for name, c := range map[string]struct {
		change   func(*archive.Thread)
		standing cite.Standing
		repins   bool
	}{
		"untouched":             {func(*archive.Thread) {}, cite.Intact, true},
		"edited elsewhere":      {edit("Hi. We will fix it this week."), cite.Amended, true},
		"from and to still fit": {edit("We will not fix it this week."), cite.Edited, true},
		"rewritten":             {edit("No."), cite.Edited, false},
		"deleted":               {func(t *archive.Thread) { t.Comments[1].Deleted = lastCheck }, cite.Deleted, false},
		"thread deleted":        {func(t *archive.Thread) { t.Gone = lastCheck }, cite.Deleted, true},
		"repeated by another":   {func(t *archive.Thread) { t.Comments[2].Body = before }, cite.Intact, true},
		"fetched after an edit": {func(t *archive.Thread) { t.Comments[1].Body = "We will not fix it this week." }, cite.Lost, true},
		"erased":                {func(t *archive.Thread) { t.Comments[1].Body, t.Comments[1].Erased = "", true }, cite.Lost, false},
	} {
		t.Run(name, func(t *testing.T) {
			thread := talk(said("ann", "2022-01-01", "Broken."), said("bob", "2022-01-02", before), said("eve", "2022-01-03", "Good."))
			f := newFixture(t).thread(issue, thread)
			f.pin(body)
			c.change(&thread)
			timeline, problems := f.thread(issue, thread).try("", body)
			q := timeline.Cards[0].Quote
			equal(t, "standing", q.Standing, c.standing)
			if c.standing == cite.Lost {
				says(t, problems, "warning", "retelling")
				equal(t, "offers --repin", strings.Contains(problems[0].Hint, "--repin"), c.repins)
				equal(t, "words", q.Text, "")
			} else {
				equal(t, "problems", len(problems), 0)
				equal(t, "words", q.Text, "We will fix it this week.")
			}
			state := cite.Quotes(f.archive(), f.page("ru", "", body))[0]
			equal(t, "state", state.Standing, c.standing)
			equal(t, "can be pinned anew", state.Pin != archive.Pin{}, c.repins)
		})
	}
}

// edited pins a quote of one text, and builds it after an edit to another.
// Without kept, the archive was first fetched after the edit.
func edited(t *testing.T, directive, before, after string, kept bool) *Quote {
	thread := talk(said("ann", "2022-01-01", "PR"), said("bob", "2022-01-02", before))
	c := &thread.Comments[1]
	c.Diff = &archive.Diff{Path: "a.md", Hunk: "+old", Lines: 1}
	f := newFixture(t).thread(issue, thread)
	f.pin(cards(directive))
	if c.Body = after; kept {
		c.Earlier = []archive.EarlierText{{Body: before, Replaced: lastCheck}}
	}
	timeline, _ := f.thread(issue, thread).try("", cards(directive))
	return timeline.Cards[0].Quote
}

func TestEditAroundTheQuotedWords(t *testing.T) {
	const (
		directive = "quote a/b#1\n> Read […] this"
		before    = "Read all of [this](https://one.example/)."
		after     = "Read none of [this](https://two.example/). EDIT: I was wrong."
	)
	q := edited(t, directive, before, after, true)
	equal(t, "standing", q.Standing, cite.Amended)
	shown := fmt.Sprint(q.Blocks)
	equal(t, "cut and link as pinned", strings.Contains(shown, "all of") && strings.Contains(shown, "one.example"), true)
	equal(t, "whole comment as it is now", strings.Contains(string(q.Whole), "I was wrong"), true)
	equal(t, "without the earlier text", edited(t, directive, before, after, false).Standing, cite.Amended)
	equal(t, "edited back", edited(t, directive, before, before, true).Standing, cite.Intact)
}

func TestSuggestionIsPinned(t *testing.T) {
	const directive, before, after = "quote a/b#1\n> Shorter", "Shorter:\n```suggestion\nsafe\n```", "Shorter:\n```suggestion\nunsafe\n```"
	q := edited(t, directive, before, after, true)
	equal(t, "kept", fmt.Sprint(q.Standing, q.Review.Suggestions), "edited[[{delete old} {insert safe}]]")
	equal(t, "not kept", edited(t, directive, before, after, false).Standing, cite.Lost)
}

func TestRepinStaysWithItsAuthor(t *testing.T) {
	const words, changed = "We will fix it this week.", "We will not fix it this week."
	for name, c := range map[string]struct{ now, replier, reply, want string }{
		"deleted, and quoted in a reply":   {"", "eve", "> " + words + "\n\nGood.", ""},
		"deleted, and said by another":     {"", "eve", words, ""},
		"deleted, and posted again":        {"", "bob", words, "issuecomment-2"},
		"deleted, and something like it":   {"", "bob", changed, ""},
		"edited away, and quoted":          {"No.", "eve", "> " + words, ""},
		"edited, and since said by others": {changed, "eve", words, "issuecomment-1"},
	} {
		body := cards(`quote a/b#1 from="We will" to="week"`)
		thread := talk(said("ann", "2022-01-01", "Broken."), said("bob", "2022-01-02", words), said(c.replier, "2022-01-03", "Soon."))
		f := newFixture(t).thread(issue, thread)
		f.pin(body)
		thread.Comments[2].Body = c.reply
		if first := &thread.Comments[1]; c.now == "" {
			first.Deleted = lastCheck
		} else {
			first.Body, first.Earlier = c.now, []archive.EarlierText{{Body: words, Replaced: lastCheck}}
		}
		equal(t, name, cite.Quotes(f.thread(issue, thread).archive(), f.page("ru", "", body))[0].Pin.Place, c.want)
	}
}

func TestErasedWordsAreNotShownFromThePage(t *testing.T) {
	body := cards("quote a/b#1\n> Hello there", "event a/b#1#issuecomment-1 commented")
	thread := kettleTalk()
	f := newFixture(t).thread(issue, thread)
	f.pin(body)
	timeline, problems := f.thread(issue, *thread.Erase("issuecomment-1")).try("", body)
	says(t, problems, "erased: remove the quote")
	equal(t, "words", timeline.Cards[0].Quote.Text, "")
	equal(t, "person", timeline.Cards[1].Event.Actor, Person{})
}

// Sites have committed such hashes: other ones would unpin or lose their quotes.
func TestPinsOfFormat1(t *testing.T) {
	thread := talk(said("ann", "2022-01-01", "PR"), said("bob", "2022-01-02", "Hello. We *will* fix `it` — this week. Bye."),
		said("eve", "2022-01-03", "Shorter:\n```suggestion\nsafe\n```"))
	thread.Comments[2].Diff = &archive.Diff{Path: "a.md", Hunk: "+old", Lines: 1}
	f := newFixture(t).thread(issue, thread)
	for directive, want := range map[string]string{
		`quote a/b#1 @bob from="We will" to="week"`: "b816f8fef2eacbd2 issuecomment-1 2bc935d4ef6cf389 359a9111f1edafdc",
		"quote a/b#1\n> We will […] this week":      "22eda25a21e38dcc issuecomment-1 1c44fe1bec50fa6b 359a9111f1edafdc",
		"quote a/b#1#issuecomment-2":                "a61608116b02e971 issuecomment-2 b3055af018a09c48 aefa94ed2f55e858",
	} {
		q := cite.Quotes(f.archive(), f.page("ru", "", cards(directive)))[0]
		equal(t, directive, strings.Join([]string{q.Key.Selector, q.Pin.Place, q.Pin.Digest, q.Pin.Context}, " "), want)
	}
}

func TestTransferredCommentAnswersToBothIDs(t *testing.T) {
	thread := talk(said("ann", "2022-01-01", "Broken."), said("bob", "2022-01-02", "Mended."))
	thread.Comments[1].URL = "https://forge.example/9#issuecomment-77"
	f := newFixture(t).thread(issue, thread)
	for _, ref := range []string{"a/b#1#issuecomment-1", "a/b#1#issuecomment-77"} {
		body := cards("quote "+ref, "event "+ref+" commented")
		f.pin(body)
		built := f.build("", body).Cards
		equal(t, ref, fmt.Sprintf("%s %s %t", built[0].Quote.Text, built[0].Quote.Standing, built[1].Event.Checked), "Mended. intact true")
	}
}
