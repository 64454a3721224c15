package document

import (
	"regexp"
	"strings"
)

// A Shape is as much of a block's markup as an old version of a page needs to read as a document.
type Shape struct {
	// Level is a heading's rank, or how deep in a list the prose stands. Both count from 1.
	Level int
	// Marker is "•" or a number with its dot for prose that opens a list item, and is otherwise empty.
	Marker string
	// Code holds the parts of the wording that are set as code, in order.
	Code []Range
}

var (
	headingMarks = regexp.MustCompile(`^\s*(#+|=+)`)
	listMarker   = regexp.MustCompile(`^([ \t]*)(?:(?:[-*+]|(\d{1,4})[.)])[ \t])?`)
	wikiMarker   = regexp.MustCompile(`^[*#:]+`)
	inlineCode   = regexp.MustCompile("(?s)``(.+?)``|`([^`]+)`|<(?:code|tt)>(.+?)</(?:code|tt)>")
	linkTarget   = regexp.MustCompile(`\]\([^)]*\)|https?://\S+`)
)

// ShapeOf tells the shape of a heading or of prose from the block's own lines in a file. It
// does not parse them, so it is cheap enough for every version, and at worst it misses a style.
func (f *Format) ShapeOf(lines, wording string, heading bool) Shape {
	shape := Shape{Code: codeIn(lines, wording)}
	switch {
	case heading:
		shape.Level = headingLevel(lines)
	case f.passages == wikiPassages:
		marks := wikiMarker.FindString(lines)
		if shape.Level = len(marks); marks != "" && !strings.HasSuffix(marks, ":") {
			shape.Marker = "•"
		}
	default:
		m := listMarker.FindStringSubmatch(lines)
		// Writers indent each level of a list by two to four spaces.
		shape.Level = (len(strings.ReplaceAll(m[1], "\t", "    ")) + 2) / 4
		if m[0] != m[1] {
			shape.Level, shape.Marker = shape.Level+1, "•"
		}
		if m[2] != "" {
			shape.Marker = m[2] + "."
		}
	}
	shape.Level = min(shape.Level, maxLevel)
	return shape
}

func headingLevel(lines string) int {
	if m := headingMarks.FindStringSubmatch(lines); m != nil && !strings.Contains(lines, "\n") {
		return len(m[1])
	}
	if strings.HasSuffix(strings.TrimSpace(lines), "=") {
		return 1
	}
	return 2
}

// codeIn finds in a wording each piece that its lines set as code. The same word may stand there
// as prose too, so it passes over as many of them as the lines have before the piece.
func codeIn(lines, wording string) (code []Range) {
	read, at := 0, 0
	for _, m := range inlineCode.FindAllStringSubmatchIndex(lines, -1) {
		piece := strings.Join(strings.Fields(lines[max(m[2], m[4], m[6]):max(m[3], m[5], m[7])]), " ")
		asProse := strings.Count(linkTarget.ReplaceAllString(lines[read:m[0]], ""), piece)
		parts := strings.SplitAfterN(wording[at:], piece, asProse+2)
		if piece == "" || len(parts) < 2 {
			// Each miss costs a search of the whole wording, so the first one ends the matter.
			break
		}
		read, at = m[1], len(wording)-len(parts[len(parts)-1])
		code = append(code, Range{at - len(piece), at})
	}
	return code
}
