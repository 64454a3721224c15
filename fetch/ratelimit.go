package fetch

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const (
	// longestWait is as long as someone at a terminal would rather wait than
	// come back. It admits two rounds of a secondary limit that names no time.
	longestWait = 2 * time.Minute
	// totalWait bounds all the waits for rate limits in one run.
	totalWait = 15 * time.Minute
	// secondaryWait is what GitHub asks for when it names no time.
	secondaryWait = time.Minute
)

// A rateLimit is an answer that says to come back later. Its header says when.
type rateLimit struct{ header http.Header }

func (rateLimit) Error() string { return "GitHub's rate limit is reached" }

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
func (p *retryPolicy) afterLimit(limit rateLimit) (time.Duration, error) {
	wait := max(requestedWait(limit.header, p.attempt), time.Second)
	if wait <= longestWait && p.waited+wait <= totalWait && p.attempt < attempts {
		p.waited += wait
		p.notice(fmt.Sprintf("%v; waiting %s", limit, wait))
		return wait, nil
	}
	minutes := (wait + time.Minute - 1) / time.Minute
	hint := fmt.Sprintf("what arrived whole is stored; run the command again after %s (in %d min)",
		time.Now().Add(wait+time.Minute-1).Format("15:04 MST"), minutes)
	if p.quotaHint != "" {
		hint += "\n" + p.quotaHint
	}
	return 0, p.stop(limit.Error(), hint)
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
	reset, err := strconv.ParseInt(header.Get("X-RateLimit-Reset"), 10, 64)
	if err == nil && header.Get("X-RateLimit-Remaining") == "0" {
		return time.Unix(reset, 0).Sub(now)
	}
	return secondaryWait << (attempt - 1)
}
