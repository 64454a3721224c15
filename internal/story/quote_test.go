package story

import (
	"fmt"
	"strings"
	"testing"

	"letopis/internal/cite"
	"letopis/internal/history/archive"
)

func kettleTalk() archive.Thread {
	return talk(
		said("ann", "2022-11-28 09:00", "The kettle is unsafe. It does not boil twice, I checked. Please help."),
		said("Bob", "2022-11-28 23:50", "Hello there. It is safe to retry a GET. Thanks for asking."),
		said("ann", "2022-11-29 08:00", "> It is safe to retry a GET.\n\nThanks for asking me to wait.\n\n> Words of a stranger."),
		said("", "2022-12-24 08:00", "Я удалил свой аккаунт."),
	)
}

func TestQuoteFindsItsWords(t *testing.T) {
	f := newFixture(t).thread(issue, kettleTalk())
	for directive, want := range map[string]string{
		`quote a/b#1 from="It is safe" to="a GET"`:                     "Bob: It is safe to retry a GET.",
		"quote A/B#1 @bob\n> it is safe to retry a GET":                "Bob: It is safe to retry a GET.",
		"quote a/b#1 on=2022-11-27\n> It is safe to retry a GET":       "Bob: It is safe to retry a GET.",
		"quote a/b#1 on=2022-11-28\n> Thanks for asking":               "Bob: Thanks for asking.",
		"quote a/b#1 nth=2\n> Thanks for asking":                       "ann: Thanks for asking…",
		"quote a/b#1 opening\n> The kettle is unsafe. […] Please help": "ann: The kettle is unsafe. […] Please help.",
		"quote a/b#1 @ghost":                                           ": Я удалил свой аккаунт.",
		"quote a/b#1 @bob":                                             "Bob: Hello there. It is safe to retry a GET. Thanks for asking.",
		"quote https://github.com/a/b/issues/1#issuecomment-3":         ": Я удалил свой аккаунт.",
	} {
		q := f.build("", cards(directive)).Cards[0].Quote
		equal(t, directive, q.Author.Login+": "+q.Text, want)
		equal(t, directive+": deleted user", q.Author.Deleted, q.Author.Login == "")
	}
}

func TestQuoteErrors(t *testing.T) {
	f := newFixture(t).thread(issue, kettleTalk())
	for directive, words := range map[string][]string{
		"quote":               {"does not name its source"},
		"quote kettle":        {":6:11:", "does not name an issue"},
		"quote a/b#1 form=x":  {`no argument "form"`, `"from"`},
		"quote a/b#1 on=soon": {"not a day"},
		"quote a/b#1 on=2022-11-28 on=2022-11-29":                              {"twice"},
		"quote a/b#1 nth=0":                                                    {"from 1 up"},
		"quote a/b#1 @ann @bob":                                                {"one @login"},
		"quote a/b#1 cut=yes":                                                  {`cannot be "yes"`},
		"quote a/b#1 lang=русский":                                             {"not a language code"},
		"quote a/b#1 from=It is to=GET":                                        {`does not understand "is"`, "quotation marks"},
		"quote a/b#1 from=It":                                                  {"has no to="},
		"quote a/b#1 to=It from=GET":                                           {"in pairs"},
		"quote a/b#1 from=It to=GET\n> It":                                     {":7:", "both"},
		"quote a/b#1#issuecomment-1 opening":                                   {"keep one"},
		"quote a/b#1#issuecomment-9":                                           {"has no comment #issuecomment-9"},
		"quote a/b#1":                                                          {"any of 4 comments"},
		"quote a/b#1 @eve":                                                     {"no comment by @eve"},
		"quote a/b#1 @bob\n> It is unwise to retry a GET":                      {":7:", "nearest passage, by @Bob", "It is safe to retry a GET"},
		"quote a/b#1\n> The kettle is safe":                                    {"not in a/b#1"},
		"quote a/b#1\n> Thanks for asking":                                     {"2 times", "1. @Bob on=2022-11-28", "2. @ann on=2022-11-29"},
		"quote a/b#1 nth=3\n> Thanks for asking":                               {"past the last match"},
		`quote a/b#1 from="Thanks for" to="wait"`:                              {"from= occur more than once", "@Bob", "@ann"},
		"quote a/b#1 @ann\n> Hello there":                                      {"by @ann", "the words are here", "@Bob"},
		"quote a/b#1 on=2022-11-30\n> Hello there":                             {"within a day of 2022-11-30", "on=2022-11-28"},
		"quote a/b#1\n> The kettle … unsafe":                                   {"write a cut as […]"},
		"quote a/b#1\n> The kettle (...) unsafe":                               {"write a cut as […]"},
		"quote a/b#1\n> «The kettle is unsafe»":                                {"remove the quotation marks"},
		"quote a/b#1\n> The kettle is unsafe.\nЧайник опасен.":                 {"blank line"},
		"quote a/b#1\n> It is safe to retry a GET. Thanks for asking me!!! ok": {"nearest passage, by @Bob"},
		"quote a/b#1\n> Words of some stranger":                                {"nearest passage, quoted by @ann"},
		"event a/b#1#issuecomment-9 commented":                                 {"has no comment #issuecomment-9"},
		"quote a/b#1 mark=POST\n> Hello there":                                 {`mark="POST"`},
		"quote https://blog.example/ by=X\nТекст":                              {"needs by= and on="},
		"quote https://blog.example/ by=X on=2022-01-01":                       {"no words"},
		"quote javascript:alert(1) by=X on=2022-01-01\nТекст":                  {"does not name an issue"},
	} {
		t.Run(directive, func(t *testing.T) {
			_, problems := f.try("", cards(directive))
			says(t, problems, words...)
			equal(t, "failed", problems.Failed(), true)
		})
	}
}

