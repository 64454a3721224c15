package fetch

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/hashicorp/go-retryablehttp"

	"letopis/internal/diag"
)

const (
	// attempts bounds the tries of one request: with a pause that doubles from
	// a second, they span a quarter of a minute.
	attempts = 5
	// attemptsAtSize bounds them for a page that can be asked for in a smaller size.
	// One failure is chance, and a second suggests that the page is too much for GitHub.
	attemptsAtSize = 2
	// outage is how many requests in a row may use up their attempts before each gets only
	// one. Retrying every thread of a large site could take longer than a CI job may run.
	outage = 3
)

var errTokenWanted = diag.Failure("the server wants a token (401)", "put one in GITHUB_TOKEN")

// A retryPolicy tells retryablehttp whether to try a request again and when, and
// tells the user why. It lasts for a run, and sees one request at a time.
type retryPolicy struct {
	host     string
	hasToken bool
	// quotaHint says how to get more quota, if there is a way.
	quotaHint string
	notice    func(string)
	shorten   func(time.Duration) time.Duration

	// attempt counts the tries of the current request, from 1.
	attempt int
	// pause is what check chose to wait before the next attempt.
	pause time.Duration
	// waited adds up the run's waits for rate limits.
	waited time.Duration
	// givenUp counts the requests that failed for good since one was answered.
	givenUp int
	// stopped is why no further request could succeed.
	stopped error
}

// begin is called before each attempt.
func (p *retryPolicy) begin(_ retryablehttp.Logger, _ *http.Request, retries int) {
	p.attempt = retries + 1
}

// check is given the wire's error after each attempt. When it gives up, it
// returns the problem that the user sees.
func (p *retryPolicy) check(ctx context.Context, _ *http.Response, err error) (retry bool, problem error) {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err // the messages name the thread, and need no URL
	}
	limit, limited := errors.AsType[rateLimit](err)
	switch {
	case ctx.Err() != nil:
		return false, ctx.Err()
	case err == nil:
		p.givenUp = 0
		return false, nil
	case errors.Is(err, errVersion), errors.Is(err, errAllowList):
		return false, err // the transport has another way to ask
	case errors.Is(err, errTooLarge) && mayShrink(ctx):
		return false, errPageFails
	case errors.Is(err, errTooLarge):
		return false, diag.Failure("an answer from GitHub is over the limit of 32 MiB",
			"check GITHUB_API_URL: GitHub sends nothing so large")
	case errors.Is(err, errUnauthorized) && p.hasToken:
		return false, p.stop("GitHub rejected the token (401)", tokenHint)
	case errors.Is(err, errUnauthorized):
		p.stopped = errTokenWanted
		return false, p.stopped
	case limited:
		p.pause, problem = p.afterLimit(limit)
	default:
		p.pause, problem = p.afterFault(err, mayShrink(ctx))
	}
	return problem == nil, problem
}

// backoff returns the pause that check chose.
func (p *retryPolicy) backoff(_, _ time.Duration, _ int, _ *http.Response) time.Duration {
	if p.shorten != nil {
		return p.shorten(p.pause)
	}
	return p.pause
}

// stop makes this request fail, and every later one alike.
func (p *retryPolicy) stop(message, hint string) error {
	p.stopped = diag.Failure(message, hint)
	return p.stopped
}

// afterFault says how long to pause before the next attempt, or gives up.
func (p *retryPolicy) afterFault(fault error, mayShrink bool) (time.Duration, error) {
	dial, _ := errors.AsType[*net.OpError](fault)
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](fault)
	// A second failure to connect at all means that the machine is offline.
	if untrusted || (dial != nil && (dial.Op == "dial" || dial.Op == "proxyconnect") && p.attempt > 1) {
		return 0, p.stop(fmt.Sprintf("cannot reach %s: %v", p.host, fault),
			"check the network and GITHUB_API_URL; `letopis build` needs neither")
	}
	const later = "what was stored is intact; try again later"
	if p.givenUp >= outage {
		return 0, diag.Failure(fmt.Sprintf("GitHub is still failing: %v", fault), later)
	}
	if mayShrink && p.attempt >= attemptsAtSize {
		return 0, errPageFails
	}
	if p.attempt >= attempts {
		p.givenUp++
		return 0, diag.Failure(fmt.Sprintf("GitHub failed %d times in a row: %v", p.attempt, fault), later)
	}
	pause := time.Second << (p.attempt - 1)
	p.notice(fmt.Sprintf("GitHub: %v; trying again in %s", fault, pause))
	return pause, nil
}
