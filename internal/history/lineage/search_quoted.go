package lineage

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/history/gitrepo"
)

const (
	// probeWords in a row, shared with a paragraph, make a passage worth comparing
	// with it. A shorter passage is not looked for: it could be anyone's.
	probeWords = 6
	// maxProbes bounds the cost of one long passage.
	maxProbes = 12
	// quotedShare of a passage's word pairs must be a paragraph's, or the other
	// way round, for it to quote the paragraph.
	quotedShare = 0.7
	// findWords is the least length of the words that name a paragraph.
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
	t, err := newTracer(repo, "")
	if err != nil {
		return nil, err
	}
	var probes []phrase
	var owners []int
	quotes := make([]*terms, len(passages))
	for i, passage := range passages {
		passage = norm.NFC.String(passage)
		quotes[i] = newTerms(passage)
		words := foldedWords(passage)
		for at := 0; at+probeWords <= len(words); at += max(probeWords/2, len(words)/maxProbes) {
			probes, owners = append(probes, words[at:at+probeWords]), append(owners, i)
		}
	}
	if len(probes) == 0 {
		return nil, nil
	}
	// For each passage, the newest of the wordings that have most of its words.
	best, bestShared := make([]position, len(passages)), make([]int, len(passages))
	for _, s := range t.scan(t.versions(), probes) {
		i, wording := owners[s.phrase], s.block().words()
		shared := quotes[i].pairs.shared(wording.pairs)
		whole := wording.count >= 2*probeWords && ratio(shared, wording.pairs.total) >= quotedShare
		if shared > bestShared[i] && (whole || ratio(shared, quotes[i].pairs.total) >= quotedShare) {
			best[i], bestShared[i] = s.position, shared
		}
	}
	var found []Quoted
	var listed []history
	for i, p := range best {
		if bestShared[i] == 0 || slices.Contains(best[:i], p) {
			continue
		}
		// A wording in a listed paragraph's past may be another's too, after a split.
		tr := t.bothWays(p)
		if t.err != nil || slices.ContainsFunc(listed, tr.same) {
			continue
		}
		if words, ok := t.name(p, tr); ok {
			found, listed = append(found, Quoted{i, p.path, words, p.block().text}), append(listed, tr)
		}
	}
	if t.err != nil {
		return nil, t.err
	}
	return found, nil
}

// name chooses a short run of a paragraph's words that no other paragraph of its
// file has ever held. There is none for a paragraph that the file repeats.
func (t *tracer) name(p position, tr history) (words string, ok bool) {
	own := map[string]bool{}
	for s := range tr.refs {
		own[s.block().key] = true
	}
	versions := t.versions(gitrepo.Literal(p.path))
	t.load(gitrepo.BlobsOf(versions))
	var others strings.Builder
	for _, v := range versions {
		for _, b := range t.document(fileOn(after, v)).blocks {
			if b.kind == paragraph && !own[b.key] {
				own[b.key] = true // written once
				others.WriteString(phrase(foldedWords(b.text)).spaced() + "\n")
			}
		}
	}
	text := p.block().text
	var starts, ends []int
	for start, end := range wordSpans(text) {
		starts, ends = append(starts, start), append(ends, end)
	}
	for length := min(findWords, len(starts)); ; length = min(2*length, len(starts)) {
		for i := 0; i+length <= len(starts); i++ {
			words = text[starts[i]:ends[i+length-1]]
			if sought := phrase(foldedWords(words)); length == len(starts) || !sought.in(others.String()) {
				return words, t.allHitsBelongTo(tr, preferWhole(t.scan(versions, []phrase{sought}), sought))
			}
		}
	}
}

// allHitsBelongTo reports whether all the hits are of the paragraph of one history.
func (t *tracer) allHitsBelongTo(tr history, hits []hit) bool {
	seen := seenSet{}
	seen.add(tr)
	others, more := t.distinct(slices.DeleteFunc(hits, func(s hit) bool { return seen.has(s.blockRef) }))
	return !more && !slices.ContainsFunc(others, func(other history) bool { return !tr.same(other) })
}
