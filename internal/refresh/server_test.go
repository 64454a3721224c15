package refresh_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/history/archive"
	"letopis/internal/testkit"
	"letopis/internal/testkit/desk"
	"letopis/internal/testkit/fakehub"
)

const serverStory = `---
title: Retries
kind: story
paragraphs:
  retries: [{repo: example/kettle, path: doc.md, find: up to the limit}]
---

## One

::: quote example/kettle#48#issuecomment-8
:::

::: quote https://forge.example/example/kettle/issues/48#issuecomment-7 from="A request" to="as a rule"
:::

::: history retries
:::
`

// enterpriseDesk has the hub, which is on loopback, answer for the server forge.example.
func enterpriseDesk(t *testing.T) *desk.Desk {
	d := desk.New(t, fakehub.Parse(t, strings.Replace(kettleWorld, "message: Hedge", `message: "Hedge (#51)"`, 1)))
	d.Options.GitHub.ServerURL = fakehub.Web
	d.Write(kettlePage, serverStory)
	return d
}

func kettleHTML(d *desk.Desk) string {
	files, _ := d.Build()
	return files["ru/stories/kettle/index.html"]
}

func TestAnotherServerIsUsedThroughout(t *testing.T) {
	d := enterpriseDesk(t)
	report, problems := d.Try()
	if _, warnings := d.Build(); len(problems)+len(warnings) > 0 {
		t.Fatal(problems, warnings)
	}
	testkit.MustSay(t, report.Markdown(), "`https://forge.example/example/kettle/issues/48`")

	d.Write(kettlePage, strings.Replace(serverStory, "paragraphs:\n", "paragraphs:\n  new: [{repo: example/new, path: a.md, find: a}]\n", 1)+
		"\n::: quote example/kettle#99 opening\nRetold.\n:::\n\n::: event example/kettle#98 opened on=2024-01-01\n:::\n\n::: history new\n:::\n")
	testkit.MustSay(t, kettleHTML(d), "!github.com", "safe to repeat", `"https://forge.example/example/kettle/pull/51"`,
		"https://forge.example/example/kettle/issues/99", "https://forge.example/example/kettle/issues/98", "https://forge.example/example/new")
}

func TestANamesakeIsNeverTaken(t *testing.T) {
	d := enterpriseDesk(t)
	d.Fetch()
	want := d.Archive()
	d.Options.GitHub.ServerURL = "https://other.example"
	d.Hub.Break(func(_ int, w http.ResponseWriter, _ *http.Request) bool {
		fakehub.Refuse(w, http.StatusGone, "This issue was deleted")
		return true
	})
	d.Write("content/more.ru.md", "---\ntitle: More\nkind: story\n---\n## One\n\n::: event example/kettle#49 opened\n:::\n")
	_, problems := d.Try()
	testkit.MustSay(t, fmt.Sprint(problems), "its address is on forge.example, but this run asks other.example",
		"the archive has it from forge.example", "short names mean forge.example", "!deleted (410)")
	if diff := cmp.Diff(want, d.Archive()); diff != "" {
		t.Error(diff)
	}

	// The hub's answers show that it is not the server that the archive, or an address, names.
	d = enterpriseDesk(t)
	d.Fetch()
	d.Write(kettlePage, strings.Replace(serverStory, "https://forge.example/", "https://github.com/", 1))
	_, problems = d.Try()
	testkit.MustSay(t, fmt.Sprint(problems), "its address is on github.com, but this run asks forge.example")
	_, problems = d.TryBuild()
	testkit.MustSay(t, fmt.Sprint(problems), "kettle.ru.md:13", "the site's example/kettle#48 is on forge.example")

	d.Write(kettlePage, strings.Replace(serverStory, "https://forge.example/example/kettle/issues/48", "example/kettle#48", 1))
	d.Write("content/archive/"+kettleFile, strings.ReplaceAll(d.Archive()[kettleFile], "forge.example", "github.com"))
	d.Options.GitHub.ServerURL = ""
	_, problems = d.Try()
	testkit.MustSay(t, fmt.Sprint(problems), "example/kettle#48: the archive has it from github.com")
}

func TestAForgeThatIsNoGitHubGetsNoLinkToAPullRequest(t *testing.T) {
	d := enterpriseDesk(t)
	d.Options.GitHub.ServerURL = ""
	d.Write(kettlePage, `---
title: Retries
kind: story
paragraphs:
  retries: [{repo: "https://forge.example/example/kettle", path: doc.md, find: up to the limit}]
---
## One

::: quote https://forge.example/example/kettle/issues/48 by=Keeper on=2024-05-02
> Words that nobody checks.
:::

::: history retries
:::
`)
	d.Fetch()
	testkit.MustSay(t, kettleHTML(d), "/commit/", "Words that nobody checks.", "!/pull/")
	if asked := d.Hub.Requests(); len(asked) > 0 {
		t.Errorf("a quote on the writer's word led to %v", asked)
	}
}

func TestIssuesSwitchedOffAreNotDeleted(t *testing.T) {
	d := kettleDesk(t)
	d.Fetch()
	want := d.Archive()
	d.Hub.Break(func(_ int, w http.ResponseWriter, _ *http.Request) bool {
		fakehub.Refuse(w, http.StatusGone, "Issues are disabled for this repo")
		return true
	})
	_, problems := d.Try()
	testkit.MustSay(t, fmt.Sprint(problems), "switched its issues off")
	if diff := cmp.Diff(want, d.Archive()); diff != "" {
		t.Error(diff)
	}
}

func TestADiscussionIsReportedOnce(t *testing.T) {
	d := kettleDesk(t)
	d.Fetch()
	d.Hub.Change(func(w *fakehub.World) {
		w.Threads[0].Events = append(w.Threads[0].Events, archive.Event{Kind: "converted_to_discussion", At: d.Options.Today})
	})
	testkit.MustSay(t, d.Fetch(), "was turned into a discussion")
	testkit.MustSay(t, d.Fetch(), "nothing changed")
}
