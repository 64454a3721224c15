package scout

import (
	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
)

// Stored returns the paragraphs of a page of a stored manual, one for each of page.Paragraphs and
// in the same order. They share their revisions with the page. Threads of different pages are
// different values, so compare them by Name.
func Stored(m *archive.Manual, page *archive.ManualPage) []*Paragraph {
	threads := storedThreads(page.Threads)
	paragraphs, ownThreads := make([]*Paragraph, len(page.Paragraphs)), m.OwnThreads()
	for i, stored := range page.Paragraphs {
		p := &Paragraph{
			ID: stored.ID, Kind: stored.Kind, Path: page.Path, Line: stored.Line,
			Gone: stored.Gone, Into: stored.Into, Revisions: stored.Revisions,
		}
		if last := p.last(); p.Line == 0 {
			p.Path, p.Line = last.Path, last.Line
		}
		if ownThreads {
			p.Pulls = threads
		}
		for _, s := range stored.Mentions {
			p.Mentions = append(p.Mentions, discussion.Mention{
				Kind: discussion.Kind(s.Kind), Paragraph: p.ID, Wording: s.Wording,
				Proposed: s.Proposed, Passage: s.Passage,
				Thread: threads[s.Thread], Comment: s.Comment, ReplyTo: s.ReplyTo, URL: s.URL,
				Author: s.Author, Date: s.Date, Said: s.Said, Suggests: s.Suggests,
			})
		}
		for _, s := range stored.Attempts {
			attempt := discussion.Attempt{Thread: threads[s.Thread], Wording: s.Wording, Text: s.Text}
			p.Attempts = append(p.Attempts, attempt)
		}
		paragraphs[i] = p
	}
	return paragraphs
}

func storedThreads(stored []archive.ManualThread) map[int]*discussion.Thread {
	threads := make(map[int]*discussion.Thread, len(stored))
	for _, t := range stored {
		threads[t.Number] = &discussion.Thread{
			Name: t.Name, Number: t.Number, URL: t.URL, Title: t.Title, Author: t.Author, State: t.State, Pull: t.Pull,
			Opened: t.Opened, Closed: t.Closed, Comments: t.Comments,
		}
	}
	for _, t := range stored {
		for _, number := range t.Closes {
			if issue := threads[number]; issue != nil {
				threads[t.Number].Closes = append(threads[t.Number].Closes, issue)
			}
		}
	}
	return threads
}
