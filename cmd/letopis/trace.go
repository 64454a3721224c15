package main

import (
	"context"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"letopis/internal/app"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/lineage"
)

type traceCommand struct {
	repoFlag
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
  letopis trace --at v1.4.0 --json docs/install.md:42
  letopis trace --repo hashicorp/terraform "you can safely reference"`
}

func (c *traceCommand) Run(ctx context.Context, t terminal) error {
	// A trace is brief and keeps little, so collecting often would be a fifth of its work.
	debug.SetGCPercent(400)
	status := newStatusLine(t.err)
	traced, err := app.Trace(ctx, app.TraceOptions{
		RepoOptions: c.options(status), At: c.At, Path: c.Path, Target: strings.Join(c.Paragraph, " "),
		Begins: c.Begins, Descends: c.Descends,
	})
	status.clear()
	if err != nil {
		return err
	}
	if c.JSON {
		return printJSON(t.out, traced)
	}
	_, err = io.WriteString(t.out, styleFor(t.out).life(traced.Paragraph))
	return err
}

// life shows each revision of a paragraph, oldest first.
func (s style) life(p app.Paragraph) string {
	const indent = "    "
	var b strings.Builder
	for i, r := range p.Revisions {
		if i > 0 {
			b.WriteString("\n")
		}
		b.WriteString(s.revision(r))
		var lines []string
		switch {
		case r.Change == archive.Moved || r.Change == archive.Removed:
			continue
		case r.Change == archive.Born && p.Kind == lineage.Code:
			lines = s.code(plain, r.Text)
		case r.Change == archive.Born:
			lines = s.wrap(len(indent), stroke{plain, r.Text})
		case p.Kind == lineage.Code:
			lines = s.codeDiff(p.Revisions[i-1].Text, r.Text)
		default:
			lines = s.wrap(len(indent), s.wordDiff(p.Revisions[i-1].Text, r.Text)...)
		}
		b.WriteString("\n")
		for _, line := range lines {
			printLine(&b, indent+line)
		}
	}
	return b.String()
}

// revision says when a commit was written and by whom, why, where, and when it landed.
func (s style) revision(r archive.Revision) string {
	facts := []string{
		s.paint(bold, fmt.Sprintf("%s  %-8s", diag.Day(r.Date), r.Change)),
		s.paint(yellow, fmt.Sprintf("%.10s", r.Commit)), s.paint(plain, r.Author),
	}
	if r.Release != "" {
		facts = append(facts, s.paint(bold, "in "+r.Release))
	}
	subject := r.Subject
	if pull := pullLabel(r.Pull); pull != "" && !strings.Contains(subject, pull+")") && !strings.Contains(subject, pull+" ") {
		subject += " (" + pull + ")"
	}
	lines := []string{
		strings.Join(facts, columnGap), s.paint(plain, subject), s.paint(faint, fmt.Sprintf("%s:%d", r.Path, r.Line)),
	}
	if landed := diag.Day(r.LandedDay()); landed != diag.Day(r.Date) {
		lines = append(lines, s.paint(faint, "landed on "+landed))
	}
	return strings.Join(lines, "\n  ") + "\n"
}
