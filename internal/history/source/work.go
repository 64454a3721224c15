package source

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

// A Work is a text that stands outside any thread: a file in a repository, the message
// of a commit, or a web page.
type Work struct {
	// Repo is named as in a Home. It is empty for a page.
	Repo string `json:"repo,omitempty"`
	// Path is set for a file.
	Path string `json:"path,omitempty"`
	// Commit is a hash or a tag. A file has either that or a Day, such as "2023-01-10",
	// by the end of which it had landed.
	Commit string `json:"commit,omitempty"`
	Day    string `json:"day,omitempty"`
	// Address is a page's, without its fragment.
	Address string `json:"address,omitempty"`
}

// Lines are the first and the last of some lines of a file, or zeros.
type Lines struct {
	First int `json:"first"`
	Last  int `json:"last"`
}

// String gives "line 12" or "lines 12–14".
func (l Lines) String() string {
	if l.Last > l.First {
		return fmt.Sprintf("lines %d–%d", l.First, l.Last)
	}
	return fmt.Sprintf("line %d", l.First)
}

// Kind is KindPage, KindFile or KindCommit.
func (w Work) Kind() Kind {
	switch {
	case w.Address != "":
		return KindPage
	case w.Path != "":
		return KindFile
	}
	return KindCommit
}

// Ref is the reference to the whole work.
func (w Work) Ref() Ref { return Ref{Kind: w.Kind(), Work: w} }

// String gives "owner/repo:docs/retries.md on 2023-01-10", "owner/repo@4f1c9e2" or an address.
func (w Work) String() string {
	switch {
	case w.Address != "":
		return w.Address
	case w.Path == "":
		return RepoName(w.Repo) + "@" + ShortCommit(w.Commit)
	case w.Day != "":
		return RepoName(w.Repo) + ":" + w.Path + " on " + w.Day
	case w.Commit != "":
		return RepoName(w.Repo) + ":" + w.Path + " at " + ShortCommit(w.Commit)
	}
	return RepoName(w.Repo) + ":" + w.Path
}

// URL is where a reader can look for a work that is not fetched, or empty. A repository
// named as OWNER/NAME is on the given server.
func (w Work) URL(server Server) string {
	repo := cmp.Or(cmp.Or(server, DefaultServer).Repo(w.Repo), RemoteRepo(w.Repo))
	switch {
	case w.Address != "":
		return w.Address
	case w.Path == "":
		return repo.Commit(w.Commit)
	case w.Commit != "":
		return repo.File(w.Commit, w.Path)
	}
	return Home{Repo: string(repo), Path: w.Path}.URL()
}

// Is reports whether two works are one version of one text, which the archive keeps in one file.
// The case of a repository's name does not count.
func (w Work) Is(other Work) bool {
	w.Repo, other.Repo = strings.ToLower(w.Repo), strings.ToLower(other.Repo)
	return w == other
}

// Overlaps reports whether two works are one text, however each is spelt. Every version
// of a file counts as that file.
func (w Work) Overlaps(other Work) bool {
	if w.Address != "" || other.Address != "" {
		bare := func(address string) string {
			_, rest, _ := strings.Cut(address, "://")
			return strings.TrimSuffix(strings.TrimPrefix(rest, "www."), "/")
		}
		return bare(w.Address) == bare(other.Address)
	}
	if w.Path != "" || other.Path != "" {
		return w.Path == other.Path && strings.EqualFold(RepoName(w.Repo), RepoName(other.Repo))
	}
	// A fork has the same commits.
	return strings.HasPrefix(w.Commit, other.Commit) || strings.HasPrefix(other.Commit, w.Commit)
}

// HintWithWorks is Hint for a place where a file or a commit may be named too.
const HintWithWorks = Hint + ";\na file is owner/repo:PATH with on= or commit=, and a commit is owner/repo@HASH"

const hashPattern = `([0-9a-fA-F]{4,64})`

