package refresh_test

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/history/archive"
	"letopis/internal/refresh"
	"letopis/internal/testkit"
	"letopis/internal/testkit/desk"
	"letopis/internal/testkit/fakehub"
)

// These tests are of what a manual must not lose.

// restore replaces the archive with some files.
func (d *manualDesk) restore(files map[string]string) {
	dir := filepath.Join(d.Options.Site, archive.Dir)
	if err := os.RemoveAll(dir); err != nil {
		d.T.Fatal(err)
	}
	for name, text := range files {
		desk.WriteUnder(d.T, dir, name, text)
	}
}

func TestAFetchThatIsKilledLeavesTheOldManualOrTheNew(t *testing.T) {
	d := fetchedManual(t)
	before, old := d.Archive(), d.stored()
	d.reword(limits, "ten", "twelve")
	d.commit(fakehub.Commit{Move: map[string]string{retries: "docs/again.md"}})
	d.Fetch()
	after, fresh := d.Archive(), d.stored()

	// A folder in the way stops the storing at that very file, as a kill would.
	folder := strings.TrimPrefix(string(archive.FolderOfManual(manualKey)), archive.Dir+"/")
	page := slices.DeleteFunc(slices.Collect(maps.Keys(after)), func(name string) bool { return !strings.Contains(name, "docs-again") })[0]
	for obstacle, want := range map[string]*archive.WholeManual{
		path.Join(folder, "next", fresh.Pages[1].Digest+".json"): old,
		page: fresh,
	} {
		d.restore(before)
		d.Write(path.Join(archive.Dir, obstacle, "file"), "")
		if _, problems := d.Try(); !problems.Failed() {
			t.Fatalf("%s did not stop the fetch", obstacle)
		}
		if err := os.RemoveAll(filepath.Join(d.Options.Site, archive.Dir, obstacle)); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, d.stored()); diff != "" {
			t.Errorf("stopped at %s (-want +got):\n%s", obstacle, diff)
		}
		d.Fetch()
		d.wantChanged(after)
	}
}

func TestAnInterruptedFetchLeavesAManualAlone(t *testing.T) {
	d := fetchedManual(t)
	before := d.Archive()
	d.reword(limits, "ten", "twelve")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	d.Hub.Break(func(int, http.ResponseWriter, *http.Request) bool { cancel(); return false })
	testkit.MustSay(t, fmt.Sprint(refresh.Fetch(ctx, d.Files(), d.Options).Problems), "interrupted")
	d.wantChanged(before)
}

func TestAManualKeepsItsMentionsWhenThreadsCannotBeRead(t *testing.T) {
	for want, cutOff := range map[string]func(*manualDesk){
		"there is no token": func(d *manualDesk) { d.Options.GitHub.Token = "" },
		"its threads were not read": func(d *manualDesk) {
			d.Hub.Break(func(n int, w http.ResponseWriter, _ *http.Request) bool {
				if n > 2 {
					fakehub.Refuse(w, http.StatusTooManyRequests, "You have exceeded a secondary rate limit", "Retry-After", "3600")
				}
				return n > 2
			})
		},
	} {
		t.Run(want, func(t *testing.T) {
			d := fetchedManual(t)
			before, settings := d.retried(), *d.Options.GitHub
			d.reword(retries, "is usually retried", "is never retried")
			d.reply("So says the latecomer.")
			d.Options.GitHub.CacheDir = t.TempDir()
			cutOff(d)
			report, problems := d.Try()
			testkit.MustSay(t, fmt.Sprint(problems), want, "the mentions that were found before")
			testkit.MustSay(t, report.Text(), "1 new wording", "!mention")
			if p := d.retried(); len(p.Revisions) != 3 || !cmp.Equal(p.Mentions, before.Mentions) || !cmp.Equal(p.Attempts, before.Attempts) {
				t.Errorf("got %+v, want a third wording, and the rest as in %+v", p, before)
			}

			d.Options.GitHub.Token = settings.Token
			d.Hub.Break(nil)
			testkit.MustSay(t, d.Fetch(), "1 new mention", "!wording")
			if missing := d.stored().Missing; missing != "" {
				t.Errorf("the threads are still missing: %s", missing)
			}
		})
	}
}

