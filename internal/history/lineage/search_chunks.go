package lineage

import (
	"bytes"
	"iter"
	"regexp"
)

// chunks splits a file's source at its empty lines. No prose spans two chunks, so a
// search can test chunks and leave most files unparsed.
func chunks(content []byte) iter.Seq[[]byte] { return bytes.SplitSeq(content, []byte("\n\n")) }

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
