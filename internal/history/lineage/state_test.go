package lineage

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/history/moment"
	"letopis/internal/testkit/gittest"
)

var realPairs = flag.Int("pairs", 0, "how many random pages and pairs of moments to compare in each real manual")

// checkMoments stores the states of some pages, and checks for random pages and moments that they give
// what a Diff gives that starts afresh. It returns how many of the comparisons had any edit.
func checkMoments(t *testing.T, random *rand.Rand, repo *gitrepo.Repo, h *History, paths []string, cases int) (edited int) {
	t.Helper()
	start := time.Now()
	moments, releases, err := h.Calendar(paths)
	if err != nil {
		t.Fatal(err)
	}
	pages, err := h.Moments(paths, moments, func(text string) string { return text })
	if err != nil {
		t.Fatal(err)
	}
	data, err := json.Marshal(pages)
	t.Logf("%d pages at %d moments: %v, %d bytes", len(paths), len(moments), time.Since(start), len(data))
	if pages = nil; err != nil || json.Unmarshal(data, &pages) != nil {
		t.Fatalf("the states do not survive storing: %v", err)
	}
	for range cases {
		i, from, to := random.IntN(len(paths)), moments[random.IntN(len(moments))], moments[random.IntN(len(moments))]
		d, err := openHistory(t, repo).Diff(paths[i], from.Commit, to.Commit)
		if err != nil {
			t.Fatal(err)
		}
		var want, got []string
		for _, e := range d.Edits {
			want = append(want, fmt.Sprintln(e.Change, e.Before.Path, e.Before.Text, "→", e.After.Path, e.After.Text))
		}
		page := moment.Page{Manual: &archive.Manual{Releases: releases}, Moments: pages[i]}
		for _, e := range page.Compare(from.Name, to.Name) {
			if e.Change != "" {
				got = append(got, fmt.Sprintln(e.Change, e.Before.Path, e.Before.Text, "→", e.After.Path, e.After.Text))
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s %s %s (-diff +stored)\n%s", paths[i], from.Name, to.Name, diff)
		}
		if len(want) > 0 {
			edited++
		}
	}
	return edited
}

// writeReleases makes a history with splits, reverts and release branches, and returns every path in it.
func (a *author) writeReleases() []string {
	pages := tree{}
	for _, path := range []string{"a.md", "b.md", "c.md"} {
		for range 8 {
			pages[path] = append(pages[path], a.paragraph(path))
		}
	}
	head, ever := a.commit(nil, pages), maps.Clone(pages)
	step := func(next tree) { head, pages = a.commit(pages, next, head), next }
	for minor := range 8 {
		old, fork := pages, head
		pages, head = a.branch(pages, head, slices.Sorted(maps.Keys(pages)))
		maps.Copy(ever, pages)
		switch path := slices.Min(slices.Collect(maps.Keys(pages))); a.IntN(4) {
		case 0:
			step(old)
		case 1:
			if split := maps.Clone(pages); len(pages[path]) > 5 {
				split[path], split[a.mark()+".md"] = pages[path][:3], pages[path][3:]
				step(split)
			}
		}
		maps.Copy(ever, pages)
		if a.IntN(3) > 0 {
			// The release has a backport of all that, and then changes of its own.
			a.branch(pages, a.commit(old, pages, fork), slices.Sorted(maps.Keys(pages)))
		}
		a.history.Tag(fmt.Sprint("v1.", minor))
		pages, head = a.branch(pages, head, slices.Sorted(maps.Keys(pages)))
	}
	maps.Copy(ever, pages)
	return slices.Sorted(maps.Keys(ever))
}

func TestStoredStatesGiveWhatDiffGives(t *testing.T) {
	const cases = 25
	for seed := range *histories {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			a := newAuthor(t, seed)
			paths := a.writeReleases()
			repo := open(t, a.history)
			if edited := checkMoments(t, a.Rand, repo, openHistory(t, repo), paths, cases); edited < cases/4 {
				t.Errorf("only %d comparisons had an edit", edited)
			}
		})
	}
}

// TestStoredStatesOfRealManuals is a measurement, and takes a second for each of its -pairs.
func TestStoredStatesOfRealManuals(t *testing.T) {
	if *realPairs == 0 {
		t.Skip("set -pairs to run it")
	}
	for bundle, folder := range map[string]string{"lineage/terraform-docs.bundle": "website/docs",
		"bips/bips-docs.bundle": "."} {
		t.Run(bundle, func(t *testing.T) {
			dir := cloneBundle(t, bundle)
			repo := openDir(t, dir)
			// Terraform's manual is gone at the tip, so it ends just before its folder was last changed.
			at := "HEAD"
			if files, _ := repo.Files(at, folder); folder != "." && len(files) < 10 {
				out := git(t, dir, "log", "-1", "--first-parent", "--format=%H^", "--diff-filter=D", "--", folder)
				at = strings.TrimSpace(out)
			}
			h, err := Open(repo, at)
			if err != nil {
				t.Fatal(err)
			}
			m, err := h.Survey(folder)
			if err != nil {
				t.Fatal(err)
			}
			var paths []string
			for _, page := range m.Pages {
				paths = append(paths, page.Path)
			}
			edited := checkMoments(t, rand.New(rand.NewPCG(1, 1)), repo, h, paths, *realPairs)
			t.Logf("%d of %d comparisons had an edit", edited, *realPairs)
		})
	}
}

func TestANewReleaseLeavesAPageAlone(t *testing.T) {
	h := gittest.New(t)
	first := h.Commit("Start", files{"a.md": page("## Retries", "1. Set `retry` to retry.", retry), "b.md": page(intro)})
	h.Tag("v1.0")
	second := h.Commit("Reword", files{"a.md": page("## Retries", "1. Set `retry` to retry.", never)})
	h.Tag("v2.0")
	stored := func() archive.Moments {
		history := openHistory(t, open(t, h))
		moments, _, err := history.Calendar([]string{"a.md"})
		if err != nil {
			t.Fatal(err)
		}
		pages, err := history.Moments([]string{"a.md"}, moments, strings.Clone)
		if err != nil {
			t.Fatal(err)
		}
		return pages[0]
	}
	before := stored()
	if b := before.Blocks; len(before.States) != 2 || b[0].Level != 2 || b[1].Marker != "1." ||
		!slices.Equal(b[1].Code, []int{4, 9}) {
		t.Errorf("got %+v", before)
	}
	h.On([]gittest.Commit{first}, "A late patch", files{"b.md": page(outro)})
	h.Tag("v1.0.1")
	h.On([]gittest.Commit{second}, "Go on", files{"b.md": page(intro, outro)})
	h.Tag("v2.1-rc1")
	h.Tag("v2.1")
	if diff := cmp.Diff(before, stored()); diff != "" {
		t.Errorf("(-before +after)\n%s", diff)
	}
}
