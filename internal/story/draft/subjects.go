package draft

import (
	"slices"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/history/lineage"
	"letopis/internal/history/source"
)

// MaxParagraphs keeps a thread that pastes or edits a whole page from becoming a draft of fifty chapters.
const MaxParagraphs = 3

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
		edited, reworded, inOpening bool
		changedWords, remarks       int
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
		s.edited, s.reworded = true, e.Change == archive.Reworded
		s.changedWords = changeSize(e.Before.Text, e.After.Text)
	}
	for _, m := range mentions {
		s := note(func(p lineage.Paragraph) bool { return p.ID == m.Paragraph })
		s.remarks, s.inOpening = s.remarks+1, s.inOpening || m.Comment == source.Opening
	}
	rank := func(s *subject) []int {
		return []int{
			oneIf(s.edited), oneIf(s.Kind == lineage.Prose), oneIf(s.inOpening),
			s.remarks, oneIf(s.reworded), s.changedWords,
		}
	}
	slices.SortStableFunc(subjects, func(a, b *subject) int { return slices.Compare(rank(b), rank(a)) })
	var chosen []lineage.Paragraph
	for i, s := range subjects {
		// After the best, a paragraph must be prose that was reworded or discussed.
		if i == 0 || s.Kind == lineage.Prose && (s.reworded || s.remarks > 0) {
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
	return p.ID == e.After.ID ||
		len(p.Revisions) > 0 && p.Revisions[0].Text == e.After.Text && p.Revisions[0].Path == e.After.Path
}
