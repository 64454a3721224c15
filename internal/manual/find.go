package manual

import (
	"slices"
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

// Find returns the paragraph that has one of some revisions, which come from a repository and are
// oldest first, or nil. It tries the latest first, since a trace that runs through a split or a
// correction begins with the revisions of another paragraph.
func (m *Manual) Find(repo string, revisions []archive.Revision) (*Spot, error) {
	var likely, others []*Page
	for _, p := range m.Pages {
		wasOnPage := func(r archive.Revision) bool { return r.Path == p.Path || slices.Contains(p.Formerly, r.Path) }
		if slices.ContainsFunc(revisions, wasOnPage) {
			likely = append(likely, p)
		} else if strings.EqualFold(source.RepoName(repo), source.RepoName(m.Repo)) {
			// The paragraph may have moved on since it was traced.
			others = append(others, p)
		}
	}
	for _, pages := range [][]*Page{likely, others} {
		for _, wanted := range slices.Backward(revisions) {
			if spot, err := findRevision(pages, wanted); spot != nil || err != nil {
				return spot, err
			}
		}
	}
	return nil, nil
}

func findRevision(pages []*Page, wanted archive.Revision) (*Spot, error) {
	isWanted := func(r archive.Revision) bool {
		return r.Line == wanted.Line && r.Path == wanted.Path && r.Text == wanted.Text && r.Is(wanted.Commit)
	}
	for _, p := range pages {
		spots, err := p.spots()
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(spots, func(s Spot) bool { return slices.ContainsFunc(s.Revisions, isWanted) }); i >= 0 {
			return &spots[i], nil
		}
	}
	return nil, nil
}
