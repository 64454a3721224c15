package mention

import (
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
	// paths holds every path that a paragraph has had.
	paths map[string]bool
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
}

// NewIndex indexes the paragraphs of a manual, with those that are gone.
func NewIndex(m *lineage.Manual) *Index {
	x := &Index{
		vocabulary: map[string]term{}, byID: map[string]*paragraph{}, whole: map[uint64]int32{},
		seeds: map[uint64]int32{}, postings: make([]posting, 1), paths: map[string]bool{},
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
	x.byID[p.ID] = p
	for i, r := range p.Revisions {
		x.paths[r.Path] = true
		if r.Change != archive.Born && r.Change != archive.Reworded {
			continue
		}
		w := x.wordingOf(r.Text)
		w.uses, p.last = append(w.uses, use{p, i}), w.terms
	}
}

// wordingOf returns the wording of a text, which it adds if it is new.
func (x *Index) wordingOf(text string) *wording {
	parts := word.FoldedParts(text)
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
	parts := word.FoldedParts(text)
	terms := make([]term, len(parts))
	for i, part := range parts {
		terms[i] = x.vocabulary[part]
	}
	return terms
}

// hash is FNV-1a over whole terms.
func hash(terms []term) uint64 {
	h := uint64(14695981039346656037)
	for _, t := range terms {
		h = (h ^ uint64(t)) * 1099511628211
		h ^= h >> 29
	}
	return h
}

// wasIn reports whether the paragraph has ever stood in one of the files.
func (p *paragraph) wasIn(paths map[string]bool) bool {
	for i := range p.Revisions {
		if paths[p.Revisions[i].Path] {
			return true
		}
	}
	return false
}

// distance says how far a moment is from the time in which the wording was in force.
func (u use) distance(at time.Time) time.Duration {
	if from := landed(&u.Revisions[u.revision]); at.Before(from) {
		return from.Sub(at)
	}
	for i := u.revision + 1; i < len(u.Revisions); i++ {
		if next := &u.Revisions[i]; next.Change != archive.Moved {
			return max(0, at.Sub(landed(next)))
		}
	}
	return 0
}

func landed(r *archive.Revision) time.Time {
	if r.Landed.IsZero() {
		return r.Date
	}
	return r.Landed
}
