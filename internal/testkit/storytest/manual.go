package storytest

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/text/document"
)

// ManualKey is the key of the front page that [Site.Manual] writes.
const ManualKey = "manuals/kettle"

// A Manual is a made-up manual of example/kettle, which a test may change before it is stored.
type Manual struct{ *archive.WholeManual }

// ManualOf makes a manual of some files, keyed by path. Each was written on the first day of 2020, and the
// history ends six years later.
func ManualOf(files map[string]string) Manual {
	m := &archive.WholeManual{Files: map[string]*archive.ManualPage{}, Manual: archive.Manual{
		Manual: source.Manual{Repo: "example/kettle"}, URL: "https://github.com/example/kettle",
		Tip: hashOf("tip"), Date: When("2026-01-01"), ThreadsOf: "example/kettle",
	}}
	kinds := map[document.Kind]archive.BlockKind{document.Code: archive.KindCode, document.Heading: archive.KindHeading}
	for _, path := range slices.Sorted(maps.Keys(files)) {
		format, content := document.FormatOf(path), []byte(files[path])
		page := &archive.ManualPage{Path: path, Commit: m.Tip, Source: files[path]}
		for i, b := range format.Parse(content).Blocks {
			kind, known := kinds[b.Kind]
			if !known {
				kind = archive.KindParagraph
			}
			page.Paragraphs = append(page.Paragraphs, archive.ManualParagraph{
				ID: hashOf(fmt.Sprint(path, i))[:10], Kind: kind, Language: b.Language, Line: b.FirstLine, LastLine: b.LastLine,
				Revisions: []archive.Revision{Revised("2020-01-01", archive.Born, path, b.Text)},
			})
		}
		m.Pages, m.Files[path] = append(m.Pages, archive.ManualEntry{Path: path, Title: format.Title(content)}), page
	}
	return Manual{m}
}

func hashOf(name string) string { return fmt.Sprintf("%.20x", sha256.Sum256([]byte(name))) }

// Revised makes a revision that was written and landed on a day. Each day has a commit of its own.
func Revised(day string, change archive.Change, path, text string) archive.Revision {
	return archive.Revision{
		Commit: hashOf(day), Path: path, Line: 1, Change: change, Author: "Writer", Date: When(day), Landed: When(day),
		Subject: "Edit of " + day, Text: text,
	}
}

// Entry returns what the index says of a page.
func (m Manual) Entry(path string) *archive.ManualEntry {
	return &m.Pages[slices.IndexFunc(m.Pages, func(e archive.ManualEntry) bool { return e.Path == path })]
}

// Paragraph returns the first paragraph whose last wording has some words.
func (m Manual) Paragraph(words string) *archive.ManualParagraph {
	for _, p := range m.Paragraphs() {
		if strings.Contains(p.Revisions[len(p.Revisions)-1].Text, words) {
			return p
		}
	}
	panic("no paragraph of a test's manual says " + words)
}

// Discussed adds a thread to a page, and returns its address.
func (m Manual) Discussed(path string, number int, state archive.State, opened, title string) string {
	url := fmt.Sprint(m.URL, "/issues/", number)
	m.Files[path].Threads = append(m.Files[path].Threads, archive.ManualThread{
		Number: number, Name: fmt.Sprint("example/kettle#", number), URL: url, Title: title, Author: "reader",
		State: state, Opened: When(opened), Comments: 1,
	})
	return url
}

// Manual stores a manual, and writes its front page in English.
func (s *Site) Manual(m Manual) *Site {
	s.Helper()
	_, err := s.store.PutManual(archive.FolderOfManual(ManualKey), m.WholeManual)
	s.Must(err)
	s.Must(s.store.CheckedManual(archive.FolderOfManual(ManualKey), LastCheck))
	front := filepath.Join(s.dir, "content", ManualKey+".en.md")
	s.Must(os.MkdirAll(filepath.Dir(front), 0o755))
	s.Must(os.WriteFile(front, []byte("---\ntitle: Kettle\nkind: manual\nrepo: example/kettle\nlicence: MPL-2.0\n---\n"), 0o644))
	return s
}

// KettleManual has a paragraph with a long life, a table, code, a footnote, a removed paragraph and a removed page.
func KettleManual() Manual {
	const page, usually = "docs/retries.md", "A request is usually retried."
	m := ManualOf(map[string]string{
		page: "# Retries\n\nA request is retried.\n\n## Limits\n\n- See [the setup](setup.md#Install).[^why]\n\n" +
			"| Name | Default |\n| --- | --- |\n| attempts | 3 |\n\n```hcl\nretry {\n  attempts = 2\n}\n```\n\n" +
			"![The pauses](pauses.png)\n\n[^why]: It comes first.\n",
		"docs/setup.md": "# Setup\n\n## Install\n\nPlug it in.\n",
		"docs/old.md":   "# Whistle\n\nIt whistles.\n",
	})
	m.Entry(page).Formerly = []string{"retries.md"}
	m.Entry("docs/old.md").Removed = &archive.Removal{Commit: hashOf("removal"), Landed: When("2023-05-06")}
	for i := range m.Files["docs/old.md"].Paragraphs {
		p := &m.Files["docs/old.md"].Paragraphs[i]
		p.Gone, p.Revisions = true, append(p.Revisions, Revised("2023-05-06", archive.Removed, "docs/old.md", p.Revisions[0].Text))
	}

	p := m.Paragraph("A request is retried.")
	p.Revisions = []archive.Revision{
		Revised("2020-01-01", archive.Born, "README.md", "A request is retried."),
		Revised("2020-06-01", archive.Moved, "retries.md", "A request is retried."),
		Revised("2020-07-01", archive.Moved, page, "A request is retried."),
		Revised("2022-02-02", archive.Reworded, page, usually),
		Revised("2025-03-03", archive.Reworded, page, "A request is retried."),
	}
	p.Revisions[3].Pull, p.Revisions[3].Release = 12, "v1.0"
	p.Revisions[4].Pull, p.Revisions[4].Subject = 70, "Promise again (#70)"
	pull := m.Discussed(page, 12, archive.StateMerged, "2022-01-30", "Soften the promise")
	issue := m.Discussed(page, 48, archive.StateOpen, "2022-11-28", "When is it retried?")
	m.Discussed(page, 50, archive.StateClosed, "2023-04-04", "Say never")
	p.Mentions = []archive.ManualMention{
		{Kind: "review", Thread: 12, Comment: "discussion_r1", Author: "reviewer", Date: When("2022-02-01"), Wording: 3, Said: "Too vague.", URL: pull},
		{Kind: "quote", Thread: 48, Comment: source.Opening, Author: "reader", Date: When("2022-11-28"), Wording: 3, Said: "Which ones?", URL: issue},
	}
	p.Attempts = []archive.ManualAttempt{{Thread: 50, Wording: 3, Text: "A request is never retried."}}

	code := m.Paragraph("attempts = 2")
	now := code.Revisions[0].Text
	code.Revisions[0].Text = strings.Replace(now, "2", "3", 1)
	code.Revisions = append(code.Revisions, Revised("2023-01-01", archive.Reworded, page, now))

	const gone = "Retries cannot be switched off."
	m.Files[page].Paragraphs = append(m.Files[page].Paragraphs, archive.ManualParagraph{
		ID: "90be000000", Kind: archive.KindParagraph, Gone: true,
		Revisions: []archive.Revision{Revised("2020-01-01", archive.Born, page, gone), Revised("2024-04-04", archive.Removed, page, gone)},
	})
	return m
}
