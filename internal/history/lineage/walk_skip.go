package lineage

import (
	"bytes"
	"slices"

	"letopis/internal/text/textfile"
)

// A enclosingChunk is the source of the passage that holds a paragraph. Most commits
// to a file leave that passage alone, and seeing so takes no parsing.
type enclosingChunk struct {
	blockRef
	passage []byte // empty if only the paragraph's neighbours tell it from another
	offset  int    // lines from the passage's start to the paragraph's
}

var lineFeed, emptyLine = []byte("\n"), []byte("\n\n")

func (t *tracer) enclosingChunk(p blockRef) enclosingChunk {
	b := p.block()
	if slices.ContainsFunc(p.doc.blocks, func(other *block) bool { return other != b && other.key == b.key }) {
		return enclosingChunk{blockRef: p}
	}
	line := 1
	for passage := range passages(t.contents[p.blob]) {
		next := line + bytes.Count(passage, lineFeed) + len(emptyLine)
		if b.first < next {
			line += len(passage) - len(bytes.TrimLeft(passage, "\n"))
			return enclosingChunk{p, bytes.Trim(passage, "\n"), b.first - line}
		}
		line = next
	}
	return enclosingChunk{blockRef: p}
}

// find returns where content has the passage, whole and once, or -1.
func (m enclosingChunk) find(content []byte) int {
	head, tail, found := bytes.Cut(content, m.passage)
	if !found || len(m.passage) == 0 || bytes.Contains(tail, m.passage) ||
		len(head) > 0 && !bytes.HasSuffix(head, emptyLine) ||
		len(bytes.TrimPrefix(tail, lineFeed)) > 0 && !bytes.HasPrefix(tail, emptyLine) {
		return -1
	}
	return len(head)
}

// untouched reports whether another version of the file has the same passage.
func (t *tracer) untouched(m enclosingChunk, blob string) (found bool) {
	if blob == "" || len(m.passage) == 0 || t.err != nil {
		return false
	}
	t.fail(t.repo.Blobs([]string{blob}, maxFileSize, func(_ int, content []byte) {
		found = m.find(content) >= 0 || m.find(textfile.DecodeBlob(content)) >= 0
	}))
	return found
}

// reopen returns the paragraph in a version where its passage is untouched. It
// fails where the passage reads differently all the same, as inside a code fence.
func (t *tracer) reopen(m enclosingChunk, blob string) (blockRef, bool) {
	if blob == m.blob {
		return m.blockRef, true
	}
	f := file{m.path, blob}
	doc, content := t.document(f), t.contents[blob]
	line := bytes.Count(content[:max(0, m.find(content))], lineFeed) + 1 + m.offset
	i := slices.IndexFunc(doc.blocks, func(b *block) bool { return b.first == line && b.key == m.block().key })
	return blockRef{f, doc, i}, i >= 0
}
