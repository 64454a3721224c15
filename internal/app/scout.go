package app

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/discuss"
	"letopis/internal/history/archive"
	"letopis/internal/history/scout"
	"letopis/internal/history/source"
)

// Scouted says where the stories of some documentation are.
type Scouted struct {
	// Paragraphs are best first.
	Paragraphs []Lead       `json:"paragraphs"`
	Stale      []StaleIssue `json:"stale"`
	Unread     []Unread     `json:"unread,omitempty"`
	// Warnings say what is missing, and why.
	Warnings diag.List `json:"-"`
}

// A Lead is a paragraph that may make a story.
type Lead struct {
	ID       string   `json:"id"`
	Path     string   `json:"path"`
	Line     int      `json:"line"`
	Text     string   `json:"text"`
	Wordings int      `json:"wordings"`
	Reverts  int      `json:"reverts"`
	Threads  []string `json:"threads"`
	Comments int      `json:"comments"`
	People   int      `json:"people"`
	// Gone says that it was removed. Path, Line and Text are then as it last stood.
	Gone bool `json:"gone,omitempty"`
	// Reasons are phrases, one for each rule that it scored by.
	Reasons []string `json:"reasons"`
	// Target is the PATH:LINE by which another command finds it in the same --repo. At is a
	// commit that has it there, if the end of history does not.
	Target, At string `json:"-"`
}

// A StaleIssue is open, and quotes words that have since changed or gone.
type StaleIssue struct {
	Thread string `json:"thread"`
	Title  string `json:"title"`
	// URL is that of the comment which holds the quotation.
	URL     string `json:"url"`
	Passage string `json:"passage"`
	// Path, Line and Text are the paragraph as it last stood. Gone says that it was removed.
	Path string `json:"path"`
	Line int    `json:"line"`
	Text string `json:"text"`
	Gone bool   `json:"gone,omitempty"`
	// These are of the revision that changed the quoted words.
	Change archive.Change `json:"change"`
	Commit string         `json:"commit"`
	Landed time.Time      `json:"landed"`
	Pull   int            `json:"pull,omitempty"`
}

// Scout ranks the paragraphs of some documentation by how much there is to tell, and finds stale issues.
func Scout(ctx context.Context, o ThreadsOptions) (Scouted, error) {
	d, err := ReadThreads(ctx, o)
	if err != nil {
		return Scouted{}, err
	}
	s := Scouted{Paragraphs: []Lead{}, Stale: []StaleIssue{}, Unread: unreadOf(d.Manual.Unread), Warnings: d.Warnings}
	manual := d.Paragraphs()
	for _, l := range scout.Rank(manual, time.Now()) {
		lead := Lead{
			ID: l.ID, Path: l.Path, Line: l.Line, Text: l.Text(), Wordings: l.Wordings, Reverts: l.Reverts,
			Threads: threadsOf(d, l), Comments: l.Comments, People: l.People, Reasons: reasonsOf(l), Gone: l.Gone,
		}
		if lead.Target = targetOf(d, l.Path, l.Line); l.Gone {
			stood := l.Revisions[len(l.Revisions)-2]
			lead.Target, lead.At = targetOf(d, stood.Path, stood.Line), fmt.Sprintf("%.10s", stood.Commit)
		}
		s.Paragraphs = append(s.Paragraphs, lead)
	}
	for _, i := range scout.Stale(manual) {
		s.Stale = append(s.Stale, StaleIssue{
			Thread: i.Quote.Thread.Name, Title: i.Quote.Thread.Title, URL: i.Quote.URL, Passage: i.Quote.Passage,
			Path: i.Path, Line: i.Line, Text: i.Text(), Gone: i.Revisions[len(i.Revisions)-1].Change == archive.Removed,
			Change: i.By.Change, Commit: i.By.Commit, Landed: i.By.Landed, Pull: i.By.Pull,
		})
	}
	return s, nil
}

// targetOf writes PATH:LINE so that fromRoot reads the path back.
func targetOf(d *discuss.Discussed, path string, line int) string {
	path, within := strings.CutPrefix(path, d.Prefix)
	if !within {
		path = "/" + path
	}
	return fmt.Sprintf("%s:%d", path, line)
}

// threadsOf names a lead's threads, and then the pull requests that only git tells of.
func threadsOf(d *discuss.Discussed, l scout.Lead) []string {
	names := []string{}
	for _, t := range l.Threads {
		names = append(names, t.Name)
	}
	for _, r := range l.Rewrites {
		name := fmt.Sprintf("%s#%d", source.RepoName(string(d.URL)), r.Pull)
		if r.Pull != 0 && l.Pulls[r.Pull] == nil && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func reasonsOf(l scout.Lead) []string {
	var reasons []string
	add := func(count int, reason string) {
		if count > 0 {
			reasons = append(reasons, reason)
		}
	}
	people := fmt.Sprint(l.People, " people")
	if l.People == 1 {
		people = "1 person"
	}
	rewrites := diag.Plural(len(l.Rewrites), "change") + " of meaning"
	if l.Turns > 0 {
		rewrites += fmt.Sprintf(` (%d with a word like "must" or "not")`, l.Turns)
	}
	add(len(l.Rewrites), rewrites)
	add(l.Reverts, diag.Plural(l.Reverts, "revert"))
	add(l.Failed, diag.Plural(l.Failed, "failed attempt"))
	add(l.Comments, diag.Plural(l.Comments, "comment")+" by "+people+" in "+diag.Plural(l.Discussions, "thread"))
	if l.Longest != nil {
		add(l.Years, fmt.Sprintf("#%d stood open for %s", l.Longest.Number, diag.Plural(l.Years, "year")))
	}
	add(l.FirstReview, diag.Plural(l.FirstReview, "comment")+" in its first review")
	if l.Gone {
		reasons = append(reasons, "removed on "+diag.Day(l.Revisions[len(l.Revisions)-1].LandedDay()))
	}
	return reasons
}
