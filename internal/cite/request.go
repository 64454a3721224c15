package cite

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/language"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page"
	"letopis/internal/text/excerpt"
)

// A quoteRequest is a quote directive, read but not looked up.
type quoteRequest struct {
	*page.Directive
	filter
	// ref is what the first argument names, and sourcePos is where that stands.
	ref       source.Ref
	sourcePos diag.Pos
	query     excerpt.Query
	// words holds the pasted words, or the value of each from= and to=. A quote that
	// gives none asks for a whole comment.
	words    []string
	wordsPos diag.Pos
}

func readQuote(d *page.Directive) (*quoteRequest, diag.List) {
	r := read(d, "on", "from", "to", "mark", "nth", "cut", "by", "lang", "commit", "check")
	words, login := r.words()
	req := &quoteRequest{Directive: d, filter: filter{login: login, on: r.day(), nth: r.nth()}, wordsPos: d.Pos}
	r.choice("cut", "ok")
	r.choice("check", "yes")
	if arg, ok := d.Args.Get("lang"); ok {
		if _, err := language.Parse(arg.Value); err != nil {
			r.problems.Fail(arg.Pos, fmt.Sprintf("lang=%s is not a language code", arg.Value),
				"write one such as en, ru or de")
		}
	}
	if len(words) == 0 {
		r.problems.Fail(d.Pos, "quote does not name its source", source.HintWithWorks)
		return req, r.problems
	}

	req.sourcePos = words[0].Pos
	switch {
	case !req.readSource(r, words[0].Value):
	case req.ref.Kind == source.KindWeb:
		req.requireWritersWord(r)
	case req.ref.Kind.IsWork():
		req.readWork(r)
	default:
		req.readWords(r)
	}
	if arg, ok := d.Args.Get("commit"); ok && req.ref.Kind != 0 &&
		(req.ref.Kind != source.KindFile || !strings.EqualFold(req.ref.Work.Commit, arg.Value)) {
		r.problems.Fail(arg.Pos, "commit= is for a file that is named as owner/repo:PATH", "remove it")
	}
	words = words[1:]
	if len(words) > 0 && words[0].Value == source.Opening && (req.ref.Kind == source.KindThread || req.ref.Kind == 0) {
		if req.ref.Comment != "" && req.ref.Comment != source.Opening {
			r.problems.Fail(words[0].Pos, "the address names a comment, but opening asks for the opening post",
				"keep one of the two")
		}
		req.ref.Comment, words = source.Opening, words[1:]
	}
	r.stray(words)
	return req, r.problems
}

// requireWritersWord checks that a quote which the writer vouches for has words of its own.
func (req *quoteRequest) requireWritersWord(r *reader) {
	if req.Pasted == "" && req.Rest.Blank() {
		r.problems.Fail(req.Pos, "this quote has no words",
			"give from= and to=, paste the words as a blockquote, or retell them in the body")
	}
}

// readWords reads the pasted words, or the from= and to= pairs.
func (req *quoteRequest) readWords(r *reader) {
	var pairs []excerpt.Pair
	for _, arg := range req.Args {
		last := len(pairs) - 1
		switch waiting := last >= 0 && pairs[last].To == ""; {
		case arg.Key == "from" && !waiting:
			pairs = append(pairs, excerpt.Pair{From: arg.Value})
		case arg.Key == "to" && waiting:
			pairs[last].To = arg.Value
		case arg.Key == "from" || arg.Key == "to":
			r.problems.Fail(arg.Pos, "from= and to= must come in pairs", pairsHint)
			return
		default:
			continue
		}
		req.words = append(req.words, strings.Join(strings.Fields(arg.Value), " "))
	}

	var err error
	switch {
	case len(pairs) > 0 && req.Pasted != "":
		r.problems.Fail(req.PastedPos, "the quote has both pasted words and from= and to=", "keep one of the two")
	case len(pairs) > 0 && pairs[len(pairs)-1].To == "":
		r.problems.Fail(at(req.Directive, "from"), "from= has no to=", pairsHint)
	case len(pairs) > 0:
		req.wordsPos = at(req.Directive, "from")
		req.query, err = excerpt.Between(pairs)
	case req.Pasted != "":
		req.wordsPos, req.words = req.PastedPos, []string{strings.Join(strings.Fields(req.Pasted), " ")}
		req.query, err = excerpt.Pasted(req.Pasted)
	}
	if err != nil {
		r.problems.Fail(req.wordsPos, err.Error(), "give the words as they stand in the source")
	}
}

const pairsHint = `write from="first words" to="last words", and repeat the pair after each cut`

// key identifies the quote in the lock, and gives its card's address. Changing what
// goes into it would unpin every quote of every site and break links to its cards.
func (req *quoteRequest) key() archive.Key {
	if req.ref.Kind.IsWork() {
		return req.workKey()
	}
	var on string
	if !req.on.IsZero() {
		on = diag.Day(req.on)
	}
	selector := []string{req.ref.Comment, strings.ToLower(req.login), on, strconv.Itoa(req.nth)}
	if req.ref.Kind == source.KindWeb {
		selector = append(selector, req.ref.Address)
	}
	return archive.NewKey(req.ref, append(selector, req.words...)...)
}
