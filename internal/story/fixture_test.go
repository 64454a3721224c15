package story

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"letopis/internal/cite"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
)

var (
	issue     = source.Thread{Owner: "a", Repo: "b", Number: 1}
	other     = source.Thread{Owner: "a", Repo: "b", Number: 2}
	oldHome   = source.Home{Repo: "a/b", Path: "old.md", Find: "x"}
	newHome   = source.Home{Repo: "a/c", Path: "new.md", Find: "x"}
	lastCheck = when("2026-06-01")
)

const (
	oneHome  = "paragraphs: {p: [{repo: a/b, path: old.md, find: x}]}"
	twoHomes = "paragraphs: {p: [{repo: a/b, path: old.md, find: x}, {repo: a/c, path: new.md, find: x}]}"
)

func when(s string) time.Time {
	for _, layout := range []string{time.DateOnly, "2006-01-02 15:04", time.RFC3339} {
		if t, err := time.Parse(layout, s); err == nil {
			return t
		}
	}
	panic("bad time in a test: " + s)
}

// A fixture is an archive on disk, written as fetch writes it.
type fixture struct {
	testing.TB
	dir   string
	store *archive.Store
}

func newFixture(t testing.TB) *fixture {
	f := &fixture{TB: t, dir: t.TempDir()}
	var err error
	f.store, err = archive.OpenStore(t.Context(), f.dir, func() {})
	f.must(err)
	t.Cleanup(func() { f.store.Close() })
	return f
}

func (f *fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func said(author, created, body string) archive.Comment {
	return archive.Comment{Author: author, Created: when(created), Body: body}
}

// talk makes an open thread whose comments are numbered from issuecomment-1.
func talk(comments ...archive.Comment) archive.Thread {
	t := archive.Thread{State: archive.StateOpen, URL: "https://forge.example/1", Comments: comments}
	for i := range comments {
		c := &comments[i]
		c.ID, c.URL = source.Opening, t.URL
		if i > 0 {
			c.ID = fmt.Sprint("issuecomment-", i)
			c.URL += "#" + c.ID
		}
	}
	return t
}

func (f *fixture) thread(ref source.Thread, t archive.Thread) *fixture {
	f.Helper()
	_, err := f.store.PutThread(ref, t)
	f.must(err)
	f.must(f.store.CheckedThread(ref, lastCheck))
	return f
}

// home stores a lineage whose revisions are written "DATE CHANGE text".
func (f *fixture) home(home source.Home, revisions ...string) *fixture {
	f.Helper()
	lineage := archive.Lineage{Home: home, URL: source.RepoURL("https://forge.example/" + home.Repo)}
	for i, r := range revisions {
		parts := strings.SplitN(r, " ", 3)
		lineage.Revisions = append(lineage.Revisions, archive.Revision{
			Commit: fmt.Sprintf("%s%d00000000", home.Repo[2:], i), Path: home.Path,
			Date: when(parts[0]), Change: archive.Change(parts[1]), Text: parts[2],
		})
	}
	_, err := f.store.PutLineage(home, lineage)
	f.must(err)
	f.must(f.store.CheckedLineage(home, lastCheck))
	return f
}

func (f *fixture) archive() *archive.Archive { return archive.Open(os.DirFS(f.dir)) }

// load parses a story whose body starts on line 6.
func load(lang, front, body string) (*page.Page, diag.List) {
	text := "---\ntitle: T\nkind: story\n" + front + "\n---\n" + body
	content, problems := new(page.Loader).Load(fstest.MapFS{"content/s." + lang + ".md": {Data: []byte(text)}}, []string{"ru", "en"})
	if len(content.Pages) == 0 {
		return nil, problems
	}
	return content.Pages[0], problems
}

func (f *fixture) page(lang, front, body string) *page.Page {
	f.Helper()
	p, problems := load(lang, front, body)
	if problems.Failed() {
		f.Fatal(problems)
	}
	return p
}

func (f *fixture) try(front, body string) (*Timeline, diag.List) {
	f.Helper()
	return Build(f.page("ru", front, body), f.archive())
}

// build fails the test on any problem, warnings included.
func (f *fixture) build(front, body string) *Timeline {
	f.Helper()
	timeline, problems := f.try(front, body)
	if len(problems) > 0 {
		f.Fatal(problems)
	}
	return timeline
}

// pin locks a page's quotes to the sources as they are, as fetch does.
func (f *fixture) pin(body string) {
	f.Helper()
	lock := archive.Lock{}
	for _, q := range cite.Quotes(f.archive(), f.page("ru", "", body)) {
		lock[q.Key] = q.Pin
	}
	f.must(f.store.PutLock(lock))
}

// cards writes directives; what follows the first line of each is its body.
func cards(directives ...string) string {
	return "::: " + strings.Join(directives, "\n:::\n\n::: ") + "\n:::\n\n"
}

// chapters writes a chapter for each directive.
func chapters(directives ...string) string {
	var b strings.Builder
	for i, d := range directives {
		fmt.Fprintf(&b, "## c%d\n\n%s", i+1, cards(d))
	}
	return b.String()
}

// says fails the test unless there is one problem, with a line, a hint and all the words.
func says(t *testing.T, problems diag.List, words ...string) {
	t.Helper()
	if len(problems) != 1 || problems[0].Line == 0 || problems[0].Hint == "" {
		t.Fatalf("want one problem with a line and a hint, got %v", problems)
	}
	for _, w := range words {
		if !strings.Contains(problems[0].Error(), w) {
			t.Errorf("want %q in:\n%v", w, problems[0])
		}
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
