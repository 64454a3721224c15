package lineage

import (
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/text/textfile"
)

// A blockTable numbers the distinct blocks of one page's states.
type blockTable struct {
	*store
	mask   func(string) string
	blocks []archive.MomentBlock
	// indexes finds a block's number quickly, by its source. stored finds it by its stored form, so that
	// sources that differ only in markup get one number.
	indexes map[blockSource]int
	stored  map[string]int
	// lines holds the version of each file that was last read.
	lines map[string]fileLines
}

type fileLines struct {
	blob  string
	lines []string
}

// A blockSource is all that a stored block is made from.
type blockSource struct {
	id, lines string
	wording   *wording
}

// partsOf groups a state by file and place. A page that is there without any text has an empty part.
func (t *blockTable) partsOf(state []stateBlock, own []string) (parts []archive.StatePart) {
	if len(own) > 0 && (len(state) == 0 || state[0].place != archive.Here) {
		parts = append(parts, archive.StatePart{Place: archive.Here, Path: own[0]})
	}
	for _, e := range state {
		if n := len(parts); n == 0 || parts[n-1].Place != e.place || parts[n-1].Path != e.path {
			parts = append(parts, archive.StatePart{Place: e.place, Path: e.path})
		}
		part := &parts[len(parts)-1]
		part.Blocks = append(part.Blocks, t.indexOf(e))
	}
	return parts
}

func (t *blockTable) indexOf(e stateBlock) int {
	source := blockSource{id: e.id}
	if e.place != archive.Lost {
		source.wording, source.lines = e.block().wording, t.linesOf(e.blockRef)
	}
	index, ok := t.indexes[source]
	if !ok {
		b := t.describe(e)
		key, _ := b.MarshalText() // which never fails
		if index, ok = t.stored[string(key)]; !ok {
			index, t.blocks = len(t.blocks), append(t.blocks, b)
			t.stored[string(key)] = index
		}
		t.indexes[source] = index
	}
	return index
}

func (t *blockTable) describe(e stateBlock) archive.MomentBlock {
	b := archive.MomentBlock{ID: e.id, Kind: archive.KindParagraph}
	if e.place == archive.Lost {
		return b
	}
	w := e.block()
	b.Wholes, b.Kind, b.Text, b.Language = e.latest.wholes(), w.kind, t.mask(w.text), w.language
	if w.kind != Code {
		shape := e.key().format.ShapeOf(t.linesOf(e.blockRef), b.Text, w.kind == Heading)
		b.Level, b.Marker = shape.Level, shape.Marker
		for _, piece := range shape.Code {
			b.Code = append(b.Code, piece.Start, piece.End)
		}
	}
	return b
}

// linesOf returns a block as its file has it.
func (t *blockTable) linesOf(p blockRef) string {
	f := t.lines[p.path]
	if f.blob != p.blob {
		f = fileLines{p.blob, strings.Split(string(textfile.DecodeBlob(t.read([]file{p.file})[0])), "\n")}
		t.lines[p.path] = f
	}
	last := min(int(p.block().last), len(f.lines))
	return strings.Join(f.lines[min(max(int(p.block().first)-1, 0), last):last], "\n")
}
