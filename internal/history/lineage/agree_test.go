package lineage

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/testkit/gittest"
)

func openHistory(t *testing.T, repo *gitrepo.Repo) *History {
	t.Helper()
	h, err := Open(repo, "")
	if err != nil {
		t.Fatal(err)
	}
	return h
}

// wantTrace checks that a trace, which starts afresh, gives exactly a paragraph of a manual.
func wantTrace(t *testing.T, repo *gitrepo.Repo, q Query, want Paragraph) {
	t.Helper()
	got, err := Trace(repo, q)
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%+v: %v (-blame +trace)\n%s", q, err, diff)
	}
}

// checkDiff checks that applying a diff to the paragraphs of one revision gives those of the other.
// All the paragraphs that it follows must stay within the path.
func checkDiff(t *testing.T, h *History, path, from, to string) *Difference {
	t.Helper()
	d, err := h.Diff(path, from, to)
	if err != nil {
		t.Fatal(err)
	}
	// Whatever changed outside the path is left out on both sides.
	within := func(p Passage) bool { return path == "." || strings.HasPrefix(p.Path, path+"/") }
	name := func(p Passage) string { return p.Path + ": " + wordingKey(wordingSource{kind: p.Kind, text: p.Text}) }
	var held [2]map[Passage]bool
	counts := map[string]int{}
	for s, commit := range []string{d.From, d.To} {
		m, err := h.blameAt(commit, path)
		if err != nil {
			t.Fatal(err)
		}
		held[s] = map[Passage]bool{}
		for _, page := range m.Pages {
			for _, p := range page.Paragraphs {
				p.ID = ""
				held[s][p.Passage] = true
				counts[name(p.Passage)] += 1 - 2*s
			}
		}
	}
	for _, e := range d.Edits {
		for s, p := range []Passage{e.Before, e.After} {
			if p.ID = ""; p.Path == "" || !within(p) {
				continue
			}
			if !held[s][p] {
				t.Errorf("%s..%s: %+v is not in that revision, or is in two edits", from, to, p)
			}
			delete(held[s], p)
			counts[name(p)] -= 1 - 2*s
		}
	}
	if maps.DeleteFunc(counts, func(_ string, n int) bool { return n == 0 }); len(counts) > 0 {
		t.Errorf("%s..%s: the diff does not account for %v", from, to, counts)
	}
	return d
}

// checkAgreement asks all kinds of question about a history, and checks that the answers agree.
func checkAgreement(t *testing.T, random *rand.Rand, history *gittest.History, commits int) *Manual {
	repo := open(t, history)
	h := openHistory(t, repo)
	m, err := h.Survey()
	if err != nil {
		t.Fatal(err)
	}
	known := map[string]bool{}
	for _, p := range m.Gone {
		known[p.ID] = true
	}
	for _, page := range m.Pages {
		for _, p := range page.Paragraphs {
			known[p.ID] = true
		}
		p := page.Paragraphs[random.IntN(len(page.Paragraphs))]
		wantTrace(t, repo, Query{Path: p.Path, Line: p.LastLine}, p)
	}
	anyCommit := func() string { return history.Hash(gittest.Commit(1 + random.IntN(commits))) }
	for range 4 {
		// Any two commits will do, in either order, and on different branches too.
		for _, e := range checkDiff(t, h, ".", anyCommit(), anyCommit()).Edits {
			for _, p := range []Passage{e.Before, e.After} {
				if p.ID != "" && !known[p.ID] {
					t.Errorf("the survey does not know %+v", p)
				}
			}
		}
	}
	return m
}

// TestBlameAgreesWithTraceAndDiff uses histories in which the truth is known.
func TestBlameAgreesWithTraceAndDiff(t *testing.T) {
	for seed := range *histories {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			a := newAuthor(t, seed)
			want := a.write()
			m := checkAgreement(t, a.Rand, a.history, int(a.next)-1)
			got, truth := slices.Clone(m.Gone), slices.Clone(a.removed)
			for _, page := range m.Pages {
				got, truth = append(got, page.Paragraphs...), append(truth, want[page.Path]...)
			}
			var gotPasts, truePasts []string
			for _, p := range got {
				gotPasts = append(gotPasts, strings.Join(revisionLines(a.history, p.Revisions), ", "))
			}
			for _, p := range truth {
				truePasts = append(truePasts, strings.Join(p.past, ", "))
			}
			slices.Sort(gotPasts)
			slices.Sort(truePasts)
			if diff := cmp.Diff(truePasts, gotPasts); diff != "" {
				t.Errorf("(-truth +survey)\n%s", diff)
			}
		})
	}
}

// TestAnswersAgreeInATangle uses histories in which there is no right answer: pages of a few
// stock sentences are split, joined, repeated and merged carelessly. The answers must still agree.
func TestAnswersAgreeInATangle(t *testing.T) {
	const commits = 30
	stock := []string{intro, retry, never, timeout, outro, retry + " " + timeout, "For example:", "# Retries", "# More retries",
		"```\nkettle --retries 3\n```", "```\nkettle --retries 4\n```", "Retries"}
	for seed := range *histories {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			random, history := rand.New(rand.NewPCG(uint64(seed), 2)), gittest.New(t)
			trees := []map[string][]string{{"a.md": {intro}}}
			for n := 1; n <= commits; n++ {
				parents := []gittest.Commit{gittest.Commit(max(n-1-random.IntN(2), 1))}
				pages, changes := maps.Clone(trees[min(int(parents[0]), n-1)]), files{}
				if other := gittest.Commit(n - 1); n > 2 && other != parents[0] && (n == commits || random.IntN(2) == 0) {
					parents = append(parents, other)
					maps.Copy(pages, trees[other])
				}
				path := []string{"a.md", "b.md", "c.mdx"}[random.IntN(3)]
				paragraphs := slices.Clone(pages[path])
				for range 1 + random.IntN(3) {
					i := random.IntN(len(paragraphs) + 1)
					paragraphs = slices.Replace(paragraphs, i, min(i+random.IntN(2), len(paragraphs)),
						stock[random.IntN(len(stock))])
				}
				if pages[path] = paragraphs; path != "a.md" && random.IntN(5) == 0 {
					delete(pages, path)
					changes[path] = gittest.Gone
				}
				for path, paragraphs := range pages {
					changes[path] = page(paragraphs...)
				}
				if n == 1 {
					parents = nil
				}
				history.On(parents, "Change", changes)
				trees = append(trees, pages)
			}
			repo := open(t, history)
			h := openHistory(t, repo)
			m, err := h.Survey()
			if err != nil {
				t.Fatal(err)
			}
			for _, page := range m.Pages {
				i := random.IntN(len(page.Paragraphs))
				p := page.Paragraphs[i]
				// Only a whole answer can see twins in two files, and tell them apart.
				p.ID = h.page(h.tip, p.Path).Paragraphs[i].ID
				wantTrace(t, repo, Query{Path: p.Path, Line: p.Line}, p)
			}
			anyCommit := func() string { return history.Hash(gittest.Commit(1 + random.IntN(commits))) }
			for range 6 {
				checkDiff(t, h, ".", anyCommit(), anyCommit())
			}
		})
	}
}

// revisionLines gives each revision as "commit change path".
func revisionLines(h *gittest.History, revisions []archive.Revision) (lines []string) {
	for _, r := range revisions {
		lines = append(lines, fmt.Sprintf("%d %s %s", h.Number(r.Commit), r.Change, r.Path))
	}
	return lines
}
