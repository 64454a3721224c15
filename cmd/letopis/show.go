package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"letopis/internal/app"
	"letopis/internal/diag"
	"letopis/internal/refresh"
	"letopis/internal/story"
	"letopis/internal/story/draft"
)

type showCommand struct {
	siteFlag
	Source string `arg:"" help:"A thread (OWNER/NAME#NUMBER), a commit (REPO@HASH) or a file (REPO:PATH), or the address of one of them or of a comment."`
	On     string `help:"Read the file as it was at the end of this day (default: today)." placeholder:"DAY"`
	Grep   string `help:"Show only the comments or paragraphs that have all these words, or words that begin with them." placeholder:"WORDS"`
}

func (*showCommand) Help() string {
	return `Prints each comment as a quote directive to paste into a story and cut down. Review comments on one line stand together, under that line. A file has a directive for each paragraph, and a commit has one for its message. After pasting, run letopis fetch.

It needs no site and stores nothing in one. In a site, it leaves out what was erased there.

Examples:

  letopis show hashicorp/terraform#30910
  letopis show example/kettle#51 --grep "idempotent retr"
  letopis show example/kettle@4f1c9e2
  letopis show example/kettle:docs/retries.md --on 2023-01-10 --grep usually`
}

func (c *showCommand) Run(ctx context.Context, t terminal) error {
	status := newStatusLine(t.err)
	shown, problems := app.Show(ctx, app.ShowOptions{Source: c.Source, On: c.On, Grep: c.Grep, NeedsSite: !c.found,
		Options: refresh.Options{Site: c.Site, Progress: status.show, Notice: status.notice}})
	status.clear()
	if err := t.report(problems); err != nil {
		return err
	}
	write, unit := styleFor(t.out).transcript, "comment"
	if shown.Thread == nil {
		write, unit = styleFor(t.out).passages, "passage"
	}
	if _, err := io.WriteString(t.out, write(shown)); err != nil {
		return err
	}
	switch {
	case len(shown.Conversations)+len(shown.Passages) > 0:
	case c.Grep != "":
		fmt.Fprintf(t.err, "No %s has all of %q.\n", unit, c.Grep)
	default:
		fmt.Fprintln(t.err, "There is nothing to quote there.")
	}
	return nil
}

// passages is transcript for a file or a commit's message.
func (s style) passages(shown app.Shown) string {
	var b strings.Builder
	printLine(&b, s.paint(bold, shown.Work.String()))
	credit := fmt.Sprintf("by %s on %s", diag.OneLine(shown.Commit.Author), diag.Day(shown.Commit.Day()))
	if shown.Work.Day != "" {
		credit = "last changed " + credit
	}
	if shown.Commit.Landed.IsZero() {
		credit += ", not on the default branch"
	} else if shown.Commit.TwoDays() {
		credit += ", landed on " + diag.Day(shown.Commit.LandedDay())
	}
	printLine(&b, s.paint(faint, credit))
	for _, p := range shown.Passages {
		b.WriteString("\n")
		s.quotable(&b, p)
	}
	return b.String()
}

// transcript never wraps a line, since what is copied from the terminal must be what was printed.
func (s style) transcript(shown app.Shown) string {
	var b strings.Builder
	printLine(&b, s.paint(bold, shown.Name+"  "+diag.OneLine(shown.Title)))
	printLine(&b, s.paint(faint, fmt.Sprintf("%s, opened on %s, %s",
		shown.State, diag.Day(shown.Comments[0].Created.UTC()), diag.Plural(len(shown.Comments)-1, "comment"))))
	for _, c := range shown.Conversations {
		if c.Diff != nil {
			printLine(&b, "\n"+s.paint(bold, "── "+diag.OneLine(c.Diff.Path)+", "+diag.Plural(len(c.Entries), "comment")))
			for _, line := range story.ReviewedLines(c.Diff) {
				printLine(&b, "│ "+s.paint(faint, line))
			}
		}
		for _, e := range c.Entries {
			s.entry(&b, e)
		}
		if c.Diff != nil {
			printLine(&b, "\n"+s.paint(bold, "──"))
		}
	}
	return b.String()
}

func (s style) entry(b *strings.Builder, e draft.Entry) {
	b.WriteString("\n")
	if e.Hidden != "" {
		printLine(b, s.paint(faint, "Hidden on GitHub as "+diag.OneLine(e.Hidden)+":"))
	}
	s.quotable(b, e.Quotable)
}

func (s style) quotable(b *strings.Builder, e draft.Quotable) {
	for line := range strings.Lines(e.Text) {
		printLine(b, "│ "+s.paint(plain, strings.TrimSuffix(line, "\n")))
	}
	head, words, pasted := strings.Cut(e.Quote.Directive(), "\n")
	printLine(b, s.paint(cyan, head))
	if pasted {
		printLine(b, s.paint(plain, words))
	}
	printLine(b, s.paint(cyan, ":::"))
}
