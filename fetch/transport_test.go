package fetch

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/testkit/fakehub"
)

func every(nth int, answer http.HandlerFunc) fakehub.Fault {
	return func(n int, w http.ResponseWriter, r *http.Request) bool {
		if n%nth == 0 {
			answer(w, r)
		}
		return n%nth == 0
	}
}

func refusing(status int, message string, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { fakehub.Refuse(w, status, message, headers...) }
}

func saying(body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, body) }
}

// outOfQuota speaks by a clock that is years from ours.
func outOfQuota(status int, wait time.Duration) http.HandlerFunc {
	now := time.Date(2001, 1, 1, 0, 0, 0, 0, time.UTC)
	return refusing(status, "", "Date", now.Format(http.TimeFormat),
		"X-RateLimit-Remaining", "0", "X-RateLimit-Reset", fmt.Sprint(now.Add(wait).Unix()))
}

func TestPassingFaultsAreWaitedOut(t *testing.T) {
	for name, c := range map[string]struct {
		answer http.HandlerFunc
		wait   time.Duration
	}{
		"primary 403":            {outOfQuota(403, 40*time.Second), 40 * time.Second},
		"primary 429":            {outOfQuota(429, 40*time.Second), 40 * time.Second},
		"secondary 403":          {refusing(403, "", "Retry-After", "7"), 7 * time.Second},
		"secondary 429":          {refusing(429, "", "Retry-After", "7"), 7 * time.Second},
		"secondary with no time": {refusing(403, "You have exceeded a secondary rate limit."), time.Minute},
		"502":                    {refusing(502, "Server Error"), time.Second},
		"empty body":             {saying(""), time.Second},
		"a proxy's page":         {saying("<html>"), time.Second},
		"cut body": {func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", "500")
			fmt.Fprint(w, "[]")
		}, time.Second},
		"stall": {func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }, time.Second},
		"stall in the body": {func(w http.ResponseWriter, r *http.Request) {
			fmt.Fprint(w, "[")
			w.(http.Flusher).Flush()
			<-r.Context().Done()
		}, time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			want, b := newBench(t, 120).fetch(nil), newBench(t, 120)
			if strings.HasPrefix(name, "stall") {
				b.settings.Patience.Stall = 400 * time.Millisecond
			}
			b.Break(every(4, c.answer))
			if diff := cmp.Diff(want, b.fetch(nil)); diff != "" || len(b.waits) == 0 || b.waits[0] != c.wait {
				t.Errorf("waited %v, want %v\n%s", b.waits, c.wait, diff)
			}

			b.settings.Patience.Stall = min(b.settings.Patience.Stall, 50*time.Millisecond)
			b.Break(every(1, c.answer))
			if _, err := b.try(want); err == nil || !strings.Contains(err.Error(), "hint:") || len(b.Requests()) > attempts {
				t.Errorf("a lasting fault took %d requests and gave %v", len(b.Requests()), err)
			}
		})
	}
}

func TestLastQuotaDoesNotStopTheClient(t *testing.T) {
	b := newBench(t, 0)
	b.Break(func(_ int, w http.ResponseWriter, _ *http.Request) bool {
		w.Header().Set("X-RateLimit-Remaining", "0")
		w.Header().Set("X-RateLimit-Reset", fmt.Sprint(time.Now().Add(time.Hour).Unix()))
		return false
	})
	b.fetch(nil)
}

func TestLastingFaultsAreExplained(t *testing.T) {
	for name, c := range map[string]struct {
		answer http.HandlerFunc
		want   string
		// stops says that no later thread is asked for.
		stops bool
	}{
		"long wait": {outOfQuota(403, 41*time.Minute), "(in 41 min)", true},
		"bad token": {refusing(401, "Bad credentials"), "rejected the token", true},
		"refusal":   {refusing(403, "Not for "+testToken), `(403): "Not for [token]"`, false},
		"absent":    {refusing(404, "Not Found"), "no such issue or pull request (404)", false},
		"deleted":   {refusing(410, "This issue was deleted"), "deleted (410)", false},
		"no issue":  {saying("{}"), "makes no sense", false},
		"too long": {saying(`{"number": 1, "html_url": "https://forge.example/a/b/issues/1", "state": "open",
			"created_at": "2024-05-01T10:00:00Z", "comments": 20001}`), "20,000 comments", false},
		"too large": {saying(strings.Repeat(" ", maxReply) + "{}"), "32 MiB", false},
	} {
		b := newBench(t, 0)
		b.Break(every(1, c.answer))
		g := b.client()
		if _, err := g.Thread(t.Context(), pull51, nil, fetchDay); err == nil ||
			!strings.Contains(err.Error(), c.want) || len(b.waits) > 0 {
			t.Errorf("%s: waited %v and got %v, want %q", name, b.waits, err, c.want)
		}
		b.Break(nil)
		if _, err := g.Thread(t.Context(), pull51, nil, fetchDay); (err != nil) != c.stops {
			t.Errorf("%s: the next thread gave %v", name, err)
		}
	}
}

