// Package fetch brings sources from other machines: threads from GitHub's REST API; the
// histories of paragraphs, files and commits' messages from git clones; and web pages.
// It returns them in the archive's types or as documents, and writes only to its own cache,
// which is disposable. There it also keeps the listings of whole repositories.
package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/google/go-github/v60/github"

	"letopis/internal/diag"
	"letopis/internal/history/source"
)

// Settings say where GitHub is and how to talk to it. The zero value talks to
// github.com without a token or a cache.
type Settings struct {
	APIURL string
	// ServerURL is where the API's repositories are on the web, if APIURL does not tell.
	ServerURL string
	Token     string
	// CacheDir holds the answers that a later run asks about conditionally.
	CacheDir string
	Patience Patience
	// Progress is told what is being fetched, and Notice of each wait. Either
	// may be nil.
	Progress, Notice func(string)
}

// Environment returns the settings that the user's environment gives.
func Environment() Settings {
	s := Settings{
		APIURL:    strings.TrimSpace(os.Getenv("GITHUB_API_URL")),
		ServerURL: strings.TrimSpace(os.Getenv("GITHUB_SERVER_URL")),
		Token:     cmp.Or(strings.TrimSpace(os.Getenv("GITHUB_TOKEN")), strings.TrimSpace(os.Getenv("GH_TOKEN"))),
	}
	if dir, err := os.UserCacheDir(); err == nil {
		s.CacheDir = filepath.Join(dir, "letopis")
	}
	return s
}

// GitHub fetches threads, one request at a time as GitHub asks. It is for one
// goroutine and one run: once the quota or the token has failed for good, every
// later call fails alike without a request.
type GitHub struct {
	client    *github.Client
	transport *transport
	settings  Settings
	server    source.Server
	names     map[string]string
}

// NewGitHub checks the settings and makes no request.
func NewGitHub(settings Settings) (*GitHub, error) {
	base, err := settings.api()
	if err != nil {
		return nil, err
	}
	if strings.ContainsFunc(settings.Token, func(r rune) bool { return r <= ' ' || r > unicode.MaxASCII }) {
		return nil, diag.Failure("the token has a space or another character that no token has", tokenHint)
	}
	for _, tell := range []*func(string){&settings.Progress, &settings.Notice} {
		if *tell == nil {
			*tell = func(string) {}
		}
	}
	// The client is given no token: WithAuthToken would follow any redirect with it.
	t := newTransport(base, settings)
	client := github.NewClient(&http.Client{Transport: t})
	client.BaseURL, client.UserAgent = base, "letopis"
	return &GitHub{
		client: client, transport: t, settings: settings, server: settings.server(base), names: map[string]string{},
	}, nil
}

// Usage counts a run's requests, and those of them that were answered "not
// modified", which cost no quota when there is a token.
type Usage struct{ Requests, Unchanged int }

// Usage says what has been asked of GitHub so far.
func (g *GitHub) Usage() Usage { return g.transport.usage }

// HasToken reports whether requests carry a token, without which a repository is too costly to list.
func (g *GitHub) HasToken() bool { return g.settings.Token != "" }

// Stopped reports whether the quota, the token or the network has failed for
// good. The call that met that has returned why.
func (g *GitHub) Stopped() bool { return g.transport.usual.policy.stopped != nil }

// ErrGone says that GitHub has deleted a thread.
var ErrGone = diag.Failure("GitHub says that it was deleted (410)",
	"remove the reference, or restore content/archive from a copy that has the thread")

var errNotFound = errors.New("not found")

const tokenHint = "put a valid token in GITHUB_TOKEN, or unset GITHUB_TOKEN and GH_TOKEN: public threads need none"

// explain turns an error of the client into a problem for the writer.
func (g *GitHub) explain(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if problem, ok := errors.AsType[diag.Problem](err); ok {
		return problem
	}
	if errors.Is(err, errNotFound) {
		hint := "check the name and the number; a private repository needs a token in GITHUB_TOKEN"
		if g.settings.Token != "" {
			hint = "check the name and the number, and that the token may read the repository"
		}
		return diag.Failure("GitHub has no such issue or pull request (404)", hint)
	}
	if refusal, ok := errors.AsType[*github.ErrorResponse](err); ok {
		if status(err) == http.StatusGone {
			return explainGone(refusal.Message)
		}
		return diag.Failure(
			fmt.Sprintf("GitHub refused the request (%d): %.200q", refusal.Response.StatusCode, refusal.Message),
			"check that the repository is public, or that the token may read its issues and pull requests")
	}
	return diag.Failure("GitHub's answer makes no sense: "+err.Error(), "check GITHUB_API_URL, or try again later")
}

// status returns the HTTP status that err stands for, or zero.
func status(err error) int {
	if refusal, ok := errors.AsType[*github.ErrorResponse](err); ok {
		return refusal.Response.StatusCode
	}
	return 0
}
