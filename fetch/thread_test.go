package fetch

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-github/v60/github"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/testkit/fakehub"
)

const testToken = "token-for-tests-only"

var (
	pull51   = source.Thread{Owner: "example", Repo: "kettle", Number: 51}
	fetchDay = time.Date(2025, 1, 6, 0, 0, 0, 0, time.UTC)
)

const pullWorld = `
people: {Writer: The Writer}
threads:
  - name: Example/Kettle#51
    title: Say when
    state: merged
    pull: {files: 1, additions: 2, deletions: 3}
    comments:
      - {id: opening, author: Writer, association: member, created: 2024-05-01T10:00:00Z}
      - {id: pullrequestreview-1, author: reader, created: 2024-05-02T10:00:00Z}
      - {id: discussion_r2, review: 1, created: 2024-05-02T10:00:00Z, body: "one\r\ntwo",
         diff: {path: a.md, hunk: "@@ -1 +1 @@\n 1\n 2\n 3\n 4\n-old\n+new"}}
      - {id: pullrequestreview-3, author: reader, created: 2024-05-03T10:00:00Z, verdict: approved}
      - {id: pullrequestreview-4, author: Writer, verdict: pending, body: A draft.}
      - {id: discussion_r5, review: 4, author: Writer, created: 2024-05-03T11:00:00Z, body: Not sent yet., diff: {path: a.md}}
      - {id: issuecomment-6, author: ghost, created: 2024-05-01T12:00:00Z, body: Buy now., hidden: SPAM}
    events:
      - {kind: closed, at: 2024-05-04T10:00:00Z, actor: Writer, reason: completed}
      - {kind: merged, at: 2024-05-04T10:00:00Z, actor: Writer}
      - {kind: renamed, at: 2024-05-01T11:00:00Z, from: Say, to: Say when}
      - {kind: cross-referenced, at: 2024-05-02T11:00:00Z, source: example/manual#1}
      - {kind: cross-referenced, at: 2024-05-02T12:00:00Z, source: example/private#1}
`

// A bench is a hub, and a client's settings that spend no real time waiting.
type bench struct {
	*fakehub.Hub
	t        *testing.T
	settings Settings
	waits    []time.Duration
}

func newBench(t *testing.T, moreComments int) *bench {
	b := &bench{Hub: fakehub.New(t, fakehub.Parse(t, pullWorld)), t: t}
	b.settings = Settings{APIURL: b.URL, Token: testToken, CacheDir: t.TempDir()}
	b.settings.Patience.Shorten = func(d time.Duration) time.Duration {
		b.waits = append(b.waits, d)
		return 0
	}
	b.addComments(moreComments)
	return b
}

func (b *bench) addComments(n int) {
	b.Change(func(w *fakehub.World) {
		for range n {
			i := len(w.Threads[0].Comments)
			w.Threads[0].Comments = append(w.Threads[0].Comments, fakehub.Comment{ID: fmt.Sprint("issuecomment-", 1000+i),
				Author: "reader", Created: time.Date(2024, 6, 1, 0, i, 0, 0, time.UTC), Body: fmt.Sprint("Remark ", i)})
		}
	})
}

func (b *bench) client() *GitHub {
	g, err := NewGitHub(b.settings)
	if err != nil {
		b.t.Fatal(err)
	}
	return g
}

func (b *bench) try(stored *archive.Thread) (*archive.Thread, error) {
	g := b.client()
	thread, err := g.Thread(b.t.Context(), pull51, stored, fetchDay)
	if err != nil {
		return nil, err
	}
	return thread, g.AddNames(b.t.Context(), thread, []string{"Writer", "reader", "robot[bot]", "../meta", ""})
}

func (b *bench) fetch(stored *archive.Thread) *archive.Thread {
	b.t.Helper()
	thread, err := b.try(stored)
	if err != nil {
		b.t.Fatal(err)
	}
	return thread
}

func (b *bench) cached() string {
	var all strings.Builder
	_ = filepath.WalkDir(b.settings.CacheDir, func(name string, _ os.DirEntry, _ error) error {
		data, _ := os.ReadFile(name)
		all.Write(data)
		return nil
	})
	return all.String()
}

func TestPullRequestIsReduced(t *testing.T) {
	const page = fakehub.Web + "Example/Kettle/pull/51"
	at := func(day, hour int) time.Time { return time.Date(2024, 5, day, hour, 0, 0, 0, time.UTC) }
	want := &archive.Thread{
		Name: "Example/Kettle#51", URL: page, Title: "Say when", State: archive.StateMerged,
		Pull: &archive.Pull{Files: 1, Additions: 2, Deletions: 3}, Names: map[string]string{"Writer": "The Writer"},
		Comments: []archive.Comment{
			{ID: source.Opening, URL: page, Author: "Writer", Association: "member", Created: at(1, 10)},
			{ID: "issuecomment-6", URL: page + "#issuecomment-6", Created: at(1, 12), Body: "Buy now.", Hidden: "spam"},
			{ID: "discussion_r2", URL: page + "#discussion_r2", Created: at(2, 10), Body: "one\ntwo",
				Diff: &archive.Diff{Path: "a.md", Hunk: " 3\n 4\n-old\n+new", Lines: 1}},
			{ID: "pullrequestreview-3", URL: page + "#pullrequestreview-3", Author: "reader", Created: at(3, 10),
				Verdict: "approved"},
		},
		Events: []archive.Event{
			{Kind: archive.EventRenamed, At: at(1, 11), From: "Say", To: "Say when"},
			{Kind: archive.EventReferenced, At: at(2, 11), Source: "example/manual#1"},
			{Kind: archive.EventMerged, At: at(4, 10), Actor: "Writer"},
			{Kind: archive.EventClosed, At: at(4, 10), Actor: "Writer", Reason: "completed"},
		},
	}
	b := newBench(t, 0)
	if diff := cmp.Diff(want, b.fetch(nil)); diff != "" {
		t.Error(diff)
	}
	if requests := b.Requests(); len(requests) != 8 {
		t.Errorf("want six requests for the thread and two for names, got %v", requests)
	}
	if cached := b.cached(); strings.Contains(cached, testToken) || strings.Contains(cached, "mail.example") {
		t.Errorf("the cache holds a token or an address: %s", cached)
	}
}

