package cite

import (
	"testing"

	st "letopis/internal/testkit/storytest"
)

func TestPartOfARevision(t *testing.T) {
	site := st.New(t).Home(st.OldHome, "2020-01-01 born A request is always retried at once.",
		"2021-01-01 reworded A GET is retried. Other methods are never retried, whatever happens.")
	const card = "revision p on=2021-06-01 "
	for _, words := range []string{"from=Other to=retried", "check=yes\n> Other methods are never retried"} {
		r := check(site, st.OneHome, st.Cards(card+words)).Citations[0].Revision
		st.Equal(t, words, r.Excerpt.Text(), "Other methods are never retried…")
	}
	st.Equal(t, "a blockquote alone", check(site, st.OneHome, st.Cards(card+"\n> Перевод")).Citations[0].Revision.Excerpt, nil)

	for words, want := range map[string][]string{
		"check=yes\n> Other methods are seldom retried": {".md:7:", "the nearest passage", "Other methods are never retried"},
		"from=always to=once":                           {".md:6:", "the words are in wording 1"},
		"from=retried to=retried":                       {"occur 2 times"},
		"from=Other to=retried mark=GET":                {"GET", "the quoted words"},
		"from=Other to=retried view=diff":               {"clean text"},
		"nth=2":                                         {"no words are given"},
	} {
		_, problems := try(site, st.OneHome, st.Cards(card+words))
		st.Says(t, problems, want...)
		st.Equal(t, words+" is an error", problems.Failed(), true)
	}
}

func TestNewHomesNeverRepinARevisionInSilence(t *testing.T) {
	body := st.Cards("revision p on=2021-06-01")
	for later, want := range map[string]Standing{"It is usually retried.": Unpinned, "It is never retried.": Unaccepted} {
		site := st.New(t).Home(st.OldHome, "2020-01-01 born It is usually retried.").Home(st.NewHome, "2021-01-01 born "+later)
		pinAll(site, body)
		result, problems := try(site, st.TwoHomes, body)
		st.Equal(t, later, result.Citations[0].Revision.Standing, want)
		_, added := Pin(nil, States(site.Archive(), site.Page("ru", st.TwoHomes, body)))
		st.Equal(t, "a plain fetch pins it", len(added) == 1, want == Unpinned)
		if want == Unaccepted {
			st.Says(t, problems, "warning", "before the homes", later, "--repin")
		}
	}
}
