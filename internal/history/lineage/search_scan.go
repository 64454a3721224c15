package lineage

import (
	"bytes"
	"hash/maphash"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/history/gitrepo"
	"letopis/internal/text/textfile"
)

// A phrase is words to look for, folded. Case, punctuation and markup do not count.
type phrase []string

// in reports whether a wording, as spaced gives it, holds the phrase.
func (p phrase) in(wording string) bool { return strings.Contains(wording, p.spaced()) }

// spaced joins the words with a space before and after each.
func (p phrase) spaced() string { return " " + strings.Join(p, " ") + " " }

// mayBeIn is a quick test on source from which all but the letters and digits
// are gone: link targets and tags may stand between the words, but they are all
// there, in order.
func (p phrase) mayBeIn(letters string) bool {
	for _, word := range p {
		_, rest, ok := strings.Cut(letters, word)
		if !ok {
			return false
		}
		letters = rest
	}
	return true
}

func lettersOf(source []byte) string {
	letters := make([]byte, 0, len(source))
	for _, r := range string(source) {
		if 'a' <= r && r <= 'z' {
			letters = append(letters, byte(r))
		} else if isWordRune(r) && r != stressMark {
			letters = utf8.AppendRune(letters, fold(r))
		}
	}
	return string(letters)
}

// A hit is a paragraph that holds one of the phrases sought.
type hit struct {
	position
	phrase int
}

// versions lists the versions of documentation files that history has had,
// newest first, each once.
func (t *tracer) versions(pathspecs ...string) []gitrepo.Change {
	changes, err := t.repo.Log(t.tip, pathspecs...)
	t.fail(err)
	seen := map[file]bool{}
	return slices.DeleteFunc(changes, func(c gitrepo.Change) bool {
		f := fileOn(after, c)
		skip := seen[f] || c.New == "" || !IsDocumentation(c.Path)
		seen[f] = true
		return skip
	})
}

// A prefilterResult is what a quick look at a blob found.
type prefilterResult struct {
	phrases  []int  // those that it may hold
	passages uint64 // a hash of the passages that may hold them
}

// prefilter takes a quick look at each version. Versions share nearly all their
// passages, so each distinct passage is tested once.
func (t *tracer) prefilter(versions []gitrepo.Change, phrases []phrase) map[string]prefilterResult {
	var blobs []string
	prefilter := map[string]prefilterResult{}
	for _, v := range versions {
		if _, listed := prefilter[v.New]; !listed {
			blobs, prefilter[v.New] = append(blobs, v.New), prefilterResult{}
		}
	}
	seed, tested := maphash.MakeSeed(), map[uint64][]int{}
	t.fail(t.repo.Blobs(blobs, maxFileSize, func(i int, content []byte) {
		var p prefilterResult
		for passage := range passages(textfile.BlobToUTF8(content)) {
			hash := maphash.Bytes(seed, passage)
			found, ok := tested[hash]
			if !ok {
				found = possiblePhrases(norm.NFC.Bytes(passage), phrases)
				tested[hash] = found
			}
			if len(found) > 0 {
				p = prefilterResult{append(p.phrases, found...), p.passages + hash}
			}
		}
		slices.Sort(p.phrases)
		prefilter[blobs[i]] = prefilterResult{slices.Compact(p.phrases), p.passages}
	}))
	return prefilter
}

// scan finds the phrases in the given versions, in their order. Of the versions
// of a file that have the same promising passages, it parses only the first.
func (t *tracer) scan(versions []gitrepo.Change, phrases []phrase) []hit {
	type parseKey struct {
		path     string
		passages uint64
	}
	var hits []hit
	prefilter, parsed, wordings := t.prefilter(versions, phrases), map[parseKey]bool{}, map[string]string{}
	for _, v := range versions {
		passed := prefilter[v.New]
		o := parseKey{v.Path, passed.passages}
		if len(passed.phrases) == 0 || parsed[o] || t.err != nil {
			continue
		}
		f := fileOn(after, v)
		doc := t.document(f)
		parsed[o] = true
		for i, b := range doc.blocks {
			if b.kind != paragraph {
				continue
			}
			if wordings[b.text] == "" {
				wordings[b.text] = phrase(foldedWords(b.text)).spaced()
			}
			for _, p := range passed.phrases {
				if phrases[p].in(wordings[b.text]) {
					hits = append(hits, hit{position{v.Commit, blockRef{f, doc, i}}, p})
				}
			}
		}
	}
	return hits
}

func possiblePhrases(passage []byte, phrases []phrase) (found []int) {
	if entity := []byte("&shy;"); bytes.Contains(passage, entity) {
		passage = bytes.ReplaceAll(passage, entity, nil)
	}
	letters := lettersOf(passage)
	// A second reading without link targets, which may fall inside a word: [file](x.md)s.
	unlinked := ""
	if bytes.Contains(passage, targetStart) {
		unlinked = lettersOf(withoutTargets(passage))
	}
	var runs trigramSet
	runs.add(letters)
	runs.add(unlinked)
	for i, p := range phrases {
		if runs.mayHold(p) && (p.mayBeIn(letters) || p.mayBeIn(unlinked)) {
			found = append(found, i)
		}
	}
	return found
}
