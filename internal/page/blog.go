package page

import (
	"cmp"
	"html"
	"html/template"
	"maps"
	"strings"

	"letopis/internal/page/config"
	"letopis/internal/page/yamlfile"
)

// The keys that are read here come in many forms from other generators. A form
// that is not understood is a warning, since the page is whole without it.

// A Cover is the picture above a page, and in previews of links to it.
type Cover struct {
	// Link keeps the place of the file that names it, which its path starts from.
	Link
	Alt string
}

// Remote reports whether the link has a scheme or a host, and so leaves the site.
func (l Link) Remote() bool { return elsewhere.MatchString(l.Target) }

// readCover reads a path, a path with words for it, or the first of a list.
func readCover(v yamlfile.Value) *Cover {
	items := v.Items()
	if len(items) == 0 || v.IsNo() {
		return nil
	}
	v = items[0]
	cover := &Cover{Link: Link{Pos: v.Pos(), Picture: true}}
	if v.IsText() {
		if cover.Target = v.Word(); cover.Target == "" {
			return nil
		}
	} else if v.IsMapping() {
		for _, f := range v.Fields() {
			switch key := strings.ToLower(f.Key); {
			case f.IsText() && (key == "path" || key == "image" || key == "src"):
				cover.Target = f.Word()
			case f.IsText() && key == "alt":
				cover.Alt = f.Text()
			default:
				f.Unknown("path", "alt")
			}
		}
	}
	if cover.Target == "" {
		v.Warn("this names no picture, so the page has no cover",
			`write "image: cover.png", or "image: {path: cover.png, alt: Words}"`)
		return nil
	}
	return cover
}

// readInMenu also takes "main", which is Hugo's name for a site's menu.
func readInMenu(v yamlfile.Value) bool {
	if v.Has("main") {
		return true
	}
	for _, item := range v.Items() {
		if item.IsText() && strings.EqualFold(item.Word(), "main") {
			return true
		}
	}
	if v.IsBool() {
		return v.Bool()
	}
	v.Warn("menu must be true or false, so the page is not in the menu",
		"write true; to give it other words there, list it under menu in "+config.FileName)
	return false
}

// inheritParams lets a translation set some params and leave out the others.
func inheritParams(own, from config.Params) config.Params {
	if len(from) == 0 {
		return own
	}
	params := maps.Clone(from)
	maps.Copy(params, own)
	return params
}

// TitleHTML is the title with what stood in backticks as code.
func (m *Meta) TitleHTML() template.HTML {
	return cmp.Or(m.MarkedTitle, template.HTML(html.EscapeString(m.Title)))
}

// DescriptionHTML is the description with what stood in backticks as code.
func (m *Meta) DescriptionHTML() template.HTML {
	return cmp.Or(m.MarkedDescription, template.HTML(html.EscapeString(m.Description)))
}
