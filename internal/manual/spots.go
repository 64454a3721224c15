package manual

import (
	"strings"

	"letopis/internal/history/scout"
	"letopis/internal/text/word"
)

// A Spot is a paragraph on the page where it last stood.
type Spot struct {
	Page *Page
	*scout.Paragraph
}

// openingLength is about two lines of a card.
const openingLength = 130

// Opening is enough of the paragraph's last wording to know it by.
func (s Spot) Opening() string {
	opening := word.Abridge(s.Text(), openingLength)
	// It ends between words, unless that would lose half of it.
	if space := strings.LastIndexByte(opening, ' '); strings.HasSuffix(opening, "…") && space > len(opening)/2 {
		return strings.TrimRight(opening[:space], ".,;:") + "…"
	}
	return opening
}

// spots returns every paragraph, in the order of the pages. It renders nothing.
func (m *Manual) spots() ([]Spot, error) {
	var spots []Spot
	for _, page := range m.Pages {
		own, err := page.spots()
		if err != nil {
			return nil, err
		}
		spots = append(spots, own...)
	}
	return spots, nil
}

func (p *Page) spots() ([]Spot, error) {
	return p.kept.spots.get(func() (spots []Spot, err error) {
		stored, err := p.Stored()
		if err != nil {
			return nil, err
		}
		for _, paragraph := range scout.Stored(p.Manual.Manual, stored) {
			spots = append(spots, Spot{p, paragraph})
		}
		return spots, nil
	})
}
