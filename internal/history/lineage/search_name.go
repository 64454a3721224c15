package lineage

import (
	"fmt"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/text/word"
)

// findWords is how many words name a paragraph. More are taken only if so few would not be unique.
const findWords = 5

// ErrNameless is Name's error for a paragraph that no words tell from another.
var ErrNameless = diag.Failure("its file has had another paragraph with the same words, so a story cannot name this one",
	"start from a paragraph beside it")

// Name returns a query by Path and Words that finds a paragraph and no other, and that
// goes on finding it however the paragraph is later reworded or moved.
func (h *History) Name(p Paragraph) (Query, error) {
	if err := h.Include(); err != nil {
		return Query{}, err
	}
	for _, r := range slices.Backward(p.Revisions) {
		if r.Change == archive.Removed {
			continue
		}
		if err := h.Include(r.Commit); err != nil {
			return Query{}, err
		}
		at, err := h.atPlace(Place{r.Commit, r.Path, r.Line})
		if err != nil {
			return Query{}, err
		}
		// A footnote shares its line with the paragraph before it.
		for i, b := range at.doc.blocks {
			if int(b.first) == r.Line && b.text == r.Text {
				at.blockRef = blockRef{at.file, at.doc, i}
			}
		}
		if words, ok := h.uniqueWords(at, h.lifeOf(at)); ok || h.err() != nil {
			return Query{Path: r.Path, Words: words}, h.err()
		}
	}
	return Query{}, ErrNameless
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
			if (b.kind == Prose || b.kind == p.block().kind) && !skip[b.identity()] {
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
	for length := min(findWords, len(starts)); length > 0; length = min(2*length, len(starts)) {
		for i := 0; i+length <= len(starts); i++ {
			words = diag.OneLine(text[starts[i]:ends[i+length-1]])
			if length < len(starts) && phrase(word.FoldedParts(words)).in(others.String()) {
				continue
			}
			if p.block().kind == Heading {
				words = fmt.Sprint("# ", words) // prose often repeats a heading, and would be preferred
			}
			found, _ := h.distinct(h.hits(searchesFor(words)[0], versions))
			return words, len(found) == 1 && found[0].same(l)
		}
	}
	return "", false
}
