package app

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

	"letopis/internal/history/archive"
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

func kettleDesk(t *testing.T) *desk {
	d := newDesk(t, fakehub.Parse(t, kettleWorld))
	d.write(kettlePage, kettleStory)
	return d
}

func (d *desk) changeThread(edit func(*fakehub.Thread)) {
	d.hub.Change(func(w *fakehub.World) { edit(w.Threads[0]) })
}

func (d *desk) storyPage() string {
	d.t.Helper()
	files, _ := d.build()
	return files["ru/stories/kettle/index.html"]
}

func (d *desk) refuse(pathPart string, status int) {
	d.hub.Break(func(_ int, w http.ResponseWriter, r *http.Request) bool {
		if strings.Contains(r.URL.Path, pathPart) {
			fakehub.Refuse(w, status, "No")
		}
		return strings.Contains(r.URL.Path, pathPart)
	})
}

func TestFetchUnchangedMovesOnlyTheDay(t *testing.T) {
	d := kettleDesk(t)
	mustSay(t, d.fetch(), "fetched for the first time: open, 3 comments", "2 wordings (2024-01-01, 2024-02-01)", "Pinned 3 quotes")
	before := d.archive()
	mustSay(t, fmt.Sprint(before), "The Keeper", "!Never Shown", "!mail.example", "!token-for-tests")
	mustSay(t, before["quotes.lock"], "!request", "!keeper")

	d.options.Today = d.options.Today.AddDate(0, 0, 7)
	mustSay(t, d.fetch(), "Checked 3 sources: nothing changed.", "8 requests to GitHub, 8 answered “not modified”")
	before["checked.json"] = strings.ReplaceAll(before["checked.json"], "2025-01-06", "2025-01-13")
	if diff := cmp.Diff(before, d.archive()); diff != "" {
		t.Error(diff)
	}
}

func TestFetchNeverChangesAQuotation(t *testing.T) {
	d := kettleDesk(t)
	d.fetch()
	// Even with the lock lost, the pins are made before the refresh.
	os.Remove(filepath.Join(d.options.Site, archive.LockFile))
	d.changeThread(func(thread *fakehub.Thread) {
		thread.Comments[1].Body = "A request is dangerous to repeat, as a rule. Thanks."
		thread.Comments[2].Deleted = true
	})
	mustSay(t, d.fetch(), "the comment by keeper of 2024-05-02 was edited", "- safe", "+ dangerous",
		"the comment by a deleted user of 2024-05-03 was deleted",
		kettlePage+":13: the quoted words were edited", kettlePage+":17: the quoted comment was deleted")
	d.write(kettlePage, strings.Replace(kettleStory, "## One", "New prose moves every line.\n\n## One", 1))
	d.fetch()
	mustSay(t, d.storyPage(), "safe to repeat", "Mine boiled twice")

	d.options.Repin = true
	mustSay(t, d.fetch(), kettlePage+":15: the quote now shows the source's new words", ":19: the quoted comment was deleted")
	mustSay(t, d.storyPage(), "dangerous to repeat", "!safe to repeat", "Mine boiled twice")
}

func TestFetchDropsAnUnusedPinOnlyOnRepin(t *testing.T) {
	d := kettleDesk(t)
	d.fetch()
	d.write(kettlePage, strings.Replace(kettleStory, "::: quote example/kettle#49 opening\n:::", "", 1))
	d.fetch()
	mustSay(t, d.archive()["quotes.lock"], "kettle#49")
	d.options.Repin = true
	d.fetch()
	mustSay(t, d.archive()["quotes.lock"], "!kettle#49", "kettle#48")
}

