package preview

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
	"letopis/internal/site"
)

// ownPath holds the preview's own files. No page can be under it, since hidden
// folders are not content.
const ownPath = "/.letopis/"

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	own, isOwn := strings.CutPrefix(r.URL.Path, ownPath)
	switch {
	case !isLocal(r.Host):
		// A web page can point a name of its own at 127.0.0.1 and so read the drafts.
		http.Error(w, "This preview answers only as localhost or 127.0.0.1.", http.StatusForbidden)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "This preview is read-only.", http.StatusMethodNotAllowed)
	case isOwn && own == "versions":
		s.streamVersions(w, r)
	case isOwn && (own == "preview.js" || own == "preview.css"):
		http.ServeFileFS(w, r, files, "templates/"+own)
	default:
		s.serveSite(w, r, s.current())
	}
}

func isLocal(host string) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	return name == "127.0.0.1" || name == "::1" || name == "localhost" || strings.HasSuffix(name, ".localhost")
}

// streamVersions sends the site's version now and after each change, as
// server-sent events.
func (s *Server) streamVersions(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for r.Method == http.MethodGet {
		now := s.current()
		fmt.Fprintf(w, "retry: 500\ndata: %s\n\n", now.version)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-now.replaced:
		case <-r.Context().Done():
			return
		}
	}
}

func (s *Server) serveSite(w http.ResponseWriter, r *http.Request, now *state) {
	redirect := func(to string) {
		http.Redirect(w, r, (&url.URL{Path: to, RawQuery: r.URL.RawQuery}).String(), http.StatusFound)
	}
	address := norm.NFC.String(r.URL.Path)
	name, inside := strings.CutPrefix(address, now.root)
	if !inside && (address == "/" || address+"/" == now.root) {
		redirect(now.root)
		return
	}
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	if inside && serveCopy(w, r, now, name) {
		return
	}
	// This comes before read, which after a rename that broke links would show the page as it last was.
	if !inside || now.latest != nil && !now.latest.Has(name) {
		if to := s.follow(now, address); to != "" && to != address {
			redirect(to)
			return
		}
	}
	data, err := []byte(nil), fs.ErrNotExist
	if inside {
		if data, err = s.read(now, name); errors.Is(err, fs.ErrNotExist) {
			if _, err := s.read(now, name+"/index.html"); err == nil {
				redirect(r.URL.Path + "/")
				return
			}
		}
	}

	status, problems := http.StatusOK, now.problems
	switch {
	case errors.Is(err, fs.ErrNotExist):
		status = http.StatusNotFound
		if data, err = s.read(now, "404.html"); err != nil {
			status = http.StatusInternalServerError
		}
	case err != nil:
		status = http.StatusInternalServerError
	case path.Ext(name) != ".html":
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
		return
	case now.latest != nil && now.latest.Has(name):
		shown := visit{name: name, plan: now.number}
		if e := now.entryAt(name); e != nil {
			shown.page, problems = e.Page, withExamples(problems, e.Page)
		}
		s.remember(address, shown)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		problems = append(slices.Clip(problems), diag.From(err))
	}
	html, err := s.decorate(data, overlay{Version: now.version, Missing: status != http.StatusOK}, problems)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = w.Write(html) // the browser may have gone
}

// serveCopy streams one of the site's own files, such as a video, in whatever ranges the
// browser asks for. It reports false for a name that is a page, or no such file.
func serveCopy(w http.ResponseWriter, r *http.Request, now *state, name string) bool {
	for _, planned := range []*site.Site{now.latest, now.sound} {
		if planned == nil || path.Ext(name) == ".html" {
			continue
		}
		if content, err := planned.OpenCopy(name); err == nil {
			defer content.Close()
			http.ServeContent(w, r, name, time.Time{}, content)
			return true
		}
	}
	return false
}

// read renders a file. While the site has errors it shows what it can of the
// newest text, and otherwise the file as it last was.
func (s *Server) read(now *state, name string) (data []byte, err error) {
	err = fs.ErrNotExist
	if now.latest != nil {
		data, err = now.latest.ReadFile(name)
	}
	if err != nil && now.sound != nil && now.sound != now.latest {
		if old, oldErr := now.sound.ReadFile(name); oldErr == nil {
			data, err = old, nil
		}
	}
	if err == nil && path.Ext(name) == ".html" {
		s.rendered.Add(1)
	}
	return data, err
}
