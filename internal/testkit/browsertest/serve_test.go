package browsertest

import (
	"errors"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"letopis"
	"letopis/internal/site"
	"letopis/internal/testkit"
)

// subPath is where every test site is served, so that each test also shows
// that the site works away from the root.
const subPath = "/notes/"

// policy lets a page load nothing from another host and run no inline script.
const policy = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:"

// serve publishes a site on loopback, and returns its URL with a last slash.
func serve(t *testing.T, fsys fs.FS) string {
	t.Helper()
	server := httptest.NewUnstartedServer(nil)
	base := "http://" + server.Listener.Addr().String() + subPath
	planned, problems := (&site.Builder{Labs: letopis.Labs}).Plan(fsys, site.Options{BaseURL: base})
	if problems.Failed() {
		t.Fatal(problems)
	}
	server.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, subPath)
		if strings.HasSuffix(r.URL.Path, "/") {
			name += "index.html"
		}
		data, err := planned.ReadFile(name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			http.NotFound(w, r)
		case err != nil:
			t.Errorf("%s: %v", name, err)
			http.Error(w, err.Error(), http.StatusInternalServerError)
		default:
			w.Header().Set("Content-Security-Policy", policy)
			http.ServeContent(w, r, path.Base(name), time.Time{}, strings.NewReader(string(data)))
		}
	})
	server.Start()
	t.Cleanup(server.Close)
	return base
}

// serveProject publishes this repository's own site.
func serveProject(t *testing.T) string {
	t.Helper()
	return serve(t, os.DirFS(testkit.Root(t)))
}

// serveFiles publishes a site made of the given texts, keyed by file name.
func serveFiles(t *testing.T, files map[string]string) string {
	t.Helper()
	fsys := fstest.MapFS{}
	for name, text := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return serve(t, fsys)
}
