package archive

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/history/source"
)

// listing makes a thread of comments by number; an empty text leaves one out.
func listing(texts ...string) *Thread {
	thread := &Thread{Comments: []Comment{{ID: source.Opening, Created: may(1)}}}
	for i, text := range texts {
		if id := fmt.Sprint("issuecomment-", i+1); text != "" {
			thread.Comments = append(thread.Comments, Comment{ID: id, URL: "here#" + id, Author: "reader", Created: may(2), Body: text})
		}
	}
	return thread
}

func TestThreadMergeLosesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var stored *Thread
		seen := map[string][]string{}
		for day := range 6 {
			texts := make([]string, 12)
			for i := range texts {
				texts[i] = []string{"", "one", "two", "three"}[random.IntN(4)]
			}
			fresh := listing(texts...)
			for _, c := range fresh.Comments {
				seen[c.ID] = slices.Compact(append(seen[c.ID], c.Body))
			}
			stored = MergeThread(stored, fresh, may(day+3))
			if diff := cmp.Diff(stored, MergeThread(stored, fresh, may(30))); diff != "" {
				t.Fatalf("an unchanged listing changed the thread: %s", diff)
			}
			for id, want := range seen {
				c := stored.Comment(id)
				var got []string
				for _, earlier := range c.Earlier {
					got = append(got, earlier.Body)
				}
				if got = append(got, c.Body); !slices.Equal(got, want) || c.Deleted.IsZero() != (fresh.Comment(id) != nil) {
					t.Fatalf("%s has texts %q and was deleted on %v; want %q", id, got, c.Deleted, want)
				}
			}
		}
	}
}

func TestThreadMergeKeepsWhatGitHubForgets(t *testing.T) {
	stored, fresh := listing("words"), listing("words")
	stored.Events = []Event{{Kind: EventReferenced, At: may(3), Source: "a/b#1"}, {Kind: EventReferenced, At: may(4), Source: "old/name#2"}}
	fresh.Events = []Event{{Kind: EventReferenced, At: may(4), Source: "new/name#2"}}
	fresh.Comments[1].Author = ""
	merged := MergeThread(stored, fresh, may(9))
	if diff := cmp.Diff([]Event{stored.Events[0], fresh.Events[0]}, merged.Events); diff != "" || merged.Comments[1].Author != "reader" {
		t.Errorf("author %q, events: %s", merged.Comments[1].Author, diff)
	}
}

func TestTransferKeepsACommentsID(t *testing.T) {
	fresh := listing("words")
	fresh.Comments[1].ID, fresh.Comments[1].URL = "issuecomment-900", "there#issuecomment-900"
	merged := listing("words")
	for range 2 {
		merged = MergeThread(merged, fresh, may(9))
		if c := merged.Comment("issuecomment-900"); len(merged.Comments) != 2 || c.ID != "issuecomment-1" || !c.Deleted.IsZero() {
			t.Fatalf("got %+v", merged.Comments)
		}
	}
}

func TestRenameTakesNoReviewForItsDeletedComment(t *testing.T) {
	stored, fresh := listing("words"), listing("words")
	stored.Comments[1].ID = "discussion_r1"
	fresh.Comments[1] = Comment{ID: "pullrequestreview-2", URL: "there#pullrequestreview-2", Author: "reader", Created: may(2), Verdict: "commented"}
	if c := MergeThread(stored, fresh, may(9)).Comment("discussion_r1"); c.Body != "words" || c.Deleted.IsZero() {
		t.Errorf("got %+v", c)
	}
}

func TestErasureOutlastsFetches(t *testing.T) {
	stored := MergeThread(listing("secret one"), listing("secret two"), may(3))
	stored.Names = map[string]string{"reader": "Secret Name"}
	stored = stored.Erase("issuecomment-1")
	for _, fresh := range []*Thread{listing("secret three"), listing(""), listing("secret four")} {
		stored = MergeThread(stored, fresh, may(4))
		if data, _ := encode(stored); strings.Contains(strings.ToLower(string(data)), "secret") || strings.Contains(string(data), "reader") {
			t.Fatalf("the thread still holds\n%s", data)
		}
	}
}

