package site

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/testkit"
)

// sampleStory returns the sample's pages, with its archive or without.
func sampleStory(t *testing.T, fetched bool) string {
	t.Helper()
	dir, root := t.TempDir(), testkit.Root(t)
	for _, name := range []string{"usually.ru.md", "usually.en.md"} {
		text, err := os.ReadFile(filepath.Join(root, "content", "stories", name))
		if err != nil {
			t.Fatal(err)
		}
		if err := os.CopyFS(dir, texts{"content/" + name: string(text)}.fs()); err != nil {
			t.Fatal(err)
		}
	}
	if fetched {
		if err := os.CopyFS(filepath.Join(dir, archive.SampleDir), os.DirFS(filepath.Join(root, archive.SampleDir))); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestSampleShowsEveryStoryFeature(t *testing.T) {
	fsys := os.DirFS(sampleStory(t, true))
	if _, problems := new(Builder).Plan(fsys, Options{}); len(problems) > 0 {
		t.Fatal(problems)
	}
	out := rendered(t, fsys, Options{})
	out.matches(t, "ru/usually/index.html", "sample.html")
	out.has(t, "en/usually/index.html", "4 hours later", "That page says")
	out.lacks(t, "en/usually/index.html", "is deliberate", "Translation")
	out.has(t, "en/index.html", `class="map mini"`)
}

func TestUnfetchedStoriesAreOneWarning(t *testing.T) {
	fsys := os.DirFS(sampleStory(t, false))
	_, problems := new(Builder).Plan(fsys, Options{})
	if len(problems) != 1 || problems[0].Severity != diag.Warning || strings.Count(problems[0].Message, "example/kettle#48") != 1 ||
		!strings.Contains(problems[0].Hint, "frozen") {
		t.Errorf("got %v", problems)
	}
	rendered(t, fsys, Options{}).matches(t, "en/usually/index.html", "sample-unfetched.en.html")
}

// Everything that comes from a thread or a commit is somebody else's text.
func TestFetchedTextStaysText(t *testing.T) {
	const markup = `<script>alert("{{.}}")</script>`
	const address = `https://forge.example/">` + markup
	dir, when := t.TempDir(), time.Date(2022, 1, 2, 0, 0, 0, 0, time.UTC)
	store, err := archive.OpenStore(t.Context(), dir, func() {})
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	if _, err := store.PutThread(source.Thread{Owner: "a", Repo: "b", Number: 1}, archive.Thread{
		Title: markup, URL: address, State: archive.StateOpen, Names: map[string]string{"eve": markup},
		Comments: []archive.Comment{{
			ID: source.Opening, URL: address, Author: "eve", Association: markup, Verdict: markup, Created: when,
			Body: "Look " + markup + " [here](javascript:alert(3))\n```suggestion\n" + markup + "\n```",
			Diff: &archive.Diff{Path: markup, Hunk: "+" + markup, Lines: 1},
		}},
		Events: []archive.Event{{Kind: archive.EventRenamed, At: when, From: markup, To: markup}},
	}); err != nil {
		t.Fatal(err)
	}
	home := source.Home{Repo: "a/b", Path: "x.md", Find: "x"}
	if _, err := store.PutLineage(home, archive.Lineage{Home: home, URL: address, Revisions: []archive.Revision{
		{Commit: "abc", Change: archive.Born, Date: when, Path: markup, Author: markup, Subject: markup, Text: markup, Release: markup, Pull: 1},
		{Commit: "def", Change: archive.Reworded, Date: when, Path: "x.md", Text: markup + markup},
	}}); err != nil {
		t.Fatal(err)
	}
	const paragraph = "paragraphs: {p: [{repo: a/b, path: x.md, find: x}]}"
	body := "## Глава\n\n::: quote a/b#1\n:::\n::: event a/b#1 renamed\n:::\n::: revision p commit=abc\n:::\n::: history p\n:::"
	if err := os.CopyFS(dir, texts{
		"content/story.md":   titled("История", "kind: story\ndate: 2024-01-01\n"+paragraph, body),
		"content/article.md": titled("Статья", paragraph, body),
	}.fs()); err != nil {
		t.Fatal(err)
	}
	out := rendered(t, os.DirFS(dir), Options{})
	for _, name := range []string{"ru/story/index.html", "ru/article/index.html"} {
		out.has(t, name, "&lt;script&gt;alert(", "сверено с источником", "Все редакции")
		out.lacks(t, name, "<script>alert", `="javascript:`)
	}
	out.lacks(t, "ru/article/index.html", `class="when"`, `class="map`)
}
