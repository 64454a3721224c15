package cite

import (
	"testing"

	st "letopis/internal/testkit/storytest"
)

func TestPinnedRevisionNeverChanges(t *testing.T) {
	const born = "2020-01-01 born It is usually retried."
	body := st.Cards("revision p on=2021-06-01 mark=usually\nПеревод")
	for name, c := range map[string]struct {
		history  []string
		standing Standing
		repins   bool
	}{
		"a later wording":         {[]string{born, "2022-01-01 reworded Never."}, Intact, true},
		"its lines broken anew":   {[]string{"2020-01-01 born It is\nusually retried."}, Intact, true},
		"a commit merged late":    {[]string{born, "2021-03-01 reworded Never."}, Superseded, true},
		"a removal merged late":   {[]string{born, "2021-03-01 removed It is usually retried."}, Superseded, false},
		"the archive was changed": {[]string{"2020-01-01 born It is usually not retried."}, Lost, true},
	} {
		t.Run(name, func(t *testing.T) {
			site := st.New(t).Home(st.OldHome, born)
			pinAll(site, body)
			result, problems := try(site.Home(st.OldHome, c.history...), st.OneHome, body)
			r := result.Citations[0].Revision
			st.Equal(t, "standing", r.Standing, c.standing)
			if c.standing == Lost {
				st.Says(t, problems, "warning", "retelling", "--repin")
				st.Equal(t, "wording", r.Wording, nil)
			} else {
				st.Equal(t, "problems", len(problems), 0)
				st.Equal(t, "wording", r.Wording.Number, 1)
			}
			st.Equal(t, "can be pinned anew", !States(site.Archive(), site.Page("ru", st.OneHome, body))[0].Pin.IsZero(), c.repins)
		})
	}
}

func TestWhatARevisionsPinBelongsTo(t *testing.T) {
	site := st.New(t).Home(st.OldHome, "2020-01-01 born A").Home(st.NewHome, "2020-01-01 born A")
	state := func(lang, front, directive string) State {
		return States(site.Archive(), site.Page(lang, front, st.Cards(directive)))[0]
	}
	key := state("ru", st.OneHome, "revision p on=2021-06-01").Key
	st.Equal(t, "format 2", key.Selector, "b087ed1d6e47f78c")
	st.Equal(t, "a translation", state("en", st.OneHome, "revision p on=01.06.2021 view=text label=x").Key, key)
	st.Equal(t, "a fork", state("ru", st.TwoHomes, "revision p on=2021-06-01").Key == key, false)
	st.Equal(t, "a day past the last check", state("ru", st.OneHome, "revision p on=2030-01-01").Pin.IsZero(), true)
}
