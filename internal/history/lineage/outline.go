package lineage

import (
	"strings"

	"letopis/internal/text/document"
	"letopis/internal/text/word"
)

// maxFileSize is the largest file that is read; anything larger is data.
const maxFileSize = 4 << 20

type blockKind int

// Only paragraphs are traced. The other blocks are landmarks that tell where a
// paragraph stands.
const (
	paragraph blockKind = iota
	heading
	code
)

// A block is a paragraph, a list item, a table row, a heading or a piece of code.
type block struct {
	kind        blockKind
	first, last int    // lines, from 1
	text        string // the wording
	key         string // equal for equal wordings
	section     *block // the nearest heading above, or nil
	terms       *terms // filled on first use
}

func (b *block) words() *terms {
	if b.terms == nil {
		b.terms = newTerms(b.text)
	}
	return b.terms
}

// An outline is one version of a file as tracing sees it: the blocks of its
// document, with what comparing them needs.
type outline struct {
	blocks    []*block
	frequency map[term]int // filled on first use
}

// parse reads decoded content. A file that is not documentation has no blocks.
func parse(format *document.Format, content []byte) *outline {
	if format == nil {
		return &outline{}
	}
	parsed := format.Parse(content).Blocks
	o := &outline{blocks: make([]*block, len(parsed))}
	var section *block
	for i, source := range parsed {
		b := newBlock(source, section)
		if o.blocks[i] = b; b.kind == heading {
			section = b
		}
	}
	return o
}

func newBlock(source document.Block, section *block) *block {
	b := &block{first: source.FirstLine, last: source.LastLine, text: source.Text, section: section}
	switch source.Kind {
	case document.Heading:
		b.kind = heading
	case document.Code:
		b.kind, b.text = code, word.Unwrap(b.text)
	}
	if b.key = wordingKey(b.text); b.kind != paragraph {
		b.key = "\n" + b.key // no wording holds a line feed
	}
	return b
}

// documentationSpecs are pathspecs that match the documentation files.
func documentationSpecs() []string {
	var specs []string
	extensions, names := document.FileNames()
	for _, ext := range extensions {
		specs = append(specs, ":(top,icase)*"+ext, ":(top,icase)*"+ext+".*")
	}
	for _, name := range names {
		specs = append(specs, ":(top,icase,glob)**/"+name)
	}
	return specs
}

// wordingKey is equal for equal wordings. In unspaced text a space may be only
// a line break, so spaces do not count there.
func wordingKey(text string) string {
	if strings.ContainsFunc(text, word.NeedsNoSpace) {
		return strings.ReplaceAll(text, " ", "")
	}
	return text
}
