package story

import (
	"html/template"
	"slices"
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/text/document"
	"letopis/internal/text/worddiff"
)

// Words returns the quoted words with their context and their cuts, or "" if the card
// has no words of the source.
func (q *Quote) Words() template.HTML {
	if q.View == nil {
		return ""
	}
	return q.View.HTML(q.Labels)
}

// Text is Words without markup.
func (q *Quote) Text() string {
	if q.View == nil {
		return ""
	}
	return q.View.Text(q.Labels)
}

// Whole returns the comment as it is now, or the passage of a work. It is empty if Words are
// all of it, or the comment is deleted.
func (q *Quote) Whole() template.HTML {
	if q.whole == nil {
		return ""
	}
	return q.whole.HTML(q.Labels)
}

// A Block is Words in the shape that a site's own copy of quote.html may expect, from
// the release in which that template laid out an excerpt block by block.
type Block struct {
	Kind   document.Kind
	Quoted bool
	Number int
	Runs   []Run
}

// A Run is the HTML of a Block.
type Run struct {
	HTML template.HTML
	Cut  bool
}

// Blocks returns all of Words as one block, so that such a template shows the same
// context, speakers and cuts as the built-in one.
func (q *Quote) Blocks() []Block {
	if q.View == nil {
		return nil
	}
	return []Block{{Kind: document.Text, Runs: []Run{{HTML: q.Words()}}}}
}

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
	q.Review = &Review{Path: diff.Path, Lines: commentedLines(diff)}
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

func commentedLines(diff *archive.Diff) []worddiff.Edit {
	lines := slices.DeleteFunc(strings.Split(strings.ReplaceAll(diff.Hunk, "\r", ""), "\n"), func(line string) bool {
		return line == "" || strings.HasPrefix(line, "@@") || strings.HasPrefix(line, `\`)
	})
	var edits []worddiff.Edit
	for _, line := range lines[max(0, len(lines)-max(1, diff.Lines)):] {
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
