package worddiff

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func showDiff(edits []Edit) string {
	var b strings.Builder
	for _, e := range edits {
		b.WriteString(map[Op]string{Keep: e.Text, Delete: "[-" + e.Text + "-]", Insert: "{+" + e.Text + "+}"}[e.Op])
	}
	return b.String()
}

func TestDiff(t *testing.T) {
	for _, c := range []struct{ name, before, after, want string }{
		{"same", "No change.", "No change.", "No change."},
		{"from nothing", "", "New.", "{+New.+}"},
		{"one word", "It is usually retried.", "It is never retried.", "It is [-usually-]{+never+} retried."},
		{"whole words", "It is safe, don't wait.", "It is unsafe, do wait.", "It is [-safe, don't-]{+unsafe, do+} wait."},
		{"punctuation", "Wait, then retry", "Wait; then retry.", "Wait[-,-]{+;+} then retry{+.+}"},
		{"two small changes", "Use the red and green lamps.", "Use the blue and white lamps.",
			"Use the [-red-]{+blue+} and [-green-]{+white+} lamps."},
		{"two insertions", "Boil water.", "First Boil very cold water.", "{+First +}Boil{+ very cold+} water."},
		{"a rewrite is one phrase",
			"Retries are off. Ask the owner of a kettle to turn it on.",
			"Retries are off. Nothing in the manual says a word about it now.",
			"Retries are off. [-Ask the owner of a kettle to turn it on-]{+Nothing in the manual says a word about it now+}."},
		{"sentence by sentence", "It boils quickly. Nobody minds that.", "It heats slowly. People notice that.",
			"It [-boils quickly-]{+heats slowly+}. [-Nobody minds-]{+People notice+} that."},
		{"Russian", "Запрос обычно повторяется.", "Запрос никогда не повторяется.",
			"Запрос [-обычно-]{+никогда не+} повторяется."},
		{"no spaces", "请求通常会重试。", "请求从不会重试。", "请求[-通常-]{+从不+}会重试。"},
		{"combining marks", "бо\u0301льшая часть", "больша\u0301я часть", "[-бо\u0301льшая-]{+больша\u0301я+} часть"},
	} {
		if got := showDiff(Diff(c.before, c.after)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func checkDiff(t *testing.T, before, after string) {
	t.Helper()
	var old, now strings.Builder
	edits := Diff(before, after)
	for i, e := range edits {
		if e.Text == "" || i > 0 && (edits[i-1].Op == e.Op || edits[i-1].Op == Insert && e.Op == Delete) {
			t.Fatalf("edit %d is empty or out of order in %q", i, edits)
		}
		if e.Op != Insert {
			old.WriteString(e.Text)
		}
		if e.Op != Delete {
			now.WriteString(e.Text)
		}
	}
	if old.String() != before || now.String() != after {
		t.Fatalf("%q does not rebuild %q and %q", edits, before, after)
	}
}

func randomText(r *rand.Rand, words int) string {
	vocabulary := []string{"a ", "the ", "kettle", " ", "не ", ", ", ".", "\n", "水", "\xff", "don't "}
	var b strings.Builder
	for range words {
		b.WriteString(vocabulary[r.IntN(len(vocabulary))])
	}
	return b.String()
}

func TestDiffRebuildsBothTexts(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		checkDiff(t, randomText(r, r.IntN(30)), randomText(r, r.IntN(30)))
	}
	// Long and repetitive enough to run out of steps.
	checkDiff(t, randomText(r, 20_000), randomText(r, 20_000))
}

func FuzzDiff(f *testing.F) {
	f.Add("It is usually retried.", "Он никогда не retried!")
	f.Fuzz(checkDiff)
}

func BenchmarkDiffOfUnrelatedTexts(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 2))
	before, after := randomText(r, 100_000), randomText(r, 100_000)
	for b.Loop() {
		Diff(before, after)
	}
}
