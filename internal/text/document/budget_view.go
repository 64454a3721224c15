package document

import "strings"

// The room that a view may take on a page is counted in lines and elements, since
// a few bytes of Markdown can make either.
const (
	// maxRoom is about a hundred screens, or a table of a thousand rows. A view or a
	// cut that needs more is shown as plain running text, whose room follows its size.
	maxRoom = 5000
	// A view of more than tallLines, about six screens, is marked as tall, so that a
	// page can give it a frame of its own to scroll in.
	tallLines = 200
	// bytesPerLine is about a line of a card on a desktop.
	bytesPerLine = 80

	// MaxDiffs is how many of a document's suggestions are shown as word diffs. Each
	// repeats the lines that it would replace, and takes time to compare with them.
	MaxDiffs = 5
	// maxSpan is the most columns or rows that one cell may span. A browser lays out
	// every one of them.
	maxSpan = 32
)

// room counts the elements and line breaks in n, apart from those in its cuts.
func (v *View) room(n *node) int {
	room := v.lineBreaks(n.Range)
	n.walk(func(n *node) bool {
		room += n.span("colspan")
		if n.class == classCut {
			room -= v.lineBreaks(n.Range)
		}
		return n.class != classCut
	})
	return room
}

// isTall estimates the lines that n takes while its cuts are closed.
func (v *View) isTall(n *node) bool {
	linesOf := func(r Range) int { return v.lineBreaks(r) + (r.End-r.Start)/bytesPerLine }
	lines := linesOf(n.Range)
	n.walk(func(n *node) bool {
		if n.class == classCut {
			lines -= linesOf(n.Range)
		} else if n.isBlock() {
			lines++
		}
		return n.class != classCut
	})
	return lines > tallLines
}

// lineBreaks counts those of r that are inside blocks.
func (v *View) lineBreaks(r Range) int {
	d, count := v.Document, 0
	for i := d.BlockAt(r.Start); i < len(d.Blocks) && d.Blocks[i].Start < r.End; i++ {
		if in := d.Blocks[i].Within(r); !in.Empty() {
			count += strings.Count(d.Text[in.Start:in.End], "\n")
		}
	}
	return count
}
