package draft

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/lineage"
	"letopis/internal/history/mention"
	"letopis/internal/history/source"
	"letopis/internal/text/word"
)

const (
	// A thread earns a point for each remark on the paragraph, and these for changing it or trying to.
	// A rewording earns more for each changed word, up to maxChangePoints, so that typos come last.
	changePoints, maxChangePoints = 2, 6
	// A thread with under fewestPoints only touches on the paragraph. One that opens with it has enough.
	fewestPoints = 2
)

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// changeSize counts the words that a rewording drops and adds.
func changeSize(before, after string) int {
	dropped, added := changedWords(before, after)
	return word.Count(strings.Join(append(dropped, added...), " "))
}

// A Relative is another thread that has to do with a story's paragraphs.
type Relative struct {
	source.Ref
	// Proposes is as in Thread.
	Proposes string

	points int
	opened time.Time
}

// Related chooses up to room threads for the story, best first: the pull requests that changed its
// paragraphs or tried to, and the threads that speak of them. The rest become leads. Pulls is the
// repository whose pull requests the revisions name, or is empty if those cannot be fetched.
func (s *Story) Related(paragraphs []lineage.Paragraph, found *mention.Findings, pulls source.RepoURL, room int) []Relative {
	relatives := map[source.Thread]*Relative{}
	credit := func(address string, at time.Time, points int) *Relative {
		ref, err := source.ParseThread(address)
		if err != nil || s.Own != nil && s.Own.is(address) {
			return &Relative{}
		}
		if relatives[ref.Thread] == nil {
			relatives[ref.Thread] = &Relative{Ref: ref, opened: at.UTC()}
		}
		relatives[ref.Thread].points += points
		return relatives[ref.Thread]
	}
	for _, p := range paragraphs {
		for _, m := range found.Mentions[p.ID] {
			earned := oneIf(word.Count(m.Said) >= answerWords && !strings.Contains(p.Revisions[m.Wording].Text, m.Said))
			if m.Comment == source.Opening {
				earned *= fewestPoints
			}
			credit(m.Thread.URL, m.Date, earned)
		}
		for _, a := range found.Attempts[p.ID] {
			size := min(maxChangePoints, changeSize(p.Revisions[a.Wording].Text, a.Text))
			// A failed attempt at a typo is no part of a dispute.
			credit(a.Thread.URL, a.Thread.Opened, size*oneIf(size > changePoints)/2).Proposes = a.Text
		}
		for i, r := range p.Revisions {
			if i > 0 && r.Pull != 0 && r.Change != archive.Moved && r.Pull != p.Revisions[0].Pull {
				size := min(maxChangePoints, changeSize(p.Revisions[i-1].Text, r.Text))
				credit(pulls.Pull(r.Pull), r.Date, changePoints+size)
			}
		}
	}
	var chosen []Relative
	for _, r := range slices.SortedFunc(maps.Values(relatives), func(a, b *Relative) int {
		return cmp.Or(b.points-a.points, a.opened.Compare(b.opened), a.Thread.Number-b.Thread.Number)
	}) {
		if len(chosen) < room && r.points >= fewestPoints {
			chosen = append(chosen, *r)
		} else {
			s.passedOver = append(s.passedOver, Lead{r.Thread, r.URL(), aboutParagraph, r.opened})
		}
	}
	return chosen
}

// AddProposal tells the story what a pull request would make of a wording.
func (s *Story) AddProposal(t *Thread, before, after string) {
	t.Proposes = after
	s.topic.addChange(before, after)
}
