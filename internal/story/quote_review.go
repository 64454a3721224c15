package story

import (
	"slices"
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/text/document"
	"letopis/internal/text/worddiff"
)

// A Review is the part of a diff that a comment is about.
type Review struct {
	Path string
	// Lines are the lines commented on, without their signs.
	Lines []worddiff.Edit
	// Suggestions holds a word diff of those lines for each suggested change that is not
	// among the card's Words.
	Suggestions [][]worddiff.Edit
}

// review sets the quote among the lines that its comment is about.
func (q *Quote) review(diff *archive.Diff) {
	q.Review = &Review{Path: diff.Path, Lines: reviewedEdits(diff)}
	var kept []string
	for _, line := range q.Review.Lines {
		if line.Op != worddiff.Delete {
			kept = append(kept, line.Text)
		}
	}
	replaced := strings.Join(kept, "\n")
	if over := len(q.Review.Lines) - maxReviewLines; over > 0 {
		q.Review.Lines = append([]worddiff.Edit{{Op: worddiff.Keep, Text: "[…]"}}, q.Review.Lines[over:]...)
	}
	q.View.Replaced = &replaced
	if q.whole != nil {
		q.whole.Replaced = &replaced
	}
	for i, suggestion := range q.Suggestions[:min(len(q.Suggestions), document.MaxDiffs)] {
		if !q.View.Shows(i) {
			q.Review.Suggestions = append(q.Review.Suggestions, document.SuggestedChange(replaced, suggestion))
		}
	}
}

// maxReviewLines is about two screens. A comment on more lines, such as a whole new file,
// is shown with the last of them, under which it stands at its source.
const maxReviewLines = 60

// ReviewedLines returns the lines of the diff that a review comment is on, each with its sign.
func ReviewedLines(diff *archive.Diff) []string {
	lines := archive.HunkLines(strings.ReplaceAll(diff.Hunk, "\r", ""))
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	return lines[max(0, len(lines)-max(1, diff.Lines)):]
}

func reviewedEdits(diff *archive.Diff) []worddiff.Edit {
	var edits []worddiff.Edit
	for _, line := range ReviewedLines(diff) {
		edit := worddiff.Edit{Op: worddiff.Keep, Text: strings.TrimPrefix(line, " ")}
		switch line[0] {
		case '+':
			edit = worddiff.Edit{Op: worddiff.Insert, Text: line[1:]}
		case '-':
			edit = worddiff.Edit{Op: worddiff.Delete, Text: line[1:]}
		}
		edits = append(edits, edit)
	}
	return edits
}
