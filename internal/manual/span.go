package manual

import (
	"net/url"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/moment"
)

// A Span is two moments of a manual. Each is a release, a day such as 2024-12-09, or archive.Now.
// From is empty for the time before the first release.
type Span struct{ From, To string }

// Query is what to add to a page's address to open it with only the changes of the span. With
// nothing to compare, it opens the page as it was. js/manual-moments.js reads it.
func (s Span) Query() string {
	if s.From == "" {
		return "?at=" + url.QueryEscape(s.To)
	}
	return "?from=" + url.QueryEscape(s.From) + "&to=" + url.QueryEscape(s.To) + "&view=only"
}

// rank orders the moments: it is the index of a release, or the Unix time of a day.
func (m *Manual) rank(name string) int64 {
	rank, _ := moment.Rank(m.Manual, name)
	return rank
}

// DateOf is when a known moment was.
func (m *Manual) DateOf(name string) time.Time {
	switch {
	case name == archive.Now:
		return m.Date
	case len(m.Releases) == 0:
		return time.Unix(m.rank(name), 0).UTC()
	}
	return m.Releases[m.rank(name)].Date
}

func (m *Manual) releaseNames() []string {
	names := make([]string, len(m.Releases))
	for i, r := range m.Releases {
		names[i] = r.Name
	}
	return names
}

// steps returns the moments that changed the page, oldest first.
func (p *Page) steps() ([]moment.Step, error) {
	return p.kept.steps.get(func() ([]moment.Step, error) {
		states, err := p.states()
		if err != nil {
			return nil, err
		}
		return states.Steps(), nil
	})
}

func (p *Page) states() (moment.Page, error) {
	stored, err := p.Stored()
	if err != nil {
		return moment.Page{}, err
	}
	return moment.Page{Manual: p.Manual.Manual, Moments: stored.Moments}, nil
}
