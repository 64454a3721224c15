package manual

import (
	"html/template"
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/history/moment"
	"letopis/internal/text/document"
	"letopis/internal/text/harmless"
)

// Changes is the card of a ChangesDirective.
type Changes struct {
	Span
	Page *Page
	// Section is the heading to which the writer narrowed the card, or empty.
	Section string
	// Lang is the language that the words seem to be in.
	Lang   string
	Totals moment.Totals
	Edits  []Edit
}

// An Edit is one changed paragraph of a card.
type Edit struct {
	Change archive.Change
	Kind   archive.BlockKind
	// Under is set on the first edit below a heading that did not itself change.
	Under string
	// Depth is how deep in a list it stands, and Marker is the bullet or the number of an item that it opens.
	Depth  int
	Marker string
	// HTML is a word diff, or for code the inside of <code> with a child for each line.
	HTML template.HTML
	// CameFrom or WentTo is the other file of a paragraph that crossed between pages.
	CameFrom, WentTo string
}

// latest is the paragraph as the later moment has it, or else as the earlier does.
func latest(e moment.Edit) moment.Passage {
	if e.After.ID == "" {
		return e.Before
	}
	return e.After
}

// section returns the edits from a heading up to the next of its rank. If there is no such
// heading, it returns the headings that there are instead.
func section(edits []moment.Edit, name string) (within []moment.Edit, headings []string) {
	level := 0
	for _, e := range edits {
		b := latest(e)
		isHeading := b.Kind == archive.KindHeading
		switch {
		case within == nil && isHeading:
			heading, formerly := document.HeadingText(b.Text), document.HeadingText(e.Before.Text)
			headings = append(headings, heading)
			if name == heading || name != "" && name == formerly {
				within, level = []moment.Edit{e}, b.Level
			}
		case isHeading && b.Level <= level:
			return within, nil
		case within != nil:
			within = append(within, e)
		}
	}
	return within, headings
}

func (c *Changes) show(edits []moment.Edit) {
	var words strings.Builder
	under := ""
	for _, e := range edits {
		b := latest(e)
		if b.Kind == archive.KindHeading {
			// The card's caption has the title and the section already.
			if under = harmless.Text(document.HeadingText(b.Text)); e.Shows() || b.Level <= 1 || under == c.Section {
				under = ""
			}
		}
		if !e.Shows() {
			continue
		}
		html := compareSides(e)
		edit := Edit{Change: e.Change, Kind: b.Kind, Under: under, HTML: template.HTML(harmless.Text(string(html)))}
		if b.Kind != archive.KindHeading {
			edit.Depth, edit.Marker = b.Level, harmless.Text(b.Marker)
		}
		if e.Crosses() && e.After.Place == archive.Here {
			edit.CameFrom = harmless.Text(e.Before.Path)
		} else if e.Crosses() {
			edit.WentTo = harmless.Text(e.After.Path)
		}
		c.Edits, under = append(c.Edits, edit), ""
		if b.Kind != archive.KindCode {
			words.WriteString(b.Text + " ")
		}
	}
	c.Totals, c.Lang = moment.Count(edits), document.GuessLang(words.String())
}
