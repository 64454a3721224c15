package socialcard

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/stix/stix2textregular"
	"codeberg.org/go-fonts/stix/stix2textsemibold"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// The fonts are parsed when the first card needs them, so no other command starts slower.
var regular, bold = lazyFont(stix2textregular.TTF), lazyFont(stix2textsemibold.TTF)

func lazyFont(data []byte) func() *opentype.Font {
	return sync.OnceValue(func() *opentype.Font {
		parsed, err := opentype.Parse(data)
		if err != nil {
			panic(err) // the file is part of the program
		}
		return parsed
	})
}

// Legible reports whether the fonts have every letter and digit of a text.
// Other signs that they lack, such as emoji, are left out of a card.
func Legible(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return (unicode.IsLetter(r) || unicode.IsDigit(r)) && !drawable(r)
	})
}

func drawable(r rune) bool {
	index, err := bold().GlyphIndex(nil, r)
	return err == nil && index != 0
}

// A style is a font at one size. It keeps its glyphs, since cards share most of them.
type style struct {
	font func() *opentype.Font
	size int
	// tracking is extra space after each letter, in pixels.
	tracking int

	mu     sync.Mutex
	face   font.Face
	glyphs map[rune]glyph
	buffer sfnt.Buffer
}

type glyph struct {
	// mask has its origin on the baseline. It is nil for a sign that the font lacks.
	mask    *image.Alpha
	advance fixed.Int26_6
	index   sfnt.GlyphIndex
}

// set calls visit, if there is one, with each glyph of a line and its place. It returns the line's width.
func (s *style) set(line string, visit func(mask *image.Alpha, x int)) int {
	var pen fixed.Int26_6
	var before sfnt.GlyphIndex
	for _, r := range line {
		g, kern := s.glyph(before, r)
		if g.mask == nil {
			continue
		}
		if pen += kern; visit != nil {
			visit(g.mask, pen.Round())
		}
		pen, before = pen+g.advance+fixed.I(s.tracking), g.index
	}
	return pen.Ceil()
}

// glyph returns a letter, and how much closer it stands to the one before it.
func (s *style) glyph(before sfnt.GlyphIndex, r rune) (glyph, fixed.Int26_6) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.face == nil {
		s.face, _ = opentype.NewFace(s.font(), &opentype.FaceOptions{Size: float64(s.size), DPI: 72}) // it never fails
		s.glyphs = map[rune]glyph{}
	}
	g, known := s.glyphs[r]
	if !known {
		if area, mask, from, advance, ok := s.face.Glyph(fixed.Point26_6{}, r); ok {
			g = glyph{mask: image.NewAlpha(area), advance: advance}
			g.index, _ = s.font().GlyphIndex(&s.buffer, r) // the face has just found it
			draw.Draw(g.mask, area, mask, from, draw.Src)
		}
		s.glyphs[r] = g
	}
	// The face's own Kern gives the font's units, whatever its size. A pair with no kerning gives zero.
	kern, _ := s.font().Kern(&s.buffer, before, g.index, fixed.I(s.size), font.HintingNone)
	return g, kern
}

func (s *style) width(line string) int { return s.set(line, nil) }

// write draws one line from the left end of its baseline.
func (c *canvas) write(s *style, colour color.RGBA, left, baseline int, line string) {
	s.set(line, func(mask *image.Alpha, x int) { c.paint(mask, image.Pt(left+x, baseline), colour) })
}

// wrap breaks a text at its spaces, but not at no-break ones. A word that is
// wider than the measure gets a line of its own.
func (s *style) wrap(text string, measure int) []string {
	var lines []string
	used, space := 0, s.width(" ")
	for word := range strings.SplitSeq(text, " ") {
		switch width := s.width(word); {
		case width == 0:
		case len(lines) > 0 && used+space+width <= measure:
			lines[len(lines)-1] += " " + word
			used += space + width
		default:
			lines, used = append(lines, word), width
		}
	}
	return lines
}

// fit wraps a text into at most so many lines. It ends what does not fit with an
// ellipsis, and reports whether the text is whole.
func (s *style) fit(text string, measure, most int) (lines []string, whole bool) {
	lines, whole = s.wrap(text, measure), true
	if len(lines) > most {
		lines, whole = lines[:most], false
		lines[most-1] = strings.TrimRight(lines[most-1], ".,;:—- \u00a0") + "…"
	}
	for i, line := range lines {
		lines[i] = s.shorten(line, measure)
		whole = whole && lines[i] == line
	}
	return lines, whole
}

// shorten cuts a line to the measure: at a space if it has one, or else inside a word.
func (s *style) shorten(line string, measure int) string {
	if s.width(line) <= measure {
		return line
	}
	kept, room := 0, measure-s.width("…")
	for i := range line {
		if s.width(line[:i]) > room {
			break
		}
		kept = i
	}
	if space := strings.LastIndexByte(line[:kept], ' '); space > kept/2 {
		kept = space
	}
	return strings.TrimRight(line[:kept], ".,;:—- \u00a0") + "…"
}

// balance evens out whole lines, so that no word is left alone on the last.
func (s *style) balance(lines []string, measure int) []string {
	const step = 40 // about a letter of a title
	text := strings.Join(lines, " ")
	for measure -= step; len(lines) > 1 && measure > 0; measure -= step {
		narrower := s.wrap(text, measure)
		if len(narrower) > len(lines) {
			break
		}
		lines = narrower
	}
	return lines
}
