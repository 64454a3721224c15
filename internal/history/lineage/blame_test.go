package lineage

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"letopis/internal/diag"
	"letopis/internal/history/gitrepo"
	"letopis/internal/testkit/gittest"
)

func wantProblem(t *testing.T, err error, want string) {
	t.Helper()
	if p, ok := errors.AsType[diag.Problem](err); !ok || p.Hint == "" || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v\nwant a hint and %q", err, want)
	}
}

func TestBlameChoosesFiles(t *testing.T) {
	h := openHistory(t, open(t, linear(t, files{"old/a.md": intro}, files{
		"old/a.md": gittest.Gone, "README": intro, "docs/a.md": retry, "docs/deep/b.rst": timeout, "docs/[c].md": outro,
		"docs/notes.manual": never, "docs/logo.png": "\x01\x00", "docs/data.md": "\x01\x00", "src/main.go": "package main",
	})))
	for paths, want := range map[string]string{
		"docs/a.md README": "README docs/a.md",
		"/docs/deep/ .": "README docs/[c].md docs/a.md docs/deep/b.rst; docs/data.md is not text; " +
			"docs/notes.manual is not documentation",
		"docs/[c].md":       "docs/[c].md",
		"**/*.rst":          "docs/deep/b.rst",
		"docs/de*":          "docs/deep/b.rst",
		"docs/notes.manual": "docs/notes.manual",
		"docs/*.manual":     "docs/notes.manual",
		"docs/logo.png":     "; docs/logo.png is not text",
		"src":               "; src/main.go is not documentation",
	} {
		m, err := h.Blame(strings.Fields(paths)...)
		if err != nil {
			t.Fatal(err)
		}
		var pages []string
		for _, page := range m.Pages {
			pages = append(pages, page.Path)
		}
		got := strings.Join(pages, " ")
		for _, u := range m.Unread {
			got += "; " + u.Path + " " + u.Reason
		}
		if got != want {
			t.Errorf("%s:\n got %s\nwant %s", paths, got, want)
		}
	}
	for path, want := range map[string]string{
		"doc": "did you mean docs?", "old": "removed or renamed it", "../x": "not inside", "docs/[": "there is no file or folder",
	} {
		_, err := h.Blame(path)
		wantProblem(t, err, want)
	}
}

func TestTooManyPagesAreRefused(t *testing.T) {
	paths := make([]string, maxPages+1)
	for i := range paths {
		paths[i] = fmt.Sprint(i, ".md")
	}
	_, err := choose(paths, nil)
	wantProblem(t, err, "more than 50000 pages")
}

func TestIDsSurviveRewordingMovesAndLaterHistory(t *testing.T) {
	history := linear(t,
		files{"a.md": page(intro, retry+" "+timeout)},
		files{"a.md": page(intro, never+" "+timeout)},
		files{"a.md": gittest.Gone, "b.md": page("# Title", intro, never+" "+timeout)},
		files{"b.md": page("# Title", intro, never, timeout), "c.md": page(intro)})
	repo := open(t, history)
	idsAt := func(at string) map[string]string {
		h, err := Open(repo, at)
		if err != nil {
			t.Fatal(err)
		}
		m, err := h.Blame()
		if err != nil {
			t.Fatal(err)
		}
		ids := map[string]string{}
		for _, page := range m.Pages {
			for _, p := range page.Paragraphs {
				ids[fmt.Sprint(p.Path, ":", p.Line)] = p.ID
			}
		}
		return ids
	}
	first, last := idsAt("main~3"), idsAt("main")
	if first["a.md:1"] != last["b.md:3"] || first["a.md:3"] != last["b.md:5"] {
		t.Errorf("the ids were %v, and are %v", first, last)
	}
	if distinct := slices.Compact(slices.Sorted(maps.Values(last))); len(distinct) != 5 {
		t.Errorf("a copy or a part of a split has no id of its own: %v", last)
	}
}

