package cite

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
	"letopis/internal/text/word"
)

// passageLength is how many characters of a match an error shows.
const passageLength = 120

func describe(c *archive.Comment, passage string) string {
	passage = word.Abridge(passage, passageLength)
	return fmt.Sprintf("%s on=%s #%s: %s", handle(c.Author), diag.Day(c.Created.UTC()), c.ID, passage)
}

func describeFinding(f finding) string { return describe(f.comment, f.excerpt.Text()) }

// explain says why a quote is Unmatched.
func (req *quoteRequest) explain(t *Thread) diag.List {
	var pos diag.Pos
	var message, hint string
	found, named := req.matches(t, req.wanted(t)), t.named(req.ref)
	list := listing(found, describeFinding)
	switch {
	case req.ref.Comment != "" && named == nil:
		pos, message = req.sourcePos, fmt.Sprintf("%s has no comment #%s", t.Ref, req.ref.Comment)
		hint = "check the address; " + fetchIfNewer
	case named != nil && !named.Deleted.IsZero():
		pos, message = req.sourcePos, fmt.Sprintf("%s has been deleted", req.ref)
		hint = "tell of it in your own words, or remove the quote"
	case len(found) > 0 && req.nth > len(found):
		pos, message = at(req.Directive, "nth"), fmt.Sprintf("nth=%d is past the last match in %s:%s", req.nth, t.Ref, list)
		hint = "choose one of these"
	case len(found) > 1 && len(req.words) == 0:
		pos, message = req.Pos, fmt.Sprintf("the quote could mean any of %d comments in %s:%s", len(found), t.Ref, list)
		hint = "give some of its words, or choose with opening, @login, on=, nth= or the comment's address"
	case len(found) > 1:
		pos, message = req.wordsPos, fmt.Sprintf("these words occur %d times in %s:%s", len(found), t.Ref, list)
		hint = "give more of the words, or choose with @login, on=, nth= or the comment's address"
	case len(found) == 1:
		pos, message = req.wordsPos, "the words of from= occur more than once in "+t.Ref.String()+req.listRivals(t)
		hint = "give more words in from=, or choose with @login, on= or the comment's address"
	case len(req.words) == 0:
		pos, message = req.Pos, fmt.Sprintf("%s has no comment%s with words to quote", req.ref, req.narrowing())
		hint = "check @login and on=; " + fetchIfNewer
	default:
		pos = req.wordsPos
		message, hint = req.explainMiss(t)
	}
	var problems diag.List
	problems.Fail(pos, message, hint)
	return problems
}

// listRivals lists the passages at which an ambiguous quote could begin.
func (req *quoteRequest) listRivals(t *Thread) string {
	comments, texts := t.where(req.wanted(t))
	_, err := excerpt.Locate(req.query, texts)
	rivals, ok := errors.AsType[*excerpt.Ambiguous](err)
	if !ok {
		return ""
	}
	return ":" + listing(rivals.Passages, func(p excerpt.Passage) string { return describe(comments[p.Comment], p.Text) })
}

