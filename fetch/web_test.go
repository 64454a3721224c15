package fetch

import (
	"compress/gzip"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"letopis/internal/testkit"
)

func servePage(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func typed(contentType, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType)
		fmt.Fprint(w, body)
	}
}

func TestPageIsReadInItsEncoding(t *testing.T) {
	const tea = "\xd7\xe0\xe9" // in Windows-1251
	for name, serve := range map[string]http.HandlerFunc{
		"by its header":     typed("text/html; charset=windows-1251", "<p>"+tea),
		"by its meta":       typed("text/html", "<meta charset=windows-1251><p>"+tea),
		"undeclared, late":  typed("text/html", "<!--"+strings.Repeat(" ", 2000)+"--><p>Чай"),
		"plain text":        typed("text/plain; charset=windows-1251", tea),
		"a byte-order mark": typed("text/plain", "\ufeffЧай"),
	} {
		page, err := Web{AllowLocal: true}.Page(t.Context(), servePage(t, serve))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if page.Text.Text != "Чай" {
			t.Errorf("%s: the text is %q", name, page.Text.Text)
		}
	}
}

func TestPageIsBounded(t *testing.T) {
	for want, serve := range map[string]http.HandlerFunc{
		"larger than 4 MB": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "text/plain")
			w.Header().Set("Content-Encoding", "gzip")
			packed := gzip.NewWriter(w)
			fmt.Fprint(packed, strings.Repeat("a", maxWorkSize+1))
			packed.Close()
		},
		"redirects more than 6 times": func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, r.URL.Path+"a", http.StatusFound)
		},
		"not on the web":           http.RedirectHandler("file:///page.html", http.StatusFound).ServeHTTP,
		"only HTML and plain text": typed("text/html", "%PDF-1.7"),
		"until its scripts run":    typed("text/html", "<div id=app></div><script>draw()</script>"),
		"needs a login":            func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) },
		"404 Not Found":            http.NotFound,
	} {
		_, err := Web{AllowLocal: true}.Page(t.Context(), servePage(t, serve))
		testkit.MustSay(t, fmt.Sprint(err), want)
		if _, gone := errors.AsType[Absence](err); gone != (want == "404 Not Found") {
			t.Errorf("%s: taken for a vanished page: %t", want, gone)
		}
	}

	stalls := servePage(t, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, "<p>It begins")
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	})
	_, err := Web{AllowLocal: true, patience: 50 * time.Millisecond}.Page(t.Context(), stalls)
	testkit.MustSay(t, fmt.Sprint(err), "took too long")
}

func TestPageGetsNoSecret(t *testing.T) {
	t.Setenv("GITHUB_TOKEN", "token-for-tests-only")
	echo := servePage(t, func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.Header) })
	first := servePage(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" {
			t.Error("the first request has credentials")
		}
		w.Header().Set("Set-Cookie", "visitor=1")
		http.Redirect(w, r, strings.Replace(echo, "://", "://ann:secret@", 1), http.StatusFound)
	})
	page, err := Web{AllowLocal: true}.Page(t.Context(), first)
	if err != nil {
		t.Fatal(err)
	}
	testkit.MustSay(t, page.Text.Text, "letopis", "!token-for-tests", "!Authorization", "!Cookie", "!Referer")
}

// firstHopTrusted takes a server on loopback for a public one, and checks every other as usual.
type firstHopTrusted struct{ address string }

func (f firstHopTrusted) RoundTrip(r *http.Request) (*http.Response, error) {
	return Web{AllowLocal: "http://"+r.URL.Host == f.address}.transport().RoundTrip(r)
}

func TestLoopbackIsRefusedWhenConnecting(t *testing.T) {
	var requests atomic.Int32
	local := servePage(t, func(http.ResponseWriter, *http.Request) { requests.Add(1) })
	public := servePage(t, http.RedirectHandler(local, http.StatusFound).ServeHTTP)
	for address, web := range map[string]Web{
		local: {},
		strings.Replace(local, "127.0.0.1", "localhost", 1): {},
		public: {Transport: firstHopTrusted{public}},
	} {
		_, err := web.Page(t.Context(), address)
		if !errors.Is(err, ErrNotPublic) || requests.Load() > 0 {
			t.Errorf("%s: %d requests arrived, and the error is %v", address, requests.Load(), err)
		}
		testkit.MustSay(t, fmt.Sprint(err), "--allow-local")
	}
}

// Nothing here is connected to.
func TestWhichAddressesArePublic(t *testing.T) {
	for want, addresses := range map[bool]string{
		true: "1.2.3.4 100.128.0.1 172.32.0.1 ::ffff:1.2.3.4 64:ff9b::102:304 2a00::1",
		false: `0.0.0.0 0.1.2.3 127.0.0.2 10.0.0.1 172.31.0.1 192.168.0.1 169.254.1.1 100.64.0.1 192.0.0.8 198.19.0.1
			203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::a00:1 fe80::1 fe80::1%eth0 fec0::1 fd00::1 ff02::1
			::ffff:10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1:: 2001::1 2001:db8::1`,
	} {
		for address := range strings.FieldsSeq(addresses) {
			if got := isPublic(netip.MustParseAddr(address)); got != want {
				t.Errorf("%s is public: %t", address, got)
			}
		}
	}
}