func TestAMergeThatKeepsBothWordingsGivesThemTwoIDs(t *testing.T) {
	four := strings.Replace(retry, "three", "four", 1)
	history := linear(t, files{"a.md": page(intro, retry)}, files{"a.md": page(intro, never)})
	history.On([]gittest.Commit{history.On([]gittest.Commit{1}, "On main", files{"a.md": page(intro, four)}), 2},
		"Merge", files{"a.md": page(intro, never, four)})
	repo := open(t, history)
	var ids []string
	for _, q := range []Query{{At: "main^", Line: 3}, {Line: 5}, {Line: 3}} {
		q.Path = "a.md"
		p, err := Trace(repo, q)
		if err != nil {
			t.Fatal(err)
		}
		ids = append(ids, p.ID)
	}
	if ids[0] != ids[1] || ids[1] == ids[2] {
		t.Errorf("the id was %s on main; main's wording has %s, and the branch's %s", ids[0], ids[1], ids[2])
	}
}

func TestSurveyKnowsWhatLeft(t *testing.T) {
	const aside = "That default can be changed for each separate call."
	history := linear(t,
		files{"docs/a.md": page(intro, retry, aside, timeout, outro)},
		files{"docs/a.md": page(intro, retry+" "+aside, timeout, outro)},
		files{"docs/a.md": page(intro, retry+" "+aside, outro), "b.md": page(timeout)},
		files{"docs/a.md": page(intro, retry+" "+aside)})
	m, err := openHistory(t, open(t, history)).Survey("docs")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, p := range m.Gone {
		got = append(got, fmt.Sprint(p.Text[:6], revisionLines(history, p.Revisions), p.Into == m.Pages[0].Paragraphs[1].ID))
	}
	want := []string{
		"Report[1 born docs/a.md 4 removed docs/a.md] false",
		"Each a[1 born docs/a.md 3 moved b.md] false",
		"That d[1 born docs/a.md] true",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestAnUnreadableVersionIsNotHidden(t *testing.T) {
	huge := page(retry, strings.Repeat("x", maxFileSize))
	repo := open(t, linear(t, files{"a.md": page(retry), "b.md": "\x01\x00"}, files{"a.md": huge, "b.md": page(intro)}))
	_, err := Trace(repo, Query{Words: "usually retried"})
	wantProblem(t, err, "cannot tell what became of the paragraph, since a.md is over 4 MiB at commit")
	_, err = Trace(repo, Query{Words: "green tea"})
	wantProblem(t, err, "not searched: b.md is not text at commit")
	m, err := openHistory(t, repo).Blame()
	if err != nil || len(m.Unread) != 2 || m.Unread[0].Reason != "is over 4 MiB" ||
		!strings.HasPrefix(m.Unread[1].Reason, "is not text at") {
		t.Errorf("got %+v, %v", m, err)
	}
}

func TestBlameDownloadsDocumentationInBatches(t *testing.T) {
	const pages = 60
	history := gittest.New(t)
	for i := range 2 * pages {
		history.Commit("Change", files{fmt.Sprint("docs/", i%pages, ".md"): page(fmt.Sprint(retry, i)),
			"main.go": fmt.Sprint("package v", i)})
	}
	dir, err := gitrepo.Mirror(t.Context(), t.TempDir(), history.URL(), func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	repo, err := gitrepo.OpenMirror(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	defer repo.Close()
	var steps []string
	repo.Progress = func(step string) { steps = append(steps, step) }
	packs := func() int {
		entries, _ := os.ReadDir(filepath.Join(dir, "objects", "pack"))
		return len(slices.DeleteFunc(entries, func(e os.DirEntry) bool { return filepath.Ext(e.Name()) != ".pack" }))
	}
	h, known := openHistory(t, repo), packs()
	if m, err := h.Blame("docs"); err != nil || len(m.Pages) != pages {
		t.Fatalf("got %+v, %v", m, err)
	}
	missing, err := repo.Missing(gitrepo.BlobsOf(h.log.Changes("main.go")))
	if packs() != known+1 || len(missing) != 2*pages {
		t.Errorf("it took %d downloads, and left %d versions of the program alone (%v)", packs()-known, len(missing), err)
	}
	if !slices.Contains(steps, "following pages: 60 of 60") {
		t.Errorf("the progress was %q", steps)
	}
}
