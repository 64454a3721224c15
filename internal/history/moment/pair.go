// Package moment says what changed in a page between two moments, from nothing but its two states.
//
// [Pair] is the whole rule. The diff command gives it states that it has just read from git, and a
// manual gives it those that fetch stored, so the two agree. templates/js/manual-moments-pair.js follows
// the same rule for one page, and a browser test holds it to this one.
package moment

import (
	"cmp"
	"slices"
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/text/word"
)

// A Block is a paragraph as one state of a page has it. A state is a list of them, with
// those of one file and one place in the order of that file.
type Block struct {
	ID string
	// Wholes holds the ids of the paragraphs that it was split from, the nearest first.
	Wholes []string
	Place  archive.Place
	Path   string
	// Wording is what the function of that name returns.
	Wording string
	// Scope bounds where a block with another id and the same wording is taken for this one. It
	// matters only to a state of many pages, where a stock phrase must not travel between them.
	Scope string
}

// Wording is equal for two texts that differ at most in white space. In unspaced
// text a space may be only a line break, so spaces do not count there.
func Wording(text string, code bool) string {
	if code {
		text = word.Unwrap(text)
	}
	if strings.ContainsFunc(text, word.NeedsNoSpace) {
		return strings.ReplaceAll(text, " ", "")
	}
	return text
}

// None stands in a Row for the side that a paragraph is absent from.
const None = -1

// A Row is one paragraph, as an index into each of two states.
type Row struct {
	From, To int
	// Change is Born, Removed, Reworded, or Moved for the same wording at a new path. It is otherwise empty.
	Change archive.Change
}

// Pair returns a row for each paragraph that is on the page in either state, and for each that came
// to the page and was lost between them. Rows are in the order in which the second state is read,
// and a paragraph that has left the page follows what it followed in the first.
func Pair(from, to []Block) []Row {
	p := pairing{from, to, slices.Repeat([]int{None}, len(from)), slices.Repeat([]int{None}, len(to))}
	here := func(b Block) bool { return b.Place == archive.Here }
	standing := func(b Block) bool { return b.Place != archive.Lost }
	id := func(b Block) key { return key{b.ID} }
	p.by(here, func(b Block) key { return key{b.ID, b.Wording} })
	p.by(here, id)
	p.by(standing, id)
	// A paragraph that was removed and written again has two ids.
	p.by(here, func(b Block) key { return key{b.Path, b.Wording} })
	p.by(here, func(b Block) key { return key{b.Scope, b.Wording} })
	pairParts(to, from, p.earlier, p.later)
	pairParts(from, to, p.later, p.earlier)
	return p.rows()
}

// A pairing holds, for each block of one state, the index of its partner in the other.
type pairing struct {
	from, to       []Block
	later, earlier []int
}

type key [2]string

// by pairs, in their order, the unpaired blocks that pass a test and have the same key.
func (p pairing) by(passes func(Block) bool, keyOf func(Block) key) {
	waiting := map[key][]int{}
	for i, b := range p.from {
		if p.later[i] == None && passes(b) {
			waiting[keyOf(b)] = append(waiting[keyOf(b)], i)
		}
	}
	for j, b := range p.to {
		if p.earlier[j] != None || !passes(b) {
			continue
		}
		if olds := waiting[keyOf(b)]; len(olds) > 0 {
			p.later[olds[0]], p.earlier[j], waiting[keyOf(b)] = j, olds[0], olds[1:]
		}
	}
}

// pairParts pairs a paragraph whose main part is gone with another part of it that is left on the page.
func pairParts(parts, wholes []Block, wholeOf, partOf []int) {
	free := map[string]int{}
	for i, b := range wholes {
		if partOf[i] == None && b.Place == archive.Here {
			free[b.ID] = i
		}
	}
	for j, part := range parts {
		for _, id := range part.Wholes {
			if i, ok := free[id]; ok && wholeOf[j] == None && part.Place == archive.Here {
				wholeOf[j], partOf[i] = i, j
				delete(free, id)
			}
		}
	}
}

// A placed row is read at, or right after, a block of the second state. The index None is the top of a file.
type placed struct {
	Row
	path  string
	index int
}

func (p pairing) rows() []Row {
	var all []placed
	lost := map[string]bool{}
	for j, b := range p.to {
		if b.Place == archive.Here {
			all = append(all, placed{p.row(p.earlier[j], j), b.Path, j})
		}
		lost[b.ID] = lost[b.ID] || b.Place == archive.Lost
	}
	stayed := func(i int) bool { return p.later[i] != None && p.to[p.later[i]].Place == archive.Here }
	// heirs names the file in which each old one goes on: where the first of its paragraphs that stayed is now.
	heirs := map[string]string{}
	for i, b := range slices.Backward(p.from) {
		if stayed(i) {
			heirs[b.Path] = p.to[p.later[i]].Path
		}
	}
	above := map[string]int{}
	for i, b := range p.from {
		if stayed(i) {
			above[b.Path] = p.later[i]
		} else if b.Place == archive.Here || b.Place == archive.Coming && lost[b.ID] {
			row := placed{p.row(i, p.later[i]), cmp.Or(heirs[b.Path], b.Path), None}
			if j, ok := above[b.Path]; ok {
				row.path, row.index = p.to[j].Path, j
			}
			all = append(all, row)
		}
	}
	slices.SortStableFunc(all, func(a, b placed) int {
		return cmp.Or(cmp.Compare(a.path, b.path), cmp.Compare(a.index, b.index))
	})
	rows := make([]Row, len(all))
	for i, row := range all {
		rows[i] = row.Row
	}
	return rows
}

func (p pairing) row(i, j int) Row {
	row := Row{From: i, To: j}
	switch {
	case i == None:
		row.Change = archive.Born
	case j == None:
		row.Change = archive.Removed
	case p.from[i].Wording != p.to[j].Wording:
		row.Change = archive.Reworded
	case p.from[i].Path != p.to[j].Path:
		row.Change = archive.Moved
	}
	return row
}