// explainMiss looks for words that are not where the quote says: in other
// comments, in texts that are gone, and last for the nearest passage.
func (req *quoteRequest) explainMiss(t *Thread) (message, hint string) {
	message = fmt.Sprintf("these words are not in %s", req.ref)
	if who := req.narrowing(); who != "" {
		message = fmt.Sprintf("these words are not in any comment%s in %s", who, req.ref)
	}
	if others := req.matches(t, quotable); len(others) > 0 {
		return message, "correct @login, on= or the address; the words are here:" + listing(others, describeFinding)
	}
	for i := range t.Stored.Comments {
		c := &t.Stored.Comments[i]
		var gone []*excerpt.Source
		for _, earlier := range c.Earlier {
			gone = append(gone, excerpt.NewComment(earlier.Body, t.URL))
		}
		if !c.Deleted.IsZero() {
			gone = append(gone, t.texts[i])
		}
		if len(excerpt.LocateAll(req.query, gone)) > 0 {
			return message, fmt.Sprintf("they were in #%s before it was edited or deleted, and no pin holds them: "+
				"quote what it says now, or restore the quote's arguments and its line in %s", c.ID, archive.LockFile)
		}
	}

	comments, texts := t.where(req.wanted(t))
	if len(comments) == 0 {
		comments, texts = t.where(quotable)
	}
	if hint = req.slip(texts); hint != "" {
		return message, hint
	}
	hint = "copy the words exactly as they stand; if the comment is newer than the last fetch, run letopis fetch"
	_, err := excerpt.Locate(req.query, texts)
	if miss, ok := errors.AsType[*excerpt.NotFound](err); ok {
		if miss.Reason != "" {
			message += ": " + miss.Reason
		}
		if near := miss.Nearest; near != nil {
			c := comments[near.Comment]
			whose := "by"
			if near.Quoted {
				whose = "quoted by"
			}
			hint = fmt.Sprintf("the nearest passage, %s %s on %s:\n%s",
				whose, handle(c.Author), diag.Day(c.Created.UTC()), near.Text)
		}
	}
	return message, hint
}

var (
	bareEllipsis = regexp.MustCompile(`[\[(<]?(?:…|\.\.\.)[\])>]?`)
	enclosed     = regexp.MustCompile(`(?s)^["“„«'‘](.*)["”“»'’][.!?]?$`)
)

// slip tries undoing the common mistakes in pasting. If the words match without one
// of them, it returns the hint that names it.
func (req *quoteRequest) slip(texts []*excerpt.Source) string {
	matches := func(pasted string) bool {
		query, err := excerpt.Pasted(pasted)
		return err == nil && len(excerpt.LocateAll(query, texts)) > 0
	}
	pasted := strings.TrimSpace(req.Pasted)
	if matches(bareEllipsis.ReplaceAllString(pasted, "[…]")) {
		return "write a cut as […] or [...]"
	}
	if matches(enclosed.ReplaceAllString(pasted, "$1")) {
		return "remove the quotation marks around the words: the source has none"
	}
	// A line that follows a blockquote belongs to it, even with no ">".
	if first, last, ok := cutLastLine(pasted); ok && document.GuessLang(first) != document.GuessLang(last) && matches(first) {
		return "if the last line is your rendering, leave a blank line between it and the blockquote"
	}
	return ""
}

func cutLastLine(text string) (before, last string, ok bool) {
	i := strings.LastIndexByte(text, '\n')
	return text[:max(i, 0)], text[i+1:], i >= 0
}

// explainLoss says why a pinned quote is Lost or Misattributed.
func (req *quoteRequest) explainLoss(t *Thread, f finding, pin archive.Pin) (message, hint string) {
	if f.standing == Lost {
		return fmt.Sprintf("the words that this quote is pinned to are not in the archive's copy of %s", t.Ref),
			req.lostHint(t, f.comment, pin)
	}
	message = fmt.Sprintf("the archive's copy of %s gives these words to %s on %s, which is not the pinned author and time",
		t.Ref, handle(f.comment.Author), diag.Day(f.comment.Created.UTC()))
	return message, "restore the thread's file in " + archive.Dir + ", or run letopis fetch; " +
		"if GitHub itself says so, letopis fetch --repin accepts it"
}

// lostHint is the next step for a Lost quote. It offers --repin only where that would help.
func (req *quoteRequest) lostHint(t *Thread, c *archive.Comment, pin archive.Pin) string {
	const restore = "restore the thread's file in " + archive.Dir
	switch {
	case c != nil && c.Erased:
		return "the comment was erased: remove the quote"
	case !req.repinned(t, pin).IsZero():
		return "the source has changed: reread it, then run letopis fetch --repin to accept it as it is"
	case c == nil || !c.Deleted.IsZero():
		return "the comment was deleted: " + restore + " from a copy that has it, or remove the quote"
	}
	return "the words were edited away: quote what the comment says now, or " + restore + " from a copy that has them"
}