func TestFetchReportsNews(t *testing.T) {
	d := kettleDesk(t)
	d.fetch()
	when := time.Date(2025, 1, 2, 0, 0, 0, 0, time.UTC)
	d.changeThread(func(thread *fakehub.Thread) {
		thread.State, thread.Events = archive.StateClosed, []archive.Event{{Kind: archive.EventClosed, At: when, Actor: "keeper"}}
		thread.Comments[1].Body += " Goodbye."
		thread.Comments = append(thread.Comments, fakehub.Comment{ID: "issuecomment-10", Author: "keeper", Created: when, Body: "**Done**, @asker."})
	})
	repo := fakehub.Parse(t, kettleWorld).Repos[0]
	repo.Commits = append(repo.Commits, fakehub.Commit{Author: "Editor", Date: when, Message: "Be blunt",
		Files: map[string]string{"doc.md": "# Retries\n\nA failed request is never retried up to the limit you set.\n"}})
	d.forge.Push(repo)

	report, _ := d.try()
	mustSay(t, report.Text(), "was open, is now closed", "closed by keeper on 2025-01-02", "1 new comment", "keeper, 2025-01-02: “Done, @asker.”",
		"reworded by Editor on 2025-01-02: “Be blunt”", "- usually", "+ never", "Checked 3 sources: 2 changed.",
		kettlePage+":5: the story expects example/kettle#48 to be open, but it is closed",
		kettlePage+":13: the quoted comment was edited, but not the quoted words")
	mustSay(t, report.Markdown(), "## To look at", "`"+kettlePage+":5`", "```diff", "+ never", "!@asker", "kettle/issues/48#issuecomment-10")
	t.Log(report.Text(), report.Markdown())
}

func TestFetchKeepsForcePushedWordings(t *testing.T) {
	d := kettleDesk(t)
	d.fetch()
	repo := fakehub.Parse(t, kettleWorld).Repos[0]
	repo.Commits = repo.Commits[:1]
	d.forge.Push(repo)
	mustSay(t, d.fetch(), "a force-push took away the commit of 2024-02-01", "the force-push undid a change", "+ always")
	mustSay(t, d.storyPage(), "usually")
	mustSay(t, d.fetch(), "nothing changed")
}

func TestFetchKeepsADeletedThread(t *testing.T) {
	d := kettleDesk(t)
	d.fetch()
	d.refuse("/48", http.StatusGone)
	report, problems := d.try()
	mustSay(t, fmt.Sprint(problems), kettlePage+":13:", "example/kettle#48: GitHub says that it was deleted (410)", "!warning")
	mustSay(t, report.Text(), "was deleted; the archive keeps it", ":13: the quoted comment was deleted")
	mustSay(t, d.storyPage(), "safe to repeat")
	mustSay(t, d.fetch(), "nothing changed")
}

func TestFetchGoesOnPastAFailure(t *testing.T) {
	for path, status := range map[string]int{"/48": 404, "/48/timeline": 502, "/users/keeper": 500, "/issues/48": 410} {
		d := kettleDesk(t)
		d.refuse(path, status)
		report, problems := d.try()
		mustSay(t, fmt.Sprint(problems), kettlePage+":13:", "example/kettle#48", fmt.Sprint(status))
		mustSay(t, report.Markdown(), "2 changed, 1 failed", "## Problems")
		if files := d.archive(); !problems.Failed() || files[kettleFile] != "" || files["threads/example/kettle/49.json"] == "" {
			t.Errorf("%s: stored %v", path, slices.Collect(maps.Keys(files)))
		}
	}
}

func TestFetchAsksForTheStalestFirst(t *testing.T) {
	d := kettleDesk(t)
	d.refuse("/49", http.StatusTooManyRequests)
	d.try()
	d.hub.Break(nil)
	d.fetch()
	mustSay(t, d.hub.Requests()[0].Address, "/49")
}

func TestFetchLeavesDamagedFilesAlone(t *testing.T) {
	for _, name := range []string{archive.Dir + "/" + kettleFile, archive.Dir + "/checked.json", archive.LockFile} {
		d := kettleDesk(t)
		d.fetch()
		d.write(name, "<<<<<<< HEAD\n")
		before := d.archive()
		d.changeThread(func(thread *fakehub.Thread) { thread.Title = "New" })
		_, problems := d.try()
		if diff := cmp.Diff(before, d.archive()); diff != "" || len(problems) != 1 || problems[0].File != name {
			t.Errorf("%s: %v\n%s", name, problems, diff)
		}
	}
}

