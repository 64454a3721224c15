package lineage

import (
	"unique"

	"letopis/internal/history/moment"
	"letopis/internal/text/document"
)

// A wording is the text of a block, with what comparing it needs. All the versions of all
// the files that have the text share one wording.
type wording struct {
	wordingSource
	// key is equal for texts that differ at most in white space.
	key   unique.Handle[string]
	terms lazy[*terms]
	name  lazy[string] // see headword
}

type wordingSource struct {
	kind           Kind
	text, language string
}

func (w *wording) words() *terms { return w.terms.get(func() *terms { return newTerms(w.text) }) }

// An identity is equal for two blocks that match exactly.
type identity struct {
	kind Kind
	key  unique.Handle[string]
}

func (w *wording) identity() identity { return identity{w.kind, w.key} }

// A block is a paragraph of any kind in its file. It is small, since there is one for
// each paragraph of each version.
type block struct {
	*wording
	first, last int32 // lines, from 1
	heading     int32 // the index of the nearest heading above, or noMatch
}

// An outline is one version of a file as tracing sees it.
type outline struct {
	blocks []block
	// unreadable says why the file has no blocks, if it could not be read.
	unreadable  string
	frequencies frequencyCache
}

// section returns the heading under which a block stands, or nil.
func (o *outline) section(i int) *block {
	if heading := o.blocks[i].heading; heading != noMatch {
		return &o.blocks[heading]
	}
	return nil
}

func newOutline(parsed []document.Placed[*wording]) *outline {
	o := &outline{blocks: make([]block, len(parsed))}
	heading := int32(noMatch)
	for i, b := range parsed {
		if o.blocks[i] = (block{b.Value, b.FirstLine, b.LastLine, heading}); b.Value.kind == Heading {
			heading = int32(i)
		}
	}
	return o
}

func (st *store) wordingOf(b document.Block) *wording {
	source := wordingSource{kindOf(b), b.Text, b.Language}
	return st.wordings.get(source, func() *wording {
		return &wording{wordingSource: source, key: unique.Make(wordingKey(source))}
	})
}

func kindOf(b document.Block) Kind {
	switch b.Kind {
	case document.Heading:
		return Heading
	case document.Code:
		return Code
	}
	return Prose
}

// wordingKey is equal for equal wordings.
func wordingKey(source wordingSource) string { return moment.Wording(source.text, source.kind == Code) }
