package socialcard

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"
)

var story = Card{
	Site: "Чайные заметки", Host: "example.org/notes", Kicker: "История", Title: "Слово «обычно»", Summary: "Как чайник перестал повторять запросы.",
	Map: Map{
		Paragraphs: [][]Stretch{{{3, 40, "always"}, {40, 97, "never"}}},
		Threads:    []Thread{{[]Stretch{{From: 20, To: 80}}, []float64{25, 50}}},
		Ticks:      []Tick{{10, "2022"}, {60, "2023"}},
	},
}

func written(t testing.TB, card Card) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := card.Write(&out); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func drawn(t *testing.T, card Card) image.Image {
	t.Helper()
	m, err := png.Decode(bytes.NewReader(written(t, card)))
	if err != nil || m.Bounds() != image.Rect(0, 0, 1200, 630) {
		t.Fatalf("not a PNG of 1200 by 630: %v", err)
	}
	return m
}

func pixelsOf(m image.Image, area image.Rectangle, colour color.RGBA) (count int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if m.At(x, y) == colour {
				count++
			}
		}
	}
	return count
}

func TestAStorysCardHasItsTitleAndItsMap(t *testing.T) {
	m, mapTop := drawn(t, story), Height-bottomMargin-story.Map.height()
	if n := pixelsOf(m, image.Rect(0, topRule, Width, mapTop), ink); n < 5000 {
		t.Errorf("the title has %d pixels", n)
	}
	if got := m.At(across(40)+1, mapTop+1); got != doc {
		t.Errorf("a wording starts with %v", got)
	}
	if got := m.At(across(50), mapTop+bandLane+threadLane/2); got != accent {
		t.Errorf("a mark is %v", got)
	}
}

func TestTheSameCardGivesTheSameBytesAndName(t *testing.T) {
	first, other := written(t, story), story
	other.Map.Threads = nil
	if bytes.Equal(written(t, other), first) || other.Name() == story.Name() {
		t.Error("two cards look alike or share a name")
	}
	if !bytes.Equal(written(t, story), first) {
		t.Error("a card depends on those drawn before it")
	}
}

func TestNoTextReachesTheMargins(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	words := []string{"и", "щёлочь", "Kettle,", "🎉", "в\u00a0чайнике", "—", "", strings.Repeat("Ш", 70)}
	text := func() string {
		var picked []string
		for range random.IntN(1 << random.IntN(7)) {
			picked = append(picked, words[random.IntN(len(words))])
		}
		return strings.Join(picked, " ")
	}
	const overhang = 8 // of a serif or a tail
	for range 30 {
		card := Card{Site: text(), Host: text(), Kicker: text(), Title: text(), Summary: text()}
		for range random.IntN(5) {
			card.Map.Paragraphs = append(card.Map.Paragraphs, []Stretch{{3, 97, text()}})
			card.Map.Threads = append(card.Map.Threads, story.Map.Threads...)
		}
		m := drawn(t, card)
		for _, edge := range []image.Rectangle{
			image.Rect(0, topBaseline/2, margin-overhang, Height), image.Rect(Width-margin+overhang, topBaseline/2, Width, Height),
			image.Rect(0, Height-bottomMargin+overhang, Width, Height),
		} {
			if pixelsOf(m, edge, paper) != edge.Dx()*edge.Dy() {
				t.Fatalf("%+v is drawn in %v", card, edge)
			}
		}
	}
}

func TestALongTitleShrinksBeforeItIsCut(t *testing.T) {
	long := strings.TrimSpace(strings.Repeat("Почему чайник кипит ", 6))
	if s, lines := fitTitle(long, 380); s == titleStyles[0] || strings.Join(lines, " ") != long {
		t.Errorf("at %d px: %q", s.size, lines)
	}
	if _, lines := fitTitle(long, 130); len(lines) != 2 || !strings.HasSuffix(lines[1], "…") {
		t.Errorf("in two lines: %q", lines)
	}
}

func TestLegible(t *testing.T) {
	for text, want := range map[string]bool{"Ёж, «їжак» № 5 — Grüße": true, "Готово 🎉": true, "水を沸かす": false} {
		if Legible(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	for b.Loop() {
		written(b, story)
	}
}