func TestLimitWithoutATokenSaysHowOneHelps(t *testing.T) {
	b := newBench(t, 0)
	b.settings.Token = ""
	b.Break(every(1, outOfQuota(403, time.Hour)))
	if _, err := b.try(nil); err == nil || !strings.Contains(err.Error(), "60 requests an hour to 5,000") ||
		b.Requests()[0].Authorization != "" {
		t.Errorf("got %v after %v", err, b.Requests())
	}
}

func TestBrokenListFailsTheThread(t *testing.T) {
	for _, answer := range []http.HandlerFunc{saying("null"), saying("{}"), saying("[null]"), saying("[{}]"),
		refusing(404, ""), refusing(410, ""), refusing(500, ""),
		func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Link", "<"+r.URL.RequestURI()+`>; rel="next"`)
			fmt.Fprint(w, "[]")
		},
	} {
		b := newBench(t, 204)
		b.Break(func(n int, w http.ResponseWriter, r *http.Request) bool {
			return r.URL.Query().Get("page") == "2" && every(1, answer)(n, w, r)
		})
		if thread, err := b.try(nil); err == nil {
			t.Errorf("a broken second page gave %d comments", len(thread.Comments))
		}
	}
}

func TestTokenStaysWithTheAPI(t *testing.T) {
	other := fakehub.New(t, fakehub.World{})
	for name, fault := range map[string]fakehub.Fault{
		"redirect": every(1, refusing(301, "", "Location", other.URL+"issue")),
		"link": func(_ int, w http.ResponseWriter, _ *http.Request) bool {
			w.Header().Set("Link", "<"+other.URL+`comments?page=2>; rel="next"`)
			return false
		},
	} {
		b := newBench(t, 0)
		b.Break(fault)
		if _, err := b.try(nil); err == nil || !strings.Contains(err.Error(), "another server") || len(other.Requests()) > 0 {
			t.Errorf("%s: got %v, and the other server saw %v", name, err, other.Requests())
		}
		if slices.ContainsFunc(b.Requests(), func(r fakehub.Request) bool { return r.Authorization != "Bearer "+testToken }) {
			t.Errorf("%s: the API itself was sent no token", name)
		}
	}
}

func TestUnreachableServerIsGivenUpOnce(t *testing.T) {
	stopped := httptest.NewServer(nil)
	b := newBench(t, 0)
	b.settings.APIURL = stopped.URL
	stopped.Close()
	g := b.client()
	for range 3 {
		if _, err := g.Thread(t.Context(), pull51, nil, fetchDay); err == nil ||
			!strings.Contains(err.Error(), "cannot reach") || len(b.waits) != 1 {
			t.Errorf("waited %v and got %v", b.waits, err)
		}
	}
}

func TestBadSettingsDoNotShowTheSecret(t *testing.T) {
	for _, settings := range []Settings{{APIURL: "forge.example"}, {APIURL: "https://me:s3cret@forge.example"},
		{Token: "s3cret\nmore"}} {
		if _, err := NewGitHub(settings); err == nil || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%+v gives %v", settings, err)
		}
	}
}

func TestAnOutageIsNotWaitedOutForEveryThread(t *testing.T) {
	b := newBench(t, 0)
	g := b.client()
	waitsFor := func(fault fakehub.Fault, threads int) int {
		b.Break(fault)
		b.waits = nil
		for range threads {
			if _, err := g.Thread(t.Context(), pull51, nil, fetchDay); (err != nil) != (fault != nil) {
				t.Fatal("got", err)
			}
		}
		return len(b.waits)
	}
	down := every(1, refusing(502, ""))
	if got := waitsFor(down, 10); got != 12 {
		t.Errorf("ten threads took %d waits, want four for each of the first three", got)
	}
	waitsFor(nil, 1)
	if got := waitsFor(down, 1); got != 4 {
		t.Errorf("after an answer, a fault took %d waits", got)
	}
}

func TestEachWaitIsAnnouncedAndTheLastFaultNamed(t *testing.T) {
	b := newBench(t, 0)
	var told []string
	b.settings.Notice = func(notice string) { told = append(told, notice) }
	b.Break(func(n int, w http.ResponseWriter, r *http.Request) bool {
		if len(told) == 0 {
			return every(1, refusing(429, "", "Retry-After", "7"))(n, w, r)
		}
		return every(1, refusing(502, ""))(n, w, r)
	})
	_, err := b.try(nil)
	if err == nil || !strings.Contains(err.Error(), "GitHub failed 5 times in a row: 502 Bad Gateway\n") {
		t.Errorf("got %v", err)
	}
	if diff := cmp.Diff([]string{
		"GitHub's rate limit is reached; waiting 7s",
		"GitHub: 502 Bad Gateway; trying again in 2s",
		"GitHub: 502 Bad Gateway; trying again in 4s",
		"GitHub: 502 Bad Gateway; trying again in 8s",
	}, told); diff != "" {
		t.Error(diff)
	}
}

func TestAnInterruptEndsAWait(t *testing.T) {
	b := newBench(t, 0)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	b.settings.Patience.Shorten = func(time.Duration) time.Duration {
		interrupt()
		return time.Hour
	}
	b.Break(every(1, refusing(502, "")))
	if _, err := b.client().Thread(ctx, pull51, nil, fetchDay); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