// history reads revisions written "commit:day:text"; the text "-" is a removal.
func history(written string) *Lineage {
	lineage := &Lineage{}
	for i, field := range strings.Fields(written) {
		parts := strings.Split(field, ":")
		r := Revision{Commit: parts[0], Date: may(int(parts[1][0] - '0')), Text: parts[2], Change: Reworded}
		if i == 0 || lineage.Revisions[i-1].Change == Removed {
			r.Change = Born
		} else if r.Text == "-" {
			r.Change, r.Text = Removed, lineage.Revisions[i-1].Text
		}
		lineage.Revisions = append(lineage.Revisions, r)
	}
	return lineage
}

func TestLineageMerge(t *testing.T) {
	for _, c := range []struct{ name, stored, fresh, want string }{
		{"new commit", "a:1:x", "a:1:x b:2:y", "a born x, b reworded y"},
		{"rebase", "a:1:x b:2:y", "c:1:x d:2:y", "c born x (was a), d reworded y (was b)"},
		{"squash", "a:1:x b:2:y", "s:3:y", "a born x dropped, b reworded y dropped"},
		{"squash, then more", "a:1:x b:2:y", "s:3:y t:4:z", "a born x dropped, b reworded y dropped, t reworded z"},
		{"squash with a change", "a:1:x", "s:3:z", "a born x dropped, s reworded z"},
		{"amend", "a:1:x b:2:y", "a:1:x c:2:z", "a born x, b reworded y dropped, c reworded z"},
		{"commit cut out", "a:1:x b:2:y c:3:z", "a:1:x d:3:z", "a born x, b reworded y dropped, d reworded z (was c)"},
		{"reset", "a:1:x b:2:y", "a:1:x", "a born x, b reworded y dropped, a reworded x restored"},
		{"removal undone", "a:1:x b:2:-", "a:1:x", "a born x, b removed x dropped, a born x restored"},
	} {
		var got []string
		for _, r := range MergeLineage(history(c.stored), history(c.fresh), may(20)).Revisions {
			text := fmt.Sprint(r.Commit, " ", r.Change, " ", r.Text)
			if len(r.Formerly) > 0 && r.Is(r.Formerly[0]) {
				text += " (was " + r.Formerly[0] + ")"
			}
			if !r.Dropped.IsZero() {
				text += " dropped"
			}
			if r.Restored {
				text += " restored"
			}
			got = append(got, text)
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%s: got %s\nwant %s", c.name, strings.Join(got, ", "), c.want)
		}
	}
}

func TestLineageMergeLosesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		var stored *Lineage
		var commits, told []string
		for push := range 5 {
			commits = slices.Clone(commits[:random.IntN(len(commits)+1)])
			for len(commits) == 0 || (len(commits) < 8 && random.IntN(2) == 0) {
				text := string("uvwxyz-"[random.IntN(7)])
				if (len(commits) == 0 && text == "-") || (len(commits) > 0 && strings.HasSuffix(commits[len(commits)-1], text)) {
					continue
				}
				commits = append(commits, fmt.Sprintf("c%d:%d:%s", random.Int32(), len(commits)+1, text))
			}
			told = append(told, strings.Join(commits, " "))
			fresh := history(told[push])
			merged := MergeLineage(stored, fresh, may(10+push))
			if diff := cmp.Diff(merged, MergeLineage(merged, fresh, may(30))); diff != "" {
				t.Fatalf("%q: an unchanged history changed the lineage: %s", told, diff)
			}
			got, want := merged.Revisions[len(merged.Revisions)-1], fresh.Revisions[len(fresh.Revisions)-1]
			if (got.Change == Removed) != (want.Change == Removed) || (want.Change != Removed && got.Text != want.Text) {
				t.Fatalf("%q: ends with %+v, not as the repository does", told, got)
			}
			if stored != nil {
				for _, old := range stored.Revisions {
					if !old.Restored && !slices.ContainsFunc(merged.Revisions, func(r Revision) bool { return r.Is(old.Commit) && r.Text == old.Text }) {
						t.Fatalf("%q: lost %+v", told, old)
					}
				}
			}
			stored = merged
		}
	}
}
