package gitrepo

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"letopis/internal/diag"
)

// A Location is where a repository is: in the folder Dir, or at URL.
type Location struct{ Dir, URL string }

var (
	ownerAndName = regexp.MustCompile(`^[A-Za-z0-9][\w-]*/[\w.-]*[\w-]$`)
	// scpLike is git's short form of an ssh URL. A host has two characters or
	// more, which sets it apart from a Windows drive.
	scpLike = regexp.MustCompile(`^(?:\w[\w.-]*@)?(\w[\w.-]+):([^:@\s-][^@\s]*)$`)
	schemes = []string{"https", "http", "ssh", "git", "file"}
)

const locationHint = "give OWNER/NAME on GitHub, a git URL (https, ssh, git or file), or the folder of a clone"

// Locate reads a repository's name: a git URL, a folder (relative to base), or
// OWNER/NAME on GitHub where there is no such folder. A URL with credentials
// is refused, and not repeated: the name ends up in files that are published.
func Locate(name, base string) (Location, error) {
	if strings.Contains(name, "://") {
		u, err := url.Parse(name)
		if err != nil || !slices.Contains(schemes, u.Scheme) || strings.HasPrefix(u.Host, "-") {
			return Location{}, diag.Failure("the repository's URL is not one that can be cloned", locationHint)
		}
		if _, password := u.User.Password(); password || u.RawQuery != "" || u.User != nil && u.Scheme != "ssh" {
			return Location{}, diag.Failure("the repository's URL holds credentials or a query",
				"give the bare URL, and keep the secret in a git credential helper")
		}
		return Location{URL: strings.TrimRight(name, "/")}, nil
	}
	dir := filepath.FromSlash(name)
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(base, dir)
	}
	info, err := os.Stat(dir)
	switch {
	case name == "":
		return Location{}, diag.Failure("no repository is named", locationHint)
	case err == nil && info.IsDir():
		return Location{Dir: dir}, nil
	case ownerAndName.MatchString(name):
		return Location{URL: "https://github.com/" + strings.TrimSuffix(name, ".git")}, nil
	case scpLike.MatchString(name):
		return Location{URL: name}, nil
	}
	return Location{}, diag.Failure(fmt.Sprintf("there is no repository at %q", name[strings.LastIndexByte(name, '@')+1:]), locationHint)
}

// webURL guesses the web address of a clone URL, as the common hosts lay it out.
func webURL(remote string) string {
	if m := scpLike.FindStringSubmatch(remote); m != nil && !strings.Contains(remote, "://") {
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
	return web.String()
}
