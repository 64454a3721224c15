package story

import (
	"cmp"
	"strings"

	"letopis/internal/cite"
	"letopis/internal/text/document"
)

// A Quote is the card of someone's words.
type Quote struct {
	cite.Quote
	Author Person
	// Source names the thread, the file, the commit or the site. URL opens the very words, where
	// they are known.
	Source, URL string

	// Lang is the language of the words, and may be empty.
	Lang string
	// Labels are what the words are shown with. Whoever knows the page's language sets them.
	Labels document.Labels
	// Translated says that the writer's rendering stands beside the words.
	Translated bool
	// Quoting says that the author was only quoting these words.
	Quoting bool
	// Hidden says that a moderator folded the comment away.
	Hidden bool
	// Verdict is a review's, such as "approved".
	Verdict string
	// Review is set for a comment on a line of a pull request.
	Review *Review
	// Work is set for a file, a commit's message or a web page that is, or can be, checked.
	Work *Work
	// Docs is what the page's first paragraph said at the moment of the comment, or nil.
	Docs *cite.Wording

	whole *document.View
}

// anchorDigits is how much of a quote's key goes into its card's address. So many
// digits tell a page's cards apart, and are few enough to read out.
const anchorDigits = 6

func (b *builder) quote(c *cite.Citation) *Card {
	d, q := c.Directive, &Quote{Quote: *c.Quote}
	card := &Card{ID: "quote-" + q.Key.Selector[:anchorDigits], When: Moment{At: c.On}, Quote: q}
	q.Source = q.Ref.Whole().String()
	if q.Standing == cite.Elsewhere {
		q.Source = cmp.Or(q.Ref.Host().Site(), q.Source)
	}
	if q.Excerpt != nil {
		q.Lang = cmp.Or(d.Args.Value("lang"), q.Excerpt.Lang())
		q.Translated = b.translates(d.Rest, q.Lang)
	}
	if q.Ref.Kind.IsWork() {
		card.When = b.quoteWork(q, c)
		return card
	}
	q.URL = q.address()
	if !q.Checked() {
		q.Author = b.person(d, nil, c.Login, "")
		return card
	}

	comment := q.Comment
	card.When = exactly(comment.Created)
	q.Author = b.person(d, q.Thread.Stored, comment.Author, comment.Association)
	q.Quoting, q.Hidden, q.Verdict = q.Excerpt.Quoting, comment.Hidden != "", comment.Verdict
	if q.Standing == cite.Edited || q.isPartOfComment() {
		q.whole = document.ParseComment(comment.Body, q.Thread.URL).View()
	}
	if comment.Diff != nil {
		q.review(comment.Diff)
	}
	if len(b.cited.Paragraphs) > 0 {
		q.Docs = b.cited.Paragraphs[0].WordingAt(comment.Created)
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
	case cite.Lost, cite.Misattributed, cite.Deleted:
		return q.Thread.URL
	}
	address := cmp.Or(q.Comment.URL, q.Thread.URL)
	if !q.isPartOfComment() {
		return address
	}
	fragment := q.Fragment()
	if fragment != "" && !strings.Contains(address, "#") {
		address += "#"
	}
	return address + fragment
}
