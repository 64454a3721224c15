package document

import (
	"bytes"
	"slices"

	"github.com/yuin/goldmark/ast"
)

// The runs of apostrophes that switch a style on or off.
const (
	italicRun = 2
	boldRun   = 3
	bothRun   = italicRun + boldRun
)

// emphasise appends the pieces of a line to parent, inside the emphasis that their
// apostrophes make. Whatever is still open ends with the line.
func emphasise(parent ast.Node, pieces []wikiPiece) {
	spare := spareApostrophes(pieces)
	italic, bold := false, false
	holder := parent
	for i, piece := range pieces {
		appendText(holder, resolveEntities(piece.before))
		appendText(holder, bytes.Repeat([]byte("'"), spare[i]))
		if piece.node != nil {
			holder.AppendChild(holder, piece.node)
		}
		run := piece.apostrophes - spare[i]
		if run == 0 {
			continue
		}
		italic, bold, holder = italic != (run != boldRun), bold != (run != italicRun), parent
		for level, on := range []bool{italic, bold} {
			if on {
				emphasis := ast.NewEmphasis(level + 1)
				holder.AppendChild(holder, emphasis)
				holder = emphasis
			}
		}
	}
}

// spareApostrophes says how many apostrophes of each piece are text, by MediaWiki's
// rules. They matter in mathematics, where an italic P with a prime ends in three.
func spareApostrophes(pieces []wikiPiece) []int {
	spare := make([]int, len(pieces))
	italics, bolds := 0, 0
	var threes []int
	for i, piece := range pieces {
		if spare[i] = max(piece.apostrophes-bothRun, 0); piece.apostrophes == boldRun+1 {
			spare[i] = 1
		}
		switch piece.apostrophes - spare[i] {
		case italicRun:
			italics++
		case boldRun:
			bolds, threes = bolds+1, append(threes, i)
		case bothRun:
			italics, bolds = italics+1, bolds+1
		}
	}
	if italics%2 == 0 || bolds%2 == 0 || len(threes) == 0 {
		return spare
	}
	// Both styles would be left open, so one run of three is an apostrophe and
	// italics: the first after a word of one letter, or else after any word.
	rank := func(i int) int {
		switch before := pieces[i].before; {
		case bytes.HasSuffix(before, []byte(" ")):
			return 2
		case len(before) > 1 && before[len(before)-2] == ' ':
			return 0
		}
		return 1
	}
	spare[slices.MinFunc(threes, func(a, b int) int { return rank(a) - rank(b) })]++
	return spare
}