var (
	// These two match the path of an address, as GitHub, GitLab, Gitea and Bitbucket lay it out.
	linkedFile   = regexp.MustCompile(`^((?:/[^/]+){2,}?)(?:/-)?/(?:blob|blame|src/commit|src)/([^/]+)/(.+)$`)
	linkedCommit = regexp.MustCompile(`^((?:/[^/]+){2,}?)(?:/-)?/(?:pull/\d+/)?commits?/` + hashPattern + `/?$`)
	linkedLines  = regexp.MustCompile(`^(?:L|lines-)([1-9]\d{0,8})(?:C\d+)?(?:[-:]L?([1-9]\d{0,8})(?:C\d+)?)?$`)

	writtenCommit = regexp.MustCompile(`^(.+)@` + hashPattern + `$`)
	// The repository's part of writtenFile may have colons of its own: after a scheme,
	// before a port, in git's short form of an ssh URL, or after a Windows drive.
	writtenFile = regexp.MustCompile(
		`^(\w+://[^/]*/[^:]+|(?:\w[\w.-]*@[\w.-]+:|[A-Za-z]:[\\/])?[^:]+):/?([^/].*?)(?:#(L\d[\w-]*))?$`)
)

// ParseLinked reads a forge's address of a commit, or of a file at a commit. It returns the
// zero Ref for any other text, and an error for a file on a branch or a tag.
func ParseLinked(written string) (Ref, error) {
	address, _ := url.Parse(written)
	if address == nil || ServerOf(written) == "" {
		return Ref{}, nil
	}
	repo := func(path string) string { return string(ServerOf(written)) + path }
	if m := linkedCommit.FindStringSubmatch(address.Path); m != nil {
		return Work{Repo: repo(m[1]), Commit: strings.ToLower(m[2])}.Ref(), nil
	}
	m := linkedFile.FindStringSubmatch(address.Path)
	switch {
	case m != nil && IsCommitHash(m[2]):
		return withLines(Work{Repo: repo(m[1]), Commit: strings.ToLower(m[2]), Path: m[3]}, address.Fragment), nil
	case m != nil && strings.Contains(address.Path, "/blob/"):
		return Ref{}, fmt.Errorf("this address names the file on %q, a branch or a tag, which may move", m[2])
	}
	return Ref{}, nil
}

// ParseInRepo reads "REPO@HASH" and "REPO:PATH", where REPO is named as in a Home and the
// path may end in "#L12" or "#L12-L14". It returns the zero Ref for any other text.
func ParseInRepo(written string) Ref {
	if m := writtenCommit.FindStringSubmatch(written); m != nil {
		return Work{Repo: m[1], Commit: strings.ToLower(m[2])}.Ref()
	}
	m := writtenFile.FindStringSubmatch(written)
	// What has no slash, such as the "mailto" of an address, is no repository.
	if m == nil || !strings.ContainsAny(m[1], `/\`) && strings.Trim(m[1], ".") != "" {
		return Ref{}
	}
	return withLines(Work{Repo: m[1], Path: strings.TrimPrefix(m[2], "./")}, m[3])
}

func withLines(file Work, fragment string) Ref {
	ref := file.Ref()
	if m := linkedLines.FindStringSubmatch(fragment); m != nil {
		first, _ := strconv.Atoi(m[1]) // nine digits always fit
		last, _ := strconv.Atoi(cmp.Or(m[2], m[1]))
		ref.Lines = Lines{min(first, last), max(first, last)}
	}
	return ref
}

// PageAt returns the reference to the web page at an address.
func PageAt(written string) Ref {
	address, fragment, _ := strings.Cut(strings.TrimSpace(written), "#")
	ref := Work{Address: address}.Ref()
	ref.Anchor, _, _ = strings.Cut(fragment, ":~:")
	return ref
}

// WorksNamed returns each work that a text may name, the likeliest first. A file comes
// without its version, and so may be linked on a branch too.
func WorksNamed(written string) []Work {
	ref, err := Parse(written)
	var works []Work
	if ref.Kind == KindThread || err != nil && ServerOf(written) != "" {
		return nil
	}
	if address, err := url.Parse(written); err == nil && ServerOf(written) != "" {
		if m := linkedFile.FindStringSubmatch(address.Path); m != nil {
			works = append(works, Work{Repo: string(ServerOf(written)) + m[1], Path: m[3]})
		} else if commit, _ := ParseLinked(written); commit.Kind != 0 {
			works = append(works, commit.Work)
		}
	}
	if inRepo := ParseInRepo(written); inRepo.Kind != 0 {
		works = append(works, inRepo.Work)
	}
	if ref.Kind == KindWeb {
		works = append(works, PageAt(written).Work)
	}
	return works
}
