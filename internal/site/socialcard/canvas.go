package socialcard

import (
	"image"
	"image/color"
	"math"
)

// The built-in theme's light colours, as in templates/css/base.css.
var (
	paper  = color.RGBA{0xfb, 0xf8, 0xf2, 0xff}
	ink    = color.RGBA{0x21, 0x1d, 0x18, 0xff}
	soft   = color.RGBA{0x64, 0x5c, 0x51, 0xff}
	rule   = color.RGBA{0xe2, 0xda, 0xcb, 0xff}
	accent = color.RGBA{0xa5, 0x32, 0x1e, 0xff}
	doc    = color.RGBA{0x1f, 0x5f, 0x73, 0xff}
)

// shades is how many steps smooth an edge. The eye tells no more apart, and
// with so few all of a card's colours fit a palette.
const shades = 12

// A canvas has one byte to a pixel. Nearly all of a card's cost is compressing
// it, and a palette makes that several times quicker than full colour.
type canvas struct {
	*image.Paletted
	// mixes remembers where in the palette a colour laid over another is.
	mixes map[color.RGBA]*mixTable
}

// A mixTable is indexed by the ground's place in the palette and by the shade.
// It holds the place of the mix, or zero until that is known.
type mixTable [256][shades + 1]uint8

func newCanvas() *canvas {
	return &canvas{image.NewPaletted(image.Rect(0, 0, Width, Height), color.Palette{paper}), map[color.RGBA]*mixTable{}}
}

// paint lays a colour on the canvas through a mask, whose origin goes at the given point.
func (c *canvas) paint(mask *image.Alpha, origin image.Point, colour color.RGBA) {
	if c.mixes[colour] == nil {
		c.mixes[colour] = new(mixTable)
	}
	mixes, area := c.mixes[colour], mask.Rect.Add(origin).Intersect(c.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.Pix[c.PixOffset(area.Min.X, y):]
		for x, cover := range mask.Pix[mask.PixOffset(area.Min.X-origin.X, y-origin.Y):][:area.Dx()] {
			shade := (uint(cover)*shades + 128) / 256
			if shade == 0 {
				continue
			}
			known := &mixes[row[x]][shade]
			if *known == 0 {
				*known = c.place(mix(c.Palette[row[x]].(color.RGBA), colour, int(shade)))
			}
			row[x] = *known
		}
	}
}

// place returns a colour's index, adding it to the palette while there is room.
func (c *canvas) place(colour color.RGBA) uint8 {
	nearest := c.Palette.Index(colour)
	if c.Palette[nearest] == colour || len(c.Palette) > math.MaxUint8 {
		return uint8(nearest)
	}
	c.Palette = append(c.Palette, colour)
	return uint8(len(c.Palette) - 1)
}

func mix(ground, over color.RGBA, shade int) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8((int(a)*(shades-shade) + int(b)*shade) / shades) }
	return color.RGBA{channel(ground.R, over.R), channel(ground.G, over.G), channel(ground.B, over.B), 0xff}
}

func (c *canvas) box(left, top, right, bottom int, colour color.RGBA) {
	index, area := c.place(colour), image.Rect(left, top, right, bottom).Intersect(c.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.Pix[c.PixOffset(area.Min.X, y):][:area.Dx()]
		for x := range row {
			row[x] = index
		}
	}
}

func (c *canvas) disc(centreX, centreY, radius int, colour color.RGBA) {
	mask := image.NewAlpha(image.Rect(-radius, -radius, radius, radius))
	for y := -radius; y < radius; y++ {
		for x := -radius; x < radius; x++ {
			// Distances are in 256ths of a pixel, and whole, so that every processor draws the same.
			dx, dy := x*256+128, y*256+128
			inside := radius*256 + 128 - int(math.Sqrt(float64(dx*dx+dy*dy)))
			mask.SetAlpha(x, y, color.Alpha{A: uint8(min(max(inside, 0), math.MaxUint8))})
		}
	}
	c.paint(mask, image.Pt(centreX, centreY), colour)
}
