package draft

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/text/document"
	"letopis/internal/text/word"
)

// A change of up to titleWords words fits in a chapter's title.
const titleWords = 4

// A Paragraph is an entry under paragraphs: in the front matter.
type Paragraph struct {
	Name string
	source.Home
	// Wordings is how many it has had.
	Wordings int

	revisions []archive.Revision
	// pullsOf is the OWNER/NAME whose pull requests the revisions name, or is empty.
	pullsOf string
}

// A Wording is one text of a paragraph, numbered from 1.
type Wording struct {
	archive.Revision
	Paragraph, Lang string
	Number          int
	// On is the day that its card bears.
	On time.Time
	// Dropped and Added are the words that changed, if they are few and stand together.
	Dropped, Added string
	// Growth is by how many words the paragraph became longer, if that is more than a title holds.
	Growth int
}

// AddParagraph adds a paragraph with its history. The revisions name pull requests of the repository pullsOf.
func (s *Story) AddParagraph(home source.Home, revisions []archive.Revision, pullsOf string) {
	p := &Paragraph{Name: pageName(home.Path), Home: home, revisions: revisions, pullsOf: pullsOf}
	if slices.ContainsFunc(s.Paragraphs, func(other *Paragraph) bool { return other.Name == p.Name }) {
		p.Name += fmt.Sprint("-", len(s.Paragraphs)+1)
	}
	s.Paragraphs = append(s.Paragraphs, p)
	for i, r := range revisions {
		if s.topic.add(r.Text, keptWeight); i > 0 {
			s.topic.addChange(revisions[i-1].Text, r.Text)
		}
	}
}

// isWording reports whether a sentence is the documentation's, which people paste without saying so.
func (s *Story) isWording(sentence string) bool {
	return slices.ContainsFunc(s.Paragraphs, func(p *Paragraph) bool {
		return slices.ContainsFunc(p.revisions, func(r archive.Revision) bool { return strings.Contains(r.Text, sentence) })
	})
}

// wordingCards returns a card for each wording of a paragraph, and for its end.
func (s *Story) wordingCards(p *Paragraph) []*Card {
	var cards []*Card
	var texts []string
	var latest time.Time
	for i, r := range p.revisions {
		card := &Card{role: role(r.Change), who: r.Author, change: p.changeOf(r), thread: s.pullOf(p, r)}
		card.at = p.moment(i, card.thread)
		// Clocks and rebases may say otherwise, but a wording comes after the one that it replaces.
		if card.at.Before(latest) {
			card.at = latest
		}
		switch text := diag.OneLine(r.Text); {
		case r.Restored:
			continue
		case r.Change == archive.Removed && i == len(p.revisions)-1:
			card.Event = fmt.Sprintf("%s removed on=%s", p.Name, diag.Day(r.Date))
		case r.Change == archive.Removed || r.Change == archive.Moved || len(texts) > 0 && text == texts[len(texts)-1]:
			continue
		default:
			card.Wording = &Wording{Revision: r, Paragraph: p.Name, Lang: document.GuessLang(text), Number: len(texts) + 1}
			days := []time.Time{archive.DayOf(r.Date), archive.DayOf(card.at.UTC())}
			card.Wording.On = slices.MaxFunc(days, time.Time.Compare)
			if len(texts) > 0 {
				card.role = role(archive.Reworded)
				card.Wording.compare(texts[len(texts)-1], text)
			}
			if slices.Contains(texts, text) {
				card.role = reverted
			}
			texts = append(texts, text)
		}
		cards, latest = append(cards, card), card.at
	}
	p.Wordings = len(texts)
	return cards
}

// moment places a revision in the dispute. One that readers got stands where it landed, after the
// review that led to it. One that landed with its successor was a step in that review, and stands
// where it was written, or else where its pull request first showed it.
func (p *Paragraph) moment(i int, pull *Thread) time.Time {
	r := p.revisions[i]
	switch {
	case !r.Landed.After(r.Date):
		return r.Date
	case i+1 == len(p.revisions) || !p.revisions[i+1].Landed.Equal(r.Landed) || p.revisions[i+1].Change == archive.Moved:
		return r.Landed
	case pull != nil && r.Date.Before(pull.Opened()):
		return pull.Opened()
	}
	return r.Date
}

// dateByWriting gives a wording the day on which it was written, if the story tells of
// nothing between that and its landing. The card shows both days either way.
func dateByWriting(cards []*Card) {
	for _, card := range cards {
		w := card.Wording
		if w != nil && card.thread == nil && !slices.ContainsFunc(cards, func(other *Card) bool {
			return other != card && !other.at.Before(w.Date) && !other.at.After(card.at)
		}) {
			card.at, w.On = w.Date, archive.DayOf(w.Date)
		}
	}
}

// changeOf names what brought a revision: its pull request, or else its commit.
func (p *Paragraph) changeOf(r archive.Revision) string {
	if r.Pull == 0 {
		return r.Commit
	}
	return fmt.Sprint(p.pullsOf, "#", r.Pull)
}

// pullOf returns the thread that brought a revision, if the story has it.
func (s *Story) pullOf(p *Paragraph, r archive.Revision) *Thread {
	for _, t := range s.Threads {
		if t.State == archive.StateMerged && t.is(p.changeOf(r)) {
			return t
		}
	}
	return nil
}

// compare notes what a title could say of a rewording.
func (w *Wording) compare(before, after string) {
	dropped, added := changedWords(before, after)
	const mostLetters = 40 // one word may be a whole address
	fits := func(phrases []string) bool {
		return len(phrases) == 0 ||
			len(phrases) == 1 && word.Count(phrases[0]) <= titleWords && len([]rune(phrases[0])) <= mostLetters
	}
	if fits(dropped) && fits(added) {
		w.Dropped, w.Added = strings.Join(dropped, ""), strings.Join(added, "")
	}
	if growth := word.Count(after) - word.Count(before); max(growth, -growth) > titleWords {
		w.Growth = growth
	}
}
