package fakehub

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
)

// pageTransport sends every request to one server on loopback, with its address in a header.
type pageTransport struct{ server *httptest.Server }

const addressHeader = "X-Address"

// Web serves the Pages of the hub's world from loopback. The transport that it returns
// takes any address there, so that none is ever looked up.
func (h *Hub) Web(t testing.TB) http.RoundTripper {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var page string
		h.Change(func(world *World) { page = world.Pages[r.Header.Get(addressHeader)] })
		if page == "" {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = io.WriteString(w, page)
	}))
	t.Cleanup(server.Close)
	return pageTransport{server}
}

func (p pageTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	local := request.Clone(request.Context())
	local.Header.Set(addressHeader, request.URL.String())
	local.URL.Scheme, local.URL.Host = "http", p.server.Listener.Addr().String()
	response, err := p.server.Client().Transport.RoundTrip(local)
	if err == nil {
		response.Request = request
	}
	return response, err
}
