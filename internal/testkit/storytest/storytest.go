// Package storytest makes up small archives and stories for the tests of cite and story.
package storytest

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
)

// The sources that the tests name, and the day on which a Site says that it checked them.
var (
	Issue     = source.Thread{Owner: "a", Repo: "b", Number: 1}
	Other     = source.Thread{Owner: "a", Repo: "b", Number: 2}
	OldHome   = source.Home{Repo: "a/b", Path: "old.md", Find: "x"}
	NewHome   = source.Home{Repo: "a/c", Path: "new.md", Find: "x"}
	LastCheck = When("2026-06-01")
)

// Front matter that names the paragraph p.
const (
	OneHome  = "paragraphs: {p: [{repo: a/b, path: old.md, find: x}]}"
	TwoHomes = "paragraphs: {p: [{repo: a/b, path: old.md, find: x}, {repo: a/c, path: new.md, find: x}]}"
)

// When reads a day, a day with a time, or RFC 3339.
func When(s string) time.Time {
	for _, layout := range []string{time.DateOnly, "2006-01-02 15:04", time.RFC3339} {
		if t, err := time.Parse(layout, s); err == nil {
			return t
		}
	}
	panic("bad time in a test: " + s)
}

// A Site is an archive on disk, written as fetch writes it.
type Site struct {
	testing.TB
	dir   string
	store *archive.Store
}

// New makes a site with an empty archive.
func New(t testing.TB) *Site {
	s := &Site{TB: t, dir: t.TempDir()}
	var err error
	s.store, err = archive.OpenStore(t.Context(), s.dir, func() {})
	s.Must(err)
	t.Cleanup(func() { s.store.Close() })
	return s
}

// Must ends the test on an error.
func (s *Site) Must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// Said makes a comment for Talk.
func Said(author, created, body string) archive.Comment {
	return archive.Comment{Author: author, Created: When(created), Body: body}
}

// Talk makes an open thread whose comments are numbered from issuecomment-1.
func Talk(comments ...archive.Comment) archive.Thread {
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

// Thread stores a thread.
func (s *Site) Thread(ref source.Thread, t archive.Thread) *Site {
	s.Helper()
	_, err := s.store.PutThread(ref, t)
	s.Must(err)
	s.Must(s.store.CheckedThread(ref, LastCheck))
	return s
}

// Home stores a lineage whose revisions are written "DATE CHANGE text". A DATE of
// "WRITTEN>LANDED" gives the revision a landing, which it otherwise lacks, as in format 1.
func (s *Site) Home(home source.Home, revisions ...string) *Site {
	s.Helper()
	lineage := archive.Lineage{Home: home, URL: source.RepoURL("https://forge.example/" + home.Repo)}
	for i, r := range revisions {
		parts := strings.SplitN(r, " ", 3)
		written, landed, hasLanded := strings.Cut(parts[0], ">")
		lineage.Revisions = append(lineage.Revisions, archive.Revision{
			Commit: fmt.Sprintf("%s%d00000000", home.Repo[2:], i), Path: home.Path,
			Date: When(written), Change: archive.Change(parts[1]), Text: parts[2],
		})
		if hasLanded {
			lineage.Revisions[i].Landed = When(landed)
		}
	}
	_, err := s.store.PutLineage(home, lineage)
	s.Must(err)
	s.Must(s.store.CheckedLineage(home, LastCheck))
	return s
}

// Lock replaces the site's pins.
func (s *Site) Lock(lock archive.Lock) {
	s.Helper()
	s.Must(s.store.PutLock(lock))
}

// Dir is the site's folder.
func (s *Site) Dir() string { return s.dir }

// Archive reads the site as it is now.
func (s *Site) Archive() *archive.Archive { return archive.Open(os.DirFS(s.dir)) }

// Load parses a story whose body starts on line 6.
func Load(lang, front, body string) (*page.Page, diag.List) {
	text := "---\ntitle: T\nkind: story\n" + front + "\n---\n" + body
	files := fstest.MapFS{"content/s." + lang + ".md": {Data: []byte(text)}}
	content, problems := new(page.Loader).Load(files, []string{"ru", "en"})
	if len(content.Pages) == 0 {
		return nil, problems
	}
	return content.Pages[0], problems
}

// Page is Load for a story that must have no errors.
func (s *Site) Page(lang, front, body string) *page.Page {
	s.Helper()
	p, problems := Load(lang, front, body)
	if problems.Failed() {
		s.Fatal(problems)
	}
	return p
}

// Cards writes directives; what follows the first line of each is its body.
func Cards(directives ...string) string {
	return "::: " + strings.Join(directives, "\n:::\n\n::: ") + "\n:::\n\n"
}

// Chapters writes a chapter for each directive.
func Chapters(directives ...string) string {
	var b strings.Builder
	for i, d := range directives {
		fmt.Fprintf(&b, "## c%d\n\n%s", i+1, Cards(d))
	}
	return b.String()
}

// Says fails the test unless there is one problem, with a line, a hint and all the words.
func Says(t *testing.T, problems diag.List, words ...string) {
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

// Equal fails the test unless got is want.
func Equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// KettleTalk is a short thread with a repeated phrase, a quoted reply and a deleted account.
func KettleTalk() archive.Thread {
	return Talk(
		Said("ann", "2022-11-28 09:00", "The kettle is unsafe. It does not boil twice, I checked. Please help."),
		Said("Bob", "2022-11-28 23:50", "Hello there. It is safe to retry a GET. Thanks for asking."),
		Said("ann", "2022-11-29 08:00", "> It is safe to retry a GET.\n\nThanks for asking me to wait.\n\n> Words of a stranger."),
		Said("", "2022-12-24 08:00", "Я удалил свой аккаунт."),
	)
}
