package site

import "letopis/internal/manual"

// latestLandings is how many of the feed's entries the front page repeats.
const latestLandings = 3

// Overview is what the front page says of the whole manual. It reads every page.
func (m *Manual) Overview() (*manual.Overview, error) { return m.Manual.Overview(m.Checked) }

// Latest are the last few landings, newest first.
func (m *Manual) Latest() ([]*manual.Landing, error) { return m.Landings(latestLandings) }

// A ManualBranch is a row of the tree of pages, for a template that calls itself.
type ManualBranch struct {
	*manual.Branch
	Book *Manual
}

// Rows are the rows that a branch holds.
func (m *Manual) Rows(b *manual.Branch) []ManualBranch {
	rows := make([]ManualBranch, len(b.Branches))
	for i, child := range b.Branches {
		rows[i] = ManualBranch{child, m}
	}
	return rows
}
