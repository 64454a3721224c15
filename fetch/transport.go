package fetch

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"letopis/internal/diag"
)

const (
	// maxReply bounds one answer. A page of 100 comments of GitHub's greatest
	// length is a fifth of it.
	maxReply = 32 << 20
	// attempts bounds the tries of one request: with a pause that doubles from
	// a second, they span a quarter of a minute.
	attempts = 5
	// outage is how many requests in a row may use up their attempts before each
	// gets only one. Patience with every thread of a site could outlast its job.
	outage = 3
	// longestWait is as long as someone at a terminal would rather wait than
	// come back. It admits two rounds of a secondary limit that names no time.
	longestWait = 2 * time.Minute
	// totalWait bounds all the waits for rate limits in one run.
	totalWait = 15 * time.Minute
	// secondaryWait is what GitHub asks for when it names no time.
	secondaryWait = time.Minute
	// defaultStall is twice the ten seconds after which GitHub itself gives up.
	defaultStall = 20 * time.Second
	// slowestReply, in stalls, ends an answer that trickles in for ever.
	slowestReply = 15
	// shortestToken keeps a dummy such as "x" from being masked in every word.
	shortestToken = 12
)

// Patience is how time passes for a client; the zero value is the real thing.
type Patience struct {
	// Stall is the longest silence of a server before a request is tried again.
	Stall time.Duration
	// Sleep waits, or returns ctx's error.
	Sleep func(ctx context.Context, d time.Duration) error
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}

// A transport gives go-github whole answers from the API's own origin. It lies
// below redirects, so each hop is checked and retried on its own.
type transport struct {
	origin *url.URL
	token  string
	Patience
	notice func(string)
	usage  Usage
	waited time.Duration
	// givenUp counts the requests that failed for good since one was answered.
	givenUp int
	// stopped is why no further request could succeed.
	stopped error
}

func newTransport(origin *url.URL, s Settings) *transport {
	t := &transport{origin: origin, token: s.Token, Patience: s.Patience, notice: s.Notice}
	t.Stall = cmp.Or(t.Stall, defaultStall)
	if t.Sleep == nil {
		t.Sleep = sleep
	}
	return t
}

func originOf(u *url.URL) string {
	port := cmp.Or(u.Port(), map[string]string{"http": "80", "https": "443"}[u.Scheme])
	return u.Scheme + "://" + net.JoinHostPort(strings.ToLower(u.Hostname()), port)
}

