package textfile

import (
	"slices"
	"strings"
	"unicode/utf8"

	"letopis/internal/diag"
)

// Lines turns byte offsets in a text into lines and columns.
type Lines struct {
	file, text string
	starts     []int
	// The last answer is where the next count starts, so that many places on
	// one long line cost no more than the line.
	lastOffset int
	last       diag.Pos
}

// NewLines indexes the text of the named file.
func NewLines(file, text string) *Lines {
	starts := make([]int, 1, strings.Count(text, "\n")+1)
	for line := range strings.Lines(text) {
		if strings.HasSuffix(line, "\n") {
			starts = append(starts, starts[len(starts)-1]+len(line))
		}
	}
	return &Lines{file: file, text: text, starts: starts}
}

// Pos returns the place of the character at offset.
func (l *Lines) Pos(offset int) diag.Pos {
	offset = min(max(offset, 0), len(l.text))
	line, _ := slices.BinarySearch(l.starts, offset+1)
	from, column := l.starts[line-1], 1
	if l.last.Line == line {
		from, column = l.lastOffset, l.last.Column
	}
	if offset >= from {
		column += utf8.RuneCountInString(l.text[from:offset])
	} else {
		column -= utf8.RuneCountInString(l.text[offset:from])
	}
	l.lastOffset, l.last = offset, diag.Pos{File: l.file, Line: line, Column: column}
	return l.last
}
