package source

import (
	"net/url"
	"strings"
)

// A Host is the server of a source, with its port if it has one.
type Host string

// GitHub is the host of every thread and repository whose name gives no other.
const GitHub Host = "github.com"

// HostOf returns the host of an address. It is empty if the address has none.
func HostOf(address string) Host {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return Host(parsed.Host)
}

// Site is the host as a reader would call it, without "www." or a port.
func (h Host) Site() string {
	return strings.TrimPrefix((&url.URL{Host: string(h)}).Hostname(), "www.")
}

// repo is the web address of the host's repository OWNER/NAME.
func (h Host) repo(name string) RepoURL { return RepoURL("https://" + string(h) + "/" + name) }
