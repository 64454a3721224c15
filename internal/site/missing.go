package site

import "bytes"

// renderMissing makes the 404 page. Hosts take only one, so it is in the site's
// first language, and carries the others for templates/js/missing.js to choose from.
func (s *Site) renderMissing(out *bytes.Buffer) error { return s.Editions[0].renderMissing(out) }

func (ed *Edition) renderMissing(out *bytes.Buffer) error {
	v := ed.site.commonView()
	v.Site, v.Title, v.Description = ed, ed.T("missing.title"), ed.Description
	return v.render(out, "layouts/404.html")
}

// A MissingPage is the 404 page in one language.
type MissingPage struct {
	// Under is the root-relative address that the language's pages begin with.
	Under string
	HTML  string
}

// OtherMissingPages returns the 404 pages that this language's carries. Only the first language's has any.
func (ed *Edition) OtherMissingPages() ([]MissingPage, error) {
	if ed != ed.site.Editions[0] {
		return nil, nil
	}
	var pages []MissingPage
	for _, other := range ed.site.Editions[1:] {
		var out bytes.Buffer
		if err := other.renderMissing(&out); err != nil {
			return nil, err
		}
		pages = append(pages, MissingPage{other.URL, out.String()})
	}
	return pages, nil
}
