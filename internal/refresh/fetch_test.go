package refresh_test

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/refresh"
	"letopis/internal/testkit"
	"letopis/internal/testkit/desk"
	"letopis/internal/testkit/fakehub"
)

const (
	kettleWorld = `
people: {keeper: The Keeper, bystander: Never Shown}
threads:
  - name: example/kettle#48
    title: When is it retried?
    comments:
      - {id: opening, author: asker, created: 2024-05-01T10:00:00Z, body: It was not retried.}
      - {id: issuecomment-7, author: keeper, created: 2024-05-02T10:00:00Z, body: "A request is safe to repeat, as a rule. Thanks."}
      - {id: issuecomment-8, created: 2024-05-03T10:00:00Z, body: Mine boiled twice.}
      - {id: issuecomment-9, author: bystander, created: 2024-05-04T10:00:00Z, body: Same here.}
  - name: example/kettle#49
    title: Another
    comments: [{id: opening, author: asker, created: 2024-06-01T10:00:00Z, body: One more thing.}]
repos:
  - name: example/kettle
    commits:
      - {author: Keeper, date: 2024-01-01T10:00:00Z, message: Begin, files: {doc.md: "# Retries\n\nA failed request is always retried up to the limit you set.\n"}}
      - {author: Keeper, date: 2024-02-01T10:00:00Z, message: Hedge, files: {doc.md: "# Retries\n\nA failed request is usually retried up to the limit you set.\n"}}
`
	kettleStory = `---
title: Retries
kind: story
expect:
  example/kettle#48: open
paragraphs:
  retries:
    - {repo: "https://forge.example/example/kettle", path: doc.md, find: up to the limit}
---

## One

::: quote example/kettle#48 @keeper from="A request" to="as a rule"
My retelling.
:::

::: quote example/kettle#48#issuecomment-8
:::

::: quote example/kettle#49 opening
:::

::: history retries
:::
`
	kettlePage = "content/stories/kettle.ru.md"
	kettleFile = "threads/example/kettle/48.json"
)

func kettleDesk(t *testing.T) *desk.Desk {
	d := desk.New(t, fakehub.Parse(t, kettleWorld))
	d.Write(kettlePage, kettleStory)
	return d
}

func changeThread(d *desk.Desk, edit func(*fakehub.Thread)) {
	d.Hub.Change(func(w *fakehub.World) { edit(w.Threads[0]) })
}

func storyPage(d *desk.Desk) string {
	d.T.Helper()
	files, _ := d.Build()
	return files["ru/stories/kettle/index.html"]
}

func refuse(d *desk.Desk, pathPart string, status int) {
	d.Hub.Break(func(_ int, w http.ResponseWriter, r *http.Request) bool {
		if strings.Contains(r.URL.Path, pathPart) {
			fakehub.Refuse(w, status, map[int]string{http.StatusGone: "This issue was deleted"}[status])
		}
		return strings.Contains(r.URL.Path, pathPart)
	})
}

func start(d *desk.Desk) *refresh.Run {
	run, err := refresh.Start(d.T.Context(), d.Files(), d.Options)
	if err != nil {
		d.T.Fatal(err)
	}
	return run
}

func TestFetchUnchangedMovesOnlyTheDay(t *testing.T) {
	d := kettleDesk(t)
	testkit.MustSay(t, d.Fetch(), "fetched for the first time: open, 3 comments", "2 wordings (2024-01-01, 2024-02-01)", "Pinned 3 quotes")
	before := d.Archive()
	testkit.MustSay(t, fmt.Sprint(before), "The Keeper", "!Never Shown", "!mail.example", "!token-for-tests")
	testkit.MustSay(t, before["quotes.lock"], "!request", "!keeper")

	d.Options.Today = d.Options.Today.AddDate(0, 0, 7)
	testkit.MustSay(t, d.Fetch(), "Checked 3 sources: nothing changed.", "8 requests to GitHub, 8 answered “not modified”")
	before["checked.json"] = strings.ReplaceAll(before["checked.json"], "2025-01-06", "2025-01-13")
	if diff := cmp.Diff(before, d.Archive()); diff != "" {
		t.Error(diff)
	}
}

func TestFetchNeverChangesAQuotation(t *testing.T) {
	d := kettleDesk(t)
	d.Fetch()
	// Even with the lock lost, the pins are made before the refresh.
	os.Remove(filepath.Join(d.Options.Site, archive.LockFile))
	changeThread(d, func(thread *fakehub.Thread) {
		thread.Comments[1].Body = "A request is dangerous to repeat, as a rule. Thanks."
		thread.Comments[2].Deleted = true
	})
	testkit.MustSay(t, d.Fetch(), "the comment by keeper of 2024-05-02 was edited", "- safe", "+ dangerous",
		"the comment by a deleted user of 2024-05-03 was deleted",
		kettlePage+":13: the quoted words were edited", kettlePage+":17: the quoted comment was deleted")
	d.Write(kettlePage, strings.Replace(kettleStory, "## One", "New prose moves every line.\n\n## One", 1))
	d.Fetch()
	testkit.MustSay(t, storyPage(d), "safe to repeat", "Mine boiled twice")

	d.Options.Repin = true
	testkit.MustSay(t, d.Fetch(), kettlePage+":15: the quote now shows the source's new words", ":19: the quoted comment was deleted")
	testkit.MustSay(t, storyPage(d), "dangerous to repeat", "!safe to repeat", "Mine boiled twice")
}

