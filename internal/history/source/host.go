package source

import (
	"net/url"
	"strings"
)

// A Host is the server of a source, with its port if it has one.
type Host string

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

// A Server is where an installation of GitHub is on the web, such as "https://github.com".
// It is empty where that is not known.
type Server string

// DefaultServer has the threads and repositories of a site that knows of no other.
const DefaultServer Server = "https://github.com"

// ServerOf returns the server of a web address, or nothing for any other text.
func ServerOf(address string) Server {
	parsed, err := url.Parse(strings.ToLower(address))
	if err != nil || parsed.Host == "" || parsed.Scheme != "https" && parsed.Scheme != "http" {
		return ""
	}
	if strings.TrimPrefix(parsed.Host, "www.") == DefaultServer.Name() {
		return DefaultServer
	}
	return Server(parsed.Scheme + "://" + parsed.Host)
}

// Name is the server as a message calls it, such as "github.com".
func (s Server) Name() string { return HostOf(string(s)).Site() }

// Differs reports whether both servers are known, and are not one and the same.
func (s Server) Differs(other Server) bool { return s != "" && other != "" && s.Name() != other.Name() }

// Repo returns the address of the server's repository OWNER/NAME, or nothing for any other name.
func (s Server) Repo(name string) RepoURL {
	if !ownerAndName.MatchString(name) {
		return ""
	}
	return s.repo(strings.TrimSuffix(name, ".git"))
}

func (s Server) repo(name string) RepoURL { return RepoURL(string(s) + "/" + name) }
