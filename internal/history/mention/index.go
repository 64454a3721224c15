package mention

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/lineage"
	"letopis/internal/text/word"
)

// seedWords is how many words in a row lead from a passage to the wordings that it may repeat.
const seedWords = 3

// An Index holds every wording of a manual once. Nothing changes it, so goroutines may share it.
type Index struct {
	vocabulary map[string]term
	wordings   []wording
	byID       map[string]*paragraph
	// whole finds a wording by all its terms.
	whole map[uint64]int32
	// seeds leads to the last posting of each seed, and each posting to the one before.
	seeds    map[uint64]int32
	postings []posting
	// known holds every page, and became says under which name a draft landed.
	known  map[page]bool
	became map[page]page
}

// A term stands for a part of a word, whatever its case. It is zero for one that no wording has.
type term uint32

// A posting says that a wording has a seed. Count takes in the postings before it.
type posting struct{ wording, previous, count int32 }

// A wording is a text, without its punctuation, and the revisions that gave it to a paragraph.
type wording struct {
	terms []term
	uses  []use
}

// A use is one revision of one paragraph.
type use struct {
	*paragraph
	revision int
}

type paragraph struct {
	*lineage.Paragraph
	// order is its place in its page at the tip, from 1, or zero if it is gone.
	order int
	// last is the terms of its last wording.
	last []term
	// pages are those that it has stood in.
	pages []page
}

// NewIndex indexes the paragraphs of a manual, with those that are gone.
func NewIndex(m *lineage.Manual) *Index {
	x := &Index{
		vocabulary: map[string]term{}, byID: map[string]*paragraph{}, whole: map[uint64]int32{},
		seeds: map[uint64]int32{}, postings: make([]posting, 1), known: map[page]bool{}, became: map[page]page{},
	}
	for _, page := range m.Pages {
		for i := range page.Paragraphs {
			x.add(&paragraph{Paragraph: &page.Paragraphs[i], order: i + 1})
		}
	}
	for i := range m.Gone {
		x.add(&paragraph{Paragraph: &m.Gone[i]})
	}
	return x
}

func (x *Index) add(p *paragraph) {
	x.byID[p.ID], p.pages = p, pagesOf(p.Revisions)
	for _, own := range p.pages {
		x.known[own] = true
		if public := p.firstPublic(); own.pull != 0 && public.pull == 0 {
			x.became[own] = cmp.Or(x.became[own], public)
		}
	}
	for i, r := range p.Revisions {
		if !r.IsWording() {
			continue
		}
		w := x.wordingOf(r.Text)
		w.uses, p.last = append(w.uses, use{p, i}), w.terms
	}
}

// wordingOf returns the wording of a text, which it adds if it is new.
func (x *Index) wordingOf(text string) *wording {
	parts := partsOf(text)
	terms := make([]term, len(parts))
	for i, part := range parts {
		if terms[i] = x.vocabulary[part]; terms[i] == 0 {
			terms[i] = term(len(x.vocabulary) + 1)
			x.vocabulary[strings.Clone(part)] = terms[i]
		}
	}
	if known, ok := x.whole[hash(terms)]; ok {
		return &x.wordings[known]
	}
	n := int32(len(x.wordings))
	x.wordings, x.whole[hash(terms)] = append(x.wordings, wording{terms: terms}), n
	for i := 0; i+seedWords <= len(terms); i++ {
		seed := hash(terms[i : i+seedWords])
		if last := x.seeds[seed]; last == 0 || x.postings[last].wording != n {
			x.seeds[seed] = int32(len(x.postings))
			x.postings = append(x.postings, posting{n, last, x.postings[last].count + 1})
		}
	}
	return &x.wordings[n]
}

// termsOf reads a passage in the index's terms.
func (x *Index) termsOf(text string) []term {
	parts := partsOf(text)
	terms := make([]term, len(parts))
	for i, part := range parts {
		terms[i] = x.vocabulary[part]
	}
	return terms
}

var address = regexp.MustCompile(`https?://\S*[\w/]`)

// partsOf lists the folded parts of a text's words. A web address counts as one, or else
// whoever gave the same link would seem to quote a dozen words.
func partsOf(text string) []string {
	if !strings.Contains(text, "://") {
		return word.FoldedParts(text)
	}
	var parts []string
	at := 0
	for _, found := range address.FindAllStringIndex(text, -1) {
		parts, at = append(append(parts, word.FoldedParts(text[at:found[0]])...), text[found[0]:found[1]]), found[1]
	}
	return append(parts, word.FoldedParts(text[at:])...)
}

// hash mixes terms into 64 bits, which is enough for no two runs of a manual to collide.
func hash(terms []term) uint64 {
	h := uint64(14695981039346656037)
	for _, t := range terms {
		h = (h ^ uint64(t)) * 1099511628211
		h ^= h >> 29
	}
	return h
}

// bornBy reports whether the paragraph had landed by a moment.
func (p *paragraph) bornBy(at time.Time) bool { return !p.Revisions[0].Reached().After(at) }

// distance says how far a moment is from the time in which the wording was in force.
func (u use) distance(at time.Time) time.Duration {
	if from := u.Revisions[u.revision].Reached(); at.Before(from) {
		return from.Sub(at)
	}
	for i := u.revision + 1; i < len(u.Revisions); i++ {
		if next := &u.Revisions[i]; next.Change != archive.Moved {
			return max(0, at.Sub(next.Reached()))
		}
	}
	return 0
}
