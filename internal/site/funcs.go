package site

import (
	"fmt"
	"html/template"
	"net/url"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/page"
)

// funcs are what templates can call. docs/reference.md lists them.
func (ed *Edition) funcs() template.FuncMap {
	known := func(key string) error {
		if !ed.Has(key) {
			return fmt.Errorf("no string %q in %s/strings/%s", key, themeDir, ed.Lang)
		}
		return nil
	}
	return template.FuncMap{
		"t":      func(key string, pairs ...string) (string, error) { return ed.T(key, pairs...), known(key) },
		"n":      func(key string, n int, pairs ...string) (string, error) { return ed.N(key, n, pairs...), known(key) },
		"date":   ed.Date,
		"month":  ed.Month,
		"span":   ed.Span,
		"number": ed.Number,
		"iso":    diag.Day,
		"lang":   func() string { return ed.Lang },
		"site":   func() *Edition { return ed },
		"url":    func(route string) string { return ed.site.URL(route) },
		"asset":  func(name string) string { return ed.site.URL(ed.site.theme.folder + name) },
		"anchor": anchor,
		"render": ed.html,
		"shared": func(name string) (template.HTML, error) { return ed.once(name, nil) },
		"listed": ed.once,
		"code":   func(c *page.Code) (template.HTML, error) { return ed.html(page.Body{{Code: c}}) },
	}
}

// anchor links to an id on the same page. Left to html/template, each byte of
// a Cyrillic id would cost a call of Fprintf.
func anchor(id string) template.URL { return template.URL((&url.URL{Fragment: id}).String()) }

// A piece is a template's output that stands unchanged on many pages.
type piece struct {
	template string
	entry    *Entry
}

// once runs a template for a page, or with none for the site, and keeps the
// output: a page's teaser is in several lists, and the footer on every page.
func (ed *Edition) once(name string, e *Entry) (template.HTML, error) {
	if kept, ok := ed.pieces.Load(piece{name, e}); ok {
		return kept.(template.HTML), nil
	}
	var out strings.Builder
	var err error
	if e != nil {
		err = ed.templates.ExecuteTemplate(&out, name, e)
	} else {
		err = ed.templates.ExecuteTemplate(&out, name, ed)
	}
	if err != nil {
		return "", err
	}
	kept, _ := ed.pieces.LoadOrStore(piece{name, e}, template.HTML(out.String()))
	return kept.(template.HTML), nil
}
