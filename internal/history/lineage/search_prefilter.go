package lineage

import (
	"bytes"
	"hash/maphash"
	"iter"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"letopis/internal/history/gitrepo"
	"letopis/internal/text/textfile"
	"letopis/internal/text/word"
)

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

// chunks splits a file's source at its empty lines. No prose spans two chunks, so a
// search can test chunks and leave most files unparsed.
func chunks(content []byte) iter.Seq[[]byte] { return bytes.SplitSeq(content, []byte("\n\n")) }

// mayHold reports whether a chunk of source may hold a phrase.
func mayHold(chunk []byte, sought phrase) bool {
	if entity := []byte("&shy;"); bytes.Contains(chunk, entity) {
		chunk = bytes.ReplaceAll(chunk, entity, nil)
	}
	return sought.mayBeIn(lettersOf(chunk)) || sought.mayBeIn(lettersOf(withoutInnerMarkup(chunk)))
}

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

// withinWord matches the markup that has letters of its own and may stand inside a word:
// a link's target, as in [file](x.md)s, and a tag, as in k<sub>i</sub>.
var withinWord = regexp.MustCompile(`\]\([^)]*\)|` +
	`</?(?i:a|b|code|em|i|kbd|nowiki|s|small|span|strong|su[bp]|tt|u|var)(?:\s[^<>]*)?/?>`)

// withoutInnerMarkup drops that markup from a chunk. It returns nil if there is none.
func withoutInnerMarkup(chunk []byte) []byte {
	if !bytes.Contains(chunk, []byte("](")) && !bytes.Contains(chunk, []byte("</")) {
		return nil
	}
	return withinWord.ReplaceAll(chunk, nil)
}
