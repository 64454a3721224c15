package site

import (
	"bytes"
	"html/template"
	"math"

	"letopis/internal/history/moment"
	"letopis/internal/manual"
)

// changelogFile lists every release. No page of a manual can have an address that ends so.
const changelogFile = "changes.html"

// The front page has the latest few periods, each with the few pages that it changed most.
const frontPeriods, frontPeriodPages = 8, 8

// ChangelogURL is the root-relative address of the page that says what each release changed.
func (m *Manual) ChangelogURL() string { return m.Front.URL + changelogFile }

// A ManualPeriod is a row of the list of releases.
type ManualPeriod struct {
	*manual.Period
	Book *Manual
	// Shown are the pages that the row lists. On the front page they may not be all.
	Shown []manual.PeriodPage
	// Share is the length of its bar, in percent of the longest.
	Share int
}

// AllPeriods are the rows of the page at ChangelogURL.
func (m *Manual) AllPeriods() ([]ManualPeriod, error) { return m.periodRows(math.MaxInt, math.MaxInt) }

// LatestPeriods are those of the front page.
func (m *Manual) LatestPeriods() ([]ManualPeriod, error) {
	return m.periodRows(frontPeriods, frontPeriodPages)
}

func (m *Manual) periodRows(mostRows, mostPages int) ([]ManualPeriod, error) {
	periods, err := m.Periods()
	periods = periods[:min(len(periods), mostRows)]
	longest := 1
	for _, p := range periods {
		longest = max(longest, p.Totals.Sum())
	}
	rows := make([]ManualPeriod, len(periods))
	for i, p := range periods {
		// By square roots, or one release that rewrote everything would flatten the rest.
		share := math.Ceil(100 * math.Sqrt(float64(p.Totals.Sum())/float64(longest)))
		rows[i] = ManualPeriod{p, m, p.Pages[:min(len(p.Pages), mostPages)], int(share)}
	}
	return rows, err
}

func (m *Manual) changelogView() *View {
	title := "front.changes-by-release"
	if len(m.Releases) == 0 {
		title = "front.changes-by-month"
	}
	return m.viewAt(m.ChangelogURL(), m.Front.Edition.T(title))
}

func (m *Manual) renderChangelog(out *bytes.Buffer) error {
	return m.changelogView().render(out, "layouts/manual-changes.html")
}

// ComparisonURL opens a page with only the changes of a period.
func (m *Manual) ComparisonURL(p manual.PeriodPage) string { return m.URLOf(p.Page) + p.Span.Query() }

// InWords spells some totals out. Thousands of rows have the same few.
func (m *Manual) InWords(totals moment.Totals) (template.HTML, error) {
	return once(m.Front.Edition, "partials/manual-moments-totals.html", totals)
}
