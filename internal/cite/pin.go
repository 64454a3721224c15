package cite

import (
	"slices"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/text/excerpt"
	"letopis/internal/text/word"
	"letopis/internal/text/worddiff"
)

// pin returns the pin of what was found, or zero if nothing was. Suggestions count
// among the pinned words, since the card shows them beside any excerpt.
func (f finding) pin() archive.Pin {
	if f.excerpt == nil {
		return archive.Pin{}
	}
	words := append([]string{f.excerpt.Hash()}, f.suggestions()...)
	return archive.NewPin(f.comment.ID, words...).In(f.body).By(f.comment.Author, f.comment.Created)
}

// hasByline reports whether a comment is by the person and of the time that a pin holds.
// A pin of format 1 holds neither.
func hasByline(t *Thread, c *archive.Comment, pin archive.Pin) bool {
	return pin.Byline == "" || slices.ContainsFunc(t.Stored.Logins(c.Author), func(login string) bool {
		return pin.By(login, c.Created) == pin
	})
}

// suggestions returns the changes that a comment on a line of a diff proposes.
func (f finding) suggestions() []string {
	if f.comment.Diff == nil {
		return nil
	}
	return f.text.Document().Suggestions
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

// pinned finds the words that a pin holds. Several texts of the comment may have
// them. It prefers the text that was pinned, so that the links in the words and
// whatever their cuts hide also stay as the writer saw them.
func (req *quoteRequest) pinned(t *Thread, pin archive.Pin) finding {
	c := t.Stored.Comment(pin.Place)
	if c == nil {
		return finding{standing: Lost}
	}
	found := slices.DeleteFunc(req.inEveryText(t, c), func(f finding) bool { return f.pin().Words() != pin.Words() })
	if len(found) == 0 {
		return finding{standing: Lost, comment: c}
	}
	if !hasByline(t, c, pin) {
		return finding{standing: Misattributed, comment: c}
	}
	shown := found[max(0, slices.IndexFunc(found, func(f finding) bool { return pin.In(f.body) == pin }))]
	if stillThere := found[0].standing == Intact; stillThere && pin.Context != "" && pin != pin.In(c.Body) {
		shown.standing = Amended
	}
	return shown.unlessDeleted(t)
}

// repinned returns what a pin becomes when the writer accepts the source as it is
// now, or zero if it cannot move. A match in the pinned comment comes first. The pin
// goes to another comment only if the same person posted the same words again, and
// never to a reply that merely quotes them.
func (req *quoteRequest) repinned(t *Thread, pin archive.Pin) archive.Pin {
	c := t.Stored.Comment(pin.Place)
	here := req.matches(t, func(other *archive.Comment) bool { return other == c && quotable(c) })
	if i := slices.IndexFunc(here, func(f finding) bool { return f.pin().Words() == pin.Words() }); i >= 0 {
		return here[i].pin()
	}
	if len(here) == 1 {
		return here[0].pin()
	}
	moved := req.current(t)
	if moved.excerpt == nil || moved.excerpt.Quoting || moved.pin().Digest != pin.Digest {
		return archive.Pin{}
	}
	if c != nil && c.Author != moved.comment.Author {
		return archive.Pin{}
	}
	return moved.pin()
}

// lastEdit says what is known of how the found words came to be in their comment. Seen
// says that a fetch saw a text without them. Otherwise touched is GitHub's time of the
// last change before the first fetch, or zero if there was none.
func (req *quoteRequest) lastEdit(t *Thread, f finding) (touched time.Time, seen bool) {
	if len(f.comment.Earlier) == 0 {
		return f.comment.Edited.UTC(), false
	}
	first := f.comment.Earlier[0]
	inFirst := func(other finding) bool { return other.body == first.Body && other.pin().Words() == f.pin().Words() }
	if slices.ContainsFunc(req.inEveryText(t, f.comment), inFirst) {
		return first.Edited.UTC(), false
	}
	return time.Time{}, true
}

// withdrawn reports whether the text in which the words were found has any words that its
// author has since taken back, by deleting the comment or by editing them out.
func (f finding) withdrawn() bool {
	return f.standing == Deleted || f.body != f.comment.Body &&
		slices.ContainsFunc(worddiff.Diff(f.body, f.comment.Body), func(e worddiff.Edit) bool {
			return e.Op == worddiff.Delete && word.In(e.Text)
		})
}
