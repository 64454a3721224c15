package scout

import (
	"cmp"
	"slices"
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/text/word"
)

// A StaleIssue is an open issue that quotes words which have since changed or gone. It may have been
// dealt with, although nobody closed it.
type StaleIssue struct {
	*Paragraph
	// Quote is the issue's last quotation of the paragraph.
	Quote discussion.Mention
	// By is the rewording or the removal that first changed the quoted words.
	By archive.Revision
}

// Stale returns each open issue once for each paragraph whose quoted words no longer stand,
// the longest stale first.
func Stale(manual []*Paragraph) []StaleIssue {
	byID := map[string]*Paragraph{}
	for _, p := range manual {
		byID[p.ID] = p
	}
	var stale []StaleIssue
	for _, p := range manual {
		seen := map[string]bool{}
		// An issue that goes on to quote the new words knows of them, so the last quotation decides.
		for _, m := range slices.Backward(p.Mentions) {
			if m.Kind != discussion.Quote || m.Thread.Pull || m.Thread.State != archive.StateOpen || seen[m.Thread.Name] {
				continue
			}
			by, outdated := outdatedBy(m, p, byID[p.Into])
			if outdated && by.Reached().Before(m.Date) {
				continue // it recalls words that were gone already
			}
			if seen[m.Thread.Name] = true; outdated {
				stale = append(stale, StaleIssue{p, m, by})
			}
		}
	}
	slices.SortStableFunc(stale, func(a, b StaleIssue) int {
		return cmp.Or(a.By.Reached().Compare(b.By.Reached()), a.Quote.Date.Compare(b.Quote.Date))
	})
	return stale
}

// outdatedBy returns the revision since which the words of a quotation have not stood whole.
// If the paragraph was joined to another, its history goes on in that one.
func outdatedBy(m discussion.Mention, p, into *Paragraph) (by archive.Revision, outdated bool) {
	// A quotation may have cuts and slips, so only what it shares with its wording is looked for.
	quoted, original := phrasesOf(m.Passage), phrasesOf(p.Revisions[m.Wording].Text)
	later := p.Revisions[m.Wording+1:]
	if into != nil {
		later = slices.Concat(later, revisionsAfterJoin(p, into))
	}
	for _, r := range later {
		standing, whole := phrasesOf(r.Text), r.Change != archive.Removed
		for phrase := range quoted {
			whole = whole && (standing[phrase] || !original[phrase])
		}
		if whole {
			outdated = false
		} else if !outdated {
			by, outdated = r, true
		}
	}
	return by, outdated
}

// revisionsAfterJoin returns the revisions of into from the one that took p in. That is the
// first after p's own to hold any of its phrases.
func revisionsAfterJoin(p, into *Paragraph) []archive.Revision {
	last := p.last()
	own := phrasesOf(last.Text)
	for i, r := range into.Revisions {
		for phrase := range phrasesOf(r.Text) {
			if own[phrase] && !r.Reached().Before(last.Reached()) {
				return into.Revisions[i:]
			}
		}
	}
	return nil
}

// phrasesOf returns every run of three words in a text. A word that is changed, dropped or put
// between two others breaks at least one.
func phrasesOf(text string) map[string]bool {
	const length = 3
	words, phrases := word.FoldedParts(text), map[string]bool{}
	for i := 0; i+length <= len(words); i++ {
		phrases[strings.Join(words[i:i+length], " ")] = true
	}
	return phrases
}
