package lineage

import (
	"bytes"
	"hash/maphash"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/history/gitrepo"
	"letopis/internal/text/textfile"
	"letopis/internal/text/word"
)

// A phrase is a run of folded words to look for. Case, punctuation and markup do not count.
type phrase []string

// in reports whether a wording holds the phrase. The wording must be in the form that spaced gives.
func (p phrase) in(wording string) bool { return strings.Contains(wording, p.spaced()) }

// spaced joins the words with a space before and after each.
func (p phrase) spaced() string { return " " + strings.Join(p, " ") + " " }

// mayBeIn reports whether the phrase's words occur, in order, in the result of lettersOf.
// They need not be adjacent, because in source a link target or a tag may stand between them.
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

// lettersOf returns the letters and digits of source, folded, with nothing between them.
func lettersOf(source []byte) string {
	letters := make([]byte, 0, len(source))
	for _, r := range string(source) {
		if 'a' <= r && r <= 'z' {
			letters = append(letters, byte(r))
		} else if folded := word.Fold(r); folded >= 0 && word.IsLetter(r) {
			letters = utf8.AppendRune(letters, folded)
		}
	}
	return string(letters)
}

// A hit is a paragraph that holds the phrase sought.
type hit struct{ position }

// A prefilterResult says whether one version of a file may hold a phrase.
type prefilterResult struct {
	passed     bool
	chunks     uint64 // a hash of the chunks that may hold it
	unreadable string // see outline
}

// prefilter tests each version for a phrase without parsing it, and returns the results
// by blob. Versions share nearly all their chunks, so each distinct chunk is tested once.
func (h *History) prefilter(versions []gitrepo.Change, sought phrase) map[string]prefilterResult {
	var files []file
	results := map[string]prefilterResult{}
	for _, v := range versions {
		if _, listed := results[v.New]; !listed {
			files, results[v.New] = append(files, fileOn(after, v)), prefilterResult{}
		}
	}
	seed, tested := maphash.MakeSeed(), map[uint64]bool{}
	h.download(files)
	h.fail(h.repo.Blobs(blobsOf(files), maxFileSize, func(i int, content []byte) {
		text := textfile.BlobToUTF8(content)
		p := prefilterResult{unreadable: whyUnreadable(content, text)}
		for chunk := range chunks(text) {
			hash := maphash.Bytes(seed, chunk)
			found, ok := tested[hash]
			if !ok {
				found = mayHold(norm.NFC.Bytes(chunk), sought)
				tested[hash] = found
			}
			if found {
				p.passed, p.chunks = true, p.chunks+hash
			}
		}
		results[files[i].blob] = p
	}))
	return results
}

// scan finds a phrase in the given versions, in their order. It parses only the versions
// that pass the prefilter. If the same chunks pass in several versions of a file, they would
// give the same hits, so it parses only the first of those versions.
func (h *History) scan(versions []gitrepo.Change, sought phrase) []hit {
	type parseKey struct {
		path   string
		chunks uint64
	}
	var hits []hit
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
				hits = append(hits, hit{position{v.Commit, blockRef{f, doc, i}}})
			}
		}
	}
	return hits
}

// mayHold reports whether a chunk of source may hold a phrase.
func mayHold(chunk []byte, sought phrase) bool {
	if entity := []byte("&shy;"); bytes.Contains(chunk, entity) {
		chunk = bytes.ReplaceAll(chunk, entity, nil)
	}
	return sought.mayBeIn(lettersOf(chunk)) || sought.mayBeIn(lettersOf(withoutInnerMarkup(chunk)))
}
