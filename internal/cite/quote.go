package cite

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
)

// A Quote is what a quote directive came to.
type Quote struct {
	// Ref is the source as the writer named it, and Key is the quote's in the lock.
	Ref      source.Ref
	Key      archive.Key
	Standing Standing
	// Thread is nil for any other source.
	Thread *Thread
	// Passage holds the words of a work. It is nil unless the quote is Checked.
	Passage *Passage

	// Comment holds the words of a thread. It is nil unless the quote is Checked.
	Comment *archive.Comment
	// Suggestions are the changes that the comment proposed when it had those words.
	Suggestions []string
	// Noticed is when fetch saw that the comment was Edited or Deleted.
	Noticed time.Time
	// Rewritten says that an edit which fetch saw put these words in the comment. If not,
	// Touched is when GitHub says that it last changed before any fetch saw it, or zero.
	Rewritten bool
	Touched   time.Time
	// Withdrawn says that the words come from a text which their author has deleted, in
	// whole or in part. A page may then show nothing of that text but the pinned words.
	Withdrawn bool

	// Excerpt is the source's own words if the quote is Checked. An unchecked quote
	// has the words that the writer pasted, if its source is Elsewhere or it has no
	// retelling. Otherwise Excerpt is nil.
	Excerpt *excerpt.Excerpt
	// View shows the excerpt, with the words of mark= set apart. It is nil if Excerpt is.
	View *document.View
}

// Checked reports whether the words are known to occur in the source.
func (q *Quote) Checked() bool {
	return slices.Contains([]Standing{Unpinned, Unaccepted, Intact, Amended, Edited, Deleted}, q.Standing)
}

// LacksContext reports whether the card leaves out words around the quoted ones that it
// would show, had they not been Withdrawn.
func (q *Quote) LacksContext() bool { return q.Withdrawn && q.Excerpt.NeedsContext() }

func (c *checker) quote(d *page.Directive) *Citation {
	req, problems := readQuote(d)
	if !c.passes(problems) {
		return nil
	}
	q := &Quote{Ref: req.ref, Key: req.key()}
	lookUp := c.quoteThread
	if req.ref.Kind.IsWork() {
		lookUp = c.quoteWork
	}
	if req.ref.Kind == source.KindWeb {
		q.Standing, q.Excerpt = Elsewhere, req.pastedWords()
	} else if lock, err := c.archive.Lock(); err != nil {
		c.report(req.Pos, err)
		return nil
	} else if !lookUp(q, req, lock) {
		return nil
	}
	if q.Excerpt != nil {
		view := q.Excerpt.View
		if q.Withdrawn {
			view = q.Excerpt.BareView
		}
		var unmatched []string
		q.View, unmatched = view(marks(d)...)
		c.failMarks(d, unmatched, "the quoted words", "they are:\n"+q.Excerpt.Text())
	}
	if q.Checked() {
		c.checkCuts(req, q.Excerpt)
	}
	if q.Comment != nil {
		c.checkName(d, q.Thread, q.Comment.Author, req.login != "")
	}
	return &Citation{Login: req.login, On: req.on, Quote: q}
}

// quoteThread looks for a quote's words in its thread. It returns false, having
// reported why, if the quote cannot stand.
func (c *checker) quoteThread(q *Quote, req *quoteRequest, lock archive.Lock) bool {
	t := c.thread(req.ref.Thread, req.sourcePos)
	found := req.resolve(t, lock)
	q.Standing, q.Thread = found.standing, t
	switch found.standing {
	case Unmatched:
		c.problems.Add(req.explain(t))
		return false
	case Lost, Misattributed:
		message, hint := req.explainLoss(t, found, lock[q.Key])
		c.problems.Warn(req.Pos, message+"; the page shows your retelling", hint)
		fallthrough
	case Unfetched:
		// Words that were erased on request must not come back from the writer's copy.
		if erased := found.comment != nil && found.comment.Erased; req.Rest.Blank() && !erased {
			q.Excerpt = req.pastedWords()
		}
	default:
		q.Comment, q.Excerpt, q.Noticed = found.comment, found.excerpt, found.noticed.UTC()
		q.Suggestions, q.Withdrawn = found.suggestions(), found.withdrawn()
		q.Touched, q.Rewritten = req.lastEdit(t, found)
		c.checkRendering(req, found.excerpt, found.text,
			"the words of "+handle(found.comment.Author)+", but they are not in the comment")
		if found.standing == Unaccepted {
			was, _ := req.displaced(t, found, lock)
			c.warnUnaccepted(req.Pos, describeFinding(was), describeFinding(found))
		}
	}
	return true
}

// pastedWords returns the writer's own copy of the words, or nil if there is none.
func (req *quoteRequest) pastedWords() *excerpt.Excerpt {
	whole := excerpt.LocateAll(excerpt.Query{}, []*excerpt.Source{excerpt.NewComment(req.Pasted, "")})
	if len(whole) == 0 {
		return nil
	}
	return whole[0]
}

// checkCuts warns of a cut that takes a negation out of its sentence. The card shows it
// all the same, but the writer's translation and prose may well lack it.
func (c *checker) checkCuts(req *quoteRequest, quoted *excerpt.Excerpt) {
	if dropped := quoted.Negations(); len(dropped) > 0 && req.Args.Value("cut") != "ok" {
		words := strings.Join(dropped, `", "`)
		c.problems.Warn(req.wordsPos, `the quote drops "`+words+`" from its sentence, which may reverse the meaning`,
			"quote those words too, or add cut=ok if the meaning is kept")
	}
}

// marks returns the value of each mark= of a directive.
func marks(d *page.Directive) []string {
	var words []string
	for _, mark := range d.Args.All("mark") {
		words = append(words, mark.Value)
	}
	return words
}

// failMarks reports each mark= that was not found in what the card shows.
func (c *checker) failMarks(d *page.Directive, unmatched []string, shown, hint string) {
	for _, mark := range d.Args.All("mark") {
		if slices.Contains(unmatched, mark.Value) {
			c.problems.Fail(mark.Pos, fmt.Sprintf("mark=%q is not in %s", mark.Value, shown), hint)
		}
	}
}
