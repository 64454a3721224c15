package fetch

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/hashicorp/go-retryablehttp"

	"letopis/internal/diag"
)

// Patience says how long a client waits. The zero value gives the usual times.
type Patience struct {
	// Stall is the longest silence of a server before a request is tried again.
	Stall time.Duration
	// Shorten, if set, is given each pause between attempts, and returns how
	// long to wait instead. It is for tests.
	Shorten func(time.Duration) time.Duration
}

// A transport gives go-github whole answers from the API's own origin. It lies
// below redirects, so each hop is checked and retried on its own.
type transport struct {
	origin *url.URL
	notice func(string)
	usage  Usage
	// usual carries the token, if there is one. anonymous never does, and has a quota
	// of its own, so its end does not stop the other.
	usual, anonymous *channel
	// barred holds the repositories that refuse the token but answer without it.
	barred map[string]bool
	// refusedVersions holds the versions of the API that the server does not speak.
	refusedVersions map[string]bool
}

func newTransport(origin *url.URL, s Settings) *transport {
	t := &transport{origin: origin, notice: s.Notice, barred: map[string]bool{}, refusedVersions: map[string]bool{}}
	t.usual, t.anonymous = t.newChannel(s, s.Token), t.newChannel(s, "")
	if s.Token == "" {
		t.usual.policy.quotaHint = "or put a token in GITHUB_TOKEN: " +
			"it raises the limit from 60 requests an hour to 5,000, and unchanged pages cost nothing"
	}
	t.anonymous.policy.quotaHint = "or run it from an address on the organisation's IP allow list: " +
		"from here the token is refused, which leaves 60 requests an hour"
	return t
}

// A channel makes requests under one identity. The loop of attempts is retryablehttp's.
// A wire makes each attempt, and a retryPolicy says whether and when to make another.
type channel struct {
	policy *retryPolicy
	client *retryablehttp.Client
}

func (t *transport) newChannel(s Settings, token string) *channel {
	policy := &retryPolicy{host: t.origin.Host, hasToken: token != "", notice: s.Notice, shorten: s.Patience.Shorten}
	return &channel{policy: policy, client: &retryablehttp.Client{
		HTTPClient: &http.Client{
			Transport: &wire{token: token, stall: cmp.Or(s.Patience.Stall, defaultStall), usage: &t.usage},
			// A redirect goes up to go-github's client, and so through the check of its origin.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
		RetryMax:       attempts - 1,
		RequestLogHook: policy.begin,
		CheckRetry:     policy.check,
		Backoff:        policy.backoff,
		ErrorHandler:   retryablehttp.PassthroughErrorHandler,
	}}
}

func (c *channel) send(request *http.Request) (*http.Response, error) {
	if c.policy.stopped != nil {
		return nil, c.policy.stopped
	}
	retryable, err := retryablehttp.FromRequest(request)
	if err != nil {
		return nil, err
	}
	return c.client.Do(retryable)
}

func originOf(u *url.URL) string {
	port := cmp.Or(u.Port(), map[string]string{"http": "80", "https": "443"}[u.Scheme])
	return u.Scheme + "://" + net.JoinHostPort(strings.ToLower(u.Hostname()), port)
}

func (t *transport) RoundTrip(request *http.Request) (*http.Response, error) {
	if address := request.URL; originOf(address) != originOf(t.origin) {
		return nil, diag.Failure(
			fmt.Sprintf("the API pointed to another server, %s://%s, which was not asked", address.Scheme, address.Host),
			"if the API has moved, set GITHUB_API_URL to its new address")
	}
	response, err := t.sendInKnownVersion(request)
	if err != nil {
		return nil, err
	}
	// This header keeps go-github from refusing requests on its own account.
	response.Header.Set("X-From-Cache", "1")
	return response, nil
}