func TestAManualKeepsWhatAForcePushTakesAway(t *testing.T) {
	d := newManualDesk(t)
	d.commit(fakehub.Commit{Files: map[string]string{"docs/lid.md": "Close the lid before you send anything at all."}})
	d.Fetch()
	before := d.retried()

	d.push(d.commits[:1])
	testkit.MustSay(t, d.Fetch(), "a force-push took away 2 commits; the archive keeps the wordings", "!left the pages")
	p := d.retried()
	if r := p.Revisions; p.ID != before.ID || len(r) != 3 || r[1].Dropped.IsZero() || !r[2].Restored || len(p.Mentions) != 2 {
		t.Errorf("got %+v, want the dropped wording and its mentions under %s", p, before.ID)
	}
	testkit.MustSay(t, d.published(), "usually", "Close the lid", "said the zebra")

	settled := d.Archive()
	d.Options.Today, d.Options.GitHub.CacheDir = d.Options.Today.AddDate(0, 0, 7), t.TempDir()
	testkit.MustSay(t, d.Fetch(), "nothing changed")
	d.wantChanged(settled)

	// They are no part of another project's history.
	d.Forge.Push(fakehub.Repo{Name: "example/teapot", Commits: []fakehub.Commit{
		{Author: "Potter", Date: d.commits[0].Date, Message: "Start", Files: map[string]string{"docs/tea.md": "Warm the pot first."}},
	}})
	d.Write(manualFront, "---\ntitle: Teapot\nkind: manual\nrepo: example/teapot\nthreads: none\n---\n")
	d.Fetch()
	d.wantPages("docs/tea.md")
}

func TestAParagraphKeepsItsAddressWhenAllHistoryIsRewritten(t *testing.T) {
	for name, rewrite := range map[string]func([]fakehub.Commit) []fakehub.Commit{
		"rebased": func(all []fakehub.Commit) []fakehub.Commit {
			all[0].Message = "Begin again"
			return all
		},
		"squashed": func(all []fakehub.Commit) []fakehub.Commit {
			all[0].Edit, all[0].Date = all[1].Edit, all[1].Date.AddDate(0, 1, 0)
			return all[:1]
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := fetchedManual(t)
			before := d.retried()
			d.push(rewrite(slices.Clone(d.commits)))
			testkit.MustSay(t, d.Fetch(), "!new paragraph", "!removed paragraph", "!new wording", "!mention")
			if p := d.retried(); !strings.Contains(p.Revisions[0].Text, "always") || len(p.Mentions) != 2 {
				t.Errorf("got %+v, want the first wording and both mentions", p)
			}
			if blocks := d.stored().Files[retries].Moments.Blocks; !slices.ContainsFunc(blocks, func(b archive.MomentBlock) bool {
				return b.ID == before.ID
			}) {
				t.Errorf("the page's states have %+v, and not %s", blocks, before.ID)
			}
			files, _ := d.Build()
			testkit.MustSay(t, files["en/manuals/kettle/docs/retries/index.html"], `id="`+before.ID+`"`)
			settled := d.Archive()
			d.Fetch()
			d.wantChanged(settled)
		})
	}
}

func TestAManualsFileThatCannotBeReadIsNeverOverwritten(t *testing.T) {
	d := fetchedManual(t)
	whole := d.Archive()
	for _, c := range []struct{ file, from, to, want string }{
		{"index.json", fmt.Sprint(`"format":`, archive.Format), `"format":99`, "format 99"},
		{"docs-retries", fmt.Sprint(`"format":`, archive.Format), `"format":99`, "format 99"},
		{"docs-retries", `"paragraphs"`, "<<<<<<< HEAD", "docs-retries"},
	} {
		damaged := maps.Clone(whole)
		for name, text := range whole {
			if strings.Contains(name, c.file) {
				damaged[name] = strings.Replace(text, c.from, c.to, 1)
			}
		}
		d.restore(damaged)
		if _, problems := d.Try(); !problems.Failed() || !strings.Contains(fmt.Sprint(problems), c.want) {
			t.Errorf("%s in %s: got %v, want an error with %q", c.to, c.file, problems, c.want)
		}
		d.wantChanged(damaged)
	}

	// Deleting it lets fetch write it anew.
	lacking := maps.Clone(whole)
	maps.DeleteFunc(lacking, func(name, _ string) bool { return strings.Contains(name, "docs-retries") })
	d.restore(lacking)
	d.Fetch()
	d.wantChanged(whole)
}
