package socialcard

import "math"

// A Map is a story's map in small. Places along it are from 0 to 100.
type Map struct {
	// Paragraphs holds the wordings of each paragraph.
	Paragraphs [][]Stretch
	Threads    []Thread
	Ticks      []Tick
	// Breaks are where the axis is compressed.
	Breaks []float64
}

// A Stretch is a part of the axis.
type Stretch struct {
	From, To float64
	Label    string
}

// A Thread has the times when it stood open, and the places of its cards.
type Thread struct {
	Open  []Stretch
	Marks []float64
}

// A Tick is a line of the axis.
type Tick struct {
	At    float64
	Label string
}

const (
	// mostParagraphs and mostLanes leave two lines for the title.
	mostParagraphs, mostLanes = 2, 4

	bandHeight, bandLane, threadLane, axisLane = 48, 56, 32, 38
	markRadius, labelInset                     = 11, 12
)

var labelStyle = &style{font: regular, size: 26}

// shown is the map without the lanes for which a card has no room.
func (m Map) shown() Map {
	m.Paragraphs = m.Paragraphs[:min(len(m.Paragraphs), mostParagraphs)]
	m.Threads = m.Threads[:min(len(m.Threads), mostLanes-len(m.Paragraphs))]
	return m
}

func (m Map) height() int {
	if m = m.shown(); len(m.Paragraphs)+len(m.Threads) == 0 {
		return 0
	}
	return len(m.Paragraphs)*bandLane + len(m.Threads)*threadLane + axisLane
}

func across(place float64) int { return margin + int(math.Round(place*measure/100)) }

func (m Map) draw(c *canvas, top int) {
	m = m.shown()
	bottom, free := top+m.height(), 0
	for _, tick := range m.Ticks {
		x := across(tick.At)
		c.box(x-1, top, x+1, bottom, rule)
		if end := x + labelInset + labelStyle.width(tick.Label); x > free && end <= Width-margin {
			c.write(labelStyle, soft, x+labelInset, bottom-4, tick.Label)
			free = end
		}
	}
	for _, bands := range m.Paragraphs {
		for i, band := range bands {
			left, right := across(band.From), across(band.To)
			c.box(left, top, right, top+bandHeight, mix(paper, doc, 2+i%2))
			c.box(left, top, left+4, top+bandHeight, doc)
		}
		m.drawBreaks(c, top, top+bandLane)
		for _, band := range bands {
			left, right := across(band.From), across(band.To)
			if labelStyle.width(band.Label)+2*labelInset <= right-left {
				c.write(labelStyle, ink, left+4+labelInset, top+bandHeight*2/3, band.Label)
			}
		}
		top += bandLane
	}
	for _, thread := range m.Threads {
		y := top + threadLane/2
		for _, open := range thread.Open {
			c.box(across(open.From), y-2, across(open.To), y+2, mix(paper, soft, shades/3))
		}
		m.drawBreaks(c, top, top+threadLane)
		for _, mark := range thread.Marks {
			c.disc(across(mark), y, markRadius+3, paper)
			c.disc(across(mark), y, markRadius, accent)
		}
		top += threadLane
	}
}

// drawBreaks tears a lane apart along a zigzag at each break.
func (m Map) drawBreaks(c *canvas, top, bottom int) {
	const tooth, halfGap, edge = 12, 6, 2
	for _, place := range m.Breaks {
		for y := top; y < bottom; y++ {
			phase := y % (2 * tooth)
			middle := across(place) + (min(phase, 2*tooth-phase)-tooth/2)/2
			c.box(middle-halfGap-edge, y, middle+halfGap+edge, y+1, rule)
			c.box(middle-halfGap, y, middle+halfGap, y+1, paper)
		}
	}
}