func TestCutThatDropsANegation(t *testing.T) {
	f := newFixture(t).thread(issue, kettleTalk())
	_, problems := f.try("", cards("quote a/b#1\n> It does […] boil twice"))
	says(t, problems, "warning", `"not"`, "cut=ok")
	f.build("", cards("quote a/b#1 cut=ok\n> It does […] boil twice"))
}

func TestQuoteCard(t *testing.T) {
	thread := kettleTalk()
	thread.Names = map[string]string{"Bob": "Robert", "ann": "Ann"}
	f := newFixture(t).thread(issue, thread).home(oldHome, "2020-01-01 born one", "2022-11-29 reworded two")
	timeline := f.build(oneHome+"\npeople: {Ann: {name: Анна, role: автор}}", cards(
		"quote a/b#1\n> It is safe to retry a GET\n\nПеревод",
		"quote a/b#1\n> Words of a stranger",
		"quote a/b#1#issuecomment-3\nПересказ",
	))
	bob, ann, whole := timeline.Cards[0].Quote, timeline.Cards[1].Quote, timeline.Cards[2].Quote
	equal(t, "fetched name", bob.Author.Name, "Robert")
	equal(t, "writer's name", ann.Author, Person{Login: "ann", Name: "Анна", Role: "автор"})
	equal(t, "link to the words", strings.HasPrefix(bob.URL, "https://forge.example/1#issuecomment-1:~:text=It%20is"), true)
	equal(t, "whole comment", strings.Contains(string(bob.Whole), "Hello there") && whole.Whole == "", true)
	equal(t, "docs on the eve", bob.Docs.Text, "one")
	equal(t, "docs on the day", ann.Docs.Text, "two")
	equal(t, "quoting", [2]bool{bob.Quoting, ann.Quoting}, [2]bool{false, true})
	equal(t, "translated", [3]bool{bob.Translated, ann.Translated, whole.Translated}, [3]bool{true, false, false})

	english, _ := Build(f.page("en", "", cards("quote a/b#1 @bob\nRetelling", "quote a/b#1#issuecomment-3\nTranslation")), f.archive())
	equal(t, "translated in English", [2]bool{english.Cards[0].Quote.Translated, english.Cards[1].Quote.Translated}, [2]bool{false, true})
}

