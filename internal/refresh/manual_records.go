package refresh

import (
	"cmp"
	"slices"

	"letopis/internal/history/archive"
	"letopis/internal/history/lineage"
	"letopis/internal/history/mention"
	"letopis/internal/text/document"
	"letopis/internal/text/redact"
)

// This file turns what lineage and mention find into a manual's records. scout.Stored turns them back.

func recordsOf(files []*lineage.File) *archive.WholeManual {
	m := &archive.WholeManual{Files: map[string]*archive.ManualPage{}}
	for _, f := range files {
		page := &archive.ManualPage{Path: f.Path, Commit: f.Commit, Source: redact.Documentation(f.Source)}
		for _, p := range f.Paragraphs {
			record := recordOf(p, f.Removed != nil)
			record.Line, record.LastLine = p.Line, p.LastLine
			page.Paragraphs = append(page.Paragraphs, record)
		}
		for _, p := range f.Left {
			page.Paragraphs = append(page.Paragraphs, recordOf(p, true))
		}
		title := cmp.Or(document.FormatOf(f.Path), document.AnyText).Title([]byte(page.Source))
		m.Pages = append(m.Pages, archive.ManualEntry{Path: f.Path, Formerly: f.Formerly, Title: title, Removed: f.Removed})
		m.Files[f.Path] = page
	}
	return m
}

func recordOf(p lineage.Paragraph, gone bool) archive.ManualParagraph {
	record := archive.ManualParagraph{
		ID: p.ID, Kind: p.Kind, Language: p.Language, Gone: gone, Into: p.Into, Revisions: p.Revisions,
	}
	if gone {
		record.Section = redact.Documentation(p.Section)
	}
	for i, r := range record.Revisions {
		record.Revisions[i].Text = redact.Documentation(r.Text)
	}
	return record
}

// asSurvey shows a manual to package mention, so that it finds comments on the wordings that
// force-pushes took away too. The two share their revisions.
func asSurvey(m *archive.WholeManual) *lineage.Manual {
	survey := &lineage.Manual{Commit: m.Tip}
	for page, p := range m.Paragraphs() {
		last := p.Revisions[len(p.Revisions)-1]
		surveyed := lineage.Paragraph{Revisions: p.Revisions, Into: p.Into, Passage: lineage.Passage{
			ID: p.ID, Kind: p.Kind, Path: last.Path, Line: last.Line, Text: last.Text, Language: p.Language,
		}}
		if p.Gone {
			survey.Gone = append(survey.Gone, surveyed)
			continue
		}
		if n := len(survey.Pages); n == 0 || survey.Pages[n-1].Path != page.Path {
			survey.Pages = append(survey.Pages, lineage.Page{Path: page.Path})
		}
		surveyed.Path, surveyed.Line, surveyed.LastLine = page.Path, p.Line, p.LastLine
		own := &survey.Pages[len(survey.Pages)-1]
		own.Paragraphs = append(own.Paragraphs, surveyed)
	}
	return survey
}

// addFindings gives each paragraph its mentions and attempts, and returns the records of all the threads.
func addFindings(m *archive.WholeManual, found *mention.Findings) map[int]archive.ManualThread {
	for _, p := range m.Paragraphs() {
		for _, s := range found.Mentions[p.ID] {
			p.Mentions = append(p.Mentions, archive.ManualMention{
				Kind: string(s.Kind), Thread: s.Thread.Number, Comment: s.Comment, ReplyTo: s.ReplyTo, Author: s.Author,
				Date: s.Date, Wording: s.Wording, Proposed: s.Proposed, Suggests: s.Suggests, URL: s.URL,
				Passage: redact.Documentation(s.Passage), Said: s.Said,
			})
		}
		for _, a := range found.Attempts[p.ID] {
			p.Attempts = append(p.Attempts,
				archive.ManualAttempt{Thread: a.Thread.Number, Wording: a.Wording, Text: redact.Documentation(a.Text)})
		}
	}
	threads := make(map[int]archive.ManualThread, len(found.Threads))
	for number, t := range found.Threads {
		record := archive.ManualThread{
			Number: number, Name: t.Name, URL: t.URL, Title: t.Title, Author: t.Author, State: t.State, Pull: t.Pull,
			Opened: t.Opened, Closed: t.Closed, Comments: t.Comments,
		}
		for _, issue := range t.Closes {
			record.Closes = append(record.Closes, issue.Number)
		}
		slices.Sort(record.Closes)
		threads[number] = record
	}
	return threads
}

// threadsIn returns the records of all the threads that a manual's pages refer to.
func threadsIn(m *archive.WholeManual) map[int]archive.ManualThread {
	threads := map[int]archive.ManualThread{}
	for _, page := range m.Files {
		for _, t := range page.Threads {
			threads[t.Number] = t
		}
	}
	return threads
}
