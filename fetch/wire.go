package fetch

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"
)

const (
	// maxReply bounds one answer. A page of 100 comments of GitHub's greatest
	// length is a fifth of it.
	maxReply = 32 << 20
	// defaultStall is twice the ten seconds after which GitHub itself gives up.
	defaultStall = 20 * time.Second
	// An answer may take slowestReply times the stall in all, so that it cannot trickle in for ever.
	slowestReply = 15
	// shortestToken keeps a dummy such as "x" from being masked in every word.
	shortestToken = 12
)

var (
	errTooLarge     = errors.New("the answer is too large")
	errUnauthorized = errors.New("the token is missing or wrong")
)

// A wire makes one attempt at a request, within limits of time and size.
type wire struct {
	token string
	stall time.Duration
	usage *Usage
}

// RoundTrip reads the whole answer before it returns, so that an answer that is
// cut short can be asked for again. An answer that must not reach go-github is an
// error: errTooLarge, errUnauthorized, errVersion, errAllowList, a rateLimit, or a
// fault that may pass.
func (w *wire) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithCancelCause(request.Context())
	defer cancel(nil)
	watchdog := time.AfterFunc(w.stall, func() { cancel(fmt.Errorf("no answer for %s", w.stall)) })
	defer watchdog.Stop()
	defer time.AfterFunc(slowestReply*w.stall, func() { cancel(errors.New("the answer never ended")) }).Stop()

	request = request.Clone(ctx)
	if w.token != "" {
		request.Header.Set("Authorization", "Bearer "+w.token)
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	defer response.Body.Close()
	w.usage.Requests++
	body, err := io.ReadAll(io.LimitReader(watched{response.Body, watchdog, w.stall}, maxReply+1))
	switch {
	case len(body) > maxReply:
		return nil, errTooLarge
	case err != nil:
		return nil, cmp.Or(context.Cause(ctx), errors.New("the answer was cut short"))
	case response.StatusCode >= http.StatusInternalServerError, response.StatusCode == http.StatusRequestTimeout:
		return nil, fmt.Errorf("%d %s", response.StatusCode, http.StatusText(response.StatusCode))
	case response.StatusCode == http.StatusOK && !json.Valid(body):
		return nil, errors.New("the answer is empty or is not JSON")
	case response.StatusCode == http.StatusUnauthorized:
		return nil, errUnauthorized
	case isLimited(response, body):
		return nil, rateLimit{response.Header}
	case response.StatusCode == http.StatusNotModified:
		w.usage.Unchanged++
	}
	if refusal := readRefusal(response.StatusCode, body); refusal != nil {
		return nil, refusal
	}
	// An answer that repeats the token must not carry it into a file or a log.
	if len(w.token) >= shortestToken {
		body = bytes.ReplaceAll(body, []byte(w.token), []byte("[token]"))
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}

// watched is a reader that restarts the watchdog at each read.
type watched struct {
	io.Reader
	watchdog *time.Timer
	stall    time.Duration
}

func (w watched) Read(p []byte) (int, error) {
	w.watchdog.Reset(w.stall)
	return w.Reader.Read(p)
}
