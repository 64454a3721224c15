// Package socialcard draws the picture that Telegram and its like show under a
// link. The same Card always gives the same bytes.
package socialcard

import (
	"crypto/sha256"
	"fmt"
	"image/png"
	"io"
	"strings"
	"sync"
)

// Width and Height are the size that Open Graph recommends.
const (
	Width  = 1200
	Height = 630
)

// A Card is all that the picture shows.
type Card struct {
	// Site and Host stand at the top, with the Kicker above the Title.
	Site, Host    string
	Kicker, Title string
	// Summary follows the title, as far as there is room.
	Summary string
	Map     Map
}

// Name is the card's file name. It changes with what the card says, since
// messengers keep the picture of an address for good.
func (card Card) Name() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%#v", card))
	return fmt.Sprintf("%x.png", sum[:8])
}

// The layout, in pixels. A phone shows a card at a quarter of its size, so all type is large.
const (
	margin       = 80
	measure      = Width - 2*margin
	topBaseline  = 96
	topRule      = 126
	bottomMargin = 52
	// kickerHeight and gap are the room of the kicker, and that around the block of text.
	kickerHeight, gap = 46, 26
	summaryLeading    = 48
	mostSummaryLines  = 3
)

var (
	siteStyle    = &style{font: bold, size: 40}
	smallStyle   = &style{font: regular, size: 30}
	kickerStyle  = &style{font: bold, size: 26, tracking: 3}
	summaryStyle = &style{font: regular, size: 36}
	// titleStyles are tried in turn until the title fits.
	titleStyles = []*style{{font: bold, size: 92}, {font: bold, size: 76}, {font: bold, size: 64}, {font: bold, size: 54}}
)

func (s *style) leading() int { return s.size * 9 / 8 }

// encoder is shared so that its buffers are.
var encoder = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: new(buffers)}

type buffers struct{ pool sync.Pool }

func (b *buffers) Put(buffer *png.EncoderBuffer) { b.pool.Put(buffer) }

func (b *buffers) Get() *png.EncoderBuffer {
	buffer, _ := b.pool.Get().(*png.EncoderBuffer)
	return buffer
}

// Write draws the card as a PNG.
func (card Card) Write(w io.Writer) error {
	c := newCanvas()
	c.box(0, 0, Width, 14, accent)
	host := smallStyle.shorten(card.Host, measure/2)
	if card.Site == "" {
		c.write(smallStyle, soft, margin, topBaseline, host)
	} else {
		c.write(siteStyle, ink, margin, topBaseline, siteStyle.shorten(card.Site, measure-smallStyle.width(host)-gap))
		c.write(smallStyle, soft, Width-margin-smallStyle.width(host), topBaseline, host)
	}
	c.box(margin, topRule, Width-margin, topRule+2, rule)

	mapTop := Height - bottomMargin - card.Map.height()
	card.Map.draw(c, mapTop)
	card.drawText(c, topRule+gap, mapTop-min(gap, card.Map.height()))
	return encoder.Encode(w, c.Paletted)
}

// drawText centres the kicker, the title and the summary between two heights.
func (card Card) drawText(c *canvas, top, bottom int) {
	room := bottom - top
	if card.Kicker != "" {
		room -= kickerHeight
	}
	titleStyle, title := fitTitle(card.Title, room)
	room -= len(title) * titleStyle.leading()
	var summary []string
	if most := min(mostSummaryLines, (room-gap)/summaryLeading); most > 0 {
		// The start of a long summary, cut off on its first line, would say nothing.
		if lines, whole := summaryStyle.fit(card.Summary, measure, most); len(lines) > 0 && (whole || most > 1) {
			summary, room = lines, room-gap/2-len(lines)*summaryLeading
		}
	}

	y := top + room/2
	if card.Kicker != "" {
		c.write(kickerStyle, accent, margin, y+kickerStyle.size, kickerStyle.shorten(strings.ToUpper(card.Kicker), measure))
		y += kickerHeight
	}
	for _, line := range title {
		c.write(titleStyle, ink, margin, y+titleStyle.size*5/6, line)
		y += titleStyle.leading()
	}
	for i, line := range summary {
		c.write(summaryStyle, soft, margin, y+gap/2+summaryStyle.size+i*summaryLeading, line)
	}
}

// fitTitle chooses the largest type in which the title is whole, or else cuts it in the smallest.
func fitTitle(title string, room int) (s *style, lines []string) {
	for i := range titleStyles {
		s = titleStyles[i]
		most := max(1, room/s.leading())
		if i == 0 {
			most = 1 // two lines in the largest type would shout, and crowd the summary
		}
		var whole bool
		if lines, whole = s.fit(title, measure, most); whole {
			return s, s.balance(lines, measure)
		}
	}
	return s, lines
}
