package gitrepo

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/history/source"
)

// A Location is where a repository is: in the folder Dir, or at URL.
type Location struct {
	Dir, URL string
	// Short says that it was named as OWNER/NAME, which leaves its server unsaid.
	Short bool
}

var schemes = []string{"https", "http", "ssh", "git", "file"}

const locationHint = "give OWNER/NAME on GitHub, a git URL (https, ssh, git or file), or the folder of a clone"

// Locate reads a repository's name: a git URL, a folder (relative to base), or
// OWNER/NAME on the server where there is no such folder. A URL with credentials
// is refused, because the name is written into files that are published. The error
// does not repeat the credentials.
func Locate(name, base string, server source.Server) (Location, error) {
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
	case server.Repo(name) != "":
		return Location{URL: string(server.Repo(name)), Short: true}, nil
	case source.IsShortSSH(name):
		return Location{URL: name}, nil
	}
	withoutCredentials := name[strings.LastIndexByte(name, '@')+1:]
	return Location{}, diag.Failure(fmt.Sprintf("there is no repository at %q", withoutCredentials), locationHint)
}