func TestFetchTakesDraftsButNotFrozenPages(t *testing.T) {
	d := kettleDesk(t)
	frozen := strings.Replace(kettleStory, "kind: story", "kind: story\nfrozen: true", 1)
	d.write(kettlePage, frozen)
	mustSay(t, d.fetch(), "No source was fetched. Skipped 3 frozen sources.")
	if len(d.hub.Requests())+len(d.archive()) > 0 {
		t.Error("a frozen story was fetched")
	}

	d.write("content/draft.md", "---\ntitle: Draft\ndraft: true\n---\n::: quote example/kettle#49 opening\n:::\n")
	mustSay(t, d.fetch(), "example/kettle#49", "Skipped 2")
	mustSay(t, d.fetch(), "Skipped 3")
}

func TestFetchTwiceAtOnce(t *testing.T) {
	alone := kettleDesk(t)
	alone.fetch()
	d := kettleDesk(t)
	var group sync.WaitGroup
	for range 2 {
		group.Go(func() {
			if _, problems := d.try(); len(problems) > 0 {
				t.Error(problems)
			}
		})
	}
	group.Wait()
	if diff := cmp.Diff(alone.archive(), d.archive()); diff != "" {
		t.Error(diff)
	}
}

func TestFetchInterruptedKeepsWhatIsWhole(t *testing.T) {
	d := kettleDesk(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	d.options.Progress = func(step string) {
		if strings.Contains(step, "#49: events") {
			interrupt()
		}
	}
	_, problems := Fetch(ctx, d.options)
	mustSay(t, fmt.Sprint(problems), "interrupted")
	if got := slices.Sorted(maps.Keys(d.archive())); !slices.Equal(got, []string{"checked.json", "quotes.lock", kettleFile}) {
		t.Errorf("stored %v", got)
	}
}

func TestFetchThreadPinsOtherPagesFirst(t *testing.T) {
	d := kettleDesk(t)
	d.fetch()
	os.Remove(filepath.Join(d.options.Site, archive.LockFile))
	d.changeThread(func(thread *fakehub.Thread) { thread.Comments[2].Body = "Never mind." })
	thread, err := FetchThread(t.Context(), archive.ThreadRef{Owner: "example", Repo: "kettle", Number: 48}, d.options)
	if err != nil || thread.Comments[2].Body != "Never mind." {
		t.Fatal(thread, err)
	}
	mustSay(t, d.storyPage(), "Mine boiled twice")
}

func TestEraseIsForGood(t *testing.T) {
	d := kettleDesk(t)
	d.fetch()
	d.changeThread(func(thread *fakehub.Thread) { thread.Comments[1].Body += " Edited." })
	d.fetch()
	for _, wrong := range []string{"nonsense", "example/kettle#48", "example/kettle#48#issuecomment-1"} {
		if _, problems := Erase(t.Context(), wrong, d.options); !problems.Failed() {
			t.Errorf("erased %q", wrong)
		}
	}
	quoted, problems := Erase(t.Context(), "https://github.com/example/kettle/issues/48#issuecomment-7", d.options)
	if len(problems) > 0 || len(quoted) != 1 || quoted[0].Line != 13 {
		t.Fatal(quoted, problems)
	}
	for range 2 {
		public, _ := d.build()
		mustSay(t, fmt.Sprint(d.archive(), filesUnder(t, d.options.GitHub.CacheDir), public), "!safe to repeat", "!The Keeper")
		mustSay(t, d.storyPage(), "My retelling", "Mine boiled twice")
		mustSay(t, d.fetch(), "nothing changed", ":13: the pinned words are not in the archive")
	}
}
