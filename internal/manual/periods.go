package manual

import (
	"slices"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/moment"
)

// A Period is what changed in one release, or in one month of a manual that has no releases.
type Period struct {
	// Name is the release, archive.Now for what no release has yet, or a month such as 2024-12.
	Name    string
	IsMonth bool
	Date    time.Time
	// Totals are the sums over Pages, which come with the most changed first. A paragraph that went
	// from one page to another counts on both.
	Totals moment.Totals
	Pages  []PeriodPage
}

// A PeriodPage is a page with the comparison that shows what a Period did to it.
type PeriodPage struct {
	ChangedPage
	Span Span
}

// Periods lists those that changed any page, the latest first.
func (m *Manual) Periods() ([]*Period, error) { return m.periods.get(m.listPeriods) }

func (m *Manual) listPeriods() ([]*Period, error) {
	changesets, err := m.changelog()
	if err != nil {
		return nil, err
	}
	var periods []*Period
	for _, c := range changesets {
		name, isMonth := c.To, len(m.Releases) == 0
		if isMonth {
			name = c.Date.Format("2006-01")
		}
		if len(periods) == 0 || periods[len(periods)-1].Name != name {
			periods = append(periods, &Period{Name: name, IsMonth: isMonth, Date: c.Date})
		}
		periods[len(periods)-1].addEarlier(c)
	}
	for _, period := range periods {
		if err := period.count(); err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(periods, func(p *Period) bool { return len(p.Pages) == 0 }), nil
}

// addEarlier adds a changeset that is older than those in the period. A page that is there already
// gets a wider span and is left for count, since a paragraph reworded on two days must count once.
func (p *Period) addEarlier(c *changeset) {
	known := len(p.Pages)
	for _, changed := range c.Pages {
		isSame := func(other PeriodPage) bool { return other.Page == changed.Page }
		if i := slices.IndexFunc(p.Pages[:known], isSame); i >= 0 {
			p.Pages[i].Span.From, p.Pages[i].Totals = c.From, moment.Totals{}
		} else {
			p.Pages = append(p.Pages, PeriodPage{changed, c.Span})
		}
	}
}

// count compares the pages that have no totals yet, adds all up, and drops those that ended as they began.
func (p *Period) count() error {
	for i := range p.Pages {
		page := &p.Pages[i]
		if page.Totals.Sum() == 0 {
			states, err := page.states()
			if err != nil {
				return err
			}
			page.Totals = moment.Count(states.Compare(page.Span.From, page.Span.To))
		}
		p.Totals = p.Totals.Plus(page.Totals)
	}
	p.Pages = slices.DeleteFunc(p.Pages, func(page PeriodPage) bool { return page.Totals.Sum() == 0 })
	slices.SortStableFunc(p.Pages, func(a, b PeriodPage) int { return b.Totals.Sum() - a.Totals.Sum() })
	return nil
}

// Unreleased reports whether it is what has landed since the last release.
func (p *Period) Unreleased() bool { return p.Name == archive.Now }
