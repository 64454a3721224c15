package cite

import (
	"fmt"
	"strings"
	"testing"

	"letopis/internal/history/archive"
	st "letopis/internal/testkit/storytest"
	"letopis/internal/text/document"
)

func TestPinnedQuoteNeverChanges(t *testing.T) {
	const before = "Hello. We will fix it this week. Bye."
	body := st.Cards(`quote a/b#1 from="We will" to="week"` + "\nПересказ")
	edit := func(text string) func(*archive.Thread) {
		return func(t *archive.Thread) {
			t.Comments[1].Body, t.Comments[1].Earlier = text, []archive.EarlierText{{Body: before, Replaced: st.LastCheck}}
		}
	}
	for name, c := range map[string]struct {
		change   func(*archive.Thread)
		standing Standing
		repins   bool
	}{
		"untouched":             {func(*archive.Thread) {}, Intact, true},
		"edited elsewhere":      {edit("Hi. We will fix it this week."), Amended, true},
		"from and to still fit": {edit("We will not fix it this week."), Edited, true},
		"rewritten":             {edit("No."), Edited, false},
		"deleted":               {func(t *archive.Thread) { t.Comments[1].Deleted = st.LastCheck }, Deleted, false},
		"thread deleted":        {func(t *archive.Thread) { t.Gone = st.LastCheck }, Deleted, true},
		"repeated by another":   {func(t *archive.Thread) { t.Comments[2].Body = before }, Intact, true},
		"fetched after an edit": {func(t *archive.Thread) { t.Comments[1].Body = "We will not fix it this week." }, Lost, true},
		"erased":                {func(t *archive.Thread) { t.Comments[1].Body, t.Comments[1].Erased = "", true }, Lost, false},
	} {
		t.Run(name, func(t *testing.T) {
			thread := st.Talk(st.Said("ann", "2022-01-01", "Broken."), st.Said("bob", "2022-01-02", before), st.Said("eve", "2022-01-03", "Good."))
			site := st.New(t).Thread(st.Issue, thread)
			pinAll(site, body)
			c.change(&thread)
			result, problems := try(site.Thread(st.Issue, thread), "", body)
			q := result.Citations[0].Quote
			st.Equal(t, "standing", q.Standing, c.standing)
			if c.standing == Lost {
				st.Says(t, problems, "warning", "retelling")
				st.Equal(t, "offers --repin", strings.Contains(problems[0].Hint, "--repin"), c.repins)
				st.Equal(t, "words", q.Excerpt, nil)
			} else {
				st.Equal(t, "problems", len(problems), 0)
				st.Equal(t, "words", q.Excerpt.Text(), "We will fix it this week.")
			}
			state := Quotes(site.Archive(), site.Page("ru", "", body))[0]
			st.Equal(t, "state", state.Standing, c.standing)
			st.Equal(t, "can be pinned anew", !state.Pin.IsZero(), c.repins)
		})
	}
}

// edited pins a quote of one text, and builds it after an edit to another.
// Without kept, the archive was first fetched after the edit.
func edited(t *testing.T, directive, before, after string, kept bool) *Quote {
	thread := st.Talk(st.Said("ann", "2022-01-01", "PR"), st.Said("bob", "2022-01-02", before))
	c := &thread.Comments[1]
	c.Diff = &archive.Diff{Path: "a.md", Hunk: "+old", Lines: 1}
	site := st.New(t).Thread(st.Issue, thread)
	pinAll(site, st.Cards(directive))
	if c.Body = after; kept {
		c.Earlier = []archive.EarlierText{{Body: before, Replaced: st.LastCheck}}
	}
	result, _ := try(site.Thread(st.Issue, thread), "", st.Cards(directive))
	return result.Citations[0].Quote
}

func TestEditAroundTheQuotedWords(t *testing.T) {
	const (
		directive = "quote a/b#1\n> Read […] this"
		before    = "Read all of [this](https://one.example/)."
		after     = "Read none of [this](https://two.example/). EDIT: I was wrong."
	)
	q := edited(t, directive, before, after, true)
	st.Equal(t, "standing", q.Standing, Amended)
	shown := string(q.View.HTML(document.Labels{}))
	st.Equal(t, "link as pinned", strings.Contains(shown, "one.example"), true)
	st.Equal(t, "a cut that was edited out", strings.Contains(shown, "all of") || strings.Contains(shown, "none of"), false)
	added := edited(t, directive, before, before+" EDIT: Thanks.", true).View.HTML(document.Labels{})
	st.Equal(t, "a cut of a text that only grew", strings.Contains(string(added), "all of"), true)
	st.Equal(t, "without the earlier text", edited(t, directive, before, after, false).Standing, Amended)
	st.Equal(t, "edited back", edited(t, directive, before, before, true).Standing, Intact)
}

