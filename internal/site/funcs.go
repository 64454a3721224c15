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
		"t":       func(key string, pairs ...string) (string, error) { return ed.T(key, pairs...), known(key) },
		"n":       func(key string, n int, pairs ...string) (string, error) { return ed.N(key, n, pairs...), known(key) },
		"date":    ed.Date,
		"month":   ed.Month,
		"monthOf": ed.MonthOf,
		"span":    ed.Span,
		"number":  ed.Number,
		"iso":     diag.Day,
		"lang":    func() string { return ed.Lang },
		"site":    func() *Edition { return ed },
		"url":     func(route string) string { return ed.site.URL(route) },
		"asset":   func(name string) string { return ed.site.URL(ed.site.theme.folder + name) },
		"anchor":  anchor,
		"jump":    jump,
		"render":  ed.html,
		"shared":  func(name string) (template.HTML, error) { return once(ed, name, ed) },
		"listed":  func(name string, e *Entry) (template.HTML, error) { return once(ed, name, e) },
		"code":    func(c *page.Code) (template.HTML, error) { return ed.html(page.Body{{Code: c}}) },
	}
}

// anchor links to an id on the same page. Left to html/template, each byte of
// a Cyrillic id would cost a call of Fprintf.
func anchor(id string) template.URL { return template.URL((&url.URL{Fragment: id}).String()) }

// jump is the whole attribute for such a link. It passes one of html/template's
// escapers where an address passes three, which counts with several on every heading.
func jump(id string) template.HTMLAttr {
	return template.HTMLAttr(`href="` + template.HTMLEscapeString(string(anchor(id))) + `"`)
}

// A piece is a template's output that stands unchanged on many pages.
type piece[Dot comparable] struct {
	template string
	dot      Dot
}

// once runs a template and keeps its output for that dot: a page's teaser is in
// several lists, and the footer on every page.
func once[Dot comparable](ed *Edition, name string, dot Dot) (template.HTML, error) {
	if kept, ok := ed.pieces.Load(piece[Dot]{name, dot}); ok {
		return kept.(template.HTML), nil
	}
	out, err := execute(ed, name, dot)
	if err != nil {
		return "", err
	}
	kept, _ := ed.pieces.LoadOrStore(piece[Dot]{name, dot}, template.HTML(out))
	return kept.(template.HTML), nil
}

// execute runs a template, and returns its output.
func execute[Dot any](ed *Edition, name string, dot Dot) (string, error) {
	var out strings.Builder
	err := ed.templates.ExecuteTemplate(&out, name, dot)
	return out.String(), err
}
