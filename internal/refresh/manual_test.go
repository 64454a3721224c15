package refresh_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"letopis/internal/history/archive"
	"letopis/internal/testkit"
	"letopis/internal/testkit/fakehub"
)

func TestAManualRewritesOnlyThePagesThatChanged(t *testing.T) {
	d := newManualDesk(t)
	testkit.MustSay(t, d.Fetch(), "fetched for the first time: 2 pages, 5 paragraphs, 1 rewording, 3 mentions, 0 stale issues")
	if p := d.retried(); len(p.Revisions) != 2 || len(p.Mentions) != 2 || len(p.Attempts) != 1 {
		t.Fatalf("got %+v, want two wordings, two mentions and an attempt", p)
	}

	// Neither a new day, nor a lost cache, nor a commit to the program is a change.
	before := d.Archive()
	d.Options.Today, d.Options.GitHub.CacheDir = d.Options.Today.AddDate(0, 0, 7), t.TempDir()
	d.commit(fakehub.Commit{Files: map[string]string{"main.go": "package kettle"}})
	testkit.MustSay(t, d.Fetch(), "nothing changed")
	d.wantChanged(before)

	d.reword(limits, "ten", "twelve")
	d.Fetch()
	d.wantChanged(before, "docs-limits", "index.json")
}

func TestAManualsReportTellsItsNewsOnce(t *testing.T) {
	d := fetchedManual(t)
	d.reword(retries, "is usually retried", "is never retried")
	d.reply("So says the latecomer.")
	report, _ := d.Try()
	testkit.MustSay(t, report.Text(),
		"The manual of example/kettle\n  1 new wording:\n    docs/retries.md, by Keeper", "- usually\n      + never",
		"1 new mention:\n    docs/limits.md, by latecomer", "issues/48#issuecomment-20", "!So says",
		"1 newly stale issue:\n    example/kettle#48 “When is it retried?” is open", "1 changed")
	testkit.MustSay(t, report.Markdown(),
		"### The manual of `example/kettle`", "- 1 new wording:\n  - `docs/retries.md`", "```diff", "`latecomer`", "1 newly stale issue")
	testkit.MustSay(t, d.Fetch(), "nothing changed")

	d.commit(fakehub.Commit{
		Move: map[string]string{retries: "docs/again.md"}, Remove: []string{limits}, Tag: "v2.0.0",
		Files: map[string]string{"docs/lid.md": "Close the lid before you send anything at all."},
	})
	testkit.MustSay(t, d.Fetch(), "1 new release:\n    v2.0.0", "1 new page:\n    docs/lid.md",
		"docs/retries.md is now docs/again.md", "1 removed page:\n    docs/limits.md", "!new wording", "!mention", "!stale")
	d.wantPages("docs/again.md", "docs/lid.md", limits)

	d.commit(fakehub.Commit{Files: map[string]string{"main.go": "package kettle"}, Tag: "v2.0.1"})
	testkit.MustSay(t, d.Fetch(), "1 new release:\n    v2.0.1", "1 changed")
}

func TestAManualEndsWhereItsDocumentationDid(t *testing.T) {
	d := fetchedManual(t)
	last := d.stored().Tip
	d.commit(fakehub.Commit{Remove: []string{retries, limits}})
	testkit.MustSay(t, d.Fetch(), "the documentation was removed on 2024-07-03, so the manual ends at the last commit that had it")
	if m := d.stored(); m.Tip != last || m.Ended == nil || m.Pages[0].Removed != nil || d.retried().Gone {
		t.Errorf("got %+v, want the pages standing at %s, and the end noted", m.Manual, last)
	}
	testkit.MustSay(t, d.Fetch(), "nothing changed")

	d.commit(fakehub.Commit{Files: map[string]string{"docs/lid.md": "Close the lid before you send anything at all."}})
	testkit.MustSay(t, d.Fetch(), "1 new page", "2 removed pages")
	if ended := d.stored().Ended; ended != nil {
		t.Errorf("the documentation is back, and the manual still ends at %+v", ended)
	}
}

