package site

import (
	"bytes"
	"cmp"
	"html/template"
	"strconv"

	"letopis/internal/page"
	"letopis/internal/text/harmless"
)

// A View is the dot of a layout.
type View struct {
	Site *Edition
	// Page is nil on a list, and List on a page.
	Page *Entry
	List *Leaf
	// Manual is set on a page of a manual, where Page is the manual's front page.
	Manual *ManualPage

	Title, Description string
	// Kind is the menu item that the page belongs under.
	Kind page.Kind
	// Origin and a root-relative URL make an absolute one.
	Origin string
	// URL is empty on a page that should not be indexed.
	URL string
	// Languages holds the page's counterpart in each language of the site.
	Languages []Counterpart
	// Main is the output of the page's own layout, for layouts/base.html.
	Main template.HTML
}

// A Counterpart is where the language switch leads.
type Counterpart struct {
	Site *Edition
	URL  string
	// Same says that it is this page in that language, not merely the nearest.
	Same bool
}

// Translations are the counterparts to name in hreflang links: none when the
// page exists in one language only.
func (v *View) Translations() []Counterpart {
	var same []Counterpart
	for _, c := range v.Languages {
		if c.Same {
			same = append(same, c)
		}
	}
	if len(same) < 2 {
		return nil
	}
	return same
}

func (v *View) render(out *bytes.Buffer, layout string) error {
	v.Origin = v.Site.site.Origin
	if err := v.Site.templates.ExecuteTemplate(out, layout, v); err != nil {
		return err
	}
	v.Main = template.HTML(out.String())
	if v.Page != nil && v.Page.Book != nil {
		// As with a card, neither a new field nor a site's own template may let a fetched control character through.
		v.Main = template.HTML(harmless.Text(string(v.Main)))
	}
	out.Reset()
	return v.Site.templates.ExecuteTemplate(out, "layouts/base.html", v)
}

func (e *Entry) view() *View {
	v := &View{Site: e.Edition, Page: e, Title: e.Title, Description: e.Summary(), Kind: e.Kind, URL: e.URL}
	for _, ed := range e.Edition.site.Editions {
		if version := e.in(ed.Lang); version != nil {
			v.Languages = append(v.Languages, Counterpart{ed, version.URL, true})
		} else {
			v.Languages = append(v.Languages, Counterpart{ed, cmp.Or(ed.lists[kindRoutes[e.Kind]], ed.Home).URL, false})
		}
	}
	return v
}

func (e *Entry) render(out *bytes.Buffer) error {
	layout := "layouts/" + string(e.Kind) + ".html"
	if e.Edition.templates.Lookup(layout) == nil {
		layout = "layouts/article.html"
	}
	return e.view().render(out, layout)
}

func (l Leaf) view() *View {
	ed := l.edition
	v := &View{Site: ed, List: &l, Title: l.Title, Description: ed.Description, Kind: l.Kind, URL: l.urlOf(l.Number)}
	if l.Intro != nil {
		v.Title, v.Description = cmp.Or(l.Intro.Title, v.Title), cmp.Or(l.Intro.Description, v.Description)
	}
	if l.Number > 1 {
		v.Title += ". " + ed.T("list.page", "page", strconv.Itoa(l.Number), "pages", strconv.Itoa(l.Count))
	}
	for _, other := range ed.site.Editions {
		twin := other.lists[l.route]
		if twin != nil && (l.Number-1)*perPage <= max(0, len(twin.Entries)-1) {
			v.Languages = append(v.Languages, Counterpart{other, ed.site.URL(twin.routeOf(l.Number)), true})
		} else {
			nearest := cmp.Or(twin, other.lists[tagsRoute], other.Home)
			v.Languages = append(v.Languages, Counterpart{other, nearest.URL, false})
		}
	}
	return v
}

func (l Leaf) render(out *bytes.Buffer) error { return l.view().render(out, l.layout) }

// commonView is the view of a page that all languages share: the root, and the 404 page.
func (s *Site) commonView() *View {
	first := s.Editions[0]
	v := &View{Site: first, Title: first.Title, Description: first.Description, Origin: s.Origin}
	for _, ed := range s.Editions {
		v.Languages = append(v.Languages, Counterpart{ed, ed.URL, true})
	}
	return v
}

// renderRoot makes the page that leads to the reader's language.
func (s *Site) renderRoot(out *bytes.Buffer) error {
	v := s.commonView()
	v.URL = s.Root
	return v.Site.templates.ExecuteTemplate(out, "layouts/root.html", v)
}
