package manual

import (
	"slices"

	"letopis/internal/history/archive"
	"letopis/internal/history/scout"
)

// Facts are the figures at the head of a page.
type Facts struct {
	// Moves counts the times that the file was renamed.
	Moves int
	// Paragraphs counts those that the page shows, and Rewritten those of them that have had several wordings.
	Paragraphs, Rewritten int
	// Threads counts those in all its margins, and Open those of them that are still open.
	Threads, Open int
}

func (t *Text) count() Facts {
	facts := Facts{Moves: len(t.Page.Formerly)}
	for _, b := range t.Blocks {
		if b.Margin == nil {
			continue
		}
		if facts.Paragraphs++; b.Margin.Wordings > 1 {
			facts.Rewritten++
		}
	}
	facts.Threads, facts.Open = countThreads(t.Paragraphs)
	return facts
}

// countThreads counts the threads in the margins of some paragraphs, and those of them that are still open.
func countThreads(paragraphs []*scout.Paragraph) (all, open int) {
	threads := threadsOf(paragraphs...)
	for _, t := range threads {
		if t.State == archive.StateOpen {
			open++
		}
	}
	return len(threads), open
}

// busiestPages is how many fit on the card of a manual.
const busiestPages = 3

// Busiest are the few standing pages that the most commits changed. It reads no page.
func (m *Manual) Busiest() []*Page {
	pages := slices.DeleteFunc(slices.Clone(m.Pages), func(p *Page) bool { return p.Removed != nil || p.Commits == 0 })
	slices.SortStableFunc(pages, func(a, b *Page) int { return b.Commits - a.Commits })
	return pages[:min(len(pages), busiestPages)]
}
