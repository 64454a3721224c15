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

// A finding is the life of a paragraph that a search found.
type finding struct {
	life
	found *block // the wording that held the words
}

// same reports whether two lives are of one paragraph. They are if they end in the same
// place, or if one is a variant of the other that a merge discarded.
func (l life) same(other life) bool {
	return l.last.blockRef == other.last.blockRef || l.latest.id == other.latest.id && (l.removed() || other.removed())
}

// distinct traces the hits, and returns one finding for each different paragraph among
// them. It stops at maxListed, and then reports that there may be more.
func (h *History) distinct(hits []position) (findings []finding, more bool) {
	// seen holds the revisions of the paragraphs traced so far, by where they were made.
	seen := map[position]bool{}
	for _, hit := range hits {
		r := h.latest(hit)
		if seen[r.position] || h.err() != nil {
			continue
		}
		l := h.lifeOf(hit)
		for _, r := range slices.Concat(r.chain(), l.latest.chain()) {
			seen[r.position] = true
		}
		switch i := slices.IndexFunc(findings, func(f finding) bool { return f.same(l) }); {
		case i >= 0 && findings[i].removed() && !l.removed():
			findings[i].life = l
		case i < 0 && len(findings) == maxListed:
			return findings, true
		case i < 0:
			findings = append(findings, finding{l, hit.block()})
		}
	}
	return findings, false
}

// ambiguous is the error for words that several paragraphs have held.
func ambiguous(words, path string, findings []finding, more bool) error {
	slices.SortFunc(findings, func(a, b finding) int {
		return cmp.Or(cmp.Compare(a.last.path, b.last.path), cmp.Compare(a.last.block().first, b.last.block().first))
	})
	var b strings.Builder
	fmt.Fprintf(&b, "several paragraphs have held the words %q:", words)
	for _, f := range findings {
		fmt.Fprintf(&b, "\n%s:%d", f.last.path, f.last.block().first)
		if f.removed() {
			fmt.Fprintf(&b, " (removed; last at %.10s)", f.last.commit)
		}
		b.WriteString("\n  " + abridge(f.found.text))
		if f.found.key != f.last.block().key {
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