func TestRefreshIsFreeAndSeesEveryPage(t *testing.T) {
	for _, comments := range []int{1, 99, 100, 200, 205} {
		b := newBench(t, comments-1)
		first := b.fetch(nil)
		b.Break(nil)
		if diff := cmp.Diff(first, b.fetch(first)); diff != "" || len(first.Comments) != comments+3 {
			t.Errorf("%d comments: got %d, and then %s", comments, len(first.Comments)-3, diff)
		}
		isFree := func(r fakehub.Request) bool { return r.Status == http.StatusNotModified }
		if paid := slices.DeleteFunc(b.Requests(), isFree); len(paid) > 0 {
			t.Errorf("%d comments: an unchanged refresh paid for %v", comments, paid)
		}
		b.addComments(1)
		if next := b.fetch(first); len(next.Comments) != len(first.Comments)+1 {
			t.Errorf("%d comments: one more was not noticed", comments)
		}
	}
}

func TestCursorLinksAreFollowed(t *testing.T) {
	b := newBench(t, 199)
	b.Break(func(_ int, w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, "issues/51/comments") {
			return false
		}
		number := 1 + len(r.URL.Query().Get("after"))
		r.URL.RawQuery = fmt.Sprint("per_page=100&page=", number)
		b.Change(func(world *fakehub.World) {
			if len(world.Threads[0].Comments)-6 > number*100 {
				w.Header().Set("Link", fmt.Sprintf(`<%s>; rel="first", <%s?after=%s>; rel="next"`, b.URL,
					b.URL+r.URL.Path[1:], strings.Repeat("x", number)))
			}
		})
		return false
	})
	first := b.fetch(nil)
	b.addComments(1)
	if next := b.fetch(first); len(first.Comments) != 203 || len(next.Comments) != 204 {
		t.Errorf("got %d comments, then %d", len(first.Comments), len(next.Comments))
	}
}

func TestDeletionBetweenPagesTakesNoOtherComment(t *testing.T) {
	b := newBench(t, 150)
	stored := b.fetch(nil)
	b.Break(func(_ int, _ http.ResponseWriter, r *http.Request) bool {
		if r.URL.Query().Get("page") == "2" {
			b.Change(func(w *fakehub.World) { w.Threads[0].Comments[10].Deleted = true })
		}
		return false
	})
	deleted := slices.DeleteFunc(b.fetch(stored).Comments, func(c archive.Comment) bool { return c.Deleted.IsZero() })
	if len(deleted) != 1 || deleted[0].ID != "issuecomment-1010" {
		t.Errorf("marked as deleted: %+v", deleted)
	}
}

func TestMovedThreadIsFollowedOnce(t *testing.T) {
	b := newBench(t, 0)
	before := b.fetch(nil)
	b.Change(func(w *fakehub.World) { w.Threads[0].Name = "example/teapot#7" })
	b.Break(func(_ int, w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == "/repos/example/kettle/issues/51" {
			http.Redirect(w, r, "/repos/example/teapot/issues/7", http.StatusMovedPermanently)
			return true
		}
		return false
	})
	moved := b.fetch(before)
	if moved.Name != "example/teapot#7" || len(moved.Comments) != len(before.Comments) {
		t.Errorf("got %+v", moved)
	}
	b.Break(nil)
	b.fetch(moved)
}

func TestAnotherThreadAtTheAddressIsRefused(t *testing.T) {
	b := newBench(t, 0)
	stored := b.fetch(nil)
	b.Change(func(w *fakehub.World) { w.Threads[0].Comments[0].Created = fetchDay })
	if _, err := b.try(stored); err == nil || !strings.Contains(err.Error(), "another thread") {
		t.Errorf("got %v", err)
	}
}

func TestErasedWordsReachNoCache(t *testing.T) {
	b := newBench(t, 0)
	erased := b.fetch(nil).Erase("issuecomment-6")
	if again := b.fetch(erased); !again.Comment("issuecomment-6").Erased || strings.Contains(b.cached(), "Buy now") {
		t.Errorf("the words came back: %s", b.cached())
	}
	// Another site shares the cache, and was asked nothing.
	if other := b.fetch(nil); other.Comment("issuecomment-6").Body == "" {
		t.Error("one site's erasure reached another")
	}
}

func TestBrokenCacheIsNoCache(t *testing.T) {
	b := newBench(t, 0)
	want := b.fetch(nil)
	if err := os.Truncate(filepath.Join(b.settings.CacheDir, threadCacheFile(pull51)), 700); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, b.fetch(nil)); diff != "" {
		t.Error(diff)
	}
}

func TestCommentedLines(t *testing.T) {
	hunk := []string{"@@ -1,3 +1,3 @@", " a", "-b", "+B", "-c", "+C"}
	for _, c := range []struct{ start, end, want int }{{0, 3, 1}, {2, 3, 3}, {1, 3, 5}, {1, 90, 5}} {
		comment := &github.PullRequestComment{OriginalStartLine: &c.start, OriginalLine: &c.end}
		if got := commentedLines(hunk, comment); got != c.want {
			t.Errorf("lines %d to %d take %d of the hunk, want %d", c.start, c.end, got, c.want)
		}
	}
}