func TestWhoIsNamed(t *testing.T) {
	thread := talk(said("ann", "2022-01-01", "Broken."), said("helper[bot]", "2022-01-02", "Stale."))
	thread.Names = map[string]string{"ann": "Ann Reporter"}
	f := newFixture(t).thread(issue, thread)
	f.build("", cards("quote a/b#1 @helper", "quote a/b#1 @helper[bot]", `quote a/b#1 opening by="A. Reporter"`,
		`quote a/b#1 opening by="Анна"`, `quote a/b#1 @ann by="The Maintainer"`))
	for _, directive := range []string{"quote a/b#1 opening", "event a/b#1 opened"} {
		_, problems := f.try("", cards(directive+` by="The Maintainer"`))
		says(t, problems, "warning", `@ann, whom GitHub calls "Ann Reporter"`)
	}
}

func TestReviewComment(t *testing.T) {
	thread := talk(said("ann", "2022-01-01", "PR"), said("bob", "2022-01-02", "Shorter:\r\n```suggestion\r\nIt is never retried.\r\n```"))
	thread.Comments[1].Diff = &archive.Diff{Path: "a.md", Hunk: "@@ -1 +1 @@\n context\n-It is old.\n+It is seldom retried.\n\\ No newline at end of file", Lines: 1}
	q := newFixture(t).thread(issue, thread).build("", cards("quote a/b#1 @bob")).Cards[0].Quote
	equal(t, "lines", fmt.Sprint(q.Review.Lines), "[{insert It is seldom retried.}]")
	equal(t, "suggestion", fmt.Sprint(q.Review.Suggestions), "[[{keep It is } {delete seldom} {insert never} {keep  retried.}]]")
	equal(t, "blocks besides the suggestion", len(q.Blocks), 1)
}

// The lock of every site holds these hashes.
func TestQuoteKeys(t *testing.T) {
	f := newFixture(t)
	key := func(lang, directive string) string {
		return cite.Quotes(f.archive(), f.page(lang, "", cards(directive)))[0].Key.Selector
	}
	base := key("ru", "quote a/b#1 @bob on=2022-01-02\n> two words\n\nПеревод")
	equal(t, "format 1", base, "a9f937f177c1e00e")
	equal(t, "respelt", key("en", "quote https://github.com/A/b/issues/1 on=02.01.2022 mark=two @Bob\n> two\n> words"), base)
	equal(t, "other words", key("ru", "quote a/b#1 @bob on=2022-01-02\n> two birds") == base, false)
}

func TestWhatFetchNeeds(t *testing.T) {
	f := newFixture(t)
	p := f.page("ru", oneHome+"\nexpect: {a/b#3: open}", cards(
		"quote a/b#1\n> Hello there", "event a/b#1 opened", "event a/b#2 closed", "event p moved",
		"quote https://blog.example/ by=X on=2022-01-01\nТекст"))
	equal(t, "sources", fmt.Sprint(cite.Sources(p)), "[{content/s.ru.md:7:11 a/b#1} {content/s.ru.md:14:11 a/b#2} {content/s.ru.md:5:10 a/b#3} {content/s.ru.md:4:18 a/b:old.md}]")
	thread := kettleTalk()
	equal(t, "logins", fmt.Sprint(cite.Logins(p, issue, &thread)), "[Bob ann]")
}

func FuzzDirectives(f *testing.F) {
	archived := newFixture(f).thread(issue, kettleTalk()).home(oldHome, "2020-01-01 born one", "2021-01-01 removed one").archive()
	for _, seed := range []string{
		"quote a/b#1 @bob nth=1 from=It to=GET mark=safe", "quote a/b#2 on=0001-01-02\n> a […] b", "revision p on=2020-05-05 commit=b0 label=x",
		"event a/b#1 commented @ann on=2022-11-29", "event p removed", "history p", "event a/b#2 opened on=9999-12-31",
	} {
		f.Add(seed, "quote a/b#1 opening")
	}
	f.Fuzz(func(t *testing.T, first, second string) {
		p, problems := load("ru", oneHome, chapters(first, second))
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
