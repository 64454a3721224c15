package source

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

// A Thread names an issue or a pull request. Parse gives Owner and Repo in lower
// case, so that two references to one thread are equal. It has no server: a site holds
// one thread of each name, however its pages write that name.
type Thread struct {
	Owner, Repo string
	Number      int
}

// Opening stands for a thread's opening post wherever a comment is named.
const Opening = "opening"

// Ref is the reference to the whole thread.
func (t Thread) Ref() Ref { return Ref{Kind: KindThread, Thread: t} }

// String gives "owner/repo#48".
func (t Thread) String() string { return fmt.Sprintf("%s/%s#%d", t.Owner, t.Repo, t.Number) }

// On is the reference to the thread of this name on a server.
func (t Thread) On(server Server) Ref { return Ref{Kind: KindThread, Thread: t, Server: server} }

// URL is the thread's address on the default server.
func (t Thread) URL() string { return t.Ref().URL() }

// PullURL is the address that a browser shows for a thread that is a pull request.
// The server forwards URL to it.
func (r Ref) PullURL() string { return r.repo().Pull(r.Thread.Number) }

func (r Ref) repo() RepoURL {
	return cmp.Or(r.Server, DefaultServer).repo(r.Thread.Owner + "/" + r.Thread.Repo)
}

// ParseThread is Parse for a place where only a thread or a comment makes sense. There,
// an address on any server is taken for a thread if it is laid out as GitHub's are.
func ParseThread(written string) (Ref, error) {
	ref, err := Parse(written)
	if err != nil || ref.Kind == KindThread {
		return ref, err
	}
	return threadAt(written, strings.ToLower(strings.TrimSpace(written)))
}

// errNoThread is for an address whose path is not that of a thread.
var errNoThread = errors.New("is not the address of a GitHub issue or pull request")

// threadAt reads a web address, which is what was written in lower case and with its scheme.
func threadAt(written, address string) (Ref, error) {
	parsed, err := url.Parse(address)
	if err != nil {
		return Ref{}, err
	}
	m := threadPath.FindStringSubmatch(parsed.Path)
	if m == nil {
		return Ref{}, fmt.Errorf("%q %w", written, errNoThread)
	}
	// GitHub's notification links put their query after the fragment.
	fragment, _, _ := strings.Cut(parsed.Fragment, "?")
	ref, err := threadRef(written, m[1], m[2], m[3], fragment)
	if err == nil {
		ref.Server = ServerOf(address)
	}
	return ref, err
}

const repoPattern = `([a-z0-9_][a-z0-9_-]{0,99})/([a-z0-9_.-]{1,100})`

var (
	shortThread   = regexp.MustCompile(`^` + repoPattern + `#([0-9]+)(?:#(.*))?$`)
	threadPath    = regexp.MustCompile(`^/` + repoPattern + `/(?:issues|pulls?)/([0-9]+)(?:/.*)?$`)
	commentAnchor = regexp.MustCompile(`^(issuecomment-|discussion_r|pullrequestreview-|r|issue-)([1-9][0-9]{0,18})$`)
	// otherAnchor matches the anchors of a thread's page that are not comments.
	otherAnchor = regexp.MustCompile(`^(?:|top|(?:event|diff|ref|commits|partial)-.*)$`)
)

// threadRef checks the parts of a written reference, and gives each comment one
// spelling whichever tab of the thread its address was copied from.
func threadRef(written, owner, repo, digits, fragment string) (Ref, error) {
	number, err := strconv.ParseInt(digits, 10, 32)
	if err != nil || number == 0 {
		return Ref{}, fmt.Errorf("%q: no issue has the number %s", written, digits)
	}
	if strings.Trim(repo, ".") == "" {
		return Ref{}, fmt.Errorf("%q: no repository is called %q", written, repo)
	}
	ref := Thread{Owner: owner, Repo: repo, Number: int(number)}.Ref()
	m := commentAnchor.FindStringSubmatch(fragment)
	switch {
	case fragment == Opening, m != nil && m[1] == "issue-":
		ref.Comment = Opening
	case m != nil && m[1] == "r":
		ref.Comment = "discussion_r" + m[2]
	case m != nil:
		ref.Comment = fragment
	case !otherAnchor.MatchString(fragment):
		const endings = "#issuecomment-N, #discussion_rN or #pullrequestreview-N"
		return Ref{}, fmt.Errorf("%q: a comment's address ends in %s, not in #%s", written, endings, fragment)
	}
	return ref, nil
}
