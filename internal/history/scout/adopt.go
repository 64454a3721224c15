package scout

import (
	"slices"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
)

// Adopt gives a traced paragraph what a manual knows of its revisions: their pull requests,
// mentions and attempts, in place of its own. It matches revisions and not IDs, since a trace that
// was corrected, or that runs through a join, has the revisions of several paragraphs.
func (p *Paragraph) Adopt(manual []*Paragraph) {
	type place struct {
		commit, path, text string
		line               int
	}
	placeOf := func(r archive.Revision) place { return place{r.Commit, r.Path, r.Text, r.Line} }
	index := map[place]int{}
	for i, r := range p.Revisions {
		index[placeOf(r)] = i
	}
	p.Revisions, p.Mentions, p.Attempts = slices.Clone(p.Revisions), nil, nil
	for _, other := range manual {
		own := map[int]int{}
		for j, r := range other.Revisions {
			if i, ok := index[placeOf(r)]; ok {
				own[j], p.Revisions[i].Pull = i, r.Pull
			}
		}
		for _, m := range other.Mentions {
			if i, ok := own[m.Wording]; ok {
				m.Wording = i
				p.Mentions = append(p.Mentions, m)
			}
		}
		for _, a := range other.Attempts {
			if i, ok := own[a.Wording]; ok {
				a.Wording = i
				p.Attempts = append(p.Attempts, a)
			}
		}
	}
	slices.SortStableFunc(p.Mentions, func(a, b discussion.Mention) int { return a.Date.Compare(b.Date) })
	slices.SortStableFunc(p.Attempts, func(a, b discussion.Attempt) int {
		return a.Thread.Opened.Compare(b.Thread.Opened)
	})
}
