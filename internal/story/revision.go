package story

import (
	"cmp"
	"html/template"
	"slices"
	"time"

	"letopis/internal/cite"
	"letopis/internal/diag"
	"letopis/internal/history/source"
	"letopis/internal/page"
	"letopis/internal/text/document"
)

// A Revision is the card of one wording.
type Revision struct {
	cite.Revision
	// Translated says that the body is shown beside the wording.
	Translated bool
	// Disputed says that the wording is shown because it is pinned, while the history has
	// another one in force at the end of the card's day.
	Disputed bool
	// Sources names the homes of a paragraph that is not fetched.
	Sources []Source
	// Rendering is the writer's own part of the body.
	Rendering page.Body
	// Labels are as for a Quote.
	Labels document.Labels
}

// Words returns the part of the wording that the card asks for, or "" if it shows the whole.
func (r *Revision) Words() template.HTML {
	if r.View == nil {
		return ""
	}
	return r.View.HTML(r.Labels)
}

// A Source is a link to where a reader can check an unfetched card.
type Source struct{ Name, URL string }

func (b *builder) revision(c *cite.Citation) *Card {
	r := &Revision{Revision: *c.Revision, Sources: sources(c.Revision.Paragraph)}
	if r.Rendering = c.Directive.Body; r.Pasted {
		r.Rendering = c.Directive.Rest
	}
	chosenBy := cmp.Or(r.Commit[:min(len(r.Commit), source.ShortHash)], diag.Day(c.On))
	card := &Card{ID: r.Paragraph.Name + "-" + chosenBy, When: Moment{At: c.On}, Revision: r}
	if r.Wording != nil {
		card.When.At = cmp.Or(c.On, r.Step.Day)
		r.Translated = b.translates(r.Rendering, r.Wording.Lang())
		endOfDay := card.When.At.Add(day - time.Second)
		r.Disputed = r.Standing == cite.Superseded && r.Paragraph.WordingAt(endOfDay) != r.Wording
	}
	return card
}

// sources names the homes of a paragraph, unless it is fetched.
func sources(p *cite.Paragraph) []Source {
	if p.Fetched() {
		return nil
	}
	var links []Source
	for _, home := range p.Homes {
		links = append(links, Source{source.RepoName(home.Repo), home.URL()})
	}
	return links
}

// linkWordings gives each wording its label and its place on the page, and
// each unfetched history its retellings. It runs once every card is known.
func (b *builder) linkWordings() {
	labels := map[string]string{}
	for _, card := range b.timeline.Cards {
		if r := card.Revision; r != nil && r.Wording != nil {
			r.Wording.Label = cmp.Or(r.Wording.Label, r.Label)
			// The card that tells of the change is a better target than one
			// that only recalls the wording.
			if r.Wording.Anchor == "" || card.tellsOf(r.Wording.Step) {
				r.Wording.Anchor = card.ID
			}
			labels[r.Wording.Text] = cmp.Or(labels[r.Wording.Text], r.Label)
		}
	}
	// A fork shares its early wordings, and so their labels.
	for _, p := range b.cited.Paragraphs {
		for _, w := range p.Wordings {
			w.Label = cmp.Or(w.Label, labels[w.Text])
		}
	}
	for _, card := range b.timeline.Cards {
		if h := card.History; h != nil {
			h.Retold = b.retold(h.Paragraph)
			for _, w := range h.Paragraph.Wordings {
				b.timeline.Anchors = append(b.timeline.Anchors, card.WordingID(w))
				w.Anchor = cmp.Or(w.Anchor, card.WordingID(w))
			}
		}
	}
}

// tellsOf reports whether the card is dated with either day of a commit.
func (c *Card) tellsOf(s *cite.Step) bool {
	return c.When.Day().Equal(s.Day) || c.When.Day().Equal(s.LandedDay())
}

// retold returns one revision card for each wording of an unfetched paragraph,
// oldest first. Without git, the cards themselves must tell which of them show a new
// wording. A card is taken to repeat the one before if it has the same label, or if
// it has view=text and no label.
func (b *builder) retold(p *cite.Paragraph) []*Card {
	var cards, distinct []*Card
	for _, card := range b.timeline.Cards {
		if r := card.Revision; r != nil && r.Paragraph == p && !p.Fetched() {
			cards = append(cards, card)
		}
	}
	slices.SortStableFunc(cards, func(a, b *Card) int { return a.When.At.Compare(b.When.At) })
	for _, card := range cards {
		r, n := card.Revision, len(distinct)
		if n == 0 || r.Label == "" && !r.Clean || r.Label != "" && r.Label != distinct[n-1].Revision.Label {
			distinct = append(distinct, card)
		}
	}
	return distinct
}
