package archive

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

// ThreadRef names an issue or a pull request. ParseReference gives Owner and
// Repo in lower case, so two references to one thread are equal.
type ThreadRef struct {
	Owner, Repo string
	Number      int
}

// String gives "owner/repo#48".
func (r ThreadRef) String() string { return fmt.Sprintf("%s/%s#%d", r.Owner, r.Repo, r.Number) }

// URL is the thread's address on github.com, which forwards it for a pull
// request. A fetched Thread knows its own.
func (r ThreadRef) URL() string {
	return fmt.Sprintf("https://github.com/%s/%s/issues/%d", r.Owner, r.Repo, r.Number)
}

// A Reference names a thread, or one comment of it.
type Reference struct {
	Thread ThreadRef
	// Comment is a Comment's ID, or empty for the whole thread.
	Comment string
}

// String gives "owner/repo#48" or "owner/repo#48#issuecomment-7".
func (r Reference) String() string {
	if r.Comment == "" {
		return r.Thread.String()
	}
	return r.Thread.String() + "#" + r.Comment
}

// URL is the address of the thread or the comment on github.com.
func (r Reference) URL() string {
	if r.Comment == "" || r.Comment == Opening {
		return r.Thread.URL()
	}
	return r.Thread.URL() + "#" + r.Comment
}

// ErrOtherURL is ParseReference's answer to a sound web address that is not
// that of a GitHub issue or pull request.
var ErrOtherURL = errors.New("not the address of a GitHub issue or pull request")

// ReferenceHint is the next step after any error of ParseReference.
const ReferenceHint = "write owner/repo#48, or paste the address of an issue, a pull request or a comment"

const repoPattern = `([a-z0-9_][a-z0-9_-]{0,99})/([a-z0-9_.-]{1,100})`

var (
	shortForm   = regexp.MustCompile(`^` + repoPattern + `#([0-9]+)(?:#(.*))?$`)
	threadPath  = regexp.MustCompile(`^/` + repoPattern + `/(?:issues|pulls?)/([0-9]+)(?:/.*)?$`)
	commentForm = regexp.MustCompile(`^(issuecomment-|discussion_r|pullrequestreview-|r|issue-)([1-9][0-9]{0,18})$`)
	// placeForm matches the anchors of a thread's page that are not comments.
	placeForm = regexp.MustCompile(`^(?:|top|(?:event|diff|ref|commits|partial)-.*)$`)
)

// ParseReference reads "owner/repo#48", the same followed by a comment's
// fragment, or an address on github.com as a browser shows it.
func ParseReference(s string) (Reference, error) {
	text := strings.ToLower(strings.TrimSpace(s))
	if m := shortForm.FindStringSubmatch(text); m != nil {
		return newReference(s, m[1], m[2], m[3], m[4])
	}
	if strings.HasPrefix(text, "github.com/") || strings.HasPrefix(text, "www.github.com/") {
		text = "https://" + text
	}
	address, err := url.Parse(text)
	if err != nil || address.Host == "" || (address.Scheme != "https" && address.Scheme != "http") {
		return Reference{}, fmt.Errorf("%q does not name an issue or a pull request", s)
	}
	m := threadPath.FindStringSubmatch(address.Path)
	if m == nil || strings.TrimPrefix(address.Host, "www.") != "github.com" {
		return Reference{}, fmt.Errorf("%q is %w", s, ErrOtherURL)
	}
	// GitHub's notification links put their query after the fragment.
	fragment, _, _ := strings.Cut(address.Fragment, "?")
	return newReference(s, m[1], m[2], m[3], fragment)
}

func newReference(written, owner, repo, digits, fragment string) (Reference, error) {
	number, err := strconv.ParseInt(digits, 10, 32)
	if err != nil || number == 0 {
		return Reference{}, fmt.Errorf("%q: no issue has the number %s", written, digits)
	}
	if strings.Trim(repo, ".") == "" {
		return Reference{}, fmt.Errorf("%q: no repository is called %q", written, repo)
	}
	ref := Reference{Thread: ThreadRef{owner, repo, int(number)}}
	m := commentForm.FindStringSubmatch(fragment)
	switch {
	case fragment == Opening, m != nil && m[1] == "issue-":
		ref.Comment = Opening
	case m != nil && m[1] == "r":
		ref.Comment = "discussion_r" + m[2]
	case m != nil:
		ref.Comment = fragment
	case !placeForm.MatchString(fragment):
		return Reference{}, fmt.Errorf("%q: a comment's address ends in #issuecomment-N, #discussion_rN or #pullrequestreview-N, not in #%s", written, fragment)
	}
	return ref, nil
}
