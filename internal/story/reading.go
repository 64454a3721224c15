package story

import "letopis/internal/text/word"

// bylineWords stands for who said it, where and when, which a reader takes in on every card.
const bylineWords = 10

// AddedWords is how many more words the cards give a reader than their Markdown has.
func (t *Timeline) AddedWords() int {
	added := 0
	for _, card := range t.Cards {
		added += bylineWords
		// The source's words take the place of pasted ones, and of a retelling. Of an
		// original and its translation a reader needs only one.
		if fetched := word.Count(card.fetchedText()); fetched > 0 {
			added += fetched - word.Count(card.Directive.Pasted) - word.Count(card.Directive.Text)
		}
	}
	return added
}

// fetchedText is what a card shows of its source before anything on it is opened.
func (c *Card) fetchedText() string {
	switch {
	case c.Quote != nil && c.Quote.Checked():
		return c.Quote.Text()
	case c.Revision != nil && c.Revision.View != nil:
		return c.Revision.View.Text(c.Revision.Labels)
	case c.Revision != nil && c.Revision.Wording != nil:
		return c.Revision.Wording.Text
	case c.History != nil && c.History.Paragraph.Fetched():
		wordings := c.History.Paragraph.Wordings
		return wordings[len(wordings)-1].Text
	}
	return ""
}