func TestSuggestionIsPinned(t *testing.T) {
	const directive, before, after = "quote a/b#1\n> Shorter", "Shorter:\n```suggestion\nsafe\n```", "Shorter:\n```suggestion\nunsafe\n```"
	q := edited(t, directive, before, after, true)
	st.Equal(t, "kept", fmt.Sprint(q.Standing, q.Suggestions), "edited[safe]")
	st.Equal(t, "not kept", edited(t, directive, before, after, false).Standing, Lost)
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
		body := st.Cards(`quote a/b#1 from="We will" to="week"`)
		thread := st.Talk(st.Said("ann", "2022-01-01", "Broken."), st.Said("bob", "2022-01-02", words), st.Said(c.replier, "2022-01-03", "Soon."))
		site := st.New(t).Thread(st.Issue, thread)
		pinAll(site, body)
		thread.Comments[2].Body = c.reply
		if first := &thread.Comments[1]; c.now == "" {
			first.Deleted = st.LastCheck
		} else {
			first.Body, first.Earlier = c.now, []archive.EarlierText{{Body: words, Replaced: st.LastCheck}}
		}
		st.Equal(t, name, Quotes(site.Thread(st.Issue, thread).Archive(), site.Page("ru", "", body))[0].Pin.Place, c.want)
	}
}

func TestErasedWordsAreNotShownFromThePage(t *testing.T) {
	body := st.Cards("quote a/b#1\n> Hello there", "event a/b#1#issuecomment-1 commented")
	thread := st.KettleTalk()
	site := st.New(t).Thread(st.Issue, thread)
	pinAll(site, body)
	result, problems := try(site.Thread(st.Issue, *thread.Erase("issuecomment-1")), "", body)
	st.Says(t, problems, "erased: remove the quote")
	st.Equal(t, "words", result.Citations[0].Quote.Excerpt, nil)
	st.Equal(t, "the event is of an erased comment", result.Citations[1].Event.Happening.Erased, true)
}

// Sites have committed such hashes: other ones would unpin or lose their quotes.
func TestPinsOfFormat1(t *testing.T) {
	thread := st.Talk(st.Said("ann", "2022-01-01", "PR"), st.Said("bob", "2022-01-02", "Hello. We *will* fix `it` — this week. Bye."),
		st.Said("eve", "2022-01-03", "Shorter:\n```suggestion\nsafe\n```"))
	thread.Comments[2].Diff = &archive.Diff{Path: "a.md", Hunk: "+old", Lines: 1}
	site := st.New(t).Thread(st.Issue, thread)
	for directive, want := range map[string]string{
		`quote a/b#1 @bob from="We will" to="week"`: "b816f8fef2eacbd2 issuecomment-1 2bc935d4ef6cf389 359a9111f1edafdc",
		"quote a/b#1\n> We will […] this week":      "22eda25a21e38dcc issuecomment-1 1c44fe1bec50fa6b 359a9111f1edafdc",
		"quote a/b#1#issuecomment-2":                "a61608116b02e971 issuecomment-2 b3055af018a09c48 aefa94ed2f55e858",
	} {
		q := Quotes(site.Archive(), site.Page("ru", "", st.Cards(directive)))[0]
		st.Equal(t, directive, strings.Join([]string{q.Key.Selector, q.Pin.Place, q.Pin.Digest, q.Pin.Context}, " "), want)
	}
}

func TestTransferredCommentAnswersToBothIDs(t *testing.T) {
	thread := st.Talk(st.Said("ann", "2022-01-01", "Broken."), st.Said("bob", "2022-01-02", "Mended."))
	thread.Comments[1].URL = "https://forge.example/9#issuecomment-77"
	site := st.New(t).Thread(st.Issue, thread)
	for _, ref := range []string{"a/b#1#issuecomment-1", "a/b#1#issuecomment-77"} {
		body := st.Cards("quote "+ref, "event "+ref+" commented")
		pinAll(site, body)
		built := check(site, "", body).Citations
		st.Equal(t, ref, fmt.Sprintf("%s %s %t", built[0].Quote.Excerpt.Text(), built[0].Quote.Standing, built[1].Event.Checked), "Mended. intact true")
	}
}

// The lock of every site holds these hashes.
func TestQuoteKeys(t *testing.T) {
	site := st.New(t)
	key := func(lang, directive string) string {
		return Quotes(site.Archive(), site.Page(lang, "", st.Cards(directive)))[0].Key.Selector
	}
	base := key("ru", "quote a/b#1 @bob on=2022-01-02\n> two words\n\nПеревод")
	st.Equal(t, "format 1", base, "a9f937f177c1e00e")
	st.Equal(t, "respelt", key("en", "quote https://github.com/A/b/issues/1 on=02.01.2022 mark=two @Bob\n> two\n> words"), base)
	st.Equal(t, "other words", key("ru", "quote a/b#1 @bob on=2022-01-02\n> two birds") == base, false)
}
