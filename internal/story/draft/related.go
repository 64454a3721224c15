package draft

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/history/lineage"
	"letopis/internal/history/mention"
	"letopis/internal/history/source"
	"letopis/internal/text/word"
)

const (
	// MaxParagraphs keeps a thread that pastes or edits a whole page from becoming a draft of fifty chapters.
	MaxParagraphs = 3
	// A thread earns a point for each remark on the paragraph, and these for changing it or trying to.
	// A rewording earns more for each changed word, up to maxChangePoints, so that typos come last.
	changePoints, maxChangePoints = 2, 6
	// A thread with under fewestPoints only touches on the paragraph. One that opens with it has enough.
	fewestPoints = 2
)

// ParagraphsOf lists a manual's paragraphs, with those that are gone last.
func ParagraphsOf(manual *lineage.Manual) []lineage.Paragraph {
	var paragraphs []lineage.Paragraph
	for _, page := range manual.Pages {
		paragraphs = append(paragraphs, page.Paragraphs...)
	}
	return append(paragraphs, manual.Gone...)
}

// Subjects returns the paragraphs that a thread is about, best first: those that it changes, as edits
// tell, and then those that its comments are on or quote.
func Subjects(manual *lineage.Manual, edits []lineage.Edit, mentions []discussion.Mention) []lineage.Paragraph {
	paragraphs := ParagraphsOf(manual)
	type subject struct {
		lineage.Paragraph
		// edited is 2 for a rewording, 1 for any other edit, and 0 for none.
		edited, changedWords, remarks int
		inOpening                     bool
	}
	var subjects []*subject
	note := func(is func(lineage.Paragraph) bool) *subject {
		if i := slices.IndexFunc(subjects, func(s *subject) bool { return is(s.Paragraph) }); i >= 0 {
			return subjects[i]
		}
		if i := slices.IndexFunc(paragraphs, is); i >= 0 {
			subjects = append(subjects, &subject{Paragraph: paragraphs[i]})
			return subjects[len(subjects)-1]
		}
		return &subject{}
	}
	for _, e := range edits {
		if e.Change == archive.Moved {
			continue
		}
		s := note(func(p lineage.Paragraph) bool { return isEdited(p, e) })
		if s.edited, s.changedWords = 1, changeSize(e.Before.Text, e.After.Text); e.Change == archive.Reworded {
			s.edited = 2
		}
	}
	for _, m := range mentions {
		s := note(func(p lineage.Paragraph) bool { return p.ID == m.Paragraph })
		s.remarks, s.inOpening = s.remarks+1, s.inOpening || m.Comment == source.Opening
	}
	rank := func(s *subject) []int {
		return []int{min(s.edited, 1), points(s.Kind == lineage.Prose), points(s.inOpening), s.remarks, s.edited, s.changedWords}
	}
	slices.SortStableFunc(subjects, func(a, b *subject) int { return slices.Compare(rank(b), rank(a)) })
	var chosen []lineage.Paragraph
	for i, s := range subjects {
		// After the best, a paragraph must be prose that was reworded or discussed.
		if i == 0 || s.Kind == lineage.Prose && (s.edited == 2 || s.remarks > 0) {
			chosen = append(chosen, s.Paragraph)
		}
	}
	return chosen
}

// isEdited reports whether an edit is of a paragraph. One that a pull request adds gets another ID
// if its commits are squashed or rebased, and is then known by its words.
func isEdited(p lineage.Paragraph, e lineage.Edit) bool {
	if e.Change != archive.Born {
		return p.ID == e.Before.ID
	}
	return p.ID == e.After.ID || len(p.Revisions) > 0 && p.Revisions[0].Text == e.After.Text && p.Revisions[0].Path == e.After.Path
}

func points(earned bool) int {
	if earned {
		return 1
	}
	return 0
}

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
			earned := points(word.Count(m.Said) >= answerWords && !strings.Contains(p.Revisions[m.Wording].Text, m.Said))
			if m.Comment == source.Opening {
				earned *= fewestPoints
			}
			credit(m.Thread.URL, m.Date, earned)
		}
		for _, a := range found.Attempts[p.ID] {
			size := min(maxChangePoints, changeSize(p.Revisions[a.Wording].Text, a.Text))
			// A failed attempt at a typo is no part of a dispute.
			credit(a.Thread.URL, a.Thread.Opened, size*points(size > changePoints)/2).Proposes = a.Text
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
