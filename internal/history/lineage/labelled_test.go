package lineage

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"letopis/internal/history/archive"
	"letopis/internal/testkit"
	"letopis/internal/testkit/gittest"
)

// cloneBundle clones a real history from the shared folder, and returns the clone's folder.
func cloneBundle(t *testing.T, name string) string {
	t.Helper()
	dir := gittest.Clone(t, testkit.Shared(t, name), "--bare", "--branch=main")
	// Every answer reads the graph of commits, which git does many times faster from this file.
	git(t, dir, "commit-graph", "write", "--reachable")
	return dir
}

func git(t *testing.T, dir string, args ...string) string {
	t.Helper()
	out, err := exec.Command("git", append([]string{"--git-dir=" + dir}, args...)...).Output()
	if err != nil {
		t.Fatalf("git %s: %v", strings.Join(args, " "), err)
	}
	return string(out)
}

// TestTerraformHistory traces the real history of Terraform's documentation.
func TestTerraformHistory(t *testing.T) {
	t.Parallel()
	repo := openDir(t, cloneBundle(t, "lineage/terraform-docs.bundle"))
	h := openHistory(t, repo) // shared, so that each version is parsed once
	t.Run("prose", func(t *testing.T) {
		if s := scoreCases(t, h, "lineage/cases.jsonl"); s.exact != 40 {
			t.Errorf("%d of 40 histories are exact", s.exact)
		}
	})
	t.Run("code", func(t *testing.T) { scoreCases(t, h, "lineage/code.jsonl").wantGood(t) })
	t.Run("a removed paragraph by its words", func(t *testing.T) {
		p, err := Trace(repo, Query{Words: "you can safely reference"})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, r := range p.Revisions {
			got = append(got, r.Date.Format("2006-01-02 ")+string(r.Change))
		}
		want := []string{"2018-05-05 born", "2020-07-30 reworded", "2021-01-15 moved", "2021-11-22 moved",
			"2021-11-22 moved", "2021-12-14 moved", "2025-08-11 removed"}
		if !slices.Equal(got, want) {
			t.Fatalf("got %q\nwant %q", got, want)
		}
		if r := p.Revisions[1]; r.Release != "v0.13.0" || r.Pull != 25686 {
			t.Errorf("the rewording is in %q by pull request %d", r.Release, r.Pull)
		}
	})
	t.Run("a diff between release branches", func(t *testing.T) {
		checkDiff(t, h, "website/docs", "v1.0.0", "v1.1.0")
	})
}

func TestMediaWikiHistory(t *testing.T) {
	t.Parallel()
	h := openHistory(t, openDir(t, cloneBundle(t, "bips/bips-docs.bundle")))
	scoreCases(t, h, "lineage/wiki.jsonl").wantGood(t)
}

type labelledCase struct {
	ID, Commit, Path string
	Line             int
	Revisions        []struct{ Commit string }
}

// A tally counts exact histories, and the births and rewordings that were given, wanted, or both.
type tally struct{ exact, given, wanted, right int }

func (s tally) wantGood(t *testing.T) {
	t.Helper()
	const good = 0.95
	if precision, recall := ratio(s.right, s.given), ratio(s.right, s.wanted); precision < good || recall < good {
		t.Errorf("the precision is %.3f and the recall %.3f", precision, recall)
	}
}

// scoreCases blames each labelled paragraph, and checks that a trace which starts afresh says the same of it.
func scoreCases(t *testing.T, h *History, name string) (s tally) {
	lines, err := os.ReadFile(testkit.Shared(t, name))
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(lines) {
		var c labelledCase
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		m, err := h.blameAt(c.Commit, c.Path)
		if err != nil {
			t.Fatalf("%s: %v", c.ID, err)
		}
		p, _ := m.Pages[0].At(c.Line)
		wantTrace(t, h.repo, Query{At: c.Commit, Path: c.Path, Line: c.Line}, p)
		var got, want []string
		for _, r := range c.Revisions {
			want = append(want, r.Commit)
		}
		for _, r := range p.Revisions {
			if r.Change == archive.Born || r.Change == archive.Reworded {
				if got = append(got, r.Commit); slices.Contains(want, r.Commit) {
					s.right++
				}
			}
		}
		if s.given, s.wanted = s.given+len(got), s.wanted+len(want); slices.Equal(got, want) {
			s.exact++
		} else {
			t.Logf("%s: got %.10s, want %.10s", c.ID, got, want)
		}
	}
	return s
}
