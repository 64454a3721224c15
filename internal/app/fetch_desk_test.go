package app

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"letopis/fetch"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/testkit"
	"letopis/internal/testkit/fakehub"
)

// A desk is a site with a GitHub and a git server of its own.
type desk struct {
	t       *testing.T
	hub     *fakehub.Hub
	forge   *fakehub.Forge
	options FetchOptions
}

func newDesk(t *testing.T, world fakehub.World) *desk {
	d := &desk{t: t, hub: fakehub.New(t, world), forge: fakehub.NewForge(t, world.Repos...)}
	d.options = FetchOptions{Site: t.TempDir(), Today: time.Date(2025, 1, 6, 15, 0, 0, 0, time.UTC), GitHub: &fetch.Settings{
		APIURL: d.hub.URL, Token: "token-for-tests-only", CacheDir: t.TempDir(),
		Patience: fetch.Patience{Sleep: func(context.Context, time.Duration) error { return nil }},
	}}
	return d
}

func (d *desk) write(name, text string) { writeUnder(d.t, d.options.Site, name, text) }

func (d *desk) try() (*Report, diag.List) { return Fetch(d.t.Context(), d.options) }

// fetch must succeed, and returns the report as a terminal shows it.
func (d *desk) fetch() string {
	d.t.Helper()
	report, problems := d.try()
	if problems.Failed() {
		d.t.Fatal(problems)
	}
	return report.Text()
}

// archive returns the archive's files and the lock.
func (d *desk) archive() map[string]string {
	files := filesUnder(d.t, filepath.Join(d.options.Site, archive.Dir))
	if lock, err := os.ReadFile(filepath.Join(d.options.Site, archive.LockFile)); err == nil {
		files["quotes.lock"] = string(lock)
	}
	return files
}

// build must succeed, and returns the site's files and its warnings.
func (d *desk) build() (map[string]string, diag.List) {
	d.t.Helper()
	options := BuildOptions{Site: d.options.Site}
	options.BaseURL = "https://site.example/"
	built, problems := Build(options)
	if problems.Failed() {
		d.t.Fatal(problems)
	}
	return filesUnder(d.t, built.Out), problems
}

func writeUnder(t *testing.T, dir, name, text string) {
	t.Helper()
	file := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// filesUnder returns nothing for a folder that does not exist.
func filesUnder(t *testing.T, dir string) map[string]string {
	t.Helper()
	if _, err := os.Stat(dir); os.IsNotExist(err) {
		return map[string]string{}
	}
	return testkit.ReadTree(t, dir)
}

// mustSay checks a text for each phrase, or for its absence after a "!".
func mustSay(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if bare, absent := strings.CutPrefix(phrase, "!"); strings.Contains(text, bare) == absent {
			t.Errorf("want %q in:\n%.3000s", phrase, text)
		}
	}
}
