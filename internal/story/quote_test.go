package story

import (
	"fmt"
	"strings"
	"testing"

	"letopis/internal/cite"
	"letopis/internal/history/archive"
	st "letopis/internal/testkit/storytest"
	"letopis/internal/text/document"
)

func TestQuoteCard(t *testing.T) {
	thread := st.KettleTalk()
	thread.Names = map[string]string{"Bob": "Robert", "ann": "Ann"}
	site := st.New(t).Thread(st.Issue, thread).Home(st.OldHome, "2020-01-01 born one", "2022-11-29 reworded two")
	timeline := build(site, st.OneHome+"\npeople: {Ann: {name: Анна, role: автор}}", st.Cards(
		"quote a/b#1\n> It is safe to retry a GET\n\nПеревод",
		"quote a/b#1\n> Words of a stranger",
		"quote a/b#1#issuecomment-3\nПересказ",
	))
	bob, ann, whole := timeline.Cards[0].Quote, timeline.Cards[1].Quote, timeline.Cards[2].Quote
	st.Equal(t, "fetched name", bob.Author.Name, "Robert")
	st.Equal(t, "writer's name", ann.Author, Person{Login: "ann", Name: "Анна", Role: "автор", WritersName: true})
	st.Equal(t, "link to the words", strings.HasPrefix(bob.URL, "https://forge.example/1#issuecomment-1:~:text=It%20is"), true)
	st.Equal(t, "whole comment", strings.Contains(string(bob.Whole()), "Hello there") && whole.Whole() == "", true)
	st.Equal(t, "docs on the eve", bob.Docs.Text, "one")
	st.Equal(t, "docs on the day", ann.Docs.Text, "two")
	st.Equal(t, "quoting", [2]bool{bob.Quoting, ann.Quoting}, [2]bool{false, true})
	st.Equal(t, "translated", [3]bool{bob.Translated, ann.Translated, whole.Translated}, [3]bool{true, false, false})

	english, _ := Build(site.Page("en", "", st.Cards("quote a/b#1 @bob\nRetelling", "quote a/b#1#issuecomment-3\nTranslation")), site.Archive())
	st.Equal(t, "translated in English", [2]bool{english.Cards[0].Quote.Translated, english.Cards[1].Quote.Translated}, [2]bool{false, true})
}

func TestReviewComment(t *testing.T) {
	thread := st.Talk(st.Said("ann", "2022-01-01", "PR"), st.Said("bob", "2022-01-02", "Shorter:\r\n```suggestion\r\nIt is never retried.\r\n```"))
	thread.Comments[1].Diff = &archive.Diff{Path: "a.md", Hunk: "@@ -1 +1 @@\n context\n-It is old.\n+It is seldom retried.\n\\ No newline at end of file", Lines: 1}
	q := build(st.New(t).Thread(st.Issue, thread), "", st.Cards("quote a/b#1 @bob")).Cards[0].Quote
	st.Equal(t, "lines", fmt.Sprint(q.Review.Lines), "[{insert It is seldom retried.}]")
	st.Equal(t, "suggestion in its place", strings.Contains(string(q.Words()), "It is <del>seldom</del><ins>never</ins> retried."), true)
	st.Equal(t, "and only there", len(q.Review.Suggestions), 0)

	q = build(st.New(t).Thread(st.Issue, thread), "", st.Cards("quote a/b#1\n> Shorter")).Cards[0].Quote
	st.Equal(t, "beside an excerpt", fmt.Sprint(q.Review.Suggestions), "[[{keep It is } {delete seldom} {insert never} {keep  retried.}]]")
}

func FuzzDirectives(f *testing.F) {
	archived := st.New(f).Thread(st.Issue, st.KettleTalk()).Home(st.OldHome, "2020-01-01 born one", "2021-01-01 removed one").Archive()
	for _, seed := range []string{
		"quote a/b#1 @bob nth=1 from=It to=GET mark=safe", "quote a/b#2 on=0001-01-02\n> a […] b", "revision p on=2020-05-05 commit=b0 label=x",
		"event a/b#1 commented @ann on=2022-11-29", "event p removed", "history p", "event a/b#2 opened on=9999-12-31",
	} {
		f.Add(seed, "quote a/b#1 opening")
	}
	f.Fuzz(func(t *testing.T, first, second string) {
		p, problems := st.Load("ru", st.OneHome, st.Chapters(first, second))
		if p == nil || problems.Failed() {
			return
		}
		cite.Sources(p)
		cite.Quotes(archived, p)
		timeline, problems := Build(p, archived)
		for _, problem := range problems {
			if problem.Line == 0 || problem.Hint == "" {
				t.Errorf("no line or no hint: %v", problem)
			}
		}
		checkMap(t, timeline.Map)
	})
}

func TestCardOfAChangedComment(t *testing.T) {
	const before, comment = "Hello. We will fix it.", "https://forge.example/1#issuecomment-1"
	body := st.Cards("quote a/b#1\n> We will fix it")
	for after, want := range map[string]struct{ url, whole string }{
		before + " Or not.": {comment + ":~:text=We%20will%20fix%20it.", before + " Or not."},
		"No.":               {comment, "No."},
		"":                  {"https://forge.example/1", ""},
	} {
		thread := st.Talk(st.Said("ann", "2022-01-01", "Broken."), st.Said("bob", "2022-01-02", before))
		site := st.New(t).Thread(st.Issue, thread)
		lock, _ := cite.Pin(nil, cite.Quotes(site.Archive(), site.Page("ru", "", body)))
		site.Lock(lock)
		if c := &thread.Comments[1]; after == "" {
			c.Deleted = st.LastCheck
		} else {
			c.Body, c.Earlier = after, []archive.EarlierText{{Body: before, Replaced: st.LastCheck}}
		}
		q := build(site.Thread(st.Issue, thread), "", body).Cards[0].Quote
		st.Equal(t, after+": words", q.Text(), "We will fix it.")
		st.Equal(t, after+": address", q.URL, want.url)
		st.Equal(t, after+": the comment as it is now", q.Whole(), document.ParseComment(want.whole, "").View().HTML(q.Labels))
	}
}

func TestDocsThatDayAreWhatHadLandedByTheComment(t *testing.T) {
	thread := st.Talk(st.Said("ann", "2022-03-01", "Is it?"), st.Said("bob", "2022-06-01 11:00", "Merging."), st.Said("eve", "2022-06-01 13:00", "Good."))
	site := st.New(t).Thread(st.Issue, thread).Home(st.OldHome, "2021-01-01>2021-01-01 born usually", "2022-01-01>2022-06-01T12:00:00Z reworded never")
	var got []string
	for _, card := range build(site, st.OneHome, st.Cards("quote a/b#1 @ann", "quote a/b#1 @bob", "quote a/b#1 @eve")).Cards {
		got = append(got, card.Quote.Docs.Text)
	}
	st.Equal(t, "docs", fmt.Sprint(got), "[usually usually never]")
}

func TestNameThatTheSourceDoesNotConfirmIsTheWriters(t *testing.T) {
	thread := st.KettleTalk()
	thread.Names = map[string]string{"Bob": "Robert Boil"}
	site := st.New(t).Thread(st.Issue, thread)
	for args, want := range map[string]bool{
		"@bob": false, `@bob by="R. Boil"`: false, `@bob by="Linus Boil"`: true, "opening by=Linus": true, "@ghost by=Linus": true,
	} {
		timeline := build(site, "", st.Cards("quote a/b#1 "+args))
		st.Equal(t, args, [2]bool{timeline.Cards[0].Quote.Author.WritersName, timeline.Annotated()}, [2]bool{want, want})
	}
}
