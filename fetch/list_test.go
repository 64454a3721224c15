package fetch

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/history/archive"
	"letopis/internal/history/listing"
	"letopis/internal/history/source"
	"letopis/internal/testkit"
	"letopis/internal/testkit/fakehub"
)

const kettle = "example/kettle"

func minute(n int) time.Time { return time.Date(2024, 7, 1, 0, n, 0, 0, time.UTC) }

// repoBench adds so many threads to a bench, numbered from 100. Each has two comments and,
// unless its number divides by four, is a pull request with a review comment.
func repoBench(t *testing.T, threads int) *bench {
	b := newBench(t, 0)
	b.Change(func(w *fakehub.World) {
		w.Threads[0].Comments = slices.Delete(w.Threads[0].Comments, 4, 6) // a draft, which no list shows
		for n := 100; n < 100+threads; n++ {
			thread := &fakehub.Thread{Name: fmt.Sprint("Example/Kettle#", n), Title: "More"}
			ids := []string{source.Opening, fmt.Sprint("issuecomment-", 10*n), fmt.Sprint("issuecomment-", 10*n+1)}
			for i, id := range ids {
				thread.Comments = append(thread.Comments, fakehub.Comment{
					ID: id, Author: "reader", Created: minute(n + i), Body: fmt.Sprintf("Words %d.%d.", n, i)})
			}
			if n%4 != 0 {
				thread.Pull = &archive.Pull{}
				thread.Comments = append(thread.Comments, fakehub.Comment{ID: fmt.Sprint("discussion_r", n), ReplyTo: 2,
					Created: minute(n + 3), Body: "Here.", Diff: &archive.Diff{Path: "a.md", Hunk: "@@ -1 +1 @@\n+new"}})
			}
			w.Threads = append(w.Threads, thread)
		}
	})
	return b
}

func (b *bench) change(number int, edit func(*fakehub.Thread)) {
	b.Change(func(w *fakehub.World) {
		hasNumber := func(t *fakehub.Thread) bool { return strings.HasSuffix(t.Name, fmt.Sprint("#", number)) }
		edit(w.Threads[slices.IndexFunc(w.Threads, hasNumber)])
	})
}

func allOf(t *testing.T, l *listing.Listing) (all []*listing.Thread) {
	t.Helper()
	for thread, err := range l.Threads() {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, thread)
	}
	return all
}

func (b *bench) list(erased ...archive.Comment) []*listing.Thread {
	b.t.Helper()
	l, err := b.client().List(b.t.Context(), kettle, erased)
	if err != nil {
		b.t.Fatal(err)
	}
	return allOf(b.t, l)
}

// discard empties the listing, so that the next one starts afresh.
func (b *bench) discard() {
	b.t.Helper()
	listed, err := b.client().Listed(kettle)
	if err == nil {
		err = listed.Discard()
	}
	if err != nil {
		b.t.Fatal(err)
	}
}

// firstListing is what an empty cache and a sound server give.
func (b *bench) firstListing() []*listing.Thread {
	other := *b
	other.settings.CacheDir = b.t.TempDir()
	b.Break(nil)
	defer b.Break(nil)
	return other.list()
}

