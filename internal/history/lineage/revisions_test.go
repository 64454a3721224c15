package lineage

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/history/source"
	"letopis/internal/testkit/gittest"
)

func TestWhichMessagesNameTheirPullRequest(t *testing.T) {
	for message, want := range map[string]int{
		"Merge pull request #5 from a/b":                         5,
		"Merge #5: Boil faster (#4)":                             5,
		"Merge Example/Kettle#5: Boil faster":                    5,
		"Auto merge of #5 - a:b, r=c":                            5,
		"Merge remote-tracking branch 'origin-pull/5/head'":      5,
		"Merge branch 'pr-5'":                                    5,
		"Merge pull request 'Boil' (#5) from a/b into main":      5,
		"Merged in boil (pull request #5)":                       5,
		`Revert "Add it (#4)" (#5)`:                              5,
		"bpo-1: Fix (GH-5)":                                      5,
		"Fix\nPR-URL: https://example.org/example/kettle/pull/5": 5,

		"Fix #8":                            0,
		"Address the review of PR #8":       0,
		"Merge #8 #9":                       0,
		"Merge example/teapot#8: Pour (#9)": 0,
		"Merge branch 'fix-8'":              0,
		"Fix (#99999999999999999999)":       0,
		"Fix\nCloses https://example.org/example/teapot/pull/8": 0,
		"Boil faster (#8)\nSee merge request example/kettle!51": 0,
	} {
		var c gitrepo.Commit
		c.Subject, c.Body, _ = strings.Cut(message, "\n")
		if got := pullRequest(c, "https://example.org/example/kettle"); got != want {
			t.Errorf("%q names %d, want %d", message, got, want)
		}
		if got := pullRequest(c, source.RepoURL("https://gitlab.example.org/example/kettle")); got != 0 {
			t.Errorf("on GitLab, %q names %d", message, got)
		}
	}
}

// described gives "day of landing, pull request, release" for each of the commits.
func described(t *testing.T, h *gittest.History, tip gittest.Commit, commits ...gittest.Commit) string {
	t.Helper()
	repo := open(t, h)
	var revisions []*archive.Revision
	for _, c := range commits {
		revisions = append(revisions, &archive.Revision{Commit: h.Hash(c)})
	}
	if err := describe(repo, h.Hash(tip), revisions); err != nil {
		t.Fatal(err)
	}
	var facts []string
	for _, r := range revisions {
		facts = append(facts, strings.TrimSpace(fmt.Sprintf("%s #%d %s", r.Landed.Format("Jan 2"), r.Pull, r.Release)))
	}
	return strings.Join(facts, ", ")
}

func TestARevisionLandsWithItsMerge(t *testing.T) {
	h := gittest.New(t)
	on := func(message string, parents ...gittest.Commit) gittest.Commit { return h.On(parents, message, nil) }
	start := on("Start")
	early := on("Boil, as asked (#3)", start)
	inFork := on("Pour", early)
	fork := on("Merge pull request #1 from friend/pour", early, inFork)
	squashed := on("Whistle (#6)", start)
	h.Tag("v1.0")
	backport := on("Whistle louder (#8)", squashed)
	h.Tag("v1.1")
	merge := on("Merge pull request #7 from writer/boil", squashed, fork) // on 8 January
	h.Tag("v2.0")
	stale := on("Descale", squashed)
	overtaken := on("Merge branch 'main' into descale", stale, merge)
	byHand := on("Rinse (#2)", overtaken)
	tip := on("Merge branch 'main' of example.org:friend/kettle", overtaken, byHand)

	h.Write()
	h.Git("update-ref", "refs/heads/main", h.Hash(merge))
	want := "Jan 2 #0 v1.0, Jan 8 #7 v2.0, Jan 8 #7 v2.0, Jan 6 #6 v1.0, Jan 7 #8 v1.1"
	if got := described(t, h, backport, start, early, inFork, squashed, backport); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	h.Git("update-ref", "refs/heads/main", h.Hash(tip))
	if got, want := described(t, h, tip, inFork, byHand), "Jan 8 #7 v2.0, Jan 12 #0"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAWrongClockHidesNoLanding(t *testing.T) {
	h := gittest.New(t)
	start := h.Commit("Start", nil)
	side := h.Commit("Boil", nil)
	h.On([]gittest.Commit{start, side}, "Merge #4: Boil", nil)
	h.Date = time.Date(2001, 2, 3, 0, 0, 0, 0, time.UTC)
	tip := h.Commit("Pour", nil)
	if got, want := described(t, h, tip, side, tip), "Jan 4 #4, Feb 3 #0"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
