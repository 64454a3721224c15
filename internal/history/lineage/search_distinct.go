package lineage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"letopis/internal/diag"
)

// maxListed is how many paragraphs an ambiguous search lists. It is small because each one
// must be traced, to be sure that it is not just an earlier wording of another.
const maxListed = 6

// distinctHistories traces the hits, and returns one history for each different paragraph
// among them. It stops at maxListed, and then reports that there may be more.
func (t *tracer) distinctHistories(hits []hit) (histories []history, more bool) {
	seen := seenSet{}
	for _, next := range hits {
		if seen.has(next.blockRef) || t.err != nil {
			continue
		}
		if len(histories) == maxListed {
			return histories, true
		}
		h := t.historyOf(next.position)
		seen.add(h)
		if t.err == nil && !slices.ContainsFunc(histories, h.sameParagraph) {
			histories = append(histories, h)
		}
	}
	return histories, false
}

// A seenSet holds the wordings of the paragraphs traced so far. It goes by path and not by
// blob, so it also recognises them in versions that the walk never visited, as on another branch.
type seenSet map[wordingAt]bool

// A wordingAt is the nth occurrence of a wording in a file.
type wordingAt struct {
	path, key string
	nth       int
}

func (p blockRef) wordingAt() wordingAt {
	w := wordingAt{path: p.path, key: p.block().key}
	for _, b := range p.doc.blocks[:p.index] {
		if b.key == w.key {
			w.nth++
		}
	}
	return w
}

func (seen seenSet) add(h history) {
	for p := range h.refs {
		seen[p.wordingAt()] = true
	}
}

func (seen seenSet) has(p blockRef) bool { return seen[p.wordingAt()] }

// ambiguous is the error for words that several paragraphs have held.
func ambiguous(words, path string, histories []history, more bool) error {
	slices.SortFunc(histories, func(a, b history) int {
		return cmp.Or(cmp.Compare(a.end.path, b.end.path), cmp.Compare(a.end.block().first, b.end.block().first))
	})
	var b strings.Builder
	fmt.Fprintf(&b, "several paragraphs have held the words %q:", words)
	for _, h := range histories {
		fmt.Fprintf(&b, "\n%s:%d", h.end.path, h.end.block().first)
		if h.removed() {
			fmt.Fprintf(&b, " (removed; last at %.10s)", h.end.commit)
		}
		b.WriteString("\n  " + abridge(h.found.text))
		if h.found.key != h.end.block().key {
			b.WriteString(", since reworded")
		}
	}
	if more {
		b.WriteString("\nand perhaps more")
	}
	hint := "give more words of the one you mean"
	if path == "" {
		hint += ", or its path with --path"
	}
	return diag.Failure(b.String(), hint)
}
