package story

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"unicode/utf8"

	"letopis/internal/cite"
	"letopis/internal/text/harmless"
	"letopis/internal/text/worddiff"
)

// A History is the card of every wording.
type History struct {
	Paragraph *cite.Paragraph
	// Retold holds the page's own revision cards, oldest first, which stand in
	// for a paragraph that is not fetched.
	Retold  []*Card
	Sources []Source
	// OldViewer says that the site has its own history.js, which reads Comparisons.
	OldViewer bool
}

func history(p *cite.Paragraph) *Card {
	return &Card{ID: p.Name + "-history", History: &History{Paragraph: p, Sources: sources(p)}}
}

// WordingID is the anchor of a wording within a history card.
func (c *Card) WordingID(w *cite.Wording) string { return fmt.Sprintf("%s.%d", c.ID, w.Number) }

// comparisonAddress is the form that templates/js/history.js reads: a history's id, the
// wording to compare with if it is not the one before, the wording to show, and the view.
var comparisonAddress = regexp.MustCompile(`^(.+?)\.(?:(\d+)-)?(\d+)(?:\.(?:sides|clean))?$`)

// Opens reports whether a fragment, such as "retries-history.1-3.sides", opens a comparison
// in one of the page's histories. There are too many of those to list among the Anchors.
func (t *Timeline) Opens(fragment string) bool {
	m := comparisonAddress.FindStringSubmatch(fragment)
	isWording := func(number string) bool { return slices.Contains(t.Anchors, m[1]+"."+number) }
	return m != nil && isWording(m[3]) && (m[2] == "" || isWording(m[2]))
}

// Comparisons returns the diff of every wording against every later one, as JSON. Under
// "1-3" are the lengths, in characters, of what is kept, deleted, inserted, kept and so on.
// It is for sites whose own history.html or history.js asks for it. The built-in viewer
// compares in the browser, since this grows with the square of the wordings.
func (h *History) Comparisons() (string, error) {
	order := []worddiff.Op{worddiff.Keep, worddiff.Delete, worddiff.Insert}
	all := map[string][]int{}
	for i, from := range h.Paragraph.Wordings {
		for _, to := range h.Paragraph.Wordings[i+1:] {
			var lengths []int
			for _, edit := range worddiff.Diff(harmless.Text(from.Text), harmless.Text(to.Text)) {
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
