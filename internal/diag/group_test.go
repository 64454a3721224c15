package diag

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestWarningsOfAKindAreToldOfTogether(t *testing.T) {
	var problems List
	problems.Warn(Pos{"a.md", 1, 1}, "same", "mend")
	problems.Fail(Pos{"a.md", 2, 1}, "broken", "")
	problems.WarnInGroup("tags", Pos{"a.md", 3, 1}, "tag x", "")
	problems.Warn(Pos{"b.md", 1, 1}, "same", "mend")
	problems.Fail(Pos{"b.md", 2, 1}, "broken", "")
	problems.WarnInGroup("tags", Pos{"b.md", 3, 1}, "tag y", "")
	problems.Warn(Pos{"b.md", 4, 1}, "same", "another hint")
	want := []string{"same\nalso b.md:1:1", "broken", "tag x\nalso b.md:3:1: tag y", "broken", "same"}
	for name, list := range map[string]List{"plain": problems, "strict": problems.Strict()} {
		var got []string
		for _, p := range list.Grouped() {
			got = append(got, p.Message)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestALargeGroupNamesEachFileOnceAndCountsTheRest(t *testing.T) {
	var problems List
	for i := range 100 {
		problems.WarnInGroup("g", Pos{fmt.Sprintf("%02d.md", i/5), i%5 + 1, 1}, "same", "")
	}
	problems.WarnInGroup("g", Pos{"19.md", 9, 1}, "rare", "")
	grouped := problems.Grouped()
	if got := grouped[0].Message; len(grouped) != 1 || strings.Count(got, "also ") != listedPlaces ||
		!strings.Contains(got, "also 09.md:1:1\nalso 19.md:9:1: rare\n…and 90 more") {
		t.Errorf("got %v", grouped)
	}
}
