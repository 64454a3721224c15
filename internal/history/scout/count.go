package scout

import (
	"slices"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
)

// This file fills the counts of a Lead, which rank.go turns into its score.

func (l *Lead) countChanges(changes []change) {
	for _, r := range l.Revisions {
		if r.IsWording() {
			l.Wordings++
		}
	}
	if len(changes) == 0 {
		return
	}
	restored := reverts(l.Revisions)
	for _, c := range changes {
		depth := c.depth()
		if depth < rewrite {
			continue
		}
		l.Rewrites = append(l.Rewrites, l.Revisions[c.last])
		if depth == turn {
			l.Turns++
		}
		if _, ok := restored[c.first]; ok {
			l.Reverts++
		}
		l.addThread(l.Pulls[l.Revisions[c.last].Pull])
	}
}

// countRemoval counts a removal as a rewrite if the paragraph had been discussed. Most
// paragraphs are removed with no argument.
func (l *Lead) countRemoval() {
	if l.Comments > 0 {
		l.Rewrites = append(l.Rewrites, l.last())
		l.addThread(l.Pulls[l.last().Pull])
	}
}

func (l *Lead) countAttempts() {
	for _, a := range l.Attempts {
		// A pull request that rebuilds a page drops many paragraphs that it has no quarrel with.
		if a.Text == "" || editOf(l.Revisions[a.Wording].Text, a.Text).depth() < rewrite {
			continue
		}
		// One that is closed in favour of another with the same words has not failed.
		isAsProposed := func(r archive.Revision) bool { return editOf(a.Text, r.Text).depth() == typo }
		if a.Thread.State == archive.StateClosed && !slices.ContainsFunc(l.Revisions[a.Wording:], isAsProposed) {
			l.Failed++
		}
		l.addThread(a.Thread)
	}
}

// proofreadings returns the pull requests that only corrected a typo in a paragraph.
func proofreadings(p *Paragraph, changes []change) map[string]bool {
	pulls := map[string]bool{}
	for _, c := range changes {
		if t := p.Pulls[p.Revisions[c.last].Pull]; t != nil && c.first == c.last && c.depth() == typo {
			pulls[t.Name] = true
		}
	}
	return pulls
}

// countComments counts the first review apart from later comments. Every line of a new document is
// reviewed, and the argument over a draft says little about the published words.
func (l *Lead) countComments(proofreading map[string]bool, now time.Time) {
	people, threads := map[string]bool{}, map[string]bool{}
	birth := l.Revisions[0]
	for _, m := range l.Mentions {
		if m.Date.Before(birth.Reached()) || birth.Pull != 0 && m.Thread.Number == birth.Pull {
			l.FirstReview++
			continue
		}
		if proofreading[m.Thread.Name] {
			continue
		}
		l.Comments++
		people[m.Author], threads[m.Thread.Name] = true, true
		l.addThread(m.Thread)
		l.noteLongest(m.Thread, m.Date, now)
	}
	l.People, l.Discussions = len(people), len(threads)
}

func (l *Lead) addThread(t *discussion.Thread) {
	isSame := func(known *discussion.Thread) bool { return known.Name == t.Name }
	if t != nil && !slices.ContainsFunc(l.Threads, isSame) {
		l.Threads = append(l.Threads, t)
	}
}

// noteLongest records a thread if it stood open for longer than any other after it spoke of the paragraph.
func (l *Lead) noteLongest(t *discussion.Thread, since, now time.Time) {
	const year = 365 * 24 * time.Hour
	if t.State != archive.StateOpen {
		now = t.Closed
	}
	if years := int(now.Sub(since) / year); years > l.Years {
		l.Longest, l.Years = t, years
	}
}