func TestFetchDropsAnUnusedPinOnlyOnRepin(t *testing.T) {
	d := kettleDesk(t)
	d.Fetch()
	d.Write(kettlePage, strings.Replace(kettleStory, "::: quote example/kettle#49 opening\n:::", "", 1))
	d.Fetch()
	testkit.MustSay(t, d.Archive()["quotes.lock"], "kettle#49")
	d.Options.Repin = true
	d.Fetch()
	testkit.MustSay(t, d.Archive()["quotes.lock"], "!kettle#49", "kettle#48")
}

func TestFetchReportsNews(t *testing.T) {
	d := kettleDesk(t)
	d.Fetch()
	when := time.Date(2025, 1, 2, 0, 0, 0, 0, time.UTC)
	changeThread(d, func(thread *fakehub.Thread) {
		thread.State, thread.Events = archive.StateClosed, []archive.Event{{Kind: archive.EventClosed, At: when, Actor: "keeper"}}
		thread.Comments[1].Body += " Goodbye."
		thread.Comments = append(thread.Comments, fakehub.Comment{ID: "issuecomment-10", Author: "keeper", Created: when, Body: "**Done**, @asker."})
	})
	repo := fakehub.Parse(t, kettleWorld).Repos[0]
	repo.Commits = append(repo.Commits, fakehub.Commit{Author: "Editor", Date: when, Message: "Be blunt",
		Files: map[string]string{"doc.md": "# Retries\n\nA failed request is never retried up to the limit you set.\n"}})
	d.Forge.Push(repo)

	report, _ := d.Try()
	testkit.MustSay(t, report.Text(), "was open, is now closed", "closed by keeper on 2025-01-02", "1 new comment", "keeper, 2025-01-02: “Done, @asker.”",
		"reworded by Editor on 2025-01-02: “Be blunt”", "- usually", "+ never", "Checked 3 sources: 2 changed.",
		kettlePage+":5: the story expects example/kettle#48 to be open, but it is closed",
		kettlePage+":13: the quoted comment was edited, but not the quoted words")
	testkit.MustSay(t, report.Markdown(), "## To look at", "`"+kettlePage+":5`", "```diff", "+ never", "!@asker", "kettle/issues/48#issuecomment-10")
	t.Log(report.Text(), report.Markdown())
}

func TestFetchKeepsForcePushedWordings(t *testing.T) {
	d := kettleDesk(t)
	d.Fetch()
	repo := fakehub.Parse(t, kettleWorld).Repos[0]
	repo.Commits = repo.Commits[:1]
	d.Forge.Push(repo)
	testkit.MustSay(t, d.Fetch(), "a force-push took away the commit of 2024-02-01", "the force-push undid a change", "+ always")
	testkit.MustSay(t, storyPage(d), "usually")
	testkit.MustSay(t, d.Fetch(), "nothing changed")
}

func TestFetchKeepsADeletedThread(t *testing.T) {
	d := kettleDesk(t)
	d.Fetch()
	refuse(d, "/48", http.StatusGone)
	report, problems := d.Try()
	testkit.MustSay(t, fmt.Sprint(problems), kettlePage+":13:", "example/kettle#48: GitHub says that it was deleted (410)", "!warning")
	testkit.MustSay(t, report.Text(), "was deleted; the archive keeps it", ":13: the quoted comment was deleted")
	testkit.MustSay(t, storyPage(d), "safe to repeat")
	testkit.MustSay(t, d.Fetch(), "nothing changed")
}

func TestFetchGoesOnPastAFailure(t *testing.T) {
	for path, status := range map[string]int{"/48": 404, "/48/timeline": 502, "/users/keeper": 500, "/issues/48": 410} {
		d := kettleDesk(t)
		refuse(d, path, status)
		report, problems := d.Try()
		testkit.MustSay(t, fmt.Sprint(problems), kettlePage+":13:", "example/kettle#48", fmt.Sprint(status))
		testkit.MustSay(t, report.Markdown(), "2 changed, 1 failed", "## Problems")
		if files := d.Archive(); !problems.Failed() || files[kettleFile] != "" || files["threads/example/kettle/49.json"] == "" {
			t.Errorf("%s: stored %v", path, slices.Collect(maps.Keys(files)))
		}
	}
}