func TestAListingKeepsWhatMentionsNeed(t *testing.T) {
	b := repoBench(t, 2)
	b.change(51, func(t *fakehub.Thread) { t.Comments[4].Body = "Write to me@kettle.io." })
	var steps []string
	b.settings.Progress = func(step string) { steps = append(steps, step) }
	all := b.list()

	const page = fakehub.Web + "Example/Kettle/pull/51"
	may := func(day, hour int) time.Time { return time.Date(2024, 5, day, hour, 0, 0, 0, time.UTC) }
	want := &listing.Thread{
		Thread: archive.Thread{Name: "Example/Kettle#51", URL: page, Title: "Say when", State: archive.StateMerged,
			Pull:   &archive.Pull{},
			Events: []archive.Event{{Kind: archive.EventClosed, At: may(4, 10)}},
			Comments: []archive.Comment{
				{ID: source.Opening, URL: page, Author: "Writer", Association: "member", Created: may(1, 10)},
				{ID: "issuecomment-6", URL: page + "#issuecomment-6", Created: may(1, 12), Body: "Write to [e-mail].",
					Hidden: "spam"},
				{ID: "discussion_r2", URL: page + "#discussion_r2", Created: may(2, 10), Body: "one\ntwo",
					Diff: &archive.Diff{Path: "a.md", Hunk: "@@ -1 +1 @@\n 1\n 2\n 3\n 4\n-old\n+new", Lines: 1}},
			}},
		Number: 51, Updated: may(4, 10), Replies: 1,
		Branch: &listing.Branch{Head: fakehub.HeadCommit, Base: "main", BaseCommit: fakehub.BaseCommit,
			Merged: may(4, 10), MergeCommit: fakehub.MergeCommit, AsOf: may(4, 10)},
		Anchors: map[string]listing.Anchor{"discussion_r2": {
			Original: listing.Lines{Commit: fakehub.FirstCommit, First: 1, Last: 1},
			Current:  listing.Lines{Commit: fakehub.HeadCommit}}},
	}
	if diff := cmp.Diff(want, all[0]); diff != "" || len(all) != 3 {
		t.Fatal(len(all), diff)
	}
	if issue, open := all[1], all[2]; issue.Branch != nil || open.Branch.MergeCommit != "" ||
		open.Anchors["discussion_r101"].ReplyTo != "discussion_r2" {
		t.Errorf("got %+v and %+v", issue, open)
	}
	testkit.MustSay(t, b.cached(), "!kettle.io", "!private@")
	testkit.MustSay(t, strings.Join(steps, "\n"), "example/kettle: threads", "pull requests, 2 to go", "review comments")
}

