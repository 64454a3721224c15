package story

import (
	"html/template"

	"letopis/internal/cite"
	"letopis/internal/page/highlight"
)

// A traced block of code is shown coloured, and compared line by line.

// CodeChanges is the inside of <code> for a wording against the one before, or for the first alone.
func (*Card) CodeChanges(w *cite.Wording) template.HTML {
	before := w.Text
	if w.Previous != nil {
		before = w.Previous.Text
	}
	return highlight.Compare(w.Language, before, w.Text)
}

// Code is the inside of <code> for a wording alone. On a revision's card it has the writer's marks.
func (c *Card) Code(w *cite.Wording) template.HTML {
	parts := []highlight.Stretch{{Text: w.Text}}
	if c.Revision != nil {
		parts = nil
		for _, phrase := range c.Revision.Phrases {
			parts = append(parts, highlight.Stretch{Text: phrase.Text, Marked: phrase.Marked})
		}
	}
	return highlight.Stretches(w.Language, parts)
}