func TestFetchAsksForTheStalestFirst(t *testing.T) {
	d := kettleDesk(t)
	refuse(d, "/49", http.StatusTooManyRequests)
	d.Try()
	d.Hub.Break(nil)
	d.Fetch()
	testkit.MustSay(t, d.Hub.Requests()[0].Address, "/49")
}

func TestFetchLeavesDamagedFilesAlone(t *testing.T) {
	for _, name := range []string{archive.Dir + "/" + kettleFile, archive.Dir + "/checked.json", archive.LockFile} {
		d := kettleDesk(t)
		d.Fetch()
		d.Write(name, "<<<<<<< HEAD\n")
		before := d.Archive()
		changeThread(d, func(thread *fakehub.Thread) { thread.Title = "New" })
		_, problems := d.Try()
		if diff := cmp.Diff(before, d.Archive()); diff != "" || len(problems) != 1 || problems[0].File != name {
			t.Errorf("%s: %v\n%s", name, problems, diff)
		}
	}
}

func TestFetchTakesDraftsButNotFrozenPages(t *testing.T) {
	d := kettleDesk(t)
	frozen := strings.Replace(kettleStory, "kind: story", "kind: story\nfrozen: true", 1)
	d.Write(kettlePage, frozen)
	testkit.MustSay(t, d.Fetch(), "No source was fetched. Skipped 3 frozen sources.")
	if len(d.Hub.Requests())+len(d.Archive()) > 0 {
		t.Error("a frozen story was fetched")
	}

	d.Write("content/draft.md", "---\ntitle: Draft\ndraft: true\n---\n::: quote example/kettle#49 opening\n:::\n")
	testkit.MustSay(t, d.Fetch(), "example/kettle#49", "Skipped 2")
	testkit.MustSay(t, d.Fetch(), "Skipped 3")
}

func TestFetchTwiceAtOnce(t *testing.T) {
	alone := kettleDesk(t)
	alone.Fetch()
	d := kettleDesk(t)
	var group sync.WaitGroup
	for range 2 {
		group.Go(func() {
			if _, problems := d.Try(); len(problems) > 0 {
				t.Error(problems)
			}
		})
	}
	group.Wait()
	if diff := cmp.Diff(alone.Archive(), d.Archive()); diff != "" {
		t.Error(diff)
	}
}

func TestFetchInterruptedKeepsWhatIsWhole(t *testing.T) {
	d := kettleDesk(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	d.Options.Progress = func(step string) {
		if strings.Contains(step, "#49: events") {
			interrupt()
		}
	}
	problems := refresh.Fetch(ctx, d.Files(), d.Options).Problems
	testkit.MustSay(t, fmt.Sprint(problems), "interrupted")
	if got := slices.Sorted(maps.Keys(d.Archive())); !slices.Equal(got, []string{"checked.json", "quotes.lock", kettleFile}) {
		t.Errorf("stored %v", got)
	}
}

func TestFetchThreadPinsOtherPagesFirst(t *testing.T) {
	d := kettleDesk(t)
	d.Fetch()
	os.Remove(filepath.Join(d.Options.Site, archive.LockFile))
	changeThread(d, func(thread *fakehub.Thread) { thread.Comments[2].Body = "Never mind." })
	run := start(d)
	defer run.Close()
	thread, err := run.Thread(t.Context(), source.Thread{Owner: "example", Repo: "kettle", Number: 48}.Ref())
	if err != nil || thread.Comments[2].Body != "Never mind." {
		t.Fatal(thread, err)
	}
	testkit.MustSay(t, storyPage(d), "Mine boiled twice")
}

func TestEraseIsForGood(t *testing.T) {
	d := kettleDesk(t)
	d.Fetch()
	changeThread(d, func(thread *fakehub.Thread) { thread.Comments[1].Body += " Edited." })
	d.Fetch()
	erase := func(reference string) ([]diag.Pos, error) {
		ref, _ := source.ParseThread(reference)
		run := start(d)
		defer run.Close()
		return run.Erase(ref)
	}
	if _, err := erase("example/kettle#48#issuecomment-1"); err == nil {
		t.Error("erased a comment that is not there")
	}
	quoted, err := erase("https://github.com/example/kettle/issues/48#issuecomment-7")
	if err != nil || len(quoted) != 1 || quoted[0].Line != 13 {
		t.Fatal(quoted, err)
	}
	for range 2 {
		public, _ := d.Build()
		testkit.MustSay(t, fmt.Sprint(d.Archive(), desk.FilesUnder(t, d.Options.GitHub.CacheDir), public), "!safe to repeat", "!The Keeper")
		testkit.MustSay(t, storyPage(d), "My retelling", "Mine boiled twice")
		testkit.MustSay(t, d.Fetch(), "nothing changed", ":13: the pinned words are not in the archive")
	}
}
