package gitrepo

import (
	"strings"
	"testing"
	"time"

	"letopis/internal/testkit/gittest"
)

func cloneOf(t *testing.T, h *gittest.History, options ...string) *Repo {
	t.Helper()
	repo, err := Open(t.Context(), gittest.Clone(t, h.URL(), options...))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(repo.Close)
	return repo
}

func TestAuthorsGoByTheMailmap(t *testing.T) {
	h := gittest.New(t)
	first := h.Commit("Start", gittest.Files{"a.md": "One."})
	h.Commit("Correct a name", gittest.Files{".mailmap": "Vera Example <writer@example.org>\n"})
	for _, options := range []string{"", "--bare", "--bare --filter=blob:none", "--no-checkout --filter=blob:none"} {
		repo, id := cloneOf(t, h, strings.Fields(options)...), h.Hash(first)
		if landings, err := repo.Landings(id, []string{id}); err != nil || landings[id].Author != "Vera Example" {
			t.Errorf("in a clone with %q, the author is %q: %v", options, landings[id].Author, err)
		}
	}
}

func TestADayMeansWhatHadLandedByItsEnd(t *testing.T) {
	h := gittest.New(t)
	start := h.Commit("Start", nil)
	side := h.Commit("Boil", nil)
	merge := h.On([]gittest.Commit{start, side}, "Merge", nil)
	repo := cloneOf(t, h)
	for day, want := range map[int]gittest.Commit{1: 0, 2: start, 3: start, 4: merge, 30: merge} {
		got, err := repo.OnDay(time.Date(2020, 1, day, 0, 0, 0, 0, time.UTC))
		if h.Number(got) != want || (err != nil) != (want == 0) {
			t.Errorf("on day %d: got commit %d and %v, want commit %d", day, h.Number(got), err, want)
		}
	}
}
