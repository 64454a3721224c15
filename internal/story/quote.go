package story

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"letopis/internal/cite"
	"letopis/internal/history/archive"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
	"letopis/internal/text/worddiff"
)

// A Quote is the card of someone's words.
type Quote struct {
	cite.Quote
	Author Person
	// Source names the thread or the site. URL opens the very words, where
	// they are known.
	Source, URL string

	// Text is Blocks without markup, and Lang is its language, which may be empty.
	Text, Lang string
	// Translated says that the writer's rendering stands beside Blocks.
	Translated bool
	// Quoting says that the author was only quoting these words.
	Quoting bool
	// Hidden says that a moderator folded the comment away.
	Hidden bool
	// Whole is the comment as it is now; empty if Blocks are all of it, or it
	// is deleted.
	Whole template.HTML
	// Verdict is a review's, such as "approved".
	Verdict string
	// Review is set for a comment on a line of a pull request.
	Review *Review
	// Docs is what the page's first paragraph said that day, or nil.
	Docs *cite.Wording
}

// A Review is the part of a diff that a comment is about.
type Review struct {
	Path string
	// Lines are the lines commented on, without their signs.
	Lines []worddiff.Edit
	// Suggestions holds a word diff of those lines for each suggested change.
	Suggestions [][]worddiff.Edit
}

// anchorDigits is how much of a quote's key goes into its card's address. So many
// digits tell a page's cards apart, and are few enough to read out.
const anchorDigits = 6

func (b *builder) quote(c *cite.Citation) *Card {
	d, q := c.Directive, &Quote{Quote: *c.Quote}
	card := &Card{ID: "quote-" + q.Key.Selector[:anchorDigits], When: Moment{At: c.On}, Quote: q}
	q.Source, q.URL = q.Ref.Whole().String(), q.address()
	if q.Standing == cite.Elsewhere {
		q.Source = cmp.Or(q.Ref.Host().Site(), q.Source)
	}
	if q.Excerpt != nil {
		q.Text, q.Lang = q.Excerpt.Text(), cmp.Or(d.Args.Value("lang"), q.Excerpt.Lang())
		q.Translated = b.translates(d.Rest, q.Lang)
	}
	if !q.Checked() {
		q.Author = b.person(d, nil, c.Login, "")
		return card
	}

	comment := q.Comment
	card.When = exactly(comment.Created)
	q.Author = b.person(d, q.Thread.Stored, comment.Author, comment.Association)
	q.Quoting, q.Hidden, q.Verdict = q.Excerpt.Quoting, comment.Hidden != "", comment.Verdict
	if q.Standing == cite.Edited || q.isPartOfComment() {
		q.Whole = document.CommentHTML(comment.Body, q.Thread.URL)
	}
	if comment.Diff != nil {
		// The review shows the author's suggestions as diffs, so the words leave them out.
		q.Review = review(comment.Diff, q.Suggestions)
		q.Blocks = slices.DeleteFunc(q.Blocks, func(block excerpt.Block) bool {
			return block.Kind == document.Suggestion && !block.Quoted
		})
	}
	if len(b.cited.Paragraphs) > 0 {
		q.Docs = b.cited.Paragraphs[0].WordingOn(card.When.Day())
	}
	return card
}

// isPartOfComment reports whether a checked quote's comment still has its words,
// and has more than the card shows.
func (q *Quote) isPartOfComment() bool {
	return q.Standing == cite.Amended || !q.Excerpt.Whole && (q.Standing == cite.Intact || q.Standing == cite.Unpinned)
}

// address is the closest link to the words that can still work.
func (q *Quote) address() string {
	switch q.Standing {
	case cite.Elsewhere, cite.Unfetched:
		return q.Ref.URL()
	case cite.Lost, cite.Deleted:
		return q.Thread.URL
	}
	address := cmp.Or(q.Comment.URL, q.Thread.URL)
	if !q.isPartOfComment() {
		return address
	}
	if !strings.Contains(address, "#") {
		address += "#"
	}
	return address + q.Excerpt.Fragment()
}

func review(diff *archive.Diff, suggestions []string) *Review {
	r := &Review{Path: diff.Path}
	lines := slices.DeleteFunc(strings.Split(strings.ReplaceAll(diff.Hunk, "\r", ""), "\n"), func(line string) bool {
		return line == "" || strings.HasPrefix(line, "@@") || strings.HasPrefix(line, `\`)
	})
	var replaced []string
	for _, line := range lines[max(0, len(lines)-max(1, diff.Lines)):] {
		edit := worddiff.Edit{Op: worddiff.Keep, Text: strings.TrimPrefix(line, " ")}
		switch line[0] {
		case '+':
			edit = worddiff.Edit{Op: worddiff.Insert, Text: line[1:]}
		case '-':
			edit = worddiff.Edit{Op: worddiff.Delete, Text: line[1:]}
		}
		if r.Lines = append(r.Lines, edit); edit.Op != worddiff.Delete {
			replaced = append(replaced, edit.Text)
		}
	}
	for _, suggestion := range suggestions {
		edits := worddiff.Diff(strings.Join(replaced, "\n"), strings.TrimRight(suggestion, "\n"))
		r.Suggestions = append(r.Suggestions, edits)
	}
	return r
}
