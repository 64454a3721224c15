package manual

import (
	"cmp"
	"slices"
	"time"

	"letopis/internal/history/moment"
)

// A changeset is what one moment changed in a manual since the moment before it. That moment is a
// release, a day in a manual with no releases, or archive.Now for what no release has yet.
type changeset struct {
	Span
	Date time.Time
	// Pages are those that changed, the most changed first.
	Pages []ChangedPage
}

// A ChangedPage is a page with what changed on it.
type ChangedPage struct {
	*Page
	Totals moment.Totals
}

// changelog lists the moments that changed any page, the latest first.
func (m *Manual) changelog() ([]*changeset, error) {
	var changesets []*changeset
	byName := map[string]*changeset{}
	for _, p := range m.Pages {
		steps, err := p.steps()
		if err != nil {
			return nil, err
		}
		for _, step := range steps {
			c := byName[step.To]
			if c == nil {
				c = &changeset{Span: Span{step.From, step.To}, Date: m.DateOf(step.To)}
				byName[step.To], changesets = c, append(changesets, c)
			}
			c.Pages = append(c.Pages, ChangedPage{p, step.Totals})
		}
	}
	for _, c := range changesets {
		slices.SortStableFunc(c.Pages, func(a, b ChangedPage) int { return b.Totals.Sum() - a.Totals.Sum() })
	}
	slices.SortFunc(changesets, func(a, b *changeset) int { return cmp.Compare(m.rank(b.To), m.rank(a.To)) })
	return changesets, nil
}
