package fetch

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"github.com/google/go-github/v60/github"

	"letopis/internal/diag"
)

// This file tells apart the refusals that share a status, and asks again where
// there is another way to ask. Only GitHub's message says which refusal it is.

// The versions of the API whose answers this package can read.
const (
	currentVersion = "2026-03-10"
	// formerVersion is the only one that an older Enterprise Server knows.
	formerVersion = "2022-11-28"
	versionHeader = "X-GitHub-Api-Version"
)

var (
	errVersion   = errors.New("the server does not speak this version of the API")
	errAllowList = diag.Failure(
		"the organisation's IP allow list refuses the token (403), and without one it cannot be read",
		"run the command from an address on that list, or ask the organisation to add this one")

	saysVersion   = regexp.MustCompile(`(?i)api[ -]version`)
	saysAllowList = regexp.MustCompile(`(?i)IP allow ?list`)
	saysDeleted   = regexp.MustCompile(`(?i)\b(issue|pull request) (was|has been) deleted`)
	saysDisabled  = regexp.MustCompile(`(?i)\bissues .*disabled`)
	// repoInPath finds the repository of a request, by its name or by its number.
	repoInPath = regexp.MustCompile(`/repos/[^/]+/[^/]+|/repositories/[0-9]+`)
)

// readRefusal returns errVersion or errAllowList for an answer that means one of them.
func readRefusal(status int, body []byte) error {
	switch {
	// A version that is too new gets 400, and one that is retired gets 410.
	case (status == http.StatusBadRequest || status == http.StatusGone) && saysVersion.Match(body):
		return errVersion
	case status == http.StatusForbidden && saysAllowList.Match(body):
		return errAllowList
	}
	return nil
}

// sendInKnownVersion tries the version that the request names, and then the other.
func (t *transport) sendInKnownVersion(request *http.Request) (*http.Response, error) {
	for _, version := range []string{request.Header.Get(versionHeader), currentVersion, formerVersion} {
		if t.refusedVersions[version] {
			continue
		}
		request = request.Clone(request.Context())
		request.Header.Set(versionHeader, version)
		response, err := t.sendAsAllowed(request)
		if !errors.Is(err, errVersion) {
			return response, err
		}
		t.refusedVersions[version] = true
	}
	return nil, t.usual.policy.stop(
		fmt.Sprintf("the server refuses both versions of GitHub's API that Letopis speaks, %s and %s",
			currentVersion, formerVersion),
		"upgrade Letopis; what was stored is intact")
}

// sendAsAllowed asks without the token where an IP allow list refuses it. Such a list
// does not cover what is public, which anyone may read.
func (t *transport) sendAsAllowed(request *http.Request) (*http.Response, error) {
	repo := strings.ToLower(repoInPath.FindString(request.URL.Path))
	if t.barred[repo] {
		return t.anonymous.send(request)
	}
	response, err := t.usual.send(request)
	if !errors.Is(err, errAllowList) || !t.usual.policy.hasToken {
		return response, err
	}
	response, err = t.anonymous.send(request)
	switch {
	case errors.Is(err, errTokenWanted), err == nil && response.StatusCode == http.StatusNotFound:
		return nil, errAllowList
	case err == nil:
		if len(t.barred) == 0 {
			t.notice("an organisation's IP allow list refuses the token; reading what is public without it")
		}
		t.barred[repo] = true
	}
	return response, err
}

// isDeletion reports whether err is a 410 that says that the thread was deleted.
func isDeletion(err error) bool { return isGone(err, saysDeleted) }

// isDisabled reports whether it is one that says that the repository has no issues.
func isDisabled(err error) bool { return isGone(err, saysDisabled) }

func isGone(err error, says *regexp.Regexp) bool {
	refusal, ok := errors.AsType[*github.ErrorResponse](err)
	return ok && status(err) == http.StatusGone && says.MatchString(refusal.Message)
}

// explainGone explains a 410 that is not taken for a deletion.
func explainGone(message string) error {
	const kept = "what was stored is intact; `frozen: true` in a story stops fetch from asking"
	switch {
	case saysDisabled.MatchString(message):
		return diag.Failure("the repository has switched its issues off (410)", kept)
	case strings.Contains(strings.ToLower(message), "discussion"):
		return diag.Failure("it was turned into a discussion (410), which cannot be fetched", kept)
	}
	return diag.Failure(fmt.Sprintf("GitHub does not serve it any more (410): %.200q", message), kept)
}
