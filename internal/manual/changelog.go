package manual

import (
	"cmp"
	"net/url"
	"slices"
	"sync"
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

// A Release is what one moment changed in a manual since the moment before it. It is a day in a
// manual with no releases, and To is archive.Now for what no release has yet.
type Release struct {
	Span
	Date time.Time
	// Totals are the sums over Pages. A paragraph that went from one page to another counts on both.
	moment.Totals
	// Pages are those that changed, the most changed first.
	Pages []ChangedPage
}

// A ChangedPage is a page with what one Release did to it.
type ChangedPage struct {
	*Page
	Totals moment.Totals
}

// Changelog lists the moments that changed any page, the latest first.
func (m *Manual) Changelog() ([]*Release, error) {
	var releases []*Release
	byName := map[string]*Release{}
	for _, p := range m.Pages {
		steps, err := p.steps()
		if err != nil {
			return nil, err
		}
		for _, step := range steps {
			r := byName[step.To]
			if r == nil {
				r = &Release{Span: Span{step.From, step.To}, Date: m.DateOf(step.To)}
				byName[step.To], releases = r, append(releases, r)
			}
			r.Totals, r.Pages = r.Plus(step.Totals), append(r.Pages, ChangedPage{p, step.Totals})
		}
	}
	for _, r := range releases {
		slices.SortStableFunc(r.Pages, func(a, b ChangedPage) int { return b.Totals.Sum() - a.Totals.Sum() })
	}
	slices.SortFunc(releases, func(a, b *Release) int { return cmp.Compare(m.rank(b.To), m.rank(a.To)) })
	return releases, nil
}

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

// keptSteps holds a page's steps, which the front page and the page itself need in every language.
type keptSteps struct {
	once  sync.Once
	steps []moment.Step
}

func (p *Page) steps() ([]moment.Step, error) {
	states, err := p.states()
	if err != nil {
		return nil, err
	}
	p.kept.once.Do(func() { p.kept.steps = states.Steps() })
	return p.kept.steps, nil
}

func (p *Page) states() (moment.Page, error) {
	stored, err := p.Stored()
	if err != nil {
		return moment.Page{}, err
	}
	return moment.Page{Manual: p.Manual.Manual, Moments: stored.Moments}, nil
}
