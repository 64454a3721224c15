package cite

import (
	"letopis/internal/history/archive"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
)

// Fragment returns what to add to the address of a checked quote's comment so that a
// browser highlights the quoted words. It is empty if the browser would go to the same
// words higher up the thread's page instead.
func (q *Quote) Fragment() string { return q.Excerpt.Fragment(q.Thread.above(q.Comment)...) }

// above returns the texts that the thread's page may have above a comment: the title,
// the earlier comments, and every review comment with its lines of the diff, since a
// late reply to a review stands with that review.
func (t *Thread) above(comment *archive.Comment) []*excerpt.Source {
	if t.frames == nil {
		literal := func(text string) *excerpt.Source {
			return excerpt.NewSource(func() *document.Document { return document.Literal(text) })
		}
		t.frames = append(t.frames, literal(t.Title))
		for _, c := range t.Stored.Comments {
			if c.Diff != nil {
				t.frames = append(t.frames, literal(c.Diff.Hunk))
			}
		}
	}
	passed := false
	_, texts := t.where(func(c *archive.Comment) bool {
		passed = passed || c == comment
		return c != comment && c.Deleted.IsZero() && (!passed || c.Diff != nil)
	})
	return append(texts, t.frames...)
}
