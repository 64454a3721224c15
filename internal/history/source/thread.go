package source

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A Thread names an issue or a pull request. Parse gives Owner and Repo in lower
// case, so that two references to one thread are equal.
type Thread struct {
	// Host is empty for GitHub.
	Host        Host
	Owner, Repo string
	Number      int
}

// Opening stands for a thread's opening post wherever a comment is named.
const Opening = "opening"

// Ref is the reference to the whole thread.
func (t Thread) Ref() Ref { return Ref{Kind: KindThread, Thread: t} }

// String gives "owner/repo#48".
func (t Thread) String() string { return fmt.Sprintf("%s/%s#%d", t.Owner, t.Repo, t.Number) }

// Beside returns the thread of this name on the host of a secure web address.
// Threads that mention one another by a short name are on one host.
func (t Thread) Beside(address string) Thread {
	if !strings.HasPrefix(address, "https://") {
		return t
	}
	if t.Host = HostOf(address); t.Host == GitHub {
		t.Host = ""
	}
	return t
}

// URL is the thread's address as an issue. The host forwards it to PullURL if the
// thread is a pull request.
func (t Thread) URL() string { return t.repo().Issue(t.Number) }

// PullURL is the address that a browser shows for a pull request.
func (t Thread) PullURL() string { return t.repo().Pull(t.Number) }

func (t Thread) repo() RepoURL { return cmp.Or(t.Host, GitHub).repo(t.Owner + "/" + t.Repo) }

// ParseThread is Parse for a place where only a thread or a comment makes sense.
func ParseThread(written string) (Ref, error) {
	ref, err := Parse(written)
	if err == nil && ref.Kind != KindThread {
		return Ref{}, fmt.Errorf("%q is not the address of a GitHub issue or pull request", written)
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
