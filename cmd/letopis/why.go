package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"letopis/internal/app"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/history/lineage"
	"letopis/internal/history/scout"
)

// threadsFlag is embedded by each command that reads all the threads of a repository.
type threadsFlag struct {
	Threads string `help:"Read the threads of this repository instead of its own, or \"none\"." placeholder:"OWNER/NAME"`
}

func (f threadsFlag) threadsOf(o app.BlameOptions, status *statusLine) app.ThreadsOptions {
	return app.ThreadsOptions{BlameOptions: o, Threads: f.Threads, Notice: status.notice}
}

// whyFlags are embedded by trace and blame.
type whyFlags struct {
	Why bool `help:"Add what issues and pull requests said of the words, and did to them."`
	threadsFlag
}

// Validate is called by kong.
func (f whyFlags) Validate() error {
	if f.Threads != "" && !f.Why {
		return errors.New("--threads has no effect without --why: add --why")
	}
	return nil
}

// lives tells the life of each paragraph of a page to which more has happened than its birth and moves.
func (s style) lives(page app.BlamedPage) string {
	var b strings.Builder
	for _, p := range page.Paragraphs {
		if p.Life != nil && len(p.Wordings())+len(p.Mentions)+len(p.Attempts)+len(p.Closed) > 1 {
			fmt.Fprintf(&b, "\n%s\n\n%s", s.paint(bold, fmt.Sprintf("── %s:%d", page.Path, p.Line)), s.life(p))
		}
	}
	return b.String()
}

// life shows a paragraph's revisions among what the threads said of it, oldest first.
func (s style) life(p app.Paragraph) string {
	var parts []string
	for _, e := range p.Life {
		if e.Revision != nil {
			parts = append(parts, s.landing(e)+s.wordsOf(p.Kind, *e.Revision, e.Before))
		} else {
			parts = append(parts, s.talk(p.Kind, e))
		}
	}
	return strings.Join(parts, "\n")
}

// landing is a revision under the day on which it landed, so that the days of a life run in order.
func (s style) landing(e scout.Event) string {
	r := *e.Revision
	verb := string(r.Change)
	if e.Restores != nil {
		verb = "reverted"
	}
	lines := s.factsOf(r, r.LandedDay(), verb)
	if written := diag.Day(r.Date); written != diag.Day(r.LandedDay()) {
		lines = append(lines, s.paint(faint, "written on "+written))
	}
	if e.Restores != nil {
		lines = append(lines, s.paint(plain, fmt.Sprintf("brings back the wording of %.10s", e.Restores.Commit)))
	}
	if e.Thread != nil {
		// Most pull requests are named after their commit, whose subject is shown with their number.
		if !strings.HasPrefix(r.Subject, e.Thread.Title) {
			lines = append(lines, "in "+s.thread(e.Thread))
		}
		for _, issue := range e.Thread.Closes {
			lines = append(lines, "closed "+s.thread(issue))
		}
	}
	return strings.Join(lines, "\n  ") + "\n"
}

// talk is an attempt, some comments in a row of one thread, or both.
func (s style) talk(kind lineage.Kind, e scout.Event) string {
	verb := "quoted"
	switch {
	case e.Attempt != nil && e.Thread.State == archive.StateOpen:
		verb = "proposed"
	case e.Attempt != nil:
		verb = "tried"
	case e.Mentions[0].Kind == discussion.Review:
		verb = "reviewed"
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%s  %s\n  %s\n", s.paint(bold+";"+cyan, fmt.Sprintf("%s  %-8s", diag.Day(e.At.UTC()), verb)),
		s.thread(e.Thread), s.paint(faint, standingOf(e.Thread)))
	if e.Attempt != nil {
		b.WriteString(s.rewording(kind, e.Before, e.Attempt.Text))
	}
	for _, m := range e.Mentions {
		b.WriteString(indented(s.comment(m)))
	}
	return b.String()
}

func (s style) thread(t *discussion.Thread) string {
	return s.paint(yellow, pullLabel(t.Number)) + " " + s.paint(plain, diag.OneLine(t.Title))
}

// standingOf says what a thread is, whose it is and how it ended.
func standingOf(t *discussion.Thread) string {
	kind, end := "issue", string(t.State)
	if t.Pull {
		kind = "pull request"
	}
	switch {
	case t.State == archive.StateOpen:
		end = "still open"
	case t.State == archive.StateClosed && t.Pull:
		end = "closed unmerged"
	}
	if !t.Closed.IsZero() {
		end += " on " + diag.Day(t.Closed.UTC())
	}
	return fmt.Sprintf("%s by %s, %s", kind, cmp.Or(t.Author, archive.Ghost), end)
}

// comment shows who spoke, the words that they quoted, a few of their own, and where to read the rest.
func (s style) comment(m discussion.Mention) []string {
	head := s.paint(bold, cmp.Or(m.Author, archive.Ghost)) + ", " + diag.Day(m.Date.UTC())
	if m.Suggests {
		head += ", with a suggested change"
	}
	lines := []string{head + columnGap + s.paint(faint, m.URL)}
	if m.Kind == discussion.Quote {
		const mark = "> "
		for _, line := range s.wrap(len(indent+mark), stroke{faint, m.Passage}) {
			lines = append(lines, s.paint(faint, mark)+line)
		}
	}
	return append(lines, s.wrap(len(indent), stroke{plain, m.Said})...)
}
