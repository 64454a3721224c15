package story

import (
	"testing"
	"time"

	st "letopis/internal/testkit/storytest"
)

func TestForkSharesLabels(t *testing.T) {
	site := st.New(t).Home(st.OldHome, "2020-01-01 born A").Home(st.NewHome, "2020-01-01 born A", "2021-01-01 reworded B")
	m := build(site, "paragraphs: {p: [{repo: a/b, path: old.md, find: x}], fork: [{repo: a/c, path: new.md, find: x}]}",
		st.Cards("revision p on=2020-01-01 label=first")).Map
	st.Equal(t, "labels", [2]string{m.Paragraphs[1].Bands[0].Label, m.Paragraphs[1].Bands[1].Label}, [2]string{"first", ""})
}

func TestComparisons(t *testing.T) {
	site := st.New(t).Home(st.OldHome, "2020-01-01 born чай 🫖 is always hot", "2021-01-01 reworded чай 🫖 is never hot")
	got, err := build(site, st.OneHome, st.Cards("history p")).Cards[0].History.Comparisons()
	site.Must(err)
	st.Equal(t, "lengths in characters", got, `{"1-2":[9,6,5,4]}`)
}

func TestDayOfAParagraphsCard(t *testing.T) {
	site := st.New(t).Home(st.OldHome, "2020-01-01 born A", "2022-08-11 removed A").Home(st.NewHome, "2022-03-01 born A")
	for directive, want := range map[string]string{
		"revision p on=2020-07-29":           "p-2020-07-29 2020-07-29",
		"revision p commit=B0000000":         "p-b000000 2020-01-01",
		"revision p commit=b0 on=2021-01-01": "p-b0 2021-01-01",
		"event p moved on=2022-03-02":        "p-moved 2022-03-01",
		"event p moved on=2022-08-11":        "p-moved 2022-08-11",
	} {
		card := build(site, st.TwoHomes, st.Cards(directive)).Cards[0]
		st.Equal(t, directive, card.ID+" "+card.When.At.Format(time.DateOnly), want)
	}
}

func TestAPartOfAWordingDoesNotStandForTheWhole(t *testing.T) {
	site := st.New(t).Home(st.OldHome, "2020-01-01 born The flag is safe. Use it every day.")
	for _, part := range []string{"from=The to=safe\nФлаг безопасен.", "check=yes\n> The flag is safe.\n\nФлаг безопасен."} {
		card := build(site, st.OneHome, st.Cards("revision p on=2020-01-01 "+part)).Cards[0]
		st.Equal(t, "has a translation", card.Revision.Translated, true)
		st.Equal(t, "lends it to the history", card.Translation(card.Revision.Wording) != nil, false)
		st.Equal(t, "words to read", card.fetchedText(), "The flag is safe.")
	}
}
