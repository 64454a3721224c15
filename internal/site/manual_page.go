package site

import (
	"bytes"
	"html/template"
	"slices"
	"strings"

	"letopis/internal/manual"
)

// A ManualPage is a page of a manual in one language. Templates see it as .Manual, and its front page as .Page.
type ManualPage struct {
	*manual.Text
	Book *Manual
}

// DataURL is the root-relative folder of the files that the page loads on demand.
func (p *ManualPage) DataURL() string {
	return p.Book.Front.Edition.site.URL(dataRoute(p.Book.Manual) + p.Page.Route)
}

// A ManualSite is .Site as partials/assets.html sees it on a page of a manual.
type ManualSite struct{ *Edition }

// Sheet leaves out the styles of stories, lessons and the like, which weigh more than most pages of a manual do.
func (ManualSite) Sheet() string { return baseSheet }

// Site is the dot for partials/assets.html.
func (p *ManualPage) Site() ManualSite { return ManualSite{p.Book.Front.Edition} }

// Body is the page's text with its margins.
func (p *ManualPage) Body() (template.HTML, error) {
	body, err := p.write(p.Blocks)
	return body + p.After, err
}

// Removed is the paragraphs that the page once had, with their margins.
func (p *ManualPage) Removed() (template.HTML, error) { return p.write(p.Gone) }

// write is manual.Write in the page's language. Before the margin of a paragraph stand the links to its stories.
func (p *ManualPage) write(blocks []manual.Block) (template.HTML, error) {
	stories, err := p.Book.Stories()
	if err != nil {
		return "", err
	}
	blocks, told := slices.Clone(blocks), map[*manual.Margin][]*Entry{}
	for i, b := range blocks {
		if b.Paragraph != nil && stories[b.Paragraph.ID] != nil {
			// Paragraphs share their margins, and this one needs its own.
			blocks[i].Margin = new(*b.Margin)
			told[blocks[i].Margin] = stories[b.Paragraph.ID]
		}
	}
	return manual.Write(blocks, func(m *manual.Margin) (template.HTML, error) { return p.margin(m, told[m]) })
}

func (p *ManualPage) margin(m *manual.Margin, stories []*Entry) (_ template.HTML, err error) {
	ed, links := p.Book.Front.Edition, ""
	if stories != nil {
		if links, err = execute(ed, "partials/manual-stories.html", stories); err != nil {
			return "", err
		}
	}
	margin, err := execute(ed, "partials/manual-margin.html", m)
	return template.HTML(links + strings.TrimSpace(margin)), err
}

// view is what the index can tell of a page, which is enough for a redirect or the sitemap.
func (m *Manual) view(p *manual.Page) *View { return m.viewAt(m.URLOf(p), p.Name()) }

// viewAt is the view of an address under the front page's.
func (m *Manual) viewAt(url, title string) *View {
	v := m.Front.view()
	v.Title, v.URL = title, url
	for i, c := range v.Languages {
		if c.Same {
			v.Languages[i].URL += strings.TrimPrefix(v.URL, m.Front.URL)
		}
	}
	return v
}

func (m *Manual) render(out *bytes.Buffer, p *manual.Page) error {
	text, err := p.Read()
	if err != nil {
		return err
	}
	v := m.view(p)
	v.Manual, v.Description = &ManualPage{text, m}, text.Summary()
	return v.render(out, "layouts/manual-page.html")
}
