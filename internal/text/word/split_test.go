package word

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/rivo/uniseg"
)

func TestSegmentsFollowUnicodesRules(t *testing.T) {
	pieces := []string{"a", "Zed", " ", " ", "  ", "'", ".", ":", "_", "@", "[", "3", "я", "\u0301", "\u200d", "\n", "\r", "茶", "🇦", "👍"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		text := ""
		for range random.IntN(10) {
			text += pieces[random.IntN(len(pieces))]
		}
		var want []string
		for rest, state := text, -1; rest != ""; {
			var segment string
			segment, rest, state = uniseg.FirstWordInString(rest, state)
			want = append(want, segment)
		}
		if got := Segments(text); !slices.Equal(got, want) {
			t.Fatalf("Segments(%q) = %q, want %q", text, got, want)
		}
	}
}
