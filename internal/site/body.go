package site

import (
	"bytes"
	"fmt"
	"html"
	"html/template"
	"net/url"
	"time"

	"letopis/internal/page"
	"letopis/internal/page/highlight"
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
		"iso":    func(t time.Time) string { return t.Format(time.DateOnly) },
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
	var out bytes.Buffer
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

// CodeBlock is what partials/code.html shows.
type CodeBlock struct {
	Lang, File string
	// HTML is the coloured code, and Copy what to copy if not all of it.
	HTML template.HTML
	Copy string
}

func codeBlock(c *page.Code, coloured highlight.Block) CodeBlock {
	return CodeBlock{c.Lang, c.File, coloured.HTML, coloured.Copy}
}

func (ed *Edition) html(body page.Body) (template.HTML, error) {
	if len(body) == 1 && body[0].HTML != "" {
		return template.HTML(body[0].HTML), nil
	}
	var out bytes.Buffer
	out.Grow(roomFor(body))
	err := ed.writeBody(&out, body)
	return template.HTML(out.String()), err
}

// roomFor guesses a body's size once its holes are filled. Colours make code
// about three times as long, and a hole's frame is a few hundred bytes.
func roomFor(body page.Body) int {
	size := 0
	for _, part := range body {
		if size += len(part.HTML) + 200; part.Code != nil {
			size += 3 * len(part.Code.Text)
		}
	}
	return size
}

// writeBody fills a body's holes.
func (ed *Edition) writeBody(out *bytes.Buffer, body page.Body) error {
	for _, part := range body {
		var err error
		switch {
		case part.Link != nil:
			out.WriteString(html.EscapeString(ed.site.bySource[part.Link.Pos.File].links[part.Link]))
		case part.Heading != nil:
			err = ed.templates.ExecuteTemplate(out, "partials/heading.html", part.Heading)
		case part.Code != nil:
			c := part.Code
			if e := ed.site.bySource[c.Pos.File]; e != nil && e.codeWidgets[c] != nil {
				err = e.codeWidgets[c](out)
			} else {
				err = ed.templates.ExecuteTemplate(out, "partials/code.html", codeBlock(c, highlight.Code(c.Lang, c.Text, c.Marked)))
			}
		case part.Alert != nil:
			err = ed.templates.ExecuteTemplate(out, "partials/alert.html", part.Alert)
		case part.Directive != nil:
			if show := ed.site.bySource[part.Directive.Pos.File].widgets[part.Directive]; show != nil {
				err = show(out)
			} else {
				err = ed.writeBody(out, part.Directive.Body)
			}
		default:
			out.WriteString(part.HTML)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
