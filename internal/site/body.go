package site

import (
	"html"
	"html/template"
	"strings"

	"letopis/internal/page"
	"letopis/internal/page/highlight"
)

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

// html returns a body with its holes filled.
func (ed *Edition) html(body page.Body) (template.HTML, error) {
	if len(body) == 1 && body[0].HTML != "" {
		return template.HTML(body[0].HTML), nil
	}
	var out strings.Builder
	out.Grow(roomFor(body))
	err := ed.writeBody(&out, body)
	return template.HTML(out.String()), err
}

// roomFor guesses a body's size once its holes are filled. Colours make code
// about three times as long, and a template adds a few hundred bytes.
func roomFor(body page.Body) int {
	size := 0
	for _, part := range body {
		switch {
		case part.HTML != "":
			size += len(part.HTML)
		case part.Code != nil:
			size += 3*len(part.Code.Text) + 200
		default:
			size += 200
		}
	}
	return size
}

// writeBody fills a body's holes.
func (ed *Edition) writeBody(out *strings.Builder, body page.Body) error {
	for _, part := range body {
		var err error
		switch {
		case part.Link != nil:
			out.WriteString(html.EscapeString(ed.site.bySource[part.Link.Pos.File].links[part.Link]))
		case part.Size != nil:
			ed.site.writeSize(out, part.Size)
		case part.Heading != nil:
			err = ed.templates.ExecuteTemplate(out, "partials/heading.html", part.Heading)
		case part.Code != nil:
			err = ed.writeCode(out, part.Code)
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

func (ed *Edition) writeCode(out *strings.Builder, c *page.Code) error {
	if e := ed.site.bySource[c.Pos.File]; e != nil && e.codeWidgets[c] != nil {
		return e.codeWidgets[c](out)
	}
	coloured := highlight.Code(c.Lang, c.Text, c.Marked)
	return ed.templates.ExecuteTemplate(out, "partials/code.html", codeBlock(c, coloured))
}
