package story

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"unicode/utf8"

	"letopis/internal/cite"
	"letopis/internal/diag"
	"letopis/internal/history/source"
	"letopis/internal/text/worddiff"
)

// A Revision is the card of one wording.
type Revision struct {
	cite.Revision
	// Translated says that the body is shown beside the wording.
	Translated bool
	// Sources names the homes of a paragraph that is not fetched.
	Sources []Source
}

// A Source is a link to where a reader can check an unfetched card.
type Source struct{ Name, URL string }

// A History is the card of every wording.
type History struct {
	Paragraph *cite.Paragraph
	// Retold holds the page's own revision cards, oldest first, which stand in
	// for a paragraph that is not fetched.
	Retold  []*Card
	Sources []Source
}

func (b *builder) revision(c *cite.Citation) *Card {
	r := &Revision{Revision: *c.Revision, Sources: sources(c.Revision.Paragraph)}
	chosenBy := cmp.Or(r.Commit[:min(len(r.Commit), cite.ShortHash)], diag.Day(c.On))
	card := &Card{ID: r.Paragraph.Name + "-" + chosenBy, When: Moment{At: c.On}, Revision: r}
	if r.Wording != nil {
		card.When.At = cmp.Or(c.On, r.Step.Day)
		r.Translated = b.translates(c.Directive.Body, r.Wording.Lang())
	}
	return card
}

func history(p *cite.Paragraph) *Card {
	return &Card{ID: p.Name + "-history", History: &History{Paragraph: p, Sources: sources(p)}}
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
			if r.Wording.Anchor == "" || card.When.Day().Equal(r.Wording.Step.Day) {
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

// WordingID is the anchor of a wording within a history card.
func (c *Card) WordingID(w *cite.Wording) string { return fmt.Sprintf("%s.%d", c.ID, w.Number) }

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

// Comparisons returns the diff of every wording against every later one, as
// JSON for the viewer. Under "1-3" are the lengths, in characters, of what is
// kept, deleted, inserted, kept and so on: the words are on the page already.
func (h *History) Comparisons() (string, error) {
	order := []worddiff.Op{worddiff.Keep, worddiff.Delete, worddiff.Insert}
	all := map[string][]int{}
	for i, from := range h.Paragraph.Wordings {
		for _, to := range h.Paragraph.Wordings[i+1:] {
			var lengths []int
			for _, edit := range worddiff.Diff(from.Text, to.Text) {
				for order[len(lengths)%len(order)] != edit.Op {
					lengths = append(lengths, 0)
				}
				lengths = append(lengths, utf8.RuneCountInString(edit.Text))
			}
			all[fmt.Sprintf("%d-%d", from.Number, to.Number)] = lengths
		}
	}
	data, err := json.Marshal(all)
	return string(data), err
}
