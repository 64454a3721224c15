package main

import (
	"context"
	"fmt"
	"io"
	"runtime/debug"
	"strings"
	"time"

	"letopis/internal/app"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/lineage"
)

type traceCommand struct {
	repoFlag
	whyFlags
	At        string   `help:"End history at this branch, tag or commit instead of HEAD." placeholder:"REV"`
	Path      string   `help:"With words: any path that the paragraph's file ever had." placeholder:"PATH"`
	Begins    string   `help:"Correct the trace: count this commit as the birth." placeholder:"COMMIT"`
	Descends  string   `help:"Correct the trace: continue the history of this older paragraph." placeholder:"COMMIT:PATH:LINE"`
	JSON      bool     `help:"Print the revisions as JSON." name:"json"`
	Paragraph []string `arg:"" help:"PATH:LINE, or a few words of any wording that it ever had." sep:"none"`
}

func (*traceCommand) Help() string {
	return `Shows each commit at which a paragraph, a heading or a block of code was born, reworded, moved or removed. New wrapping, markup and link targets are not changes.

Examples:

  letopis trace docs/install.md:42
  letopis trace "is usually retried"
  letopis trace --why docs/install.md:42
  letopis trace --at v1.4.0 --json docs/install.md:42
  letopis trace --repo hashicorp/terraform "you can safely reference"`
}

func (c *traceCommand) Run(ctx context.Context, t terminal) error {
	status := newStatusLine(t.err)
	traced, warnings, err := c.trace(ctx, status)
	status.clear()
	if err != nil {
		return err
	}
	defer t.warn(warnings)
	switch s := styleFor(t.out); {
	case c.JSON:
		err = printJSON(t.out, traced)
	case c.Why:
		_, err = io.WriteString(t.out, s.life(traced.Paragraph))
	default:
		_, err = io.WriteString(t.out, s.revisions(traced.Paragraph))
	}
	return err
}

func (c *traceCommand) trace(ctx context.Context, status *statusLine) (app.Traced, diag.List, error) {
	o := app.TraceOptions{
		RepoOptions: c.options(status), At: c.At, Path: c.Path, Target: strings.Join(c.Paragraph, " "),
		Begins: c.Begins, Descends: c.Descends,
	}
	if c.Why {
		return app.TraceWhy(ctx, o, c.threadsOf(app.BlameOptions{}, status))
	}
	debug.SetGCPercent(traceGCPercent)
	traced, err := app.Trace(ctx, o)
	return traced, nil, err
}

// revisions shows each revision of a paragraph, oldest first.
func (s style) revisions(p app.Paragraph) string {
	var parts []string
	before := ""
	for _, r := range p.Revisions {
		parts, before = append(parts, s.revision(r)+s.wordsOf(p.Kind, r, before)), r.Text
	}
	return strings.Join(parts, "\n")
}

// indent sets a paragraph's words, and what was said of them, off from the facts above.
const indent = "    "

// wordsOf shows what a revision did to the words, which for a move or a removal is nothing.
func (s style) wordsOf(kind lineage.Kind, r archive.Revision, before string) string {
	switch {
	case r.Change == archive.Reworded:
		return s.rewording(kind, before, r.Text)
	case r.Change != archive.Born:
		return ""
	case kind == lineage.Code:
		return indented(s.code(plain, r.Text))
	}
	return indented(s.wrap(len(indent), stroke{plain, r.Text}))
}

func (s style) rewording(kind lineage.Kind, before, after string) string {
	if kind == lineage.Code {
		return indented(s.codeDiff(before, after))
	}
	return indented(s.wrap(len(indent), s.wordDiff(before, after)...))
}

// indented puts an empty line before the lines, and indents them.
func indented(lines []string) string {
	var b strings.Builder
	b.WriteString("\n")
	for _, line := range lines {
		printLine(&b, indent+line)
	}
	return b.String()
}

// revision says when a commit was written and by whom, why, where, and when it landed.
func (s style) revision(r archive.Revision) string {
	lines := s.factsOf(r, r.Date, string(r.Change))
	if landed := diag.Day(r.LandedDay()); landed != diag.Day(r.Date) {
		lines = append(lines, s.paint(faint, "landed on "+landed))
	}
	return strings.Join(lines, "\n  ") + "\n"
}

// factsOf gives the lines that begin a revision, under a day and a verb.
func (s style) factsOf(r archive.Revision, day time.Time, verb string) []string {
	facts := []string{
		s.paint(bold, fmt.Sprintf("%s  %-8s", diag.Day(day), verb)),
		s.paint(yellow, fmt.Sprintf("%.10s", r.Commit)), s.paint(plain, r.Author),
	}
	if r.Release != "" {
		facts = append(facts, s.paint(bold, "in "+r.Release))
	}
	subject := r.Subject
	if pull := pullLabel(r.Pull); pull != "" && !strings.Contains(subject, pull+")") && !strings.Contains(subject, pull+" ") {
		subject += " (" + pull + ")"
	}
	return []string{
		strings.Join(facts, columnGap), s.paint(plain, subject), s.paint(faint, fmt.Sprintf("%s:%d", r.Path, r.Line)),
	}
}
