package refresh_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"letopis/internal/history/source"
	"letopis/internal/refresh"
	"letopis/internal/testkit"
	"letopis/internal/testkit/desk"
	"letopis/internal/testkit/fakehub"
)

func TestADeletedCommentLeavesAManual(t *testing.T) {
	deleteReview := func(d *manualDesk) {
		d.Hub.Change(func(w *fakehub.World) { w.Threads[1].Comments[1].Deleted = true })
	}
	for name, c := range map[string]struct {
		remove func(*manualDesk)
		words  string
		// No list tells of some deletions, so they show when the thread's turn comes, or in a new listing.
		daysLater int
		newCache  bool
	}{
		"a reply": {words: "walrus", remove: func(d *manualDesk) {
			changeThread(d.Desk, func(t *fakehub.Thread) { t.Comments[1].Deleted, t.Touched = true, d.Options.Today })
		}},
		"a review":                   {words: "zebra", remove: deleteReview, daysLater: 60},
		"a review, in a new listing": {words: "zebra", remove: deleteReview, newCache: true},
		"an issue": {words: "aardvark", daysLater: 60, remove: func(d *manualDesk) {
			refuse(d.Desk, "/issues/48", http.StatusGone)
		}},
		"an issue, in a new listing": {words: "aardvark", newCache: true, remove: func(d *manualDesk) {
			d.Hub.Change(func(w *fakehub.World) { w.Threads = slices.Clone(w.Threads[1:]) })
			refuse(d.Desk, "/issues/48", http.StatusGone)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			d := fetchedManual(t)
			testkit.MustSay(t, d.published(), c.words)
			elsewhere := t.TempDir()
			for name, text := range desk.FilesUnder(t, d.Options.GitHub.CacheDir+"/listings") {
				desk.WriteUnder(t, elsewhere+"/listings", name, text)
			}

			c.remove(d)
			if d.Options.Today = d.Options.Today.AddDate(0, 0, c.daysLater); c.newCache {
				d.Options.GitHub.CacheDir = t.TempDir()
			}
			testkit.MustSay(t, d.Fetch(), "left the pages", "!"+c.words)
			testkit.MustSay(t, fmt.Sprint(d.Archive(), d.published()), "!"+c.words, "said the")

			// Another machine's listing still has it.
			d.Options.GitHub.CacheDir = elsewhere
			testkit.MustSay(t, fmt.Sprint(d.Fetch(), d.Archive()), "!new mention", "!"+c.words)
		})
	}
}

func TestAnEditedCommentLeavesNoOldWordsInAManual(t *testing.T) {
	d := fetchedManual(t)
	changeThread(d.Desk, func(t *fakehub.Thread) {
		t.Comments[1].Body, t.Comments[1].Edited = "Never mind.", d.Options.Today
	})
	testkit.MustSay(t, d.Fetch(), "1 mention left the pages")
	testkit.MustSay(t, fmt.Sprint(d.Archive()), "!walrus", "aardvark")
}

func TestAnErasedCommentLeavesAManualForGood(t *testing.T) {
	d := fetchedManual(t)
	wantGone := func() {
		t.Helper()
		gone := []string{"!aardvark", "!asker", "!zebra", "!reviewer", "walrus"}
		testkit.MustSay(t, fmt.Sprint(d.Archive(), d.published()), gone...)
		testkit.MustSay(t, fmt.Sprint(desk.FilesUnder(t, d.Options.GitHub.CacheDir)), gone...)
	}
	d.Hub.Break(nil)
	mustErase(d.Desk, "example/kettle#48#opening")
	mustErase(d.Desk, "example/kettle#51#discussion_r9")
	mustErase(d.Desk, "example/kettle#51#discussion_r9")
	if requests := d.Hub.Requests(); len(requests) > 0 {
		t.Errorf("erasing asked for %v", requests)
	}
	wantGone()

	erased := d.Archive()
	d.Options.GitHub.CacheDir = t.TempDir()
	d.Fetch()
	wantGone()
	d.wantChanged(erased)

	// Asking about each thread in its turn does not bring them back, and neither does a story.
	d.Options.Today = d.Options.Today.AddDate(0, 0, 60)
	d.Fetch()
	wantGone()
	d.Write("content/stories/kettle.en.md", "---\ntitle: T\n---\n::: quote example/kettle#48 @bystander\n:::\n")
	d.Fetch()
	wantGone()
}

func TestWhatAStoryKnowsToBeGoneLeavesAManual(t *testing.T) {
	d := newManualDesk(t)
	d.Write("content/stories/kettle.en.md", "---\ntitle: T\n---\n::: quote example/kettle#51 opening\n:::\n\n::: quote example/kettle#48 opening\n:::\n")
	d.Fetch()
	mustErase(d.Desk, "example/kettle#48#issuecomment-7")
	testkit.MustSay(t, d.published(), "!walrus", "zebra")
	d.Hub.Change(func(w *fakehub.World) { w.Threads[1].Comments[1].Deleted = true })
	d.Fetch()
	testkit.MustSay(t, d.published(), "!walrus", "!zebra", "aardvark")
}

func TestPeekRefusesWhenItCannotTellWhatWasErased(t *testing.T) {
	d := fetchedManual(t)
	d.Write("content/archive/manuals/withheld.json", "<<<<<<< ours")
	ref, _ := source.ParseThread("example/kettle#48")
	_, err := refresh.Peek(t.Context(), d.Files(), ref, d.Options)
	testkit.MustSay(t, fmt.Sprint(err), "withheld.json", "is damaged")
}
