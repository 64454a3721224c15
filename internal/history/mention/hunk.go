package mention

import (
	"cmp"
	"slices"
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/text/document"
)

// A hunk is the end of a diff, read as its reviewer saw it.
type hunk struct {
	// block is the reviewed paragraph up to the last line that was commented on, which may be
	// before its end. It is zero if those lines have no words.
	block document.Block
	// alone is that last line read by itself. A hunk may begin inside a fence or a table, and
	// all of it is then misread, but a line alone is not.
	alone document.Block
	// above holds the blocks before it, nearest first.
	above []string
	// replaced holds the blocks that the reviewed lines take the place of, if they are new.
	replaced []string
}

// readHunk finds the paragraph of the lines that a review comment is on.
func readHunk(diff *archive.Diff) hunk {
	format := cmp.Or(document.FormatOf(diff.Path), document.AnyText)
	lines := archive.HunkLines(diff.Hunk)
	if len(lines) == 0 {
		return hunk{}
	}
	otherSide := "-"
	if strings.HasPrefix(lines[len(lines)-1], "-") {
		otherSide = "+"
	}
	side := sideOf(lines, otherSide)
	first := len(sideOf(lines[:max(0, len(lines)-max(1, diff.Lines))], otherSide)) + 1
	var h hunk
	blocks := parseLines(format, side)
	if i := reviewedBlock(blocks, first, len(side)); i >= 0 {
		h.block = blocks[i]
		for _, b := range slices.Backward(blocks[:i]) {
			h.above = append(h.above, b.Text)
		}
	}
	if alone := parseLines(format, side[len(side)-1:]); len(alone) > 0 {
		h.alone = alone[0]
	}
	if strings.HasPrefix(lines[len(lines)-1], "+") {
		h.replaced = replacedBlocks(format, lines)
	}
	return h
}

// readings returns the ways to read the reviewed paragraph, likeliest first.
func (h hunk) readings() []document.Block {
	sameText := func(a, b document.Block) bool { return a.Text == b.Text }
	readings := slices.CompactFunc([]document.Block{h.block, h.alone}, sameText)
	return slices.DeleteFunc(readings, func(b document.Block) bool { return b.Text == "" })
}

// sideOf returns the lines of one version of the file: those that do not bear the other's mark.
func sideOf(lines []string, otherSide string) []string {
	var side []string
	for _, line := range lines {
		if !strings.HasPrefix(line, otherSide) {
			side = append(side, line[min(1, len(line)):])
		}
	}
	return side
}

func parseLines(format *document.Format, lines []string) []document.Block {
	return format.Parse([]byte(strings.Join(lines, "\n") + "\n")).Blocks
}

// reviewedBlock returns the index of the last block that has one of the lines, or -1. A
// footnote shares its lines with the paragraph that holds it, and yields to that.
func reviewedBlock(blocks []document.Block, first, last int) int {
	for line := last; line >= first; line-- {
		hasLine := func(b document.Block) bool { return b.FirstLine <= line && line <= b.LastLine }
		if i := slices.IndexFunc(blocks, hasLine); i >= 0 {
			return i
		}
	}
	return -1
}

// replacedBlocks returns the old blocks that lose lines in the hunk's last run of changes.
func replacedBlocks(format *document.Format, lines []string) []string {
	start := len(lines)
	for start > 0 && (strings.HasPrefix(lines[start-1], "+") || strings.HasPrefix(lines[start-1], "-")) {
		start--
	}
	old, kept := sideOf(lines, "+"), len(sideOf(lines[:start], "+"))
	if len(old) == kept {
		return nil
	}
	var replaced []string
	for _, b := range parseLines(format, old) {
		if b.LastLine > kept {
			replaced = append(replaced, b.Text)
		}
	}
	return replaced
}
