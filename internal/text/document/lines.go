package document

import "strings"

// This file goes between the lines of a file and the ranges of its text.

// firstTextLine returns the line of the file on which a block of code starts inside its
// fences. It is zero unless each line of the block's text is a line of the file.
func (b Block) firstTextLine() int {
	const fences = 2
	spare := b.LastLine - b.FirstLine - strings.Count(b.Text, "\n")
	if !b.Kind.Preformatted() || b.FirstLine == 0 || spare != 0 && spare != fences {
		return 0
	}
	return b.FirstLine + spare/fences
}

// OnLines returns the range of what stands on some lines of a file: whole blocks of
// prose, and whole lines of a listing. It is empty if they have no text.
func (d *Document) OnLines(first, last int) Range {
	var on Range
	take := func(r Range) {
		if on.Empty() {
			on = r
		}
		on.End = r.End
	}
	for _, b := range d.Blocks {
		switch {
		case b.LastLine < first || b.FirstLine > last:
		case b.firstTextLine() == 0:
			take(b.Range)
		default:
			at, start := b.Start, b.firstTextLine()
			for i, line := range strings.Split(b.Text, "\n") {
				if number := start + i; number >= first && number <= last && strings.TrimSpace(line) != "" {
					take(Range{at, at + len(line)})
				}
				at += len(line) + 1
			}
		}
	}
	return on
}

// LinesOf is the reverse of OnLines. It gives zeros for a document that is not a file.
func (d *Document) LinesOf(r Range) (first, last int) {
	opening, closing := d.Blocks[d.BlockAt(r.Start)], d.Blocks[d.BlockAt(r.End-1)]
	first, last = opening.FirstLine, closing.LastLine
	if start := opening.firstTextLine(); start > 0 {
		first = start + strings.Count(d.Text[opening.Start:r.Start], "\n")
	}
	if start := closing.firstTextLine(); start > 0 {
		last = start + strings.Count(d.Text[closing.Start:r.End], "\n")
	}
	return first, last
}
