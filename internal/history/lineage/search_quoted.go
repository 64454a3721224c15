package lineage

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/history/gitrepo"
	"letopis/internal/text/word"
)

const (
	// A passage is sought by its probes, which are overlapping runs of probeWords words. A
	// shorter passage is not sought at all, since anyone might have written the same words.
	probeWords = 6
	// maxProbes bounds the cost of one long passage.
	maxProbes = 12
	// A passage quotes a paragraph if at least quotedShare of the bigrams of either one are
	// in the other. The rest allows for a cut word or a small slip.
	quotedShare = 0.7
	// findWords is the fewest words by which a paragraph is named, unless it has fewer.
	findWords = 5
)

// A Quoted is a paragraph of the documentation that a passage quotes.
type Quoted struct {
	// Passage is the passage's index.
	Passage int
	// Path and Words make a Query that names the paragraph and no other.
	Path, Words string
	// Text is the wording that is quoted.
	Text string
}

// FindQuoted says which of the passages were ever a paragraph of the
// documentation, or a part of one, in one pass over history. A passage may be
// cut anywhere, or have other words around it. Each paragraph is listed once,
// with the first passage that quotes it.
func FindQuoted(repo *gitrepo.Repo, passages []string) ([]Quoted, error) {
	h, err := Open(repo, "")
	if err == nil {
		err = h.Include()
	}
	if err != nil {
		return nil, err
	}
	best := h.bestWordings(passages)
	var found []Quoted
	var listed []life
	for i, p := range best {
		if p == (position{}) || slices.Contains(best[:i], p) {
			continue
		}
		// Compare whole histories, not wordings: the parts of a split share their earlier wordings.
		l := h.lifeOf(p)
		if h.err() != nil || slices.ContainsFunc(listed, l.same) {
			continue
		}
		if words, ok := h.uniqueWords(p, l); ok {
			found, listed = append(found, Quoted{i, p.path, words, p.block().text}), append(listed, l)
		}
	}
	if h.err() != nil {
		return nil, h.err()
	}
	return found, nil
}

// bestWordings returns, for each passage, the wording that it quotes: the one that shares
// most bigrams with it, and the newest of those. If it quotes none, its position is zero.
func (h *History) bestWordings(passages []string) []position {
	var probes []phrase
	var passageOf []int // by probe
	quotes := make([]*terms, len(passages))
	for i, passage := range passages {
		passage = norm.NFC.String(passage)
		quotes[i] = newTerms(passage)
		words := word.FoldedParts(passage)
		for at := 0; at+probeWords <= len(words); at += max(probeWords/2, len(words)/maxProbes) {
			probes, passageOf = append(probes, words[at:at+probeWords]), append(passageOf, i)
		}
	}
	if len(probes) == 0 {
		return nil
	}
	best, bestShared := make([]position, len(passages)), make([]int, len(passages))
	for _, found := range h.scan(h.documentation(), probes) {
		if found.block().kind != Prose {
			continue
		}
		i, wording := passageOf[found.phrase], found.block().words()
		shared := quotes[i].bigrams.shared(wording.bigrams)
		// A passage may also hold a whole paragraph among other words, unless the paragraph is
		// so short that this could be chance.
		whole := wording.count >= 2*probeWords && ratio(shared, wording.bigrams.total) >= quotedShare
		if shared > bestShared[i] && (whole || ratio(shared, quotes[i].bigrams.total) >= quotedShare) {
			best[i], bestShared[i] = found.position, shared
		}
	}
	return best
}

// uniqueWords chooses a short run of a paragraph's words that no other paragraph of its
// file has ever held. There is no such run for a paragraph that the file repeats.
func (h *History) uniqueWords(p position, l life) (words string, ok bool) {
	skip := map[identity]bool{p.block().identity(): true}
	for _, r := range l.latest.chain() {
		skip[r.block().identity()] = true
	}
	versions := h.versionsOf(p.path)
	h.load(bothSides(versions))
	var others strings.Builder
	for _, v := range versions {
		for _, b := range h.outline(fileOn(after, v)).blocks {
			if b.kind == Prose && !skip[b.identity()] {
				skip[b.identity()] = true // so that each other wording is written only once
				others.WriteString(phrase(word.FoldedParts(b.text)).spaced() + "\n")
			}
		}
	}
	text := p.block().text
	var starts, ends []int
	for start, end := range word.Parts(text) {
		starts, ends = append(starts, start), append(ends, end)
	}
	for length := min(findWords, len(starts)); ; length = min(2*length, len(starts)) {
		for i := 0; i+length <= len(starts); i++ {
			words = text[starts[i]:ends[i+length-1]]
			if sought := phrase(word.FoldedParts(words)); length == len(starts) || !sought.in(others.String()) {
				found, _ := h.distinct(h.hits(search{phrase: sought}, versions))
				return words, len(found) == 1 && found[0].same(l)
			}
		}
	}
}
