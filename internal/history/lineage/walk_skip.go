package lineage

import (
	"bytes"
	"slices"

	"letopis/internal/history/gitrepo"
	"letopis/internal/text/textfile"
)

// An enclosingChunk is the chunk of source that holds a paragraph. Most commits to a file
// leave that chunk alone, and a walk can see so, and skip them, without any parsing.
type enclosingChunk struct {
	blockRef
	source []byte // empty if the file repeats the wording, since then only parsing tells the repeats apart
	offset int    // lines from the chunk's start to the paragraph's
}

func (t *tracer) chunkOf(p blockRef) enclosingChunk {
	b := p.block()
	if slices.ContainsFunc(p.doc.blocks, func(other *block) bool { return other != b && other.key == b.key }) {
		return enclosingChunk{blockRef: p}
	}
	line := 1
	for chunk := range chunks(t.contents[p.blob]) {
		next := line + bytes.Count(chunk, lineFeed) + len(emptyLine)
		if b.first < next {
			line += len(chunk) - len(bytes.TrimLeft(chunk, "\n"))
			return enclosingChunk{p, bytes.Trim(chunk, "\n"), b.first - line}
		}
		line = next
	}
	return enclosingChunk{blockRef: p}
}

// find returns the offset of the chunk in content. It returns -1 unless the chunk is there
// exactly once, with an empty line or the edge of the file on each side.
func (c enclosingChunk) find(content []byte) int {
	head, tail, found := bytes.Cut(content, c.source)
	if !found || len(c.source) == 0 || bytes.Contains(tail, c.source) {
		return -1
	}
	startsChunk := len(head) == 0 || bytes.HasSuffix(head, emptyLine)
	endsChunk := len(bytes.TrimPrefix(tail, lineFeed)) == 0 || bytes.HasPrefix(tail, emptyLine)
	if !startsChunk || !endsChunk {
		return -1
	}
	return len(head)
}

// untouched reports whether another version of the file has the same chunk.
func (t *tracer) untouched(c enclosingChunk, blob string) (found bool) {
	if blob == "" || len(c.source) == 0 || t.err != nil {
		return false
	}
	t.fail(t.repo.Blobs([]string{blob}, maxFileSize, func(_ int, content []byte) {
		found = c.find(content) >= 0 || c.find(textfile.DecodeBlob(content)) >= 0
	}))
	return found
}

// relocate returns the paragraph in another version of the file that has the same chunk.
// It fails if the chunk parses differently there, as it does inside a code fence.
func (t *tracer) relocate(c enclosingChunk, blob string) (blockRef, bool) {
	if blob == c.blob {
		return c.blockRef, true
	}
	f := file{c.path, blob}
	doc, content := t.document(f), t.contents[blob]
	line := bytes.Count(content[:max(0, c.find(content))], lineFeed) + 1 + c.offset
	i := slices.IndexFunc(doc.blocks, func(b *block) bool { return b.first == line && b.key == c.block().key })
	return blockRef{f, doc, i}, i >= 0
}

// skipUntouched takes a paragraph past the changes that leave its chunk alone.
func (t *tracer) skipUntouched(p blockRef, changes []gitrepo.Change) (blockRef, []gitrepo.Change) {
	chunk, n := t.chunkOf(p), 0
	for n < len(changes) && t.untouched(chunk, changes[n].New) {
		n++
	}
	if n > 0 {
		if later, ok := t.relocate(chunk, changes[n-1].New); ok {
			return later, changes[n:]
		}
	}
	return p, changes
}
