package story

import (
	"errors"
	"slices"
	"strings"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/text/excerpt"
)

// Standing is how a quote stands with its source.
type Standing string

// The standings of a quote.
const (
	// Unfetched: the archive lacks the thread.
	Unfetched Standing = "unfetched"
	// Unmatched: the quote has no pin, and its words are absent or ambiguous.
	Unmatched Standing = "unmatched"
	// Unpinned: the words are there, and the lock does not know them yet.
	Unpinned Standing = "unpinned"
	// Intact: the comment is as it was when the quote was pinned.
	Intact Standing = "intact"
	// Amended: the comment has been edited, and still has the pinned words.
	Amended Standing = "amended"
	// Edited: the pinned words are only in an earlier text of the comment.
	Edited Standing = "edited"
	// Deleted: the comment or its thread is gone, and the archive has the words.
	Deleted Standing = "deleted"
	// Lost: the pinned words are nowhere in the archive.
	Lost Standing = "lost"
	// Elsewhere: the source is not a thread, and so is never checked.
	Elsewhere Standing = "elsewhere"
)

// A finding is what a quote's lookup came to.
type finding struct {
	standing Standing
	comment  *archive.Comment
	// body is the text of the comment in which the excerpt was found, and text
	// is the same, parsed.
	body    string
	text    *excerpt.Source
	excerpt *excerpt.Excerpt
	// noticed is when fetch saw the edit or the deletion.
	noticed time.Time
}

// resolve finds what the page shows: the pinned words, or with no pin, the
// words as they are now.
func (req *quoteRequest) resolve(t *Thread, lock archive.Lock) finding {
	if !t.Fetched() {
		return finding{standing: Unfetched}
	}
	if pin, ok := lock[req.key()]; ok {
		return req.pinned(t, pin)
	}
	return req.current(t)
}

func (f finding) unlessDeleted(t *Thread) finding {
	for _, gone := range []time.Time{t.stored.Gone, f.comment.Deleted} {
		if !gone.IsZero() {
			f.standing, f.noticed = Deleted, gone
		}
	}
	return f
}

// current finds the words in the thread as it was last seen.
func (req *quoteRequest) current(t *Thread) finding {
	if c := t.named(req.ref); c != nil && c.Erased {
		return finding{standing: Lost, comment: c}
	}
	if req.nth > 0 {
		if all := req.matches(t, req.wanted(t)); req.nth <= len(all) {
			return all[req.nth-1].unlessDeleted(t)
		}
		return finding{standing: Unmatched}
	}
	comments, texts := t.where(req.wanted(t))
	match, err := excerpt.Locate(req.query, texts)
	if rivals, ok := errors.AsType[*excerpt.Ambiguous](err); ok {
		// A rival on the very day wins over those of the days around it.
		onTheDay := func(p excerpt.Passage) bool { return dayOf(comments[p.Comment].Created.UTC()).Equal(req.on) }
		if winners := slices.DeleteFunc(rivals.Passages, func(p excerpt.Passage) bool { return !onTheDay(p) }); len(winners) == 1 {
			i := winners[0].Comment
			comments, texts = comments[i:i+1], texts[i:i+1]
			match, err = excerpt.Locate(req.query, texts)
		}
	}
	if err != nil {
		return finding{standing: Unmatched}
	}
	return unpinned(comments, texts, match).unlessDeleted(t)
}

func unpinned(comments []*archive.Comment, texts []*excerpt.Source, match *excerpt.Excerpt) finding {
	c := comments[match.Comment]
	return finding{standing: Unpinned, comment: c, body: c.Body, text: texts[match.Comment], excerpt: match}
}

// wanted returns a test for the comments that the quote may mean.
func (req *quoteRequest) wanted(t *Thread) func(*archive.Comment) bool {
	named := t.named(req.ref)
	return func(c *archive.Comment) bool {
		return (req.ref.Comment == "" || c == named) && req.admits(c.Author, c.Created) && quotable(c)
	}
}

// quotable reports whether a comment is still there and has words.
func quotable(c *archive.Comment) bool { return c.Deleted.IsZero() && strings.TrimSpace(c.Body) != "" }

// named returns the comment that a reference names, if it names one.
func (t *Thread) named(ref source.Ref) *archive.Comment {
	if ref.Comment == "" {
		return nil
	}
	return t.stored.Comment(ref.Comment)
}

// where returns the comments that pass a test, and their texts.
func (t *Thread) where(keep func(*archive.Comment) bool) (comments []*archive.Comment, texts []*excerpt.Source) {
	for i := range t.stored.Comments {
		if c := &t.stored.Comments[i]; keep(c) {
			comments, texts = append(comments, c), append(texts, t.texts[i])
		}
	}
	return comments, texts
}

func (req *quoteRequest) matches(t *Thread, keep func(*archive.Comment) bool) []finding {
	comments, texts := t.where(keep)
	var found []finding
	for _, match := range excerpt.LocateAll(req.query, texts) {
		found = append(found, unpinned(comments, texts, match))
	}
	return found
}