func (t *transport) RoundTrip(request *http.Request) (*http.Response, error) {
	if originOf(request.URL) != originOf(t.origin) {
		return nil, diag.Failure(fmt.Sprintf("the API pointed to another server, %s://%s, which was not asked", request.URL.Scheme, request.URL.Host),
			"if the API has moved, set GITHUB_API_URL to its new address")
	}
	for attempt := 1; t.stopped == nil; attempt++ {
		response, body, err := t.try(request)
		var pause time.Duration
		switch {
		case request.Context().Err() != nil:
			return nil, request.Context().Err()
		case errors.Is(err, errTooLarge):
			return nil, diag.Failure("an answer from GitHub is over the limit of 32 MiB", "check GITHUB_API_URL: GitHub sends nothing so large")
		case err != nil:
			pause, err = t.afterFault(err, attempt)
		case response.StatusCode == http.StatusUnauthorized && t.token == "":
			t.stopped = diag.Failure("the server wants a token (401)", "put one in GITHUB_TOKEN")
			continue
		case response.StatusCode == http.StatusUnauthorized:
			t.stopped = diag.Failure("GitHub rejected the token (401)", tokenHint)
			continue
		case isLimited(response, body):
			pause, err = t.afterLimit(response.Header, attempt)
		default:
			t.givenUp = 0
			// This header keeps go-github from refusing requests on its own account.
			response.Header.Set("X-From-Cache", "1")
			response.Body = io.NopCloser(bytes.NewReader(body))
			return response, nil
		}
		if err == nil {
			err = t.Sleep(request.Context(), pause)
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, t.stopped
}

var errTooLarge = errors.New("the answer is too large")

// try makes one request and reads all of its answer. An error is a fault that
// another try may not meet, errTooLarge aside.
func (t *transport) try(request *http.Request) (*http.Response, []byte, error) {
	ctx, cancel := context.WithCancelCause(request.Context())
	defer cancel(nil)
	watchdog := time.AfterFunc(t.Stall, func() { cancel(fmt.Errorf("no answer for %s", t.Stall)) })
	defer watchdog.Stop()
	defer time.AfterFunc(slowestReply*t.Stall, func() { cancel(errors.New("the answer never ended")) }).Stop()

	request = request.Clone(ctx)
	if t.token != "" {
		request.Header.Set("Authorization", "Bearer "+t.token)
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return nil, nil, cmp.Or(context.Cause(ctx), err)
	}
	defer response.Body.Close()
	t.usage.Requests++
	body, err := io.ReadAll(io.LimitReader(watched{response.Body, watchdog, t.Stall}, maxReply+1))
	switch {
	case len(body) > maxReply:
		return nil, nil, errTooLarge
	case err != nil:
		return nil, nil, cmp.Or(context.Cause(ctx), errors.New("the answer was cut short"))
	case response.StatusCode >= http.StatusInternalServerError, response.StatusCode == http.StatusRequestTimeout:
		return nil, nil, fmt.Errorf("%d %s", response.StatusCode, http.StatusText(response.StatusCode))
	case response.StatusCode == http.StatusOK && !json.Valid(body):
		return nil, nil, errors.New("the answer is empty or is not JSON")
	case response.StatusCode == http.StatusNotModified:
		t.usage.Unchanged++
	}
	// An answer that repeats the token must not carry it into a file or a log.
	if len(t.token) >= shortestToken {
		body = bytes.ReplaceAll(body, []byte(t.token), []byte("[token]"))
	}
	return response, body, nil
}

// watched puts the watchdog back whenever bytes arrive.
type watched struct {
	io.Reader
	watchdog *time.Timer
	stall    time.Duration
}

func (w watched) Read(p []byte) (int, error) {
	w.watchdog.Reset(w.stall)
	return w.Reader.Read(p)
}

// afterFault says how long to pause before the next attempt, or gives up.
func (t *transport) afterFault(fault error, attempt int) (time.Duration, error) {
	dial, _ := errors.AsType[*net.OpError](fault)
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](fault)
	// A second failure to connect at all means that the machine is offline.
	if untrusted || (dial != nil && (dial.Op == "dial" || dial.Op == "proxyconnect") && attempt > 1) {
		t.stopped = diag.Failure(fmt.Sprintf("cannot reach %s: %v", t.origin.Host, fault),
			"check the network and GITHUB_API_URL; `letopis build` needs neither")
		return 0, t.stopped
	}
	const later = "what was stored is intact; try again later"
	if t.givenUp >= outage {
		return 0, diag.Failure(fmt.Sprintf("GitHub is still failing: %v", fault), later)
	}
	if attempt >= attempts {
		t.givenUp++
		return 0, diag.Failure(fmt.Sprintf("GitHub failed %d times in a row: %v", attempt, fault), later)
	}
	pause := time.Second << (attempt - 1)
	t.notice(fmt.Sprintf("GitHub: %v; trying again in %s", fault, pause))
	return pause, nil
}

// isLimited tells a rate limit from a 403 that is a plain refusal.
func isLimited(response *http.Response, body []byte) bool {
	if response.StatusCode != http.StatusForbidden {
		return response.StatusCode == http.StatusTooManyRequests
	}
	text := strings.ToLower(string(body))
	return response.Header.Get("X-RateLimit-Remaining") == "0" || response.Header.Get("Retry-After") != "" ||
		strings.Contains(text, "rate limit") || strings.Contains(text, "rate-limits")
}

// afterLimit says how long to wait for a rate limit, or stops the run.
func (t *transport) afterLimit(header http.Header, attempt int) (time.Duration, error) {
	wait := max(requestedWait(header, attempt), time.Second)
	if wait <= longestWait && t.waited+wait <= totalWait && attempt < attempts {
		t.waited += wait
		t.notice(fmt.Sprintf("GitHub's rate limit is reached; waiting %s", wait))
		return wait, nil
	}
	minutes := (wait + time.Minute - 1) / time.Minute
	hint := fmt.Sprintf("what arrived whole is stored; run `letopis fetch` again after %s (in %d min)",
		time.Now().Add(wait+time.Minute-1).Format("15:04 MST"), minutes)
	if t.token == "" {
		hint += "\nor put a token in GITHUB_TOKEN: it raises the limit from 60 requests an hour to 5,000, and unchanged pages cost nothing"
	}
	t.stopped = diag.Failure("GitHub's rate limit is reached", hint)
	return 0, t.stopped
}

// requestedWait measures by the server's clock, which ours need not agree with.
func requestedWait(header http.Header, attempt int) time.Duration {
	now, err := http.ParseTime(header.Get("Date"))
	if err != nil {
		now = time.Now().Truncate(time.Second)
	}
	if seconds, err := strconv.ParseInt(header.Get("Retry-After"), 10, 32); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if until, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return until.Sub(now)
	}
	if reset, err := strconv.ParseInt(header.Get("X-RateLimit-Reset"), 10, 64); err == nil && header.Get("X-RateLimit-Remaining") == "0" {
		return time.Unix(reset, 0).Sub(now)
	}
	return secondaryWait << (attempt - 1)
}
