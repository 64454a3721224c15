package manual

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/history/scout"
)

// A Margin is what a page says of a paragraph without loading its life. Paragraphs that have
// no threads, and whose margins would read the same, share one, so that it is rendered once.
type Margin struct {
	// Last is the revision that gave the present wording, or that removed the paragraph. Its Line and Text are empty.
	Last archive.Revision
	// CommitURL and PullURL are those of Last, and may be empty. Pull is nil unless its thread is known.
	CommitURL, PullURL string
	Pull               *discussion.Thread
	// Age says in which third of the manual's life Last landed: 1 for the first, and 3 for the latest.
	Age      int
	Wordings int
	// Threads are those that spoke of the paragraph or tried to change it, in the order in which they did.
	Threads []*discussion.Thread
}

type marginKey struct {
	commit   string
	change   archive.Change
	wordings int
}

// margins makes the margins of one page.
type margins struct {
	manual *Manual
	shared map[marginKey]*Margin
}

func (ms margins) of(p *scout.Paragraph) *Margin {
	m := &Margin{Threads: threadsOf(p)}
	for _, r := range p.Revisions {
		if r.Change != archive.Moved {
			m.Last = r
		}
	}
	m.Last.Line, m.Last.Text, m.Last.Subject, m.Wordings = 0, "", subjectOf(m.Last), wordingsIn(p.Revisions)
	if len(m.Threads) == 0 {
		key := marginKey{m.Last.Commit, m.Last.Change, m.Wordings}
		if known := ms.shared[key]; known != nil {
			return known
		}
		ms.shared[key] = m
	}
	m.Age, m.Pull = ms.manual.ageOf(m.Last.LandedDay()), p.Pulls[m.Last.Pull]
	m.CommitURL, m.PullURL = ms.manual.addressesOf(m.Last, m.Pull)
	return m
}

// subjectOf leaves out the number that ends the subject of a squashed pull request, since a link shows it.
func subjectOf(r archive.Revision) string {
	return strings.TrimSuffix(r.Subject, " (#"+strconv.Itoa(r.Pull)+")")
}

func (m *Manual) addressesOf(r archive.Revision, pull *discussion.Thread) (commitURL, pullURL string) {
	switch {
	case pull != nil:
		pullURL = pull.URL
	case r.Pull != 0:
		pullURL = m.URL.Pull(r.Pull)
	}
	return m.URL.Commit(r.Commit), pullURL
}

// addressOf is that of a revision's pull request, or else of its commit. It may be empty.
func (m *Manual) addressOf(r archive.Revision, pull *discussion.Thread) string {
	commitURL, pullURL := m.addressesOf(r, pull)
	return cmp.Or(pullURL, commitURL)
}

func (m *Manual) ageOf(day time.Time) int {
	const ages = 3
	third := max(m.Date.Sub(m.Born)/ages, 1)
	return ages - int(min(max(m.Date.Sub(day)/third, 0), ages-1))
}

// wordingsIn counts the revisions that gave a paragraph words, as a move or a removal does not.
func wordingsIn(revisions []archive.Revision) int {
	count := 0
	for _, r := range revisions {
		if r.IsWording() {
			count++
		}
	}
	return count
}

// threadsOf returns the threads that spoke of some paragraphs or tried to change them, each once.
func threadsOf(paragraphs ...*scout.Paragraph) []*discussion.Thread {
	var threads []*discussion.Thread
	seen := map[string]bool{} // by name, since each page has its own copy of a thread
	add := func(t *discussion.Thread) {
		if !seen[t.Name] {
			seen[t.Name], threads = true, append(threads, t)
		}
	}
	for _, p := range paragraphs {
		for _, m := range p.Mentions {
			add(m.Thread)
		}
		for _, a := range p.Attempts {
			add(a.Thread)
		}
	}
	return threads
}
