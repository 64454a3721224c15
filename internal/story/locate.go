package story

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"letopis/internal/archive"
	"letopis/internal/diag"
	"letopis/internal/prose"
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
	// Intact: the pinned words are in the comment as it is now.
	Intact Standing = "intact"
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
	// text is the text of the comment in which the excerpt was found.
	text    *prose.Comment
	excerpt *prose.Excerpt
	// noticed is when fetch saw the edit or the deletion.
	noticed time.Time
}

func (f finding) pin() archive.Pin {
	if f.excerpt == nil {
		return archive.Pin{}
	}
	return archive.NewPin(f.comment.ID, f.excerpt.Hash())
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

// pinned looks through the pinned comment's texts, newest first.
func (req *quoteRequest) pinned(t *Thread, pin archive.Pin) finding {
	i := slices.IndexFunc(t.stored.Comments, func(c archive.Comment) bool { return c.ID == pin.Comment })
	if i < 0 {
		return finding{standing: Lost}
	}
	c := &t.stored.Comments[i]
	texts := []finding{{standing: Intact, text: t.texts[i]}}
	for _, earlier := range slices.Backward(c.Earlier) {
		texts = append(texts, finding{standing: Edited, text: prose.NewComment(earlier.Body, t.URL), noticed: earlier.Replaced})
	}
	for _, f := range texts {
		for _, f.excerpt = range prose.LocateAll(req.query, []*prose.Comment{f.text}) {
			if f.comment = c; f.pin() == pin {
				return f.unlessDeleted(t)
			}
		}
	}
	return finding{standing: Lost, comment: c}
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
	excerpt, err := prose.Locate(req.query, texts)
	if rivals, ok := errors.AsType[*prose.Ambiguous](err); ok {
		// A rival on the very day wins over those of the days around it.
		onTheDay := func(p prose.Passage) bool { return dayOf(comments[p.Comment].Created.UTC()).Equal(req.on) }
		if winners := slices.DeleteFunc(rivals.Passages, func(p prose.Passage) bool { return !onTheDay(p) }); len(winners) == 1 {
			i := winners[0].Comment
			comments, texts = comments[i:i+1], texts[i:i+1]
			excerpt, err = prose.Locate(req.query, texts)
		}
	}
	if err != nil {
		return finding{standing: Unmatched}
	}
	return finding{standing: Unpinned, comment: comments[excerpt.Comment], text: texts[excerpt.Comment], excerpt: excerpt}.unlessDeleted(t)
}

// wanted returns a test for the comments that the quote may mean.
func (req *quoteRequest) wanted(t *Thread) func(*archive.Comment) bool {
	named := t.named(req.ref)
	return func(c *archive.Comment) bool {
		return (req.ref.Comment == "" || c == named) && req.admits(c.Author, c.Created) && standing(c)
	}
}

// standing reports whether a comment is still there and has words.
func standing(c *archive.Comment) bool { return c.Deleted.IsZero() && strings.TrimSpace(c.Body) != "" }

// named returns the comment that a reference names, if it names one.
func (t *Thread) named(ref archive.Reference) *archive.Comment {
	if ref.Comment == "" {
		return nil
	}
	return t.stored.Comment(ref.Comment)
}

// where returns the comments that pass a test, and their texts.
func (t *Thread) where(keep func(*archive.Comment) bool) (comments []*archive.Comment, texts []*prose.Comment) {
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
	for _, excerpt := range prose.LocateAll(req.query, texts) {
		found = append(found, finding{standing: Unpinned, comment: comments[excerpt.Comment], text: texts[excerpt.Comment], excerpt: excerpt})
	}
	return found
}

// passageLength is how many characters of a match an error shows.
const passageLength = 120

func describe(c *archive.Comment, passage string) string {
	if runes := []rune(strings.Join(strings.Fields(passage), " ")); len(runes) > passageLength {
		passage = string(runes[:passageLength]) + "…"
	} else {
		passage = string(runes)
	}
	return fmt.Sprintf("%s on=%s #%s: %s", handle(c.Author), isoDay(c.Created.UTC()), c.ID, passage)
}

func describeFinding(f finding) string { return describe(f.comment, f.excerpt.Text()) }

// explain says why a quote is Unmatched.
func (req *quoteRequest) explain(t *Thread) diag.List {
	const refetch = "if it is newer than the last fetch, run letopis fetch"
	var problems diag.List
	var rivals *prose.Ambiguous
	found := req.matches(t, req.wanted(t))
	named := t.named(req.ref)
	switch {
	case req.ref.Comment != "" && named == nil:
		problems.Fail(req.source.Pos, fmt.Sprintf("%s has no comment #%s", t.Ref, req.ref.Comment), "check the address; "+refetch)
	case named != nil && !named.Deleted.IsZero():
		problems.Fail(req.source.Pos, fmt.Sprintf("%s has been deleted", req.ref), "tell of it in your own words, or remove the quote")
	case len(found) > 0 && req.nth > len(found):
		problems.Fail(at(req.Directive, "nth"), fmt.Sprintf("nth=%d is past the last match in %s:%s", req.nth, t.Ref, listing(found, describeFinding)),
			"choose one of these")
	case len(found) > 1 && len(req.words) == 0:
		problems.Fail(req.Pos, fmt.Sprintf("the quote could mean any of %d comments in %s:%s", len(found), t.Ref, listing(found, describeFinding)),
			"give some of its words, or choose with opening, @login, on=, nth= or the comment's address")
	case len(found) > 1:
		problems.Fail(req.wordsPos, fmt.Sprintf("these words occur %d times in %s:%s", len(found), t.Ref, listing(found, describeFinding)),
			"give more of the words, or choose with @login, on=, nth= or the comment's address")
	case len(found) == 1:
		message := "the words of from= occur more than once in " + t.Ref.String()
		comments, texts := t.where(req.wanted(t))
		if _, err := prose.Locate(req.query, texts); errors.As(err, &rivals) {
			message += ":" + listing(rivals.Passages, func(p prose.Passage) string { return describe(comments[p.Comment], p.Text) })
		}
		problems.Fail(req.wordsPos, message, "give more words in from=, or choose with @login, on= or the comment's address")
	case len(req.words) == 0:
		problems.Fail(req.Pos, fmt.Sprintf("%s has no comment%s with words to quote", req.ref, req.narrowing()), "check @login and on=; "+refetch)
	default:
		message, hint := req.explainMiss(t)
		problems.Fail(req.wordsPos, message, hint)
	}
	return problems
}

// explainMiss looks for words that are not where the quote says: in other
// comments, in texts that are gone, and last for the nearest passage.
func (req *quoteRequest) explainMiss(t *Thread) (message, hint string) {
	message = fmt.Sprintf("these words are not in %s", req.ref)
	if who := req.narrowing(); who != "" {
		message = fmt.Sprintf("these words are not in any comment%s in %s", who, req.ref)
	}
	if others := req.matches(t, standing); len(others) > 0 {
		return message, "correct @login, on= or the address; the words are here:" + listing(others, describeFinding)
	}
	for i := range t.stored.Comments {
		c := &t.stored.Comments[i]
		var gone []*prose.Comment
		for _, earlier := range c.Earlier {
			gone = append(gone, prose.NewComment(earlier.Body, t.URL))
		}
		if !c.Deleted.IsZero() {
			gone = append(gone, t.texts[i])
		}
		if len(prose.LocateAll(req.query, gone)) > 0 {
			return message, fmt.Sprintf("they were in #%s before it was edited or deleted, and no pin holds them: "+
				"quote what it says now, or restore the quote's arguments and its line in %s", c.ID, archive.LockFile)
		}
	}

	comments, texts := t.where(req.wanted(t))
	if len(comments) == 0 {
		comments, texts = t.where(standing)
	}
	hint = "copy the words exactly as they stand; if the comment is newer than the last fetch, run letopis fetch"
	_, err := prose.Locate(req.query, texts)
	if miss, ok := errors.AsType[*prose.NotFound](err); ok {
		if miss.Reason != "" {
			message += ": " + miss.Reason
		}
		if near := miss.Nearest; near != nil {
			c := comments[near.Comment]
			hint = fmt.Sprintf("the nearest passage, by %s on %s:\n%s", handle(c.Author), isoDay(c.Created.UTC()), near.Text)
		}
	}
	return message, hint
}
