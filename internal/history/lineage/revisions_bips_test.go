package lineage

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/testkit"
)

// A mergedPull is what GitHub recorded of a pull request that was merged.
type mergedPull struct {
	Number      int
	MergedAt    time.Time `json:"merged_at"`
	MergeCommit string    `json:"merge_commit_sha"`
}

// recordedPulls maps each commit to the merged pull requests that list it as theirs.
func recordedPulls(t *testing.T, folder string) map[string][]mergedPull {
	files, _ := filepath.Glob(filepath.Join(folder, "*", "*", "*.json"))
	pulls := map[string][]mergedPull{}
	for _, file := range files {
		var thread struct {
			Pull     mergedPull
			Timeline []struct{ Event, SHA string }
		}
		data, err := os.ReadFile(file)
		if err == nil {
			err = json.Unmarshal(data, &thread)
		}
		if err != nil {
			t.Fatal(err)
		}
		commits := map[string]bool{thread.Pull.MergeCommit: true}
		for _, e := range thread.Timeline {
			commits[e.SHA] = commits[e.SHA] || e.Event == "committed"
		}
		for commit, listed := range commits {
			if listed && !thread.Pull.MergedAt.IsZero() {
				pulls[commit] = append(pulls[commit], thread.Pull)
			}
		}
	}
	return pulls
}

// TestLandingsOfARealProject compares what git tells with what GitHub recorded, for every
// commit that changed a document of bitcoin/bips and belongs to one merged pull request.
func TestLandingsOfARealProject(t *testing.T) {
	clone, threads := cloneBundle(t, "bips/bips-docs.bundle"), t.TempDir()
	git(t, clone, "config", "remote.origin.url", "https://github.com/bitcoin/bips") // it is never contacted
	unpack := exec.Command(testkit.Program(t, "tar"), "-xJf", testkit.Shared(t, "bips/threads.tar.xz"), "-C", threads)
	if out, err := unpack.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	pulls := recordedPulls(t, threads)
	var revisions []*archive.Revision
	changes := git(t, clone, "rev-list", "--no-merges", "--full-history", "main", "--", ".")
	for commit := range strings.FieldsSeq(changes) {
		if len(pulls[commit]) == 1 {
			revisions = append(revisions, &archive.Revision{Commit: commit})
		}
	}
	repo := openDir(t, clone)
	tip, err := repo.Resolve("HEAD")
	if err == nil {
		err = describe(repo, tip, revisions)
	}
	if err != nil {
		t.Fatal(err)
	}

	var onTime, named, misnamed float64
	for _, r := range revisions {
		pull := pulls[r.Commit][0]
		if r.Landed.Sub(pull.MergedAt).Abs() <= 24*time.Hour {
			onTime++
		}
		if r.Pull == pull.Number {
			named++
		} else if r.Pull != 0 {
			misnamed++
			t.Logf("%.10s names #%d, and GitHub lists it in #%d", r.Commit, r.Pull, pull.Number)
		}
	}
	all := float64(len(revisions))
	t.Logf("of %v commits, %.2f%% land within a day, %.2f%% name their pull request, and %v name another",
		all, 100*onTime/all, 100*named/all, misnamed)
	// About one commit in seven came by a merge whose message names no pull request.
	if all < 2000 || onTime/all < 0.98 || named/all < 0.8 || misnamed > 0 {
		t.Error("want at least 2,000 commits, 98%, 80%, and none that names another")
	}
}
