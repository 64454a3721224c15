package gitrepo

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"letopis/internal/testkit/gittest"
)

// TestLogAnswersAsGitDoes makes a tangle of branches whose few files have few contents,
// so that merges often take a file whole from one parent or from both.
func TestLogAnswersAsGitDoes(t *testing.T) {
	const commits = 60
	random, h := rand.New(rand.NewPCG(1, 1)), gittest.New(t)
	recent := func(n int) gittest.Commit { return gittest.Commit(max(n-1-random.IntN(4), 1)) }
	h.Commit("Start", gittest.Files{"a": "0"})
	for n := 2; n <= commits; n++ {
		parents := slices.Compact([]gittest.Commit{recent(n), recent(n)}[:1+random.IntN(2)])
		content := []string{"0", "1", "2", gittest.Gone}[random.IntN(4)]
		h.On(parents, fmt.Sprint("Change ", n), gittest.Files{[]string{"a", "b", "c/d"}[random.IntN(3)]: content})
	}
	repo, err := Open(t.Context(), h.Write())
	if err != nil {
		t.Fatal(err)
	}
	defer repo.Close()
	log := repo.NewLog()
	for range 40 {
		a, b := h.Hash(gittest.Commit(1+random.IntN(commits))), h.Hash(gittest.Commit(1+random.IntN(commits)))
		if err := log.Add(a, b); err != nil {
			t.Fatal(err)
		}
		want, err := repo.Diff(a, b)
		if got, _ := log.Diff(a, b); err != nil || !slices.Equal(got, want) {
			t.Errorf("the diff is %v, want %v (%v)", got, want, err)
		}
		for _, path := range log.Files(b) {
			want, err := repo.LastChange(b, path)
			if got, _ := log.LastChange(b, path); err != nil || got != want {
				t.Errorf("the last change is %v, want %v (%v)", got, want, err)
			}
		}
		bases := h.Git("merge-base", "--all", a, b)
		if base := log.MergeBase(a, b); base == "" || !strings.Contains(bases, base) || log.Ancestry(b)(a) != (base == a) {
			t.Errorf("the merge base is %s, want one of %s", base, bases)
		}
		checkRoute(t, log, log.MergeBase(a, b), b)
	}
}

func checkRoute(t *testing.T, log *Log, from, to string) {
	t.Helper()
	at, change := from, Step{}
	for step := range log.Route(from, to) {
		if parents, _ := log.Parents(step.Child); step.Parent != at || !slices.Contains(parents, at) {
			t.Errorf("%v does not lead on from %s", step, at)
		}
		if at = step.Child; change == (Step{}) && log.Blob(at, "a") != log.Blob(from, "a") {
			change = step
		}
	}
	if next, _ := log.NextChange(from, to, "a"); at != to || next != change {
		t.Errorf("the route ends at %s, want %s; its first change is %v, want %v", at, to, next, change)
	}
}
