package cite

import (
	"testing"

	st "letopis/internal/testkit/storytest"
)

func TestQuoteFindsItsWords(t *testing.T) {
	site := st.New(t).Thread(st.Issue, st.KettleTalk())
	for directive, want := range map[string]string{
		`quote a/b#1 from="It is safe" to="a GET"`:                     "Bob: It is safe to retry a GET.",
		"quote A/B#1 @bob\n> it is safe to retry a GET":                "Bob: It is safe to retry a GET.",
		"quote a/b#1 on=2022-11-27\n> It is safe to retry a GET":       "Bob: It is safe to retry a GET.",
		"quote a/b#1 on=2022-11-28\n> Thanks for asking":               "Bob: Thanks for asking.",
		"quote a/b#1 nth=2\n> Thanks for asking":                       "ann: Thanks for asking…",
		"quote a/b#1 opening\n> The kettle is unsafe. […] Please help": "ann: The kettle is unsafe. […] Please help.",
		"quote a/b#1 @ghost":                                           ": Я удалил свой аккаунт.",
		"quote a/b#1 @bob":                                             "Bob: Hello there. It is safe to retry a GET. Thanks for asking.",
		"quote https://forge.example/a/b/issues/1#issuecomment-3":      ": Я удалил свой аккаунт.",
	} {
		q := check(site, "", st.Cards(directive)).Citations[0].Quote
		st.Equal(t, directive, q.Comment.Author+": "+q.Excerpt.Text(), want)
	}
}

func TestQuoteErrors(t *testing.T) {
	site := st.New(t).Thread(st.Issue, st.KettleTalk())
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
			_, problems := try(site, "", st.Cards(directive))
			st.Says(t, problems, words...)
			st.Equal(t, "failed", problems.Failed(), true)
		})
	}
}

func TestCutThatDropsANegation(t *testing.T) {
	site := st.New(t).Thread(st.Issue, st.KettleTalk())
	_, problems := try(site, "", st.Cards("quote a/b#1\n> It does […] boil twice"))
	st.Says(t, problems, "warning", `"not"`, "cut=ok")
	check(site, "", st.Cards("quote a/b#1 cut=ok\n> It does […] boil twice"))
}

func TestWhoIsNamed(t *testing.T) {
	thread := st.Talk(st.Said("ann", "2022-01-01", "Broken."), st.Said("helper[bot]", "2022-01-02", "Stale."))
	thread.Names = map[string]string{"ann": "Ann Reporter"}
	site := st.New(t).Thread(st.Issue, thread)
	check(site, "", st.Cards("quote a/b#1 @helper", "quote a/b#1 @helper[bot]", `quote a/b#1 opening by="A. Reporter"`,
		`quote a/b#1 opening by="Анна"`, `quote a/b#1 @ann by="The Maintainer"`, `event a/b#1 opened @ann by="The Maintainer"`))
	for _, directive := range []string{"quote a/b#1 opening", "event a/b#1 opened"} {
		_, problems := try(site, "", st.Cards(directive+` by="The Maintainer"`))
		st.Says(t, problems, "warning", `@ann, whom GitHub calls "Ann Reporter"`)
	}
}
