package refresh_test

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/history/archive"
	"letopis/internal/testkit/desk"
	"letopis/internal/testkit/fakehub"
)

const (
	manualKey   = "manuals/kettle"
	manualFront = "content/manuals/kettle.en.md"
	retries     = "docs/retries.md"
	limits      = "docs/limits.md"
)

// A manualDesk is a site with a manual of testdata/manual.yaml.
type manualDesk struct {
	*desk.Desk
	commits []fakehub.Commit
}

func newManualDesk(t *testing.T) *manualDesk {
	world := fakehub.Load(t, "testdata/manual.yaml")
	d := &manualDesk{desk.New(t, world), world.Repos[0].Commits}
	d.Options.GitHub.ServerURL = fakehub.Web
	d.Write("letopis.yaml", "languages: [en]\n")
	d.ask("paths: [docs]")
	return d
}

func fetchedManual(t *testing.T) *manualDesk {
	d := newManualDesk(t)
	d.Fetch()
	return d
}

// ask writes the front page with some more keys.
func (d *manualDesk) ask(keys ...string) {
	d.Write(manualFront, "---\ntitle: Kettle\nkind: manual\nlicence: MIT\nrepo: example/kettle\n"+strings.Join(keys, "\n")+"\n---\n")
}

// commit pushes one more commit, made a day after the last and not before the threads.
func (d *manualDesk) commit(c fakehub.Commit) {
	c.Author, c.Message = "Keeper", "Go on"
	c.Date = time.Date(2024, 7, len(d.commits), 10, 0, 0, 0, time.UTC)
	d.push(append(slices.Clone(d.commits), c))
}

func (d *manualDesk) reword(file, from, to string) {
	d.commit(fakehub.Commit{Edit: []fakehub.Edit{{In: file, From: from, To: to}}})
}

// push replaces the history, by force if need be.
func (d *manualDesk) push(commits []fakehub.Commit) {
	d.commits = commits
	d.Forge.Push(fakehub.Repo{Name: "example/kettle", Commits: commits})
}

// reply adds to the open issue a comment that quotes the page on limits.
func (d *manualDesk) reply(words string) {
	changeThread(d.Desk, func(t *fakehub.Thread) {
		t.Comments = append(t.Comments, fakehub.Comment{
			ID: "issuecomment-20", Author: "latecomer", Created: time.Date(2024, 12, 1, 10, 0, 0, 0, time.UTC),
			Body: "> Connections are limited to ten for each server\n\n" + words,
		})
	})
}

// stored reads the manual as a build does.
func (d *manualDesk) stored() *archive.WholeManual {
	d.T.Helper()
	a := archive.Open(d.Files())
	index, err := a.Manual(manualKey)
	if index == nil {
		d.T.Fatalf("no manual is stored: %v", err)
	}
	m := &archive.WholeManual{Manual: *index, Files: map[string]*archive.ManualPage{}}
	for _, e := range index.Pages {
		if m.Files[e.Path], err = a.ManualPage(manualKey, e); err != nil {
			d.T.Fatal(err)
		}
	}
	return m
}

// retried is the paragraph that the threads argue over.
func (d *manualDesk) retried() archive.ManualParagraph {
	return d.stored().Files[retries].Paragraphs[1]
}

func (d *manualDesk) wantPages(want ...string) {
	d.T.Helper()
	if got := slices.Sorted(maps.Keys(d.stored().Files)); !slices.Equal(got, want) {
		d.T.Errorf("the manual has %q, want %q", got, want)
	}
}

// published is all that a build writes.
func (d *manualDesk) published() string {
	d.T.Helper()
	files, _ := d.Build()
	return fmt.Sprint(files)
}

// wantChanged compares the archive with an earlier one, and wants these files to differ besides checked.json.
func (d *manualDesk) wantChanged(before map[string]string, want ...string) {
	d.T.Helper()
	after, all := d.Archive(), maps.Clone(before)
	maps.Copy(all, after)
	var got []string
	for name := range all {
		if before[name] != after[name] && name != "checked.json" {
			label, _, _ := strings.Cut(path.Base(name), "-md-")
			got = append(got, label)
		}
	}
	slices.Sort(got)
	if diff := cmp.Diff(want, got); diff != "" {
		d.T.Errorf("the files that changed (-want +got):\n%s", diff)
	}
}
