package story

import (
	"slices"

	"letopis/internal/history/archive"
	"letopis/internal/text/excerpt"
)

// pin is zero where nothing was found. A review comment's suggestions count
// among its quoted words, since the card shows them beside any excerpt.
func (f finding) pin() archive.Pin {
	if f.excerpt == nil {
		return archive.Pin{}
	}
	words := []string{f.excerpt.Hash()}
	if f.comment.Diff != nil {
		words = append(words, f.text.Document().Suggestions...)
	}
	return archive.NewPin(f.comment.ID, words...).In(f.body)
}

// inEveryText returns the quote's matches in each text that a comment has had,
// newest first: Intact in the present one, and Edited in the others.
func (req *quoteRequest) inEveryText(t *Thread, c *archive.Comment) []finding {
	texts := []finding{{standing: Intact, body: c.Body}}
	for _, earlier := range slices.Backward(c.Earlier) {
		texts = append(texts, finding{standing: Edited, body: earlier.Body, noticed: earlier.Replaced})
	}
	var found []finding
	for _, f := range texts {
		f.comment, f.text = c, excerpt.NewComment(f.body, t.URL)
		for _, f.excerpt = range excerpt.LocateAll(req.query, []*excerpt.Source{f.text}) {
			found = append(found, f)
		}
	}
	return found
}

// pinned finds the pinned words, if it can in the very text that was pinned, so
// that their links and what their cuts hide stay as the writer saw them too.
func (req *quoteRequest) pinned(t *Thread, pin archive.Pin) finding {
	c := t.stored.Comment(pin.Comment)
	if c == nil {
		return finding{standing: Lost}
	}
	found := slices.DeleteFunc(req.inEveryText(t, c), func(f finding) bool { return f.pin().Words() != pin.Words() })
	if len(found) == 0 {
		return finding{standing: Lost, comment: c}
	}
	shown := found[max(0, slices.IndexFunc(found, func(f finding) bool { return f.pin() == pin }))]
	if stillThere := found[0].standing == Intact; stillThere && pin.Text != "" && pin != pin.In(c.Body) {
		shown.standing = Amended
	}
	return shown.unlessDeleted(t)
}

// repinned returns what a pin becomes when the writer accepts the source as it
// is now, or zero. The quote stays in its comment. It leaves only for the same
// words posted again, never for a reply that quotes them or for another person.
func (req *quoteRequest) repinned(t *Thread, pin archive.Pin) archive.Pin {
	c := t.stored.Comment(pin.Comment)
	here := req.matches(t, func(other *archive.Comment) bool { return other == c && quotable(c) })
	if i := slices.IndexFunc(here, func(f finding) bool { return f.pin().Words() == pin.Words() }); i >= 0 {
		return here[i].pin()
	}
	if len(here) == 1 {
		return here[0].pin()
	}
	moved := req.current(t)
	if moved.excerpt == nil || moved.excerpt.Quoting || moved.pin().Excerpt != pin.Excerpt || c != nil && c.Author != moved.comment.Author {
		return archive.Pin{}
	}
	return moved.pin()
}