func TestAListingIsTheSameWhateverGoesWrong(t *testing.T) {
	const threads = 160
	want := repoBench(t, threads).firstListing()
	if len(want) != threads+1 || len(want[threads].Comments) != 4 {
		t.Fatalf("listed %d threads", len(want))
	}
	for name, c := range map[string]struct {
		depth int
		fault fakehub.Fault
	}{
		"one page deep":    {depth: 100},
		"less than a page": {depth: 50},
		"502":              {fault: every(3, refusing(502, ""))},
		"rate limit":       {fault: every(4, outOfQuota(403, time.Second))},
		"large pages fail": {fault: when(largerThan(50), refusing(504, ""))},
		"allow list":       {fault: when(hasToken, refusing(403, "An IP allow list is enabled."))},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := repoBench(t, threads)
			b.Change(func(w *fakehub.World) { w.Depth = c.depth })
			b.Break(c.fault)
			if diff := cmp.Diff(want, b.list()); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAListingGoesOnWhereItStopped(t *testing.T) {
	b := repoBench(t, 160)
	want := b.firstListing()
	cost, err := b.client().Estimate(t.Context(), kettle)
	b.Break(nil)
	whole := *b
	whole.settings.CacheDir = t.TempDir()
	whole.list()
	requests := len(b.Requests())
	if err != nil || cost.Requests < requests || cost.Requests > requests+1 {
		t.Errorf("%d requests were estimated at %+v, %v", requests, cost, err)
	}

	// These fall in the lists of issues, pull requests, comments and review comments.
	for _, stop := range []int{3, 5, 8, requests} {
		b.settings.CacheDir = t.TempDir()
		ctx, kill := context.WithCancel(t.Context())
		b.Break(every(stop, func(w http.ResponseWriter, r *http.Request) {
			if stop%2 == 0 {
				kill()
			}
			outOfQuota(403, time.Hour)(w, r)
		}))
		_, err := b.client().List(ctx, kettle, nil)
		kill()
		if listed, _ := b.client().Listed(kettle); err == nil || listed.Bookmark().Complete {
			t.Fatalf("a listing that was stopped at request %d passes for whole", stop)
		}
		b.Break(nil)
		// The repository, and the last page of each finished list, are asked for again.
		if diff := cmp.Diff(want, b.list()); diff != "" || len(b.Requests()) > requests-stop+4 {
			t.Errorf("after a stop at %d of %d, it took %d more\n%s", stop, requests, len(b.Requests()), diff)
		}
	}
}

func TestALaterListingAsksOnlyForWhatIsNew(t *testing.T) {
	b := repoBench(t, 160)
	b.list()
	b.Break(nil)
	if b.list(); len(b.Requests()) != 4 {
		t.Errorf("with nothing new, it asked for %v", b.Requests())
	}

	later := minute(1000)
	b.change(101, func(t *fakehub.Thread) {
		t.State, t.Events = archive.StateMerged, []archive.Event{{Kind: archive.EventMerged, At: later}}
	})
	b.change(102, func(t *fakehub.Thread) { t.Comments[1].Body, t.Comments[1].Edited = "Other words.", later })
	b.change(103, func(t *fakehub.Thread) { t.Comments[1].Deleted, t.Touched = true, later })
	b.Change(func(w *fakehub.World) {
		w.Threads = append(w.Threads, &fakehub.Thread{Name: "Example/Kettle#900", Title: "Transferred here", Touched: later,
			Comments: []fakehub.Comment{{ID: source.Opening, Created: minute(1)},
				{ID: "issuecomment-9", Created: minute(2), Body: "Old."}}})
	})
	want := b.firstListing()
	if diff := cmp.Diff(want, b.list()); diff != "" || len(b.Requests()) > 10 {
		t.Errorf("asked for %v\n%s", b.Requests(), diff)
	}
	testkit.MustSay(t, b.cached(), "!Words 103.1.", "!Words 102.1.")
}

func TestChangesDuringAListingHideNothing(t *testing.T) {
	b := repoBench(t, 160)
	b.Break(func(n int, _ http.ResponseWriter, _ *http.Request) bool {
		b.change(100+n, func(t *fakehub.Thread) { t.Touched, t.Comments[1].Edited = minute(1000+n), minute(1000+n) })
		return false
	})
	for _, thread := range b.list()[1:] {
		if countReplies(thread) != 2 || thread.LacksBranch() {
			t.Errorf("got %+v", thread)
		}
	}
	if want := b.firstListing(); !cmp.Equal(want, b.list()) {
		t.Error("the next listing did not catch up")
	}
}

func TestManyChangesInOneSecond(t *testing.T) {
	b := repoBench(t, 160)
	for n := 100; n < 260; n++ {
		b.change(n, func(t *fakehub.Thread) { t.Comments[1].Edited, t.Comments[2].Edited = minute(999), minute(999) })
	}
	if all := b.list(); slices.ContainsFunc(all, func(t *listing.Thread) bool { return countReplies(t) != t.Replies }) {
		t.Error("comments are missing")
	}
	b.Change(func(w *fakehub.World) { w.Depth = 200 })
	b.discard()
	_, err := b.client().List(t.Context(), kettle, nil)
	testkit.MustSay(t, fmt.Sprint(err), "more comments of example/kettle changed at 2024-07-01T16:39:00Z than GitHub will list")
}

func TestAListingSaysWhatIsWrong(t *testing.T) {
	for want, answer := range map[string]http.HandlerFunc{
		"no repository example/kettle": refusing(404, ""),
		"switched its issues off":      refusing(410, "Issues are disabled for this repo"),
		"null in place":                saying("[null]"),
		"without a name":               saying("[{}]"),
		"failed 5 times":               refusing(500, ""),
	} {
		b := repoBench(t, 0)
		b.Break(when(func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/issues") }, answer))
		_, err := b.client().List(t.Context(), kettle, nil)
		testkit.MustSay(t, fmt.Sprint(err), want, "hint:")
	}
	for _, repo := range []string{"../..", "a/..", "a/b/c", ""} {
		_, err := repoBench(t, 0).client().List(t.Context(), repo, nil)
		testkit.MustSay(t, fmt.Sprint(err), "does not name a repository")
	}
}

func TestAListingThatCannotBeTrustedIsMadeAnew(t *testing.T) {
	b := repoBench(t, 4)
	want := b.list()
	file := filepath.Join(b.settings.CacheDir, "listings", "localhost", "example", "kettle", "100.json")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	listed, _ := b.client().Listed(kettle)
	_, err := listed.Thread(100)
	testkit.MustSay(t, fmt.Sprint(err), "100.json is damaged")
	if diff := cmp.Diff(want, b.list()); diff != "" {
		t.Error(diff)
	}

	b.Change(func(w *fakehub.World) { w.Threads = w.Threads[:1] })
	b.Break(when(func(r *http.Request) bool { return r.URL.Path == "/repos/"+kettle }, saying(`{"id": 2}`)))
	if all := b.list(); len(all) != 1 {
		t.Errorf("a new repository of the same name has %d threads", len(all))
	}
	b.settings.ServerURL = "https://other.example"
	if listed, _ = b.client().Listed(kettle); len(allOf(t, listed)) > 0 {
		t.Error("a namesake on another server has the same threads")
	}
}

func TestListingsTakeTurns(t *testing.T) {
	b := repoBench(t, 120)
	want := b.firstListing()
	var runs sync.WaitGroup
	for range 3 {
		runs.Go(func() {
			if _, err := b.client().List(t.Context(), kettle, nil); err != nil {
				t.Error(err)
			}
		})
	}
	runs.Wait()
	if diff := cmp.Diff(want, b.list()); diff != "" {
		t.Error(diff)
	}
}

func TestAnErasedCommentStaysOutOfListings(t *testing.T) {
	b := repoBench(t, 4)
	all := b.list()
	oldName := source.Thread{Owner: "old", Repo: "name", Number: 100}
	var tombstones []archive.Comment
	for _, c := range all[1].Comments[:2] {
		c.URL = strings.Replace(c.URL, "Example/Kettle", "old/name", 1)
		if err := Forget(b.settings.CacheDir, oldName, c, nil); err != nil {
			t.Fatal(err)
		}
		tombstones = append(tombstones, c.Tombstone())
	}
	check := func() {
		t.Helper()
		testkit.MustSay(t, b.cached(), "!Words 100.0.", "!Words 100.1.", "Words 100.2.", "Words 101.0.")
	}
	check()
	b.discard()
	b.list()
	check()
	if deleted, err := b.client().Recheck(t.Context(), kettle, 100); len(deleted) > 0 || err != nil {
		t.Error(deleted, err)
	}
	check()
	b.settings.CacheDir = t.TempDir()
	if c := b.list(tombstones...)[1].Comments[1]; !c.Erased || c.Author != "" {
		t.Errorf("got %+v", c)
	}
	check()

	for written, want := range map[string]bool{"example/kettle#102#opening": true, "other/kettle#103#opening": false} {
		ref, _ := source.Parse(written)
		if found, err := ForgetListed(b.settings.CacheDir, ref); found != want || err != nil {
			t.Errorf("%s: found %v, %v", written, found, err)
		}
	}
	b.discard()
	b.list()
	testkit.MustSay(t, b.cached(), "!Words 102.0.", "Words 103.0.")
}

func TestRecheckFindsDeletions(t *testing.T) {
	b := repoBench(t, 5)
	b.list()
	recheck := func(number int, want string, stays bool) {
		t.Helper()
		deleted, err := b.client().Recheck(t.Context(), kettle, number)
		listed, _ := b.client().Listed(kettle)
		thread, _ := listed.Thread(number)
		if testkit.MustSay(t, fmt.Sprint(deleted, err), want); (thread != nil) != stays {
			t.Errorf("#%d is listed as %+v", number, thread)
		}
	}
	b.change(101, func(t *fakehub.Thread) { t.Comments[1].Deleted, t.Comments[3].Deleted = true, true })
	recheck(101, "[issuecomment-1010 discussion_r101] <nil>", true)
	recheck(101, "[] <nil>", true)
	if diff := cmp.Diff(b.firstListing(), b.list()); diff != "" {
		t.Error(diff)
	}
	b.Break(every(1, refusing(404, "")))
	recheck(102, "(404)", true)
	b.Break(every(1, refusing(410, "Issues are disabled for this repo")))
	recheck(102, "(410)", true)
	b.Break(every(1, refusing(410, "This issue was deleted")))
	recheck(100, "[opening issuecomment-1000 issuecomment-1001] <nil>", false)

	b.change(104, func(t *fakehub.Thread) { t.Name, t.Comments[1].ID = "example/manual#104", "issuecomment-5" })
	b.Break(when(func(r *http.Request) bool { return strings.Contains(r.URL.Path, kettle) },
		refusing(301, "", "Location", b.URL+"repos/example/manual/issues/104")))
	recheck(104, "[] <nil>", false)
}

func TestLastLineOf(t *testing.T) {
	for hunk, want := range map[string]string{
		"@@ -0,0 +1,3 @@\n+a\n+b":                   "2 false",
		"@@ -10,3 +20,3 @@ Title\n a\n+b\n-c":       "11 true",
		"@@ -10,3 +20,3 @@\n-a\n\n b\n\\ No line\n": "21 false",
		"":       "0 false",
		"+a\n+b": "0 false",
	} {
		if got := fmt.Sprint(lastLineOf(hunk)); got != want {
			t.Errorf("%q gives %s, want %s", hunk, got, want)
		}
	}
}
