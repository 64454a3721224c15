package cite

import (
	"errors"
	"slices"
	"strings"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/text/excerpt"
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
	found := req.current(t)
	if found.standing == Unpinned {
		if _, displaced := req.displaced(t, found, lock); displaced {
			found.standing = Unaccepted
		}
	}
	return found
}

// unlessDeleted returns the finding as it is, or as Deleted if its comment or its
// thread is gone.
func (f finding) unlessDeleted(t *Thread) finding {
	for _, gone := range []time.Time{t.Stored.Gone, f.comment.Deleted} {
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
		// The filter admits the days around on= too. If only one match is on the very
		// day, that is the one meant.
		offTheDay := func(p excerpt.Passage) bool { return !req.onTheDay(comments[p.Comment].Created) }
		if winners := slices.DeleteFunc(rivals.Passages, offTheDay); len(winners) == 1 {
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
	return func(c *archive.Comment) bool { return req.mayMean(t, c, named) && quotable(c) }
}

// mayMean reports whether a comment fits the quote's address, @login and on=. Named is
// the comment that the address names, if it names one.
func (req *quoteRequest) mayMean(t *Thread, c, named *archive.Comment) bool {
	return (req.ref.Comment == "" || c == named) && req.admits(t, c.Author, c.Created)
}

// quotable reports whether a comment is still there and has words.
func quotable(c *archive.Comment) bool { return c.Deleted.IsZero() && strings.TrimSpace(c.Body) != "" }

// matches returns every occurrence of the words in the comments that pass a test.
func (req *quoteRequest) matches(t *Thread, keep func(*archive.Comment) bool) []finding {
	comments, texts := t.where(keep)
	var found []finding
	for _, match := range excerpt.LocateAll(req.query, texts) {
		found = append(found, unpinned(comments, texts, match))
	}
	return found
}
