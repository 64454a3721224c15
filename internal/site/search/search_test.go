package search

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

// read decodes an index as the browser does: each word's postings, by page.
func read(t rapid.TB, x *Index) (manifest, map[string]map[int]posting) {
	t.Helper()
	files, err := x.Files()
	if err != nil {
		t.Fatal(err)
	}
	var m manifest
	if err := json.Unmarshal(files["index.json"], &m); err != nil {
		t.Fatal(err)
	}
	words := map[string]map[int]posting{}
	for i, first := range m.Shards {
		var shard map[string][]posting
		if err := json.Unmarshal(files[fmt.Sprintf("words/%d.json", i)], &shard); err != nil {
			t.Fatal(err)
		}
		for word, postings := range shard {
			if word < first || i+1 < len(m.Shards) && word >= m.Shards[i+1] {
				t.Fatalf("%q is outside shard %d", word, i)
			}
			words[word] = map[int]posting{}
			page := 0
			for _, p := range postings {
				page += int(p >> pageShift)
				words[word][page] = p & (inTitle | maxCount)
			}
		}
	}
	return m, words
}

func TestPostingsSayWhereAndHowOften(t *testing.T) {
	var x Index
	x.Add(Document{Title: "План", Sections: []Section{{Text: "план"}}})
	x.Add(Document{Tags: []string{"тег"}})
	x.Add(Document{Sections: []Section{{Heading: "Тег", Text: strings.Repeat("план ", 150)}}})
	m, got := read(t, &x)
	const wholeTitle = "план "
	want := map[string]map[int]posting{
		"план":     {0: inTitle + headingWeight + textWeight, 2: maxCount},
		"тег":      {1: summaryWeight, 2: headingWeight},
		wholeTitle: {0: inTitle},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if !slices.Equal(m.Lengths, []int{1, 1, 2}) {
		t.Errorf("lengths %v", m.Lengths)
	}
}

func TestEveryWordOfAnyTextIsFound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		texts := rapid.SliceOfN(rapid.String(), 0, 5).Draw(t, "texts")
		var x Index
		for _, text := range texts {
			x.Add(Document{Sections: []Section{{Text: text}}})
		}
		_, words := read(t, &x)
		for page, text := range texts {
			for _, word := range Words(text) {
				if words[word][page] == 0 {
					t.Fatalf("%q of page %d is missing", word, page)
				}
			}
		}
	})
}

func TestALargeIndexIsShardedAndRepeatable(t *testing.T) {
	build := func(title string) *Index {
		var x Index
		for n := range 10_000 {
			x.Add(Document{Title: title, Description: fmt.Sprint("слово", n)})
		}
		return &x
	}
	m, words := read(t, build("а"))
	if len(m.Shards) < 5 || len(words) != 10_002 {
		t.Errorf("%d shards, %d words", len(m.Shards), len(words))
	}
	first, _ := build("а").Files()
	second, _ := build("а").Files()
	if !cmp.Equal(first, second) {
		t.Error("two builds differ")
	}
	if other, _ := read(t, build("А")); other.Version == m.Version {
		t.Error("a change that only snippets show kept the version")
	}
}
