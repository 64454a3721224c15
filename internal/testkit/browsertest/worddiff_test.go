package browsertest

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/text/worddiff"
)

// The pieces are joined with and without spaces, so that they also meet inside words.
var diffPieces = strings.Fields(`a the kettle is not retried . . , ; : ' ’ " - — _ / ( ) don't max_retries 3.14 1,000 v2 example.org
	запрос не ещё бо́льшая é ß Ω 水 请求 する カタカナ 한글 ไทย 🫖 👍🏽 👩‍💻 ❤️ 🇫🇮 № ½ = { }`)

func randomWording(r *rand.Rand, pieces int) []string {
	var wording []string
	for range pieces {
		gap := []string{" ", " ", " ", " ", "", "", "  ", "\n", "\u00a0", "\u00ad"}[r.IntN(10)]
		wording = append(wording, diffPieces[r.IntN(len(diffPieces))]+gap)
	}
	return wording
}

// A reader must see the same changes on a card that the build drew and in the viewer.
func TestWordDiffInTheBrowserAgreesWithGo(t *testing.T) {
	r := rand.New(rand.NewPCG(13, 1))
	pairs := [][2]string{{"", "New."}, {"Old.", ""}, {"", ""}, {"It boils fast. Nobody minds that.", "It heats slowly. People see that."}}
	for range 1000 {
		before := randomWording(r, r.IntN(40))
		after := slices.Clone(before)
		for range r.IntN(6) {
			start := r.IntN(len(after) + 1)
			after = slices.Replace(after, start, min(len(after), start+r.IntN(5)), randomWording(r, r.IntN(5))...)
		}
		pairs = append(pairs, [2]string{strings.Join(before, ""), strings.Join(after, "")})
	}
	encoded, err := json.Marshal(pairs)
	if err != nil {
		t.Fatal(err)
	}

	b := open(t, serveFiles(t, map[string]string{"content/a.ru.md": "---\ntitle: A\n---\nText."})+"ru/a/")
	got := eval[[][]worddiff.Edit](b, fmt.Sprintf(`
		import(new URL("worddiff.js", document.querySelector("script[type=module]").src)).then(({ diff }) => {
			const ops = { keep: "keep", del: "delete", ins: "insert" };
			return %s.map((pair) => diff(...pair).map(({ op, text }) => ({ Op: ops[op], Text: text })));
		})`, encoded))
	for i, pair := range pairs {
		if want := worddiff.Diff(pair[0], pair[1]); !slices.Equal(want, got[i]) {
			t.Fatalf("%q:\n%s", pair, cmp.Diff(want, got[i]))
		}
	}
}
