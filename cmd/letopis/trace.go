package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"golang.org/x/term"

	"letopis/internal/app"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/text/worddiff"
)

type traceCommand struct {
	Repo      string   `help:"A clone's folder, a git URL, or OWNER/NAME on GitHub." default:"." placeholder:"REPO"`
	At        string   `help:"End history at this branch, tag or commit instead of HEAD." placeholder:"REV"`
	Path      string   `help:"With words: any path that the paragraph's file ever had." placeholder:"PATH"`
	JSON      bool     `help:"Print the revisions as JSON." name:"json"`
	Paragraph []string `arg:"" help:"PATH:LINE, or a few words of any wording that it ever had." sep:"none"`
}

func (*traceCommand) Help() string {
	return `Shows each commit at which the paragraph was born, reworded, moved or removed. New wrapping, markup and link targets are not changes.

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
		Repo: c.Repo, At: c.At, Path: c.Path, Target: strings.Join(c.Paragraph, " "),
		Progress: status.show,
	})
	status.clear()
	if err != nil {
		return err
	}
	if c.JSON {
		out := json.NewEncoder(t.out)
		out.SetEscapeHTML(false)
		out.SetIndent("", "  ")
		return out.Encode(traced)
	}
	_, err = io.WriteString(t.out, traceStyleFor(t.out).revisions(traced.Revisions))
	return err
}

// A traceStyle is what the terminal can show.
type traceStyle struct {
	colour bool
	width  int // zero leaves lines whole, for grep
}

func traceStyleFor(out io.Writer) traceStyle {
	const readableWidth = 100
	f, ok := out.(*os.File)
	if !ok || !term.IsTerminal(int(f.Fd())) {
		return traceStyle{}
	}
	width, _, _ := term.GetSize(int(f.Fd())) // zero if unknown
	return traceStyle{os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb", min(width, readableWidth)}
}

// The terminal's codes for each part of a revision.
const (
	traceHeading  = "1"
	traceDetail   = "2"
	traceCommit   = "33"
	traceDeleted  = "31;9"
	traceInserted = "32;4"
	traceIndent   = "    "
)

// paint makes untrusted text safe to print, and colours it.
func (s traceStyle) paint(code, text string) string {
	text = diag.Printable(text)
	if !s.colour || code == "" {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

func (s traceStyle) revisions(revisions []archive.Revision) string {
	var b strings.Builder
	for i, r := range revisions {
		if i > 0 {
			b.WriteString("\n")
		}
		b.WriteString(s.paint(traceHeading, fmt.Sprintf("%s  %-8s", diag.Day(r.Date), r.Change)))
		b.WriteString("  " + s.paint(traceCommit, fmt.Sprintf("%.10s", r.Commit)) + "  " + s.paint("", r.Author))
		if r.Release != "" {
			b.WriteString("  " + s.paint(traceHeading, "in "+r.Release))
		}
		subject := r.Subject
		if pull := fmt.Sprint("#", r.Pull); r.Pull != 0 && !strings.Contains(subject, pull) {
			subject += " (" + pull + ")"
		}
		b.WriteString("\n  " + s.paint("", subject) + "\n  " + s.paint(traceDetail, fmt.Sprintf("%s:%d", r.Path, r.Line)) + "\n")
		switch r.Change {
		case archive.Born:
			b.WriteString("\n" + s.wording([]worddiff.Edit{{Op: worddiff.Keep, Text: r.Text}}))
		case archive.Reworded:
			b.WriteString("\n" + s.wording(worddiff.Diff(revisions[i-1].Text, r.Text)))
		}
	}
	return b.String()
}

// wording wraps a word diff. Without colour it is marked as git marks it.
func (s traceStyle) wording(edits []worddiff.Edit) string {
	var b strings.Builder
	column := 0
	for _, e := range edits {
		code, text := "", e.Text
		switch {
		case e.Op == worddiff.Delete && s.colour:
			code = traceDeleted
		case e.Op == worddiff.Insert && s.colour:
			code = traceInserted
		case e.Op == worddiff.Delete:
			text = "[-" + text + "-]"
		case e.Op == worddiff.Insert:
			text = "{+" + text + "+}"
		}
		line := ""
		for i, word := range strings.SplitAfter(text, " ") {
			length := len([]rune(word))
			// Punctuation that opens an edit stays with the word before it.
			if s.width > 0 && column > 0 && (i > 0 || length > 2) && len(traceIndent)+column+length > s.width {
				b.WriteString(s.paint(code, strings.TrimRight(line, " ")) + "\n" + traceIndent)
				line, column = "", 0
			}
			line, column = line+word, column+length
		}
		b.WriteString(s.paint(code, line))
	}
	return traceIndent + b.String() + "\n"
}
