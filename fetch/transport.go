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

// Patience is how time passes for a client; the zero value is the real thing.
type Patience struct {
	// Stall is the longest silence of a server before a request is tried again.
	Stall time.Duration
	// Shorten, if set, is given each pause between attempts, and returns how
	// long to wait instead. It is for tests.
	Shorten func(time.Duration) time.Duration
}

// A transport gives go-github whole answers from the API's own origin. It lies
// below redirects, so each hop is checked and retried on its own.
//
// The loop of attempts is retryablehttp's. A wire makes each attempt, and a
// retryPolicy says whether and when to make another.
type transport struct {
	origin *url.URL
	wire   *wire
	policy *retryPolicy
	client *retryablehttp.Client
}

func newTransport(origin *url.URL, s Settings) *transport {
	w := &wire{token: s.Token, stall: cmp.Or(s.Patience.Stall, defaultStall)}
	policy := &retryPolicy{host: origin.Host, hasToken: s.Token != "", notice: s.Notice, shorten: s.Patience.Shorten}
	return &transport{origin: origin, wire: w, policy: policy, client: &retryablehttp.Client{
		HTTPClient: &http.Client{
			Transport: w,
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
	if t.policy.stopped != nil {
		return nil, t.policy.stopped
	}
	retryable, err := retryablehttp.FromRequest(request)
	if err != nil {
		return nil, err
	}
	response, err := t.client.Do(retryable)
	if err != nil {
		return nil, err
	}
	// This header keeps go-github from refusing requests on its own account.
	response.Header.Set("X-From-Cache", "1")
	return response, nil
}
