package source

import (
	"net/url"
	"regexp"
	"strings"
)

var (
	ownerAndName = regexp.MustCompile(`^[A-Za-z0-9][\w-]*/[\w.-]*[\w-]$`)
	// shortSSH is git's short form of an ssh URL. A host has two characters or
	// more, which sets it apart from a Windows drive.
	shortSSH = regexp.MustCompile(`^(?:\w[\w.-]*@)?(\w[\w.-]+):([^:@\s-][^@\s]*)$`)
)

// RepoName shortens a repository's name or address to its last two parts. That
// keeps all of OWNER/NAME, and leaves out a URL's password and a path's home folder.
func RepoName(repo string) string {
	isSeparator := func(r rune) bool { return strings.ContainsRune(`/\:@`, r) }
	parts := strings.FieldsFunc(strings.TrimSuffix(repo, ".git"), isSeparator)
	return strings.Join(parts[max(0, len(parts)-2):], "/")
}

// IsShortSSH reports whether a repository is named as in "git@example.org:a/b.git".
func IsShortSSH(repo string) bool {
	return shortSSH.MatchString(repo) && !strings.Contains(repo, "://")
}

// IsFolder reports whether a repository is named by its place on this machine.
func IsFolder(repo string) bool {
	return strings.HasPrefix(repo, "file://") || !IsOwnerAndName(repo) && !IsShortSSH(repo) && !strings.Contains(repo, "://")
}

// A RepoURL is the web address of a repository. It is empty for a repository that
// has none, and then so is every address made from it.
type RepoURL string

// RemoteRepo guesses the web address of a clone URL, as the common hosts lay it out.
func RemoteRepo(remote string) RepoURL {
	if IsShortSSH(remote) {
		m := shortSSH.FindStringSubmatch(remote)
		remote = "ssh://" + m[1] + "/" + strings.TrimPrefix(m[2], "/")
	}
	u, err := url.Parse(remote)
	if err != nil || u.Host == "" {
		return ""
	}
	web := url.URL{Scheme: u.Scheme, Host: u.Host, Path: strings.TrimSuffix(strings.TrimRight(u.Path, "/"), ".git")}
	switch u.Scheme {
	case "http", "https":
	case "ssh", "git":
		web.Scheme, web.Host = "https", u.Hostname()
	default:
		return ""
	}
	return RepoURL(web.String())
}

// Server is the server that has the repository.
func (r RepoURL) Server() Server { return ServerOf(string(r)) }

// FileOnDefaultBranch returns the path of the repository's file that an address shows. It is empty
// for any other address, and for one that names a commit or a branch of another name than usual.
func (r RepoURL) FileOnDefaultBranch(address *url.URL) string {
	rest, ours := strings.CutPrefix("https://"+address.Host+address.Path, string(r)+"/blob/")
	branch, path, _ := strings.Cut(rest, "/")
	if !ours || branch != "main" && branch != "master" && branch != "HEAD" {
		return ""
	}
	return path
}

// IsOwnerAndName reports whether a repository is named as in "example/kettle".
func IsOwnerAndName(repo string) bool { return ownerAndName.MatchString(repo) }

// OwnsThreads reports whether the numbers in the repository's commits are those of the threads of
// OWNER/NAME. A project may keep its documentation in one repository and its issues in another.
func (r RepoURL) OwnsThreads(name string) bool {
	return r == "" || strings.EqualFold(RepoName(string(r)), name)
}
