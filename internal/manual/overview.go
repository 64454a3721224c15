package manual

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/history/scout"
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
			spot := Spot{pageOf[s.Paragraph], s.Paragraph}
			o.Stale = append(o.Stale, StaleIssue{spot, s.Quote.Thread, s.Revisions[s.Quote.Wording], s.By})
		}
	}
	o.Threads, o.Open = countThreads(paragraphs)
	o.makeTrees(m, spots)
	m.overview = o
	return o, nil
}

// A card lists mostLeads paragraphs. At most leadsOfAPage are from one page, or a much-edited
// page would fill it.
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
