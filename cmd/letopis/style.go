package main

import (
	"cmp"
	"io"
	"os"
	"strings"

	"github.com/rivo/uniseg"
	"golang.org/x/term"

	"letopis/internal/diag"
	"letopis/internal/text/worddiff"
)

// A style is what the terminal can show. The zero style is for a pipe.
type style struct {
	colour bool
	width  int // zero leaves lines whole, for grep
}

func styleFor(out io.Writer) style {
	const readableWidth = 110
	f, ok := out.(*os.File)
	if !ok || !term.IsTerminal(int(f.Fd())) {
		return style{}
	}
	width, _, _ := term.GetSize(int(f.Fd())) // zero if unknown
	return style{os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb", min(width, readableWidth)}
}

// An ink is the terminal's code for a way of showing text.
type ink string

const (
	plain    ink = ""
	bold     ink = "1"
	faint    ink = "2"
	red      ink = "31"
	green    ink = "32"
	yellow   ink = "33"
	cyan     ink = "36"
	deleted  ink = "31;9"
	inserted ink = "32;4"
)

// A stroke is some text, which may be anybody's, in one ink.
type stroke struct {
	ink  ink
	text string
}

func (k stroke) width() int { return uniseg.StringWidth(diag.Printable(k.text)) }

// paint makes untrusted text safe to print, and colours it.
func (s style) paint(with ink, text string) string {
	text = diag.Printable(text)
	if !s.colour || with == plain || text == "" {
		return text
	}
	return "\x1b[" + string(with) + "m" + text + "\x1b[0m"
}

// wordDiff gives the strokes of a change of wording. Without colour it is marked as git marks it.
func (s style) wordDiff(before, after string) []stroke {
	var strokes []stroke
	for _, e := range worddiff.Diff(before, after) {
		switch {
		case e.Op == worddiff.Keep:
			strokes = append(strokes, stroke{plain, e.Text})
		case e.Op == worddiff.Delete && s.colour:
			strokes = append(strokes, stroke{deleted, e.Text})
		case e.Op == worddiff.Delete:
			strokes = append(strokes, stroke{plain, "[-" + e.Text + "-]"})
		case s.colour:
			strokes = append(strokes, stroke{inserted, e.Text})
		default:
			strokes = append(strokes, stroke{plain, "{+" + e.Text + "+}"})
		}
	}
	return strokes
}

// codeDiff paints a change to code as a patch does, with the changed words in bold.
func (s style) codeDiff(before, after string) []string {
	var lines []string
	for _, line := range worddiff.Lines(before, after) {
		with, painted := plain, "  "
		switch line.Op {
		case worddiff.Delete:
			with, painted = red, s.paint(red, "- ")
		case worddiff.Insert:
			with, painted = green, s.paint(green, "+ ")
		}
		for _, part := range line.Parts {
			if part.Op == worddiff.Keep {
				painted += s.paint(with, part.Text)
			} else {
				painted += s.paint(with+";"+bold, part.Text)
			}
		}
		lines = append(lines, painted)
	}
	return lines
}

// code paints each line of some code, which is never wrapped.
func (s style) code(with ink, text string) []string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = s.paint(with, line)
	}
	return lines
}

// wrap paints prose in lines that fit the terminal after a margin of some columns.
func (s style) wrap(margin int, strokes ...stroke) []string {
	const narrowestText = 20
	var whole strings.Builder
	for _, k := range strokes {
		whole.WriteString(k.text)
	}
	var lines []string
	for rest := whole.String(); rest != ""; {
		end := len(rest)
		if s.width > 0 {
			end = lineEnd(rest, max(s.width-margin, narrowestText))
		}
		line, shown := "", len(strings.TrimRight(rest[:end], " "))
		for at := 0; at < end; {
			k := &strokes[0]
			n := min(len(k.text), end-at)
			line += s.paint(k.ink, k.text[:max(min(n, shown-at), 0)])
			if k.text, at = k.text[n:], at+n; k.text == "" {
				strokes = strokes[1:]
			}
		}
		lines, rest = append(lines, line), rest[end:]
	}
	return lines
}

// lineEnd says how many bytes of text fit in so many columns. A line ends after a
// space, unless one word fills it, as an address or a sentence of Chinese may.
func lineEnd(text string, columns int) int {
	afterSpace := 0
	for at, state := 0, -1; at < len(text); {
		cluster, _, width, next := uniseg.FirstGraphemeClusterInString(text[at:], state)
		switch {
		case cluster == " ":
			afterSpace = at + len(cluster)
		case width > columns:
			return cmp.Or(afterSpace, at)
		}
		at, state, columns = at+len(cluster), next, columns-width
	}
	return len(text)
}

// A grid lines cells up in columns, each as wide as its widest cell. A column that is
// empty in every row takes no room.
type grid struct {
	widths []int
	// numeric lists the columns that are aligned on the right.
	numeric map[int]bool
}

const columnGap = "  "

func (g *grid) fit(row []stroke) {
	for i, cell := range row {
		if i == len(g.widths) {
			g.widths = append(g.widths, 0)
		}
		g.widths[i] = max(g.widths[i], cell.width())
	}
}

// paint returns a row that has been fitted, with a gap after each cell. A nil row is blank.
func (g *grid) paint(s style, row []stroke) string {
	var b strings.Builder
	for i, width := range g.widths {
		var cell stroke
		if i < len(row) {
			cell = row[i]
		}
		switch padding := strings.Repeat(" ", width-cell.width()); {
		case width == 0:
		case g.numeric[i]:
			b.WriteString(padding + s.paint(cell.ink, cell.text) + columnGap)
		default:
			b.WriteString(s.paint(cell.ink, cell.text) + padding + columnGap)
		}
	}
	return b.String()
}

// printLine writes one line without the spaces that end it.
func printLine(b *strings.Builder, line string) { b.WriteString(strings.TrimRight(line, " ") + "\n") }
