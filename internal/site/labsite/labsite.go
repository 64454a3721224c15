// Package labsite makes the site of a single lesson that "letopis lab" shows
// beside its terminal.
package labsite

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/guide/lesson"
	"letopis/internal/site"
)

// A Site is a lesson, planned as a site of its own.
type Site struct {
	found   *lesson.Found
	planned *site.Site
}

// Plan checks a lesson that is to be served at the address base. Its problems
// name the files as the reader knows them. With an error among them, the Site
// is of no use.
func Plan(builder *site.Builder, found *lesson.Found, base string) (*Site, diag.List) {
	planned, problems := builder.Plan(found.Site, site.Options{BaseURL: base, Drafts: true, Lab: true})
	shown := strings.NewReplacer(found.Dir()+"/", found.Shown+"/")
	for i, p := range problems {
		problems[i].File, problems[i].Hint = path.Clean(shown.Replace(p.File)), shown.Replace(p.Hint)
	}
	return &Site{found, planned}, problems
}

// Page returns the lesson in a language. With none given, that is the language
// of the reader's locale, or else whichever the lesson has.
func (s *Site) Page(lang string) (*site.Entry, error) {
	versions := map[string]*site.Entry{}
	for _, e := range s.planned.Entries {
		if e.Lesson != nil && e.Lesson.Dir == s.found.Dir() && e.Lesson.HasLab {
			versions[e.Lang] = e
		}
	}
	languages := slices.Sorted(maps.Keys(versions))
	switch {
	case len(versions) == 0:
		return nil, diag.Failure(s.found.Shown+" has no lab",
			`a lab is a page with "kind: lesson" and, beside it, lab/STEP.check.sh and lab/STEP.solve.sh for each step`)
	case lang == "":
		locale, _, _ := strings.Cut(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")), "_")
		return cmp.Or(versions[locale], versions[languages[0]]), nil
	case versions[lang] == nil:
		return nil, diag.Failure(fmt.Sprintf("the lesson is not written in %q", lang),
			"use --lang "+strings.Join(languages, " or --lang "))
	}
	return versions[lang], nil
}

// Address is the whole address of a page, with its host.
func (s *Site) Address(page *site.Entry) string { return s.planned.Origin + page.URL }

// Handler serves a page and what it loads. The site's other pages, such
// as its home, have nothing to show, and lead back to that page.
func (s *Site) Handler(page *site.Entry) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		if strings.HasSuffix(r.URL.Path, "/") {
			asked := func(e *site.Entry) bool { return e.URL == s.planned.URL(name) }
			if !slices.ContainsFunc(s.planned.Entries, asked) {
				http.Redirect(w, r, page.URL, http.StatusSeeOther)
				return
			}
			name += "index.html"
		}
		if content, err := s.planned.OpenCopy(name); err == nil {
			defer content.Close()
			http.ServeContent(w, r, name, time.Time{}, content)
			return
		}
		switch data, err := s.planned.ReadFile(name); {
		case errors.Is(err, fs.ErrNotExist):
			http.NotFound(w, r)
		case err != nil:
			http.Error(w, err.Error(), http.StatusInternalServerError)
		default:
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
		}
	})
}
