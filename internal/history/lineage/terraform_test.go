package lineage

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"testing"

	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/testkit"
)

type labelledCase struct {
	ID, Commit, Path string
	Line             int
	Revisions        []struct{ Commit string }
}

func terraformDocs(t *testing.T) *gitrepo.Repo {
	t.Helper()
	bundle := testkit.Shared(t, "lineage/terraform-docs.bundle")
	dir := t.TempDir()
	if out, err := exec.Command("git", "clone", "--quiet", "--bare", "--branch=main", bundle, dir).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	repo, err := gitrepo.Open(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(repo.Close)
	return repo
}

// TestTerraformHistory traces the real history of Terraform's documentation.
func TestTerraformHistory(t *testing.T) {
	repo := terraformDocs(t)
	t.Run("labelled cases", func(t *testing.T) { scoreCases(t, repo) })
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
}

// scoreCases wants each labelled history exactly: the same births and rewordings, in the same order.
func scoreCases(t *testing.T, repo *gitrepo.Repo) {
	lines, err := os.ReadFile(testkit.Shared(t, "lineage/cases.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	cases := 0
	for line := range bytes.Lines(lines) {
		var c labelledCase
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		p, err := Trace(repo, Query{At: c.Commit, Path: c.Path, Line: c.Line})
		if err != nil {
			t.Fatalf("%s: %v", c.ID, err)
		}
		var got, want []string
		for _, r := range p.Revisions {
			if r.Change == archive.Born || r.Change == archive.Reworded {
				got = append(got, r.Commit)
			}
		}
		for _, r := range c.Revisions {
			want = append(want, r.Commit)
		}
		if cases++; !slices.Equal(got, want) {
			t.Errorf("%s: got %.10s, want %.10s", c.ID, got, want)
		}
	}
	if cases != 40 {
		t.Errorf("there are %d labelled cases, and the README speaks of 40", cases)
	}
}
