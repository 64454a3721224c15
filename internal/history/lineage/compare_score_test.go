package lineage

import (
	"math"
	"testing"

	"letopis/internal/text/document"
)

// Word counts on either side of minWords.
const long, short = 6, 5

func TestThresholdAndScore(t *testing.T) {
	half := overlap{similarity: 0.5}
	for _, c := range []struct {
		name             string
		ev               evidence
		threshold, score float64
	}{
		{"another file", evidence{overlap: half, words: long}, 0.55, 0.5},
		{"anywhere in the same file", evidence{overlap: half, words: long, sameFile: true}, 0.45, 0.55},
		{"halfway to the same place", evidence{overlap: half, words: long, sameFile: true, place: 0.425}, 0.3, 0.6775},
		{"nearly the same place", evidence{overlap: half, words: long, sameFile: true, place: 0.85}, 0.15, 0.805},
		{"the same place", evidence{overlap: half, words: long, sameFile: true, place: 1}, 0.15, 0.85},
		{"the same place in another file", evidence{overlap: half, words: long, place: 1}, 0.15, 0.8},
		{"a short text", evidence{overlap: half, words: short, sameFile: true}, 0.65, 0.55},
		{"a short text in the same place", evidence{overlap: half, words: short, sameFile: true, place: 1}, 0.25, 0.85},
		{"the same entry", evidence{overlap: half, words: long, sameFile: true, entries: sameEntry}, 0.3, 0.7},
	} {
		threshold, score := c.ev.threshold(), c.ev.score()
		if math.Abs(threshold-c.threshold) > 1e-9 || math.Abs(score-c.score) > 1e-9 {
			t.Errorf("%s: the threshold is %g and the score %g, want %g and %g",
				c.name, threshold, score, c.threshold, c.score)
		}
	}
}

// Each case is a pair that a rule just accepts, and the small change that makes the rule refuse it.
func TestRules(t *testing.T) {
	shortPart := evidence{overlap: overlap{0.1, 1}, words: 3, sameFile: true, hunk: 0.5}
	for _, c := range []struct {
		name     string
		accepted evidence
		change   func(*evidence)
	}{
		{"a rewording must reach the threshold",
			evidence{overlap: overlap{0.45, 0}, words: long, sameFile: true},
			func(ev *evidence) { ev.similarity = 0.44 }},
		{"a short text changes files only with its neighbours",
			evidence{overlap: overlap{1, 1}, words: short, place: 0.3},
			func(ev *evidence) { ev.place = 0.29 }},
		{"a short text moves freely within its file",
			evidence{overlap: overlap{1, 1}, words: short, sameFile: true},
			func(ev *evidence) { ev.sameFile = false }},
		{"a long text changes files alone",
			evidence{overlap: overlap{1, 1}, words: long},
			func(ev *evidence) { ev.words = short }},
		{"entries for different names get no help from their place",
			evidence{overlap: overlap{0.55, 0}, words: long, sameFile: true, place: 1, entries: differentEntries},
			func(ev *evidence) { ev.similarity = 0.54 }},
		{"short entries for different names still pay the penalty",
			evidence{overlap: overlap{0.66, 0}, words: short, sameFile: true, entries: differentEntries},
			func(ev *evidence) { ev.similarity = 0.64 }},
		{"an entry is never a part of another name's entry",
			evidence{overlap: overlap{0.1, 1}, words: long, sameFile: true},
			func(ev *evidence) { ev.entries = differentEntries }},
		{"the same entry needs less",
			evidence{overlap: overlap{0.31, 0}, words: long, sameFile: true, entries: sameEntry},
			func(ev *evidence) { ev.entries = notEntries }},
		{"a part in the same place needs half of its bigrams in the whole",
			evidence{overlap: overlap{0.1, 0.51}, words: long, sameFile: true, place: 1},
			func(ev *evidence) { ev.containment = 0.49 }},
		{"a part in another file needs more",
			evidence{overlap: overlap{0.1, 0.71}, words: long},
			func(ev *evidence) { ev.containment = 0.69 }},
		{"a short part must be there word for word", shortPart, func(ev *evidence) { ev.containment = 0.99 }},
		{"a short part must be in the same hunk", shortPart, func(ev *evidence) { ev.hunk = 0 }},
		{"two words are never a part", shortPart, func(ev *evidence) { ev.words = 2 }},
	} {
		refused := c.accepted
		c.change(&refused)
		if !c.accepted.plausible() {
			t.Errorf("%s: %+v is refused", c.name, c.accepted)
		}
		if refused.plausible() {
			t.Errorf("%s: %+v is accepted", c.name, refused)
		}
	}
}

func TestPairEntries(t *testing.T) {
	const port = "`--port=N` - Which port to use."
	for _, c := range []struct {
		name, current string
		sameFile      bool
		want          entryPairing
	}{
		{"one name, however it is written", "Port (number): Where to listen.", true, sameEntry},
		{"one name in two files", port, false, notEntries},
		{"a name that the file describes twice", page(port, port), true, notEntries},
		{"two names", "`--host` - Where to connect.", true, differentEntries},
		{"a note", "Warning: the port must be free.", true, notEntries},
		{"prose", "The port must be free.", true, notEntries},
	} {
		first := func(source string) blockRef {
			return blockRef{doc: newStore(nil).parse(document.FormatOf("a.md"), []byte(source))}
		}
		if got := pairEntries(first(port), first(c.current), c.sameFile); got != c.want {
			t.Errorf("%s: got %d, want %d", c.name, got, c.want)
		}
	}
}
