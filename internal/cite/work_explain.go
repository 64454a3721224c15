package cite

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
)

// explainIn says why a quote of a work is Unmatched. Fetch has stored the reason, unless
// the quote is newer than that.
func (req *quoteRequest) explainIn(w *work) diag.List {
	var texts []*excerpt.Source
	partial, wasThere := true, false
	for _, l := range w.lookups() {
		wasThere = wasThere || len(req.words) > 0 && len(req.matchesIn(w, l.Earlier)) > 0
		if l.Now != nil {
			texts, partial = append(texts, w.text(l.Now)), partial && (l.Now.MoreBefore || l.Now.MoreAfter)
		}
	}
	where, noun, next := w.ref.String(), w.ref.Kind().Noun(), ""
	if w.ref.Kind() == source.KindPage {
		next = "if the page has changed since " + diag.Day(w.checked) + ", run letopis fetch"
	}
	if req.ref.Lines.First > 0 && len(req.words) > 0 {
		next = "or correct the lines after the #"
	}
	m := w.stored.Lookups[req.key().Selector].Miss
	if m == nil {
		if m = req.missAmong(texts); partial {
			where = "what the archive keeps of " + where
			next = "if the words stand elsewhere in the " + noun + ", run letopis fetch"
		}
	}
	if wasThere {
		next = "they were there before the " + noun + " changed, and no pin holds them: quote what it says now, " +
			"or restore the quote's arguments and its line in " + archive.LockFile
	}
	return req.explainMissIn(where, m, texts, next)
}

// missAmong says why none of the clippings, which may overlap, has a single match.
func (req *quoteRequest) missAmong(texts []*excerpt.Source) *archive.Miss {
	for _, text := range texts {
		if _, m := req.choose(text, document.Range{}, archive.Pin{}); m != nil && m.Matches > 0 {
			return &m.Miss
		}
	}
	_, err := excerpt.Locate(req.query, texts)
	if absent, ok := errors.AsType[*excerpt.NotFound](err); ok {
		return &missOf(absent).Miss
	}
	return &archive.Miss{}
}

// explainMissIn words a miss in any text but a thread. Next is a further step, or empty.
func (req *quoteRequest) explainMissIn(where string, m *archive.Miss, texts []*excerpt.Source, next string) diag.List {
	var problems diag.List
	list := listingOf(m.Passages, m.Matches)
	switch {
	case m.Matches > 0 && req.nth > m.Matches:
		problems.Fail(at(req.Directive, "nth"), fmt.Sprintf("nth=%d is past the last match in %s:%s", req.nth, where, list),
			"choose one of these")
	case m.Matches > 0:
		problems.Fail(req.wordsPos, fmt.Sprintf("these words occur %d times in %s:%s", m.Matches, where, list),
			"give more of the words, or choose with nth=")
	case len(req.words) == 0:
		problems.Fail(req.sourcePos, fmt.Sprintf("there is nothing to quote in %s: %s", where, m.Reason), "check the address")
	default:
		hint := "copy the words exactly as they stand"
		if len(m.Passages) > 0 {
			hint = "the nearest passage:\n" + m.Passages[0]
		}
		message := strings.TrimSuffix(fmt.Sprintf("these words are not in %s: %s", where, m.Reason), ": ")
		problems.Fail(req.wordsPos, message, strings.TrimSpace(cmp.Or(req.slip(texts), hint)+"\n"+next))
	}
	return problems
}

// explainLossIn says why a quote of a work is Lost or Misattributed.
func (req *quoteRequest) explainLossIn(w *work, f clipped) (message, hint string) {
	restore := "restore its file in " + archive.Dir
	message = fmt.Sprintf("the words that this quote is pinned to are not in the archive's copy of %s", w.ref)
	switch {
	case w.stored.Erased:
		return fmt.Sprintf("%s was erased", w.ref), "remove the quote"
	case f.standing == Misattributed:
		return fmt.Sprintf("the archive's copy of %s has another author or time than was pinned", w.ref),
			restore + ", or run letopis fetch; if git itself says so, letopis fetch --repin accepts it"
	case req.present(w).excerpt != nil:
		return message, "the source has changed: reread it, then run letopis fetch --repin to accept it as it is"
	}
	return message, "quote what the source says now, or " + restore + " from a copy that has the words"
}
