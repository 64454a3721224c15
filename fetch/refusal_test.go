package fetch

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/testkit"
	"letopis/internal/testkit/fakehub"
)

// when answers the requests that pass a test.
func when(test func(*http.Request) bool, answer http.HandlerFunc) fakehub.Fault {
	return func(n int, w http.ResponseWriter, r *http.Request) bool { return test(r) && every(1, answer)(n, w, r) }
}

func hasToken(r *http.Request) bool { return r.Header.Get("Authorization") != "" }

func largerThan(size int) func(*http.Request) bool {
	return func(r *http.Request) bool {
		asked, _ := strconv.Atoi(r.URL.Query().Get("per_page"))
		return asked > size
	}
}

func TestGoneIsADeletionOnlyWhenItSaysSo(t *testing.T) {
	for message, want := range map[string]string{
		"This issue was deleted":                        "it was deleted",
		"Issues are disabled for this repo":             "switched its issues off",
		"Issues has been disabled in this repository.":  "switched its issues off",
		"This issue was converted to a discussion":      "turned into a discussion",
		"API version 2026-03-10 is no longer supported": "upgrade Letopis",
		"This endpoint was deleted":                     `(410): "This endpoint was deleted"`,
		"":                                              "does not serve it",
	} {
		b := newBench(t, 0)
		b.Break(every(1, refusing(410, message)))
		_, err := b.try(nil)
		if testkit.MustSay(t, fmt.Sprint(err), want); errors.Is(err, ErrGone) != (want == "it was deleted") {
			t.Errorf("%q gives %v", message, err)
		}
	}
}

func TestTheVersionIsOneThatTheServerSpeaks(t *testing.T) {
	want := newBench(t, 0).fetch(nil)
	tooNew := func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusBadRequest)
		fmt.Fprint(w, `{"message": "Bad Request", "errors": "That X-GitHub-API-Version is not a supported version."}`)
	}
	for refused, c := range map[string]struct {
		answer   http.HandlerFunc
		refusals int
	}{formerVersion: {refusing(410, "That API version is retired"), 0}, currentVersion: {tooNew, 1}} {
		b := newBench(t, 0)
		b.Break(when(func(r *http.Request) bool { return r.Header.Get(versionHeader) == refused }, c.answer))
		diff := cmp.Diff(want, b.fetch(nil))
		refusals := slices.DeleteFunc(b.Requests(), func(r fakehub.Request) bool { return r.Status != 0 })
		if diff != "" || len(refusals) != c.refusals {
			t.Errorf("without %s, %v were refused\n%s", refused, refusals, diff)
		}
	}
}

func TestAnAllowListIsPassedOnlyForWhatIsPublic(t *testing.T) {
	barred := func(anonymous http.HandlerFunc) fakehub.Fault {
		return func(_ int, w http.ResponseWriter, r *http.Request) bool {
			switch {
			case !strings.Contains(strings.ToLower(r.URL.Path), "/kettle/"), !hasToken(r) && anonymous == nil:
				return false
			case hasToken(r):
				fakehub.Refuse(w, 403, "The organization has an IP allow list enabled.")
			default:
				anonymous(w, r)
			}
			return true
		}
	}
	b := newBench(t, 0)
	b.Break(barred(nil))
	if diff := cmp.Diff(newBench(t, 0).fetch(nil), b.fetch(nil)); diff != "" {
		t.Error(diff)
	}
	for _, r := range b.Requests()[1:] {
		if (r.Authorization != "") != strings.HasPrefix(r.Address, "/users/") {
			t.Errorf("%s was asked for with %q", r.Address, r.Authorization)
		}
	}

	for _, answer := range []http.HandlerFunc{refusing(404, ""), refusing(401, ""), outOfQuota(403, time.Hour)} {
		b.Break(barred(answer))
		g := b.client()
		_, err := g.Thread(t.Context(), pull51, nil, fetchDay)
		testkit.MustSay(t, fmt.Sprint(err), "IP allow list")
		if err := g.AddNames(t.Context(), &archive.Thread{}, []string{"Writer"}); err != nil || g.Stopped() {
			t.Errorf("what the token may read gave %v", err)
		}
	}
}

func TestAFailingListIsReadInSmallerPages(t *testing.T) {
	want := newBench(t, 120).fetch(nil)
	for _, largest := range []int{50, 30} {
		b := newBench(t, 120)
		b.Break(when(largerThan(largest), refusing(502, "")))
		if diff := cmp.Diff(want, b.fetch(nil)); diff != "" || slices.Max(b.waits) > time.Second {
			t.Errorf("with pages of %d at most, waited %v\n%s", largest, b.waits, diff)
		}
	}
}

func TestADiscussionIsNotedAndDeletesNothing(t *testing.T) {
	b := newBench(t, 2)
	before := b.fetch(nil)
	b.Change(func(w *fakehub.World) {
		thread := w.Threads[0]
		thread.Comments = thread.Comments[:len(thread.Comments)-2]
		thread.Events = append(thread.Events, archive.Event{Kind: eventConverted, At: fetchDay.AddDate(0, -1, 0)})
	})
	want := *before
	want.Discussion = fetchDay
	after := b.fetch(before)
	later, err := b.client().Thread(t.Context(), pull51, after, fetchDay.AddDate(0, 0, 7))
	if diff := cmp.Diff([]*archive.Thread{&want, &want}, []*archive.Thread{after, later}); diff != "" || err != nil {
		t.Error(err, diff)
	}
}

func TestForgetFindsACommentUnderEveryName(t *testing.T) {
	b := newBench(t, 0)
	thread := b.fetch(nil)
	b.Break(when(func(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, "/repos/old/") },
		refusing(301, "", "Location", b.URL+"repos/example/kettle/issues/51")))
	if _, err := b.client().Thread(t.Context(), source.Thread{Owner: "old", Repo: "name", Number: 3}, nil, fetchDay); err != nil {
		t.Fatal(err)
	}
	if copies := strings.Count(b.cached(), "Buy now."); copies != 2 {
		t.Fatalf("the cache has %d copies", copies)
	}
	if err := Forget(b.settings.CacheDir, pull51, *thread.Comment("issuecomment-6"), nil); err != nil {
		t.Fatal(err)
	}
	testkit.MustSay(t, b.cached(), "!Buy now.", "The Writer")
}

func TestTheServerIsToldFromTheAPI(t *testing.T) {
	for _, c := range []struct{ api, named, want string }{
		{"", "https://forge.example", "https://github.com"},
		{"https://Forge.example/api/v3/", "", "https://forge.example"},
		{"http://api.forge.example:8080/api/v3", "https://github.com", "http://api.forge.example:8080"},
		{"https://api.team.forge.example", "", "https://team.forge.example"},
		{"https://inside.example/api/v3", "https://forge.example/", "https://forge.example"},
		{"https://proxy.example", "https://github.com", "https://github.com"},
		{"http://127.0.0.1:8080/api/v3", "https://github.com", ""},
		{"http://localhost:8080", "https://forge.example", "https://forge.example"},
	} {
		g, err := NewGitHub(Settings{APIURL: c.api, ServerURL: c.named})
		if err != nil || string(g.Server()) != c.want {
			t.Errorf("%+v gives %q, %v", c, g.Server(), err)
		}
	}
}
