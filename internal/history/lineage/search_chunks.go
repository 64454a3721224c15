package lineage

import (
	"bytes"
	"iter"
)

var (
	emptyLine = []byte("\n\n")
	// targetStart stands between the words of a Markdown link and its target.
	targetStart = []byte("](")
)

// chunks splits a file's source at its empty lines. No paragraph spans two chunks,
// so the prefilters can work on chunks and leave most files unparsed.
func chunks(content []byte) iter.Seq[[]byte] { return bytes.SplitSeq(content, emptyLine) }

// withoutTargets drops the targets of Markdown links, which are no part of a wording.
func withoutTargets(source []byte) []byte {
	text := make([]byte, 0, len(source))
	for len(source) > 0 {
		words, target, _ := bytes.Cut(source, targetStart)
		text = append(text, words...)
		_, source, _ = bytes.Cut(target, []byte(")"))
	}
	return text
}
