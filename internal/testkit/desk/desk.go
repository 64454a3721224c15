// Package desk sets a test at a writer's desk: a site in a temporary folder,
// with a GitHub and a git server of its own to fetch from.
package desk

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"letopis/fetch"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/refresh"
	"letopis/internal/site"
	"letopis/internal/testkit"
	"letopis/internal/testkit/fakehub"
)

// A Desk is a site and the servers that its sources are on.
type Desk struct {
	T       *testing.T
	Hub     *fakehub.Hub
	Forge   *fakehub.Forge
	Options refresh.Options
}

// New makes an empty site, and servers that hold the given world.
func New(t *testing.T, world fakehub.World) *Desk {
	forge := fakehub.NewForge(t, world.Repos...)
	forge.Link(world.Threads)
	d := &Desk{T: t, Hub: fakehub.New(t, world), Forge: forge}
	d.Options = refresh.Options{Site: t.TempDir(), Today: time.Date(2025, 1, 6, 15, 0, 0, 0, time.UTC), GitHub: &fetch.Settings{
		APIURL: d.Hub.URL, Token: "token-for-tests-only", CacheDir: t.TempDir(),
		Patience: fetch.Patience{Shorten: func(time.Duration) time.Duration { return 0 }},
	}}
	d.Options.Web.Transport = d.Hub.Web(t)
	d.Options.CheckSite = func(files fs.FS) diag.List {
		_, problems := new(site.Builder).Plan(files, site.Options{Drafts: true})
		return problems
	}
	return d
}

// Files gives the site's files.
func (d *Desk) Files() fs.FS { return os.DirFS(d.Options.Site) }

// Write puts a file in the site.
func (d *Desk) Write(name, text string) { WriteUnder(d.T, d.Options.Site, name, text) }

// Try fetches the site's sources, and lets that fail.
func (d *Desk) Try() (*refresh.Report, diag.List) {
	report := refresh.Fetch(d.T.Context(), d.Files(), d.Options)
	return report, report.Problems
}

// Fetch must succeed, and returns the report as a terminal shows it.
func (d *Desk) Fetch() string {
	d.T.Helper()
	report, problems := d.Try()
	if problems.Failed() {
		d.T.Fatal(problems)
	}
	return report.Text()
}

// Archive returns the archive's files and the lock.
func (d *Desk) Archive() map[string]string {
	files := FilesUnder(d.T, filepath.Join(d.Options.Site, archive.Dir))
	if lock, err := os.ReadFile(filepath.Join(d.Options.Site, archive.LockFile)); err == nil {
		files["quotes.lock"] = string(lock)
	}
	return files
}

// TryBuild returns the site's files, or none if it has an error, and its problems.
func (d *Desk) TryBuild() (map[string]string, diag.List) {
	planned, problems := new(site.Builder).Plan(d.Files(), site.Options{BaseURL: "https://site.example/"})
	if problems.Failed() {
		return nil, problems
	}
	out := filepath.Join(d.T.TempDir(), "public")
	_, failures := planned.Write(out)
	return FilesUnder(d.T, out), append(problems, failures...)
}

// Build must succeed, and returns the site's files and its warnings.
func (d *Desk) Build() (map[string]string, diag.List) {
	d.T.Helper()
	files, problems := d.TryBuild()
	if problems.Failed() {
		d.T.Fatal(problems)
	}
	return files, problems
}

// WriteUnder writes a file, and makes its folders.
func WriteUnder(t *testing.T, dir, name, text string) {
	t.Helper()
	file := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// FilesUnder is testkit.ReadTree for a folder that may not exist.
func FilesUnder(t *testing.T, dir string) map[string]string {
	t.Helper()
	if _, err := os.Stat(dir); os.IsNotExist(err) {
		return map[string]string{}
	}
	return testkit.ReadTree(t, dir)
}
