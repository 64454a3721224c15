package site

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"letopis/internal/diag"
	"letopis/internal/manual"
	"letopis/internal/page"
	"letopis/internal/text/harmless"
)

// A manual's files are planned before the pages are bound, from its index alone.
func manualFeature() feature { return feature{prepare: (*Site).planManuals} }

// manualData is the folder of what a manual's pages load on demand, which all languages share.
const manualData = "manual-data/"

// The names of those files: two for each page, and one for the whole manual.
const livesFile, momentsFile, homesFile = "lives.json", "moments.json", "homes.json"

// A Manual is a stored manual in one language. Templates see it as .Page.Book on its front page.
type Manual struct {
	*manual.Manual
	Front *Entry
	// Checked is the day up to which its open threads are known to be open, or zero.
	Checked time.Time

	stories func() (map[string][]*Entry, error)
}

// Manuals are the fetched manuals that this language's readers are offered.
func (ed *Edition) Manuals() []*Manual {
	var manuals []*Manual
	for _, e := range ed.site.Entries {
		if e.Book != nil && e.shownIn(ed.Lang) {
			manuals = append(manuals, e.Book)
		}
	}
	return manuals
}

// URLOf is the root-relative address of one of its pages.
func (m *Manual) URLOf(p *manual.Page) string {
	return m.Front.Edition.site.URL(m.Front.route() + p.Route)
}

// LifeURL is the root-relative address that opens the life of a paragraph.
func (m *Manual) LifeURL(s manual.Spot) string { return m.URLOf(s.Page) + "#" + s.ID }

// DataURL is the root-relative folder of the manual's shared files. Those of a page are under its Route.
func (m *Manual) DataURL() string { return m.Front.Edition.site.URL(dataRoute(m.Manual)) }

func dataRoute(m *manual.Manual) string { return manualData + m.Key + "/" }

func (s *Site) planManuals() diag.List {
	var problems diag.List
	for _, e := range s.Entries {
		if e.Kind == page.Manual && e == e.Versions[0] {
			problems.Add(s.planManual(e))
		}
	}
	return problems
}

// planManual plans a manual in every language that has its front page.
func (s *Site) planManual(front *Entry) diag.List {
	var problems diag.List
	pos := front.Keys["repo"]
	m, err := s.shelf.Open(s.archive, front.Key)
	checked, checkedErr := s.archive.ManualChecked(front.Key)
	switch {
	case err != nil || checkedErr != nil:
		return asProblems([]error{err, checkedErr})
	case m == nil:
		problems.Warn(pos, "this manual is not fetched yet, so it has no pages", "run letopis fetch")
		return problems
	}
	if keys := m.Differences(front.Manual); len(keys) > 0 {
		changed := strings.Join(keys, " and ")
		problems.Warn(pos, "the manual is shown as it was fetched, before "+changed+" changed", "run letopis fetch")
	}
	problems.Add(s.addData(dataRoute(m)+homesFile, pos, func() (any, error) { return m.Homes() }))
	for _, p := range m.Pages {
		problems.Add(s.addPageData(p, livesFile, pos, func(t *manual.Text) any { return t.Lives() }))
		problems.Add(s.addPageData(p, momentsFile, pos, func(t *manual.Text) any { return t.Moments() }))
	}
	for _, e := range front.Versions {
		if !e.repeats {
			e.Book = &Manual{Manual: m, Front: e, Checked: checked}
			e.Book.stories = sync.OnceValues(e.Book.findStories)
			problems.Add(s.addManualPages(e.Book, diag.Pos{File: e.Path, Line: 1}))
		}
	}
	return problems
}

func (s *Site) addManualPages(m *Manual, pos diag.Pos) diag.List {
	problems := s.addFile(m.Front.route()+feedName, pos, m.renderFeed)
	problems.Add(s.addFile(m.Front.route()+changelogFile, pos, m.renderChangelog))
	for _, p := range m.Pages {
		problems.Add(s.addFile(m.Front.route()+p.Route, pos, func(out *bytes.Buffer) error { return m.render(out, p) }))
	}
	for _, route := range slices.Sorted(maps.Keys(m.Redirects)) {
		problems.Add(s.addFile(m.Front.route()+route, pos, redirect(func() *View { return m.view(m.Redirects[route]) })))
	}
	return problems
}

// addPageData plans a JSON file that a page of a manual loads, at DataURL and the page's Route.
func (s *Site) addPageData(p *manual.Page, name string, pos diag.Pos, content func(*manual.Text) any) diag.List {
	return s.addData(dataRoute(p.Manual)+p.Route+name, pos, func() (any, error) {
		text, err := p.Read()
		if err != nil {
			return nil, err
		}
		return content(text), nil
	})
}

// addData plans a JSON file that holds fetched text.
func (s *Site) addData(route string, pos diag.Pos, content func() (any, error)) diag.List {
	return s.addFile(route, pos, func(out *bytes.Buffer) error {
		value, err := content()
		if err != nil {
			return err
		}
		var encoded bytes.Buffer
		encoder := json.NewEncoder(&encoded)
		encoder.SetEscapeHTML(false)
		err = encoder.Encode(value)
		out.Write(harmless.JSON(encoded.Bytes()))
		return err
	})
}
