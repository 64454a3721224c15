package search

import (
	"slices"
	"strings"
	"testing"
)

func TestPartsAreShortAndLoseNoLine(t *testing.T) {
	long := strings.TrimSpace(strings.Repeat("A line of some words.\n", 1000))
	page := Document{Title: "Page", Sections: []Section{{Text: "Opening."}, {ID: "long", Heading: "Long", Text: long}, {ID: "empty"}}}
	texts := map[string][]string{}
	for i, part := range page.Parts() {
		size := 0
		for _, s := range part.Sections {
			texts[s.ID], size = append(texts[s.ID], s.Text), size+len(s.Text)
		}
		if size > partBytes+30 || part.Continues != (i > 0) {
			t.Errorf("part %d has %d bytes, and continues: %t", i, size, part.Continues)
		}
	}
	for _, s := range page.Sections {
		if got := strings.Join(texts[s.ID], "\n"); got != s.Text || texts[s.ID] == nil {
			t.Errorf("the section %q has %d bytes, want %d", s.ID, len(got), len(s.Text))
		}
	}
}

func TestAPageIsListedOnceInEachTier(t *testing.T) {
	long := article("Long", strings.Repeat("The kettle boils.\n", 1000)+"Whistle.")
	former := article("Long", "The kettle sang.")
	former.Tier, former.Past, former.Continues = 1, Former, true
	documents := slices.Concat(long.Parts(), former.Parts(), []Document{article("Short", "A kettle.")})
	want := [][]string{{"Long", "Short", "Long"}, {"Long"}, {"Long"}, {"Long"}}
	for i, got := range ask(t, documents, []string{"kettle", "long", "long whistle", "sang"}) {
		if !slices.Equal(got.Titles, want[i]) {
			t.Errorf("%s: got %q, want %q", got.Query, got.Titles, want[i])
		}
	}
}
