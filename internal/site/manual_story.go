package site

import (
	"slices"

	"letopis/internal/cite"
	"letopis/internal/history/archive"
	"letopis/internal/manual"
)

// This file links a story to its paragraphs in the site's manuals, and those paragraphs back to the
// story. The links are found as a page is rendered, so that planning a site reads none of a manual's pages.

// A Told is a paragraph of a manual that a page tells of.
type Told struct {
	manual.Spot
	Book *Manual
}

// Told lists the paragraphs of the site's manuals that the page's cards show.
func (e *Entry) Told() ([]Told, error) {
	var told []Told
	for _, m := range e.Edition.Manuals() {
		spots, err := m.toldBy(e)
		if err != nil {
			return nil, err
		}
		for _, spot := range spots {
			told = append(told, Told{spot, m})
		}
	}
	return told, nil
}

func (m *Manual) toldBy(e *Entry) ([]manual.Spot, error) {
	var spots []manual.Spot
	for _, p := range e.shownParagraphs() {
		for _, steps := range slices.Backward(byRepository(p.Steps)) {
			revisions := make([]archive.Revision, len(steps))
			for i, step := range steps {
				revisions[i] = step.Revision
			}
			spot, err := m.Find(steps[0].Place.Repo, revisions)
			if err != nil {
				return nil, err
			}
			if spot != nil && !slices.Contains(spots, *spot) {
				spots = append(spots, *spot)
			}
		}
	}
	return spots, nil
}

// byRepository cuts a history where the paragraph went on to another home.
func byRepository(steps []*cite.Step) (homes [][]*cite.Step) {
	for i, step := range steps {
		if i == 0 || step.Place.Repo != steps[i-1].Place.Repo {
			homes = append(homes, nil)
		}
		homes[len(homes)-1] = append(homes[len(homes)-1], step)
	}
	return homes
}

// shownParagraphs returns those of the page's revision and history cards, each once.
func (e *Entry) shownParagraphs() []*cite.Paragraph {
	if e.Timeline == nil {
		return nil
	}
	var paragraphs []*cite.Paragraph
	for _, card := range e.Timeline.Cards {
		var p *cite.Paragraph
		if card.Revision != nil {
			p = card.Revision.Paragraph
		} else if card.History != nil {
			p = card.History.Paragraph
		}
		if p != nil && !slices.Contains(paragraphs, p) {
			paragraphs = append(paragraphs, p)
		}
	}
	return paragraphs
}

// Stories maps the ID of a paragraph to the pages that tell of it, in the manual's language where they have it.
func (m *Manual) Stories() (map[string][]*Entry, error) { return m.stories() }

func (m *Manual) findStories() (map[string][]*Entry, error) {
	stories := map[string][]*Entry{}
	for _, e := range m.Front.Edition.site.Entries {
		if !e.shownIn(m.Front.Lang) {
			continue
		}
		spots, err := m.toldBy(e)
		if err != nil {
			return nil, err
		}
		for _, spot := range spots {
			stories[spot.ID] = append(stories[spot.ID], e)
		}
	}
	return stories, nil
}
