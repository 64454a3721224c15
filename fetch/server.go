package fetch

import (
	"cmp"
	"net"
	"net/url"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/history/source"
)

const defaultAPI = "https://api.github.com"

// api returns the root of the API, with a final slash.
func (s Settings) api() (*url.URL, error) {
	root, err := url.Parse(strings.TrimRight(cmp.Or(s.APIURL, defaultAPI), "/") + "/")
	if err != nil || root.Host == "" || root.User != nil || (root.Scheme != "https" && root.Scheme != "http") {
		return nil, diag.Failure("GITHUB_API_URL is not the address of an API",
			"unset it for github.com, or write https://HOST/api/v3 for GitHub Enterprise Server")
	}
	return root, nil
}

// server says where the repositories of an API are on the web. It is empty for an API on
// this machine, which stands in for a server that its address does not name.
func (s Settings) server(api *url.URL) source.Server {
	host, named := strings.ToLower(api.Hostname()), source.ServerOf(s.ServerURL)
	local := host == "localhost" || net.ParseIP(host).IsLoopback()
	enterprise := strings.HasSuffix(api.Path, "/api/v3/")
	switch {
	case host == "api.github.com":
		return source.DefaultServer
	// On github.com, Actions always set GITHUB_SERVER_URL to that server, even for a job that asks
	// another API. So that value is not trusted for an API that is plainly elsewhere.
	case named != "" && (named != source.DefaultServer || !enterprise && !local):
		return named
	case local:
		return ""
	case enterprise:
		return source.ServerOf(api.String())
	}
	return source.ServerOf(api.Scheme + "://" + strings.TrimPrefix(strings.ToLower(api.Host), "api."))
}

// Server is where the API's threads are on the web. It is empty if only the answers tell.
func (g *GitHub) Server() source.Server { return g.server }
