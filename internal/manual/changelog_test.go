package manual

import (
	"fmt"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/history/archive"
	"letopis/internal/history/moment"
	"letopis/internal/testkit"
)

func TestTheChangelogCountsWhatItsLinksShow(t *testing.T) {
	m, err := new(Shelf).Open(archive.Open(os.DirFS(testkit.Root(t))), "manuals/kettle")
	if err != nil {
		t.Fatal(err)
	}
	changesets, err := m.changelog()
	if err != nil {
		t.Fatal(err)
	}
	var order []string
	for _, r := range changesets {
		order = append(order, fmt.Sprint(r.From, "→", r.To))
		for _, p := range r.Pages {
			states, _ := p.states()
			if shown := moment.Count(states.Compare(r.From, r.To)); r.From != "" && shown != p.Totals {
				t.Errorf("%s in %s: counted %+v, and the page shows %+v", p.Path, r.To, p.Totals, shown)
			}
		}
	}
	want := []string{"v3.0.0→now", "v2.3.0→v3.0.0", "v2.2.1→v2.3.0", "v2.2.0→v2.2.1", "v2.1.0→v2.2.0", "v2.0.0→v2.1.0", "→v2.0.0"}
	if diff := cmp.Diff(want, order); diff != "" {
		t.Error(diff)
	}
}
