package cite

import (
	"errors"
	"fmt"
	"slices"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/text/document"
	"letopis/internal/text/excerpt"
	"letopis/internal/text/word"
)

// A miss is an archive.Miss with the place of its nearest passage, which may be empty.
type miss struct {
	archive.Miss
	near document.Range
}

func missOf(absent *excerpt.NotFound) *miss {
	m := &miss{Miss: archive.Miss{Reason: absent.Reason}}
	if near := absent.Nearest; near != nil {
		m.Passages, m.near = []string{near.Text}, near.Range
	}
	return m
}

// chooseOnLines is choose for the lines of a file that the quote names, if it names any.
func (req *quoteRequest) chooseOnLines(text *excerpt.Source, pin archive.Pin) (*excerpt.Excerpt, *miss) {
	lines := req.ref.Lines
	if lines.First == 0 {
		return req.choose(text, document.Range{}, pin)
	}
	within := text.Document().OnLines(lines.First, lines.Last)
	if within.Empty() {
		return nil, &miss{Miss: archive.Miss{Reason: fmt.Sprintf("the file has no text on %s", lines)}}
	}
	return req.choose(text, within, pin)
}

// choose finds the one excerpt that a quote means in a text, or in a range of it unless
// that is empty. Among several, it takes one that the pin holds.
func (req *quoteRequest) choose(text *excerpt.Source, within document.Range, pin archive.Pin) (*excerpt.Excerpt, *miss) {
	texts := []*excerpt.Source{text}
	found := excerpt.LocateAll(req.query, texts)
	if !within.Empty() {
		elsewhere := found
		if found = excerpt.LocateWithin(req.query, text, within); len(found) == 1 && req.nth <= 1 {
			return found[0], nil
		}
		if len(found) == 0 && len(elsewhere) > 0 {
			var lines source.Lines
			lines.First, lines.Last = text.Document().LinesOf(elsewhere[0].Extent())
			reason := fmt.Sprintf("they are on %s, not on %s", lines, req.ref.Lines)
			return nil, &miss{archive.Miss{Reason: reason}, elsewhere[0].Extent()}
		}
	}
	only, err := excerpt.Locate(req.query, texts)
	if absent, ok := errors.AsType[*excerpt.NotFound](err); ok {
		return nil, missOf(absent)
	}
	isHeld := func(e *excerpt.Excerpt) bool { return archive.NewPin("", e.Hash()).Digest == pin.Digest }
	if req.nth > 0 {
		only = nil
		if req.nth <= len(found) {
			only = found[req.nth-1]
		}
	}
	if held := slices.IndexFunc(found, isHeld); held >= 0 && (only == nil || !isHeld(only)) {
		return found[held], nil
	}
	if only != nil {
		return only, nil
	}
	m := &miss{archive.Miss{Matches: len(found)}, found[0].Extent()}
	if rivals, ok := errors.AsType[*excerpt.Ambiguous](err); ok && within.Empty() && req.nth == 0 {
		m.Matches = len(rivals.Passages)
		for _, p := range rivals.Passages {
			m.Passages = append(m.Passages, word.Abridge(p.Text, passageLength))
		}
	} else {
		for _, e := range found {
			m.Passages = append(m.Passages, word.Abridge(e.Text(), passageLength))
		}
	}
	m.Passages = m.Passages[:min(len(m.Passages), mostListed)]
	return nil, m
}
