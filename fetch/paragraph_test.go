package fetch

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/testkit/gittest"
)

func retriesHistory(t *testing.T) *gittest.History {
	const rest = "\n\nEach attempt has its own deadline.\n"
	h, others := gittest.New(t), gittest.Files{}
	for i := range 40 {
		others[fmt.Sprintf("api/%d.md", i)] = fmt.Sprint("The reference for call number ", i)
	}
	h.Commit("Add the reference", others)
	h.Commit("Describe retries", gittest.Files{"retries.md": "A request that fails is usually retried three times." + rest})
	h.Commit("Be exact", gittest.Files{"retries.md": "A request that fails is never retried three times." + rest})
	h.Commit("Rename", gittest.Files{"retries.md": gittest.Gone,
		"requests.mdx": "A request that fails is never retried three times." + rest})
	h.Commit("Remove", gittest.Files{"requests.mdx": gittest.Gone})
	return h
}

func TestParagraphDownloadsOnlyWhatItNeeds(t *testing.T) {
	url := retriesHistory(t).URL()
	var steps []string
	clones := &Clones{Dir: t.TempDir(), Progress: func(step string) { steps = append(steps, step) }}
	for _, path := range []string{"retries.md", "requests.mdx"} {
		home := source.Home{Repo: url, Path: path, Find: "is usually retried"}
		l, err := clones.Paragraph(t.Context(), ".", home)
		if err != nil {
			t.Fatal(err)
		}
		var changes []archive.Change
		for _, r := range l.Revisions {
			changes = append(changes, r.Change)
		}
		want := []archive.Change{archive.Born, archive.Reworded, archive.Moved, archive.Removed}
		if l.Home != home || !slices.Equal(changes, want) {
			t.Errorf("got %+v", l)
		}
	}
	if len(steps) != 1 || !strings.HasPrefix(steps[0], "cloning") {
		t.Errorf("one run took the steps %q", steps)
	}
	repo, err := clones.Open(t.Context(), ".", url)
	if err != nil {
		t.Fatal(err)
	}
	defer repo.Close()
	left, _ := repo.Files("HEAD")
	if missing, err := repo.Missing(slices.Collect(maps.Values(left))); len(missing) != 40 {
		t.Errorf("%d of the 40 other pages were left alone (%v)", len(missing), err)
	}
}