func TestAManualFollowsItsFrontMatter(t *testing.T) {
	d := fetchedManual(t)
	first := d.Archive()

	d.ask("paths: [docs/limits.md, notes]")
	testkit.MustSay(t, d.Fetch(), "fetched anew, since its front matter changed (paths)")
	d.wantPages(limits, "notes/design.md")
	testkit.MustSay(t, fmt.Sprint(d.Archive()), "!retried")

	// Going back to a release is no force-push.
	d.ask("paths: [docs]", "at: v1.0.0")
	testkit.MustSay(t, d.Fetch(), "(paths, at)", "!force-push")
	if got := d.retried().Revisions; len(got) != 1 {
		t.Errorf("got %+v, want only the first wording", got)
	}

	d.ask("paths: [docs]", "threads: example/tracker")
	d.Fetch()
	testkit.MustSay(t, d.published(), "said the yak", "!aardvark", "!zebra")

	d.ask("paths: [docs]", "threads: none")
	d.Hub.Break(nil)
	if _, problems := d.Try(); len(problems) > 0 || len(d.Hub.Requests()) > 0 {
		t.Errorf("got %v after %v, want no problem and no request", problems, d.Hub.Requests())
	}
	testkit.MustSay(t, d.published(), "!said the")

	d.ask("paths: [docs]")
	d.Fetch()
	d.wantChanged(first)
}

func TestAMistakeInFrontMatterLeavesAManualAlone(t *testing.T) {
	d := fetchedManual(t)
	before := d.Archive()
	for key, want := range map[string]string{
		"paths: [doks]":  manualFront + ":6",
		"pahts: [docs]":  `did you mean "paths"`,
		"at: v9":         manualFront + ":6",
		"threads: a/b/c": "write OWNER/NAME or none",
		"paths: [docs]\nthreads: example/nothing": manualFront + ":7",
	} {
		d.ask(key)
		if _, problems := d.Try(); !problems.Failed() || !strings.Contains(fmt.Sprint(problems), want) {
			t.Errorf("%s: got %v, want an error with %q", key, problems, want)
		}
		d.wantChanged(before)
	}
}

func TestAManualOutlivesItsFrontPage(t *testing.T) {
	d := fetchedManual(t)
	before, front := d.Archive(), filepath.Join(d.Options.Site, manualFront)
	aside := filepath.Join(d.Options.Site, "kettle.txt")
	if err := os.Rename(front, aside); err != nil {
		t.Fatal(err)
	}
	_, problems := d.Try()
	testkit.MustSay(t, fmt.Sprint(problems), "content/archive/manuals/kettle-", "no page shows this manual any more")
	d.wantChanged(before)
	testkit.MustSay(t, d.published(), "!retried")

	// Under a new name it takes its archive along.
	if err := os.Rename(aside, strings.Replace(front, "kettle.en", "teapot.en", 1)); err != nil {
		t.Fatal(err)
	}
	testkit.MustSay(t, d.Fetch(), "nothing changed")
	want := []archive.ManualFolder{archive.FolderOfManual("manuals/teapot")}
	if got := archive.Open(d.Files()).ManualFolders(); !slices.Equal(got, want) {
		t.Errorf("got the folders %v, want %v", got, want)
	}
}

func TestAFrozenManualIsNotFetched(t *testing.T) {
	d := fetchedManual(t)
	before := d.Archive()
	d.ask("paths: [docs]", "frozen: true")
	d.reword(limits, "ten", "twelve")
	testkit.MustSay(t, d.Fetch(), "Skipped 1 frozen source")
	d.wantChanged(before)
}

func TestWithoutThreadsAManualHasWhatGitTells(t *testing.T) {
	for _, c := range []struct {
		missing archive.MissingThreads
		arrange func(*manualDesk)
		warning string
	}{
		{archive.ThreadsNeedToken, func(d *manualDesk) { d.Options.GitHub.Token = "" }, "there is no token"},
		{archive.ThreadsElsewhere, func(d *manualDesk) {
			d.Options.GitHub.ServerURL = "https://elsewhere.example/"
			d.Write(manualFront, "---\ntitle: Kettle\nkind: manual\nrepo: "+fakehub.Web+"example/kettle\n---\n")
		}, "the repository is not on elsewhere.example"},
	} {
		t.Run(string(c.missing), func(t *testing.T) {
			d := newManualDesk(t)
			c.arrange(d)
			_, problems := d.Try()
			testkit.MustSay(t, fmt.Sprint(problems), c.warning+", so it has only what git tells")
			if got := d.stored().Missing; problems.Failed() || got != c.missing || len(d.Hub.Requests()) > 0 {
				t.Errorf("got %q and %v after %v, want a warning and no request", got, problems, d.Hub.Requests())
			}
			testkit.MustSay(t, d.published(), "usually", "!said the")
		})
	}
}
