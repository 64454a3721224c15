package manual

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/history/scout"
	"letopis/internal/text/word"
)

// An Overview is what the front page says of a whole manual. Its text is untrusted.
type Overview struct {
	// Argued and Rewritten are the first few of their kind, best first.
	Argued, Rewritten []Lead
	// Stale has each open issue that quotes words which have since changed, the longest stale first.
	Stale []StaleIssue
	// Threads counts those in all the margins, and Open those of them that are still open.
	Threads, Open int

	Calendar Calendar
	Activity Activity
	// Standing holds the pages at the tip, and Removed the others.
	Standing, Removed *Branch

	// checked is the day up to which it takes open threads to be open.
	checked time.Time
}

// A Spot is a paragraph on the page where it last stood.
type Spot struct {
	Page *Page
	*scout.Paragraph
}

// openingLength is about two lines of a card.
const openingLength = 130

// Opening is enough of the paragraph's last wording to know it by.
func (s Spot) Opening() string {
	opening := word.Abridge(s.Text(), openingLength)
	if space := strings.LastIndexByte(opening, ' '); strings.HasSuffix(opening, "…") && space > len(opening)/2 {
		return strings.TrimRight(opening[:space], ".,;:") + "…"
	}
	return opening
}

// A Lead is a paragraph with something to tell. Its counts are those of its margin and its life.
type Lead struct {
	Spot
	Wordings, Threads, Comments int
	// Rewrites counts the changes of meaning, which a typo or a mass edit is not, and Reverts those that were undone.
	Rewrites, Reverts int
}

// A StaleIssue is open, and quotes words that a paragraph no longer has.
type StaleIssue struct {
	Spot
	Thread *discussion.Thread
	// Quoted is the revision that it quotes, and By the one that changed the quoted words.
	Quoted, By archive.Revision
}

// Overview reads every page, and keeps its answer. Open threads are taken to be open up to checked.
func (m *Manual) Overview(checked time.Time) (*Overview, error) {
	m.overviewMutex.Lock()
	defer m.overviewMutex.Unlock()
	if m.overview != nil && m.overview.checked.Equal(checked) {
		return m.overview, nil
	}
	spots, err := m.spots()
	if err != nil {
		return nil, err
	}
	o := &Overview{checked: checked, Calendar: calendarOf(m, spots)}
	paragraphs, pageOf := make([]*scout.Paragraph, len(spots)), make(map[*scout.Paragraph]*Page, len(spots))
	for i, s := range spots {
		paragraphs[i], pageOf[s.Paragraph] = s.Paragraph, s.Page
	}
	o.pickLeads(scout.Rank(paragraphs, cmp.Or(checked, m.Date)), pageOf)
	for _, s := range scout.Stale(paragraphs) {
		if !slices.ContainsFunc(o.Stale, func(other StaleIssue) bool { return other.Thread.Name == s.Quote.Thread.Name }) {
			o.Stale = append(o.Stale, StaleIssue{Spot{pageOf[s.Paragraph], s.Paragraph}, s.Quote.Thread, s.Revisions[s.Quote.Wording], s.By})
		}
	}
	o.countThreads(paragraphs)
	o.plant(m, spots)
	m.overview = o
	return o, nil
}

// spots returns every paragraph, in the order of the pages. It renders nothing.
func (m *Manual) spots() ([]Spot, error) {
	var spots []Spot
	for _, page := range m.Pages {
		own, err := page.spots()
		if err != nil {
			return nil, err
		}
		spots = append(spots, own...)
	}
	return spots, nil
}

func (p *Page) spots() ([]Spot, error) {
	p.spotsMutex.Lock()
	defer p.spotsMutex.Unlock()
	if p.knownSpots == nil {
		stored, err := p.Stored()
		if err != nil {
			return nil, err
		}
		for _, paragraph := range scout.Stored(p.Manual.Manual, stored) {
			p.knownSpots = append(p.knownSpots, Spot{p, paragraph})
		}
	}
	return p.knownSpots, nil
}

// A card lists mostLeads paragraphs. One much-edited page would fill it, and so may have only leadsOfAPage.
const mostLeads, leadsOfAPage = 5, 2

func (o *Overview) pickLeads(ranked []scout.Lead, pageOf map[*scout.Paragraph]*Page) {
	pick := func(fits func(scout.Lead) bool) (picked []Lead) {
		taken := map[*Page]int{}
		for _, l := range ranked {
			if page := pageOf[l.Paragraph]; len(picked) < mostLeads && taken[page] < leadsOfAPage && fits(l) {
				taken[page]++
				picked = append(picked, Lead{
					Spot: Spot{page, l.Paragraph}, Wordings: l.Wordings, Threads: len(threadsOf(l.Paragraph)),
					Comments: len(l.Mentions), Rewrites: len(l.Rewrites), Reverts: l.Reverts,
				})
			}
		}
		return picked
	}
	o.Argued = pick(func(l scout.Lead) bool { return l.Comments+l.Failed > 0 })
	slices.SortStableFunc(ranked, func(a, b scout.Lead) int { return len(b.Rewrites) - len(a.Rewrites) })
	// A version number in an example, or a status in a table, changes more often than any sentence.
	o.Rewritten = pick(func(l scout.Lead) bool {
		return len(l.Rewrites) > 0 && !l.Gone && l.Kind == archive.KindParagraph && !strings.Contains(l.Text(), " | ")
	})
}

func (o *Overview) countThreads(paragraphs []*scout.Paragraph) {
	seen := map[string]bool{}
	for _, p := range paragraphs {
		for _, t := range threadsOf(p) {
			if !seen[t.Name] && t.State == archive.StateOpen {
				o.Open++
			}
			seen[t.Name] = true
		}
	}
	o.Threads = len(seen)
}

// Totals are what the index alone can say of a manual's size.
type Totals struct {
	// Standing and Removed count pages. Paragraphs counts those on the standing pages, and Rewordings those of all.
	Standing, Removed, Paragraphs, Rewordings int
}

// Totals reads no page.
func (m *Manual) Totals() (t Totals) {
	for _, p := range m.Pages {
		if t.Rewordings += p.Rewordings; p.Removed != nil {
			t.Removed++
		} else {
			t.Standing, t.Paragraphs = t.Standing+1, t.Paragraphs+p.Paragraphs
		}
	}
	return t
}

// Busiest are the three standing pages that the most commits changed. It reads no page.
func (m *Manual) Busiest() []*Page {
	pages := slices.DeleteFunc(slices.Clone(m.Pages), func(p *Page) bool { return p.Removed != nil || p.Commits == 0 })
	slices.SortStableFunc(pages, func(a, b *Page) int { return b.Commits - a.Commits })
	return pages[:min(len(pages), 3)]
}
