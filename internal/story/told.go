package story

import (
	"cmp"
	"time"

	"letopis/internal/cite"
	"letopis/internal/page"
)

// told is what one card of a page says of a paragraph, for the other cards and the
// map to repeat.
type told struct {
	// translations are keyed by a wording's text, so that a revert or a fork shares one.
	translations map[string]page.Body
	// moves has the day that the page gives to each move. A move between repositories has two to choose from.
	moves map[*cite.Step]time.Time
}

// gatherTold runs once every card is known, and each wording has its anchor.
func (b *builder) gatherTold() {
	b.told = &told{map[string]page.Body{}, map[*cite.Step]time.Time{}}
	for _, card := range b.timeline.Cards {
		card.told = b.told
		if e := card.Event; e != nil && e.Step != nil {
			b.told.moves[e.Step] = cmp.Or(b.told.moves[e.Step], e.Day)
		}
		// A card that shows a part of a wording translates only that part.
		if r := card.Revision; r != nil && r.Translated && r.View == nil {
			if text := r.Wording.Text; b.told.translations[text] == nil || r.Wording.Anchor == card.ID {
				b.told.translations[text] = card.Directive.Body
			}
		}
	}
}

// Translation returns the page's translation of a wording, or nil.
func (c *Card) Translation(w *cite.Wording) page.Body { return c.told.translations[w.Text] }

// MoveDay is the one day that the whole page gives to a move or a removal.
func (c *Card) MoveDay(s *cite.Step) time.Time { return cmp.Or(c.told.moves[s], s.LandedDay()) }
