package source

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
)

// A forge is how one kind of server lays out the pages of a repository.
type forge struct {
	commit, pull, file string
	// firstLine and lastLine are formats that follow the address of a file.
	firstLine, lastLine string
}

var (
	github = forge{commit: "/commit/", pull: "/pull/", file: "/blob/", firstLine: "?plain=1#L%d", lastLine: "-L%d"}
	// GitLab has no pull requests. A number in a commit's message is that of an issue there.
	gitlab    = forge{commit: "/-/commit/", file: "/-/blob/", firstLine: "?plain=1#L%d", lastLine: "-%d"}
	bitbucket = forge{commit: "/commits/", pull: "/pull-requests/", file: "/src/", firstLine: "#lines-%d", lastLine: ":%d"}
	gitea     = forge{
		commit: "/commit/", pull: "/pulls/", file: "/src/commit/", firstLine: "?display=source#L%d", lastLine: "-L%d",
	}
)

// forge goes by the server's name. Any other server is taken to lay its pages out as GitHub does.
func (r RepoURL) forge() forge {
	switch name := r.Server().Name(); {
	case strings.HasPrefix(name, "gitlab."):
		return gitlab
	case name == "bitbucket.org":
		return bitbucket
	case name == "codeberg.org", name == "gitea.com":
		return gitea
	}
	return github
}

// page is empty if the repository has no address, or its server has no such folder.
func (r RepoURL) page(folder, name string) string {
	if r == "" || folder == "" {
		return ""
	}
	return string(r) + (&url.URL{Path: folder + name}).EscapedPath()
}

// Commit is the address of a commit.
func (r RepoURL) Commit(hash string) string { return r.page(r.forge().commit, hash) }

// Issue is the address of an issue on GitHub.
func (r RepoURL) Issue(number int) string { return r.page("/issues/", strconv.Itoa(number)) }

// HasPulls reports whether the repository's server has pull requests.
func (r RepoURL) HasPulls() bool { return r.forge().pull != "" }

// Pull is the address of a pull request, or empty on a server that has none.
func (r RepoURL) Pull(number int) string { return r.page(r.forge().pull, strconv.Itoa(number)) }

// FileHistory is the address of GitHub's list of a file's commits on the default branch.
func (r RepoURL) FileHistory(path string) string { return r.page("/commits/HEAD/", path) }

// File is the address of a file as a commit has it.
func (r RepoURL) File(commit, path string) string { return r.page(r.forge().file, commit+"/"+path) }

// FileLines is the address of some lines of a file at a commit, or of all of it if they are zero.
func (r RepoURL) FileLines(commit, path string, lines Lines) string {
	address := r.File(commit, path)
	if address == "" || lines.First == 0 {
		return address
	}
	address += fmt.Sprintf(r.forge().firstLine, lines.First)
	if lines.Last > lines.First {
		address += fmt.Sprintf(r.forge().lastLine, lines.Last)
	}
	return address
}
