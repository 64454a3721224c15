package worddiff

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestLinesOfCode(t *testing.T) {
	for _, c := range []struct{ before, after, want string }{
		{"a {\n  n = 1\n}", "a {\n  n     = 1\n  limit = 2\n}", " a {|   n     = 1|+  limit = 2| }"},
		{"a {\n  size = \"small\"\n}", "a {\n  size = \"large\"\n}", " a {|-  size = \"«small»\"|+  size = \"«large»\"| }"},
		{"one two", "three\n\nfour", "-one two|+three|+|+four"},
		{"", "one", "+one"},
	} {
		var got []string
		for _, line := range Lines(c.before, c.after) {
			text := map[Op]string{Keep: " ", Delete: "-", Insert: "+"}[line.Op]
			for _, part := range line.Parts {
				if part.Op != Keep {
					part.Text = "«" + part.Text + "»"
				}
				text += part.Text
			}
			got = append(got, text)
		}
		if got := strings.Join(got, "|"); got != c.want {
			t.Errorf("%q to %q:\n got %s\nwant %s", c.before, c.after, got, c.want)
		}
	}
}

func TestLinesSpellBothTexts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	code := func() string {
		pieces, text := []string{"a", "bb", " ", "  ", "\n", "\n", "}", "= 1"}, "x"
		for range random.IntN(25) {
			text += pieces[random.IntN(len(pieces))]
		}
		return text + "y"
	}
	for range 2000 {
		before, after := code(), code()
		var old, now []string
		for _, line := range Lines(before, after) {
			text, source := "", after
			for _, part := range line.Parts {
				text += part.Text
			}
			if line.Op != Insert {
				old = append(old, text)
			}
			if line.Op != Delete {
				now = append(now, text)
			} else {
				source = before
			}
			if at, _, _ := strings.Cut(source[line.Offset:], "\n"); at != text {
				t.Fatalf("%q to %q: the line %q has the offset of %q", before, after, text, at)
			}
		}
		if !SameWords(strings.Join(old, "\n"), before) || strings.Join(now, "\n") != after {
			t.Fatalf("%q to %q spells %q and %q", before, after, old, now)
		}
	}
}
