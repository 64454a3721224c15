package app

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/testkit"
	"letopis/internal/testkit/desk"
	"letopis/internal/testkit/fakehub"
	"letopis/internal/text/word"
)

func disputeDesk(t *testing.T, token string) *desk.Desk {
	d := startedDesk(t, fakehub.Load(t, "testdata/dispute.yaml"))
	d.Options.GitHub.Token = token
	return d
}

func draftNamed(d *desk.Desk, name string) string {
	return desk.FilesUnder(d.T, filepath.Join(d.Options.Site, "content", "stories"))[name+".en.md"]
}

func TestADisputeIsToldFromAnyOfItsParts(t *testing.T) {
	d := disputeDesk(t, "made-up-token")
	for from, name := range map[string]string{
		"docs/retries.md:3": "retries-3", "example/kettle#7": "kettle-7", "example/kettle#8": "kettle-8",
	} {
		if _, problems := newStory(d, from, "example/kettle"); problems != nil {
			t.Fatal(from, problems)
		}
		rest := draftNamed(d, name)
		for _, next := range []string{
			"on=2020-01-10", "I cannot tell", "That word is there", "left readers", "Hardly anyone", "revision retries on=2021-04-03",
		} {
			var found bool
			if _, rest, found = strings.Cut(rest, next); !found {
				t.Fatalf("from %s, %q is missing or out of order in:\n%s", from, next, draftNamed(d, name))
			}
		}
	}
	buildDrafts(d)
	testkit.MustSay(t, d.Fetch(), "nothing changed")
}

func TestWithoutATokenADraftListsNothing(t *testing.T) {
	d := disputeDesk(t, "")
	_, problems := newStory(d, "docs/retries.md:3", "example/kettle")
	testkit.MustSay(t, fmt.Sprint(problems), "warning: there is no token", "GITHUB_TOKEN")
	testkit.MustSay(t, draftNamed(d, "retries-3"), "Hardly anyone", "!I cannot tell")
	testkit.MustSay(t, fmt.Sprint(d.Hub.Requests()), "issues/8", "!kettle/issues?", "!issues/comments")
	buildDrafts(d)
}

func TestAParagraphThatCannotBeFoundGivesNoDraft(t *testing.T) {
	d := disputeDesk(t, "")
	for args, want := range map[[2]string]string{
		{"docs/retries.md:3", ""}:               "--docs",
		{"docs/retries.md", "example/kettle"}:   "PATH:LINE",
		{"docs/retries.md:9", "example/kettle"}: "the nearest is at line 3",
		{"docs/retrys.md:3", "example/kettle"}:  "docs/retries.md",
	} {
		drafted, problems := newStory(d, args[0], args[1])
		if testkit.MustSay(t, fmt.Sprint(problems), want); drafted.Created != nil {
			t.Errorf("%q created %q", args, drafted.Created)
		}
	}
}

// pasteShown writes a story of all the quotations that show gives, and returns it.
func pasteShown(d *desk.Desk, thread, words string) string {
	d.T.Helper()
	shown, problems := Show(d.T.Context(), ShowOptions{Options: d.Options, Source: thread, Grep: words})
	if problems != nil {
		d.T.Fatal(problems)
	}
	story := "---\ntitle: Pasted\nkind: story\ndate: 2024-01-01\n---\n"
	for _, c := range shown.Conversations {
		for _, e := range c.Entries {
			story += "\n" + e.Quote.Directive() + "\n:::\n"
		}
	}
	d.Write("content/stories/"+word.Slug("pasted "+thread+words)+".en.md", story)
	return story
}

func TestShowStoresNothingAndLeavesOutWhatWasErased(t *testing.T) {
	d := disputeDesk(t, "")
	before := d.Archive()
	testkit.MustSay(t, pasteShown(d, "example/kettle#7", ""), "landlord")
	if diff := cmp.Diff(before, d.Archive()); diff != "" {
		t.Errorf("show changed the archive:\n%s", diff)
	}
	d.Fetch()
	if _, _, problems := Erase(t.Context(), "example/kettle#7#issuecomment-2", d.Options); problems != nil {
		t.Fatal(problems)
	}
	// Another machine has the site, but not the cache that remembers the erasure.
	d.Options.GitHub.CacheDir = t.TempDir()
	testkit.MustSay(t, pasteShown(d, "example/kettle#7", ""), "That word", "!landlord", "!passer-by")
	testkit.MustSay(t, fmt.Sprint(desk.FilesUnder(t, d.Options.GitHub.CacheDir)), "!landlord")

	d.Options.Site = t.TempDir()
	shown, problems := Show(t.Context(), ShowOptions{Options: d.Options, Source: "example/kettle#8#discussion_r3"})
	if len(shown.Conversations) != 1 {
		t.Errorf("outside a site: %+v, %v", shown.Conversations, problems)
	}
}
