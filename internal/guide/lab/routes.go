package lab

import (
	"crypto/subtle"
	"encoding/json"
	"net/http"
	"strings"
)

// pagePolicy lets the lesson's page load nothing from elsewhere. The
// terminal's page is ttyd's own, and has inline script.
const (
	framePolicy = "frame-ancestors 'self'"
	pagePolicy  = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; " + framePolicy
)

// routes serves the lab's own addresses under -/, which cannot clash with a
// language's folder, and leaves the rest to the site.
func (s *server) routes(site http.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", pagePolicy)
		s.touch()
		site.ServeHTTP(w, r)
	})
	mux.HandleFunc("GET /-/status", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(s.board.read())
	})
	mux.HandleFunc("POST /-/check", func(w http.ResponseWriter, _ *http.Request) {
		s.touch()
		nudge(s.asked)
		w.WriteHeader(http.StatusNoContent)
	})
	mux.Handle("GET /-/terminal/", http.StripPrefix("/-/terminal", s.terminalProxy()))
	return s.guard(http.StripPrefix("/"+s.token, mux))
}

// guard admits only the lab's own page. Checking Host stops a domain that was
// pointed at loopback, checking Origin stops other pages, and the token stops
// other users of the machine.
func (s *server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Content-Security-Policy", framePolicy)
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		origin := r.Header.Get("Origin")
		key, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		ticket := s.ticket.Load()
		switch {
		case r.Host != s.host:
			http.Error(w, "The lab answers only at "+s.host+".", http.StatusForbidden)
		case origin != "" && origin != "http://"+s.host:
			http.Error(w, "The lab answers only its own page.", http.StatusForbidden)
		case sameSecret(key, s.token):
			next.ServeHTTP(w, r)
		case ticket != nil && sameSecret(key, *ticket) && s.ticket.CompareAndSwap(ticket, nil):
			http.Redirect(w, r, s.page, http.StatusSeeOther)
		default:
			http.Error(w, "This address lacks the lab's token. Open the one that \"letopis lab\" printed.",
				http.StatusForbidden)
		}
	})
}

func sameSecret(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }
