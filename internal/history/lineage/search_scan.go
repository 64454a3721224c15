package lineage

import (
	"strings"

	"letopis/internal/history/gitrepo"
	"letopis/internal/text/word"
)

// A phrase is a run of folded words to look for. Case, punctuation and markup do not count.
type phrase []string

// in reports whether a wording holds the phrase. The wording must be in the form that spaced gives.
func (p phrase) in(wording string) bool { return strings.Contains(wording, p.spaced()) }

// spaced joins the words with a space before and after each.
func (p phrase) spaced() string { return " " + strings.Join(p, " ") + " " }

// scan finds a phrase in the given versions, in their order. It parses only the versions
// that pass the prefilter. If the same chunks pass in several versions of a file, they would
// give the same hits, so it parses only the first of those versions.
func (h *History) scan(versions []gitrepo.Change, sought phrase) []position {
	type parseKey struct {
		path   string
		chunks uint64
	}
	var hits []position
	results, parsed, wordings := h.prefilter(versions, sought), map[parseKey]bool{}, map[*wording]string{}
	for _, v := range versions {
		result := results[v.New]
		if result.unreadable != "" {
			h.unread.Store(unreadAt(v.Commit, v.Path, result.unreadable), true)
		}
		key := parseKey{v.Path, result.chunks}
		if !result.passed || parsed[key] || h.err() != nil {
			continue
		}
		f := fileOn(after, v)
		doc := h.outline(f)
		parsed[key] = true
		for i, b := range doc.blocks {
			if wordings[b.wording] == "" {
				wordings[b.wording] = phrase(word.FoldedParts(b.text)).spaced()
			}
			if sought.in(wordings[b.wording]) {
				hits = append(hits, position{v.Commit, blockRef{f, doc, i}})
			}
		}
	}
	return hits
}
