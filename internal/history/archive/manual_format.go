package archive

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"
)

// A pageOnDisk is a ManualPage as its file has it. The source is a list of lines, so that git can
// show what changed in it, and each commit is described once, since one may make a thousand revisions.
type pageOnDisk struct {
	ManualPage
	Source     []string          `json:"source"`
	Commits    []commitOnDisk    `json:"commits"`
	Paragraphs []paragraphOnDisk `json:"paragraphs"`
}

// A commitOnDisk is the part of a Revision that all the revisions of one commit share.
type commitOnDisk struct {
	// Ref is the beginning of the hash, with a number after it where two records would have the same.
	Ref      string    `json:"ref"`
	Commit   string    `json:"commit"`
	Path     string    `json:"path"`
	Author   string    `json:"author,omitempty"`
	Date     time.Time `json:"date"`
	Landed   time.Time `json:"landed,omitzero"`
	Subject  string    `json:"subject,omitempty"`
	Pull     int       `json:"pull,omitempty"`
	Release  string    `json:"release,omitempty"`
	Formerly []string  `json:"formerly,omitempty"`
	Dropped  time.Time `json:"dropped,omitzero"`
	Restored bool      `json:"restored,omitempty"`
}

type paragraphOnDisk struct {
	ManualParagraph
	// Down is how far below the start of the paragraph before it this one starts, and Lines how many
	// it has. With Line and LastLine, a line that is added to a page would change all the records after it.
	Down      int              `json:"down,omitempty"`
	Lines     int              `json:"lines,omitempty"`
	Revisions []revisionOnDisk `json:"revisions"`
}

type revisionOnDisk struct {
	Ref    string `json:"ref"`
	Change Change `json:"change"`
	Line   int    `json:"line"`
	// Text is nil where it is that of the revision before.
	Text *string `json:"text,omitempty"`
}

func (c commitOnDisk) revision(r revisionOnDisk, text string) Revision {
	return Revision{
		Commit: c.Commit, Path: c.Path, Line: r.Line, Change: r.Change, Author: c.Author, Date: c.Date, Landed: c.Landed,
		Subject: c.Subject, Text: text, Pull: c.Pull, Release: c.Release,
		Formerly: c.Formerly, Dropped: c.Dropped, Restored: c.Restored,
	}
}

func encodeManualPage(page *ManualPage) ([]byte, error) {
	const shortHash = 8
	stored := pageOnDisk{ManualPage: *page, Source: strings.Split(page.Source, "\n")}
	stored.Format = Format
	byRef := map[string]commitOnDisk{}
	refOf := func(r Revision) string {
		c := commitOnDisk{
			r.Commit[:min(len(r.Commit), shortHash)], r.Commit, r.Path, r.Author, r.Date, r.Landed,
			r.Subject, r.Pull, r.Release, r.Formerly, r.Dropped, r.Restored,
		}
		for short, n := c.Ref, 2; ; c.Ref, n = fmt.Sprint(short, "-", n), n+1 {
			if known, taken := byRef[c.Ref]; !taken {
				byRef[c.Ref], stored.Commits = c, append(stored.Commits, c)
				return c.Ref
			} else if known.equal(c) {
				return c.Ref
			}
		}
	}
	line := 0
	for _, p := range page.Paragraphs {
		kept := paragraphOnDisk{ManualParagraph: p}
		if p.Line > 0 {
			kept.Down, kept.Lines, line = p.Line-line, p.LastLine-p.Line+1, p.Line
			kept.Line, kept.LastLine = 0, 0
		}
		for i, r := range p.Revisions {
			kept.Revisions = append(kept.Revisions, revisionOnDisk{Ref: refOf(r), Change: r.Change, Line: r.Line})
			if i == 0 || r.Text != p.Revisions[i-1].Text {
				kept.Revisions[i].Text = &r.Text
			}
		}
		stored.Paragraphs = append(stored.Paragraphs, kept)
	}
	slices.SortStableFunc(stored.Commits, func(a, b commitOnDisk) int { return a.Landed.Compare(b.Landed) })
	return encodeByLine(&stored)
}

// equal does not compare the author, the date and the subject, which the hash already fixes.
func (c commitOnDisk) equal(other commitOnDisk) bool {
	return c.Commit == other.Commit && c.Path == other.Path && c.Landed.Equal(other.Landed) && c.Pull == other.Pull &&
		c.Release == other.Release && slices.Equal(c.Formerly, other.Formerly) && c.Dropped.Equal(other.Dropped) &&
		c.Restored == other.Restored
}

func decodeManual(data []byte) (*Manual, error) {
	m, err := decodeJSON[Manual](data)
	if err != nil {
		return nil, err
	}
	if m.Repo == "" || m.Tip == "" || m.Date.IsZero() {
		return nil, errors.New("it needs a repository, a tip and a date")
	}
	seen := map[string]bool{}
	for _, e := range m.Pages {
		if !fs.ValidPath(e.Path) || seen[e.Path] || !hexadecimal.MatchString(e.Digest) {
			return nil, fmt.Errorf("the page %q needs a path of its own and a digest", e.Path)
		}
		seen[e.Path] = true
	}
	return m, nil
}

func decodeManualPage(data []byte) (*ManualPage, error) {
	stored, err := decodeJSON[pageOnDisk](data)
	if err != nil {
		return nil, err
	}
	commits := make(map[string]commitOnDisk, len(stored.Commits))
	for _, c := range stored.Commits {
		commits[c.Ref] = c
	}
	page := stored.ManualPage
	page.Source = strings.Join(stored.Source, "\n")
	page.Paragraphs = make([]ManualParagraph, len(stored.Paragraphs))
	line := 0
	for i, p := range stored.Paragraphs {
		if p.Lines > 0 {
			line += p.Down
			p.Line, p.LastLine = line, line+p.Lines-1
		}
		page.Paragraphs[i] = p.ManualParagraph
		revisions, text := make([]Revision, len(p.Revisions)), ""
		for j, r := range p.Revisions {
			if r.Text != nil {
				text = *r.Text
			}
			revisions[j] = commits[r.Ref].revision(r, text)
		}
		page.Paragraphs[i].Revisions = revisions
	}
	return &page, page.check()
}

// check makes sure of all that a reader of the page takes on trust.
func (page *ManualPage) check() error {
	threads := map[int]bool{}
	for _, t := range page.Threads {
		threads[t.Number] = true
	}
	for _, p := range page.Paragraphs {
		if !hexadecimal.MatchString(p.ID) || !slices.Contains([]BlockKind{KindParagraph, KindCode, KindHeading}, p.Kind) {
			return fmt.Errorf("the paragraph %q needs an id and a known kind", p.ID)
		}
		if err := checkRevisions(p.Revisions); err != nil {
			return fmt.Errorf("in the paragraph %s, %w", p.ID, err)
		}
		known := func(thread, wording int) bool { return threads[thread] && 0 <= wording && wording < len(p.Revisions) }
		if slices.ContainsFunc(p.Mentions, func(m ManualMention) bool { return !known(m.Thread, m.Wording) }) ||
			slices.ContainsFunc(p.Attempts, func(a ManualAttempt) bool { return !known(a.Thread, a.Wording) }) {
			return fmt.Errorf("the paragraph %s refers to a thread or a wording that is not here", p.ID)
		}
	}
	return page.Moments.check()
}
