package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"letopis/internal/app"
	"letopis/internal/diag"
	"letopis/internal/refresh"
	"letopis/internal/story/draft"
)

type showCommand struct {
	siteFlag
	Thread string `arg:"" help:"The address of a thread or of a comment, or OWNER/NAME#NUMBER."`
	Grep   string `help:"Show only the comments that have all these words, or words that begin with them." placeholder:"WORDS"`
}

func (*showCommand) Help() string {
	return `Prints each comment as a quote directive to paste into a story and cut down. Review comments on one line stand together, under that line. After pasting, run letopis fetch.

It needs no site and stores nothing in one. In a site, it leaves out the comments that were erased there.

Examples:

  letopis show hashicorp/terraform#30910
  letopis show example/kettle#51 --grep "idempotent retr"`
}

func (c *showCommand) Run(ctx context.Context, t terminal) error {
	status := newStatusLine(t.err)
	shown, problems := app.Show(ctx, app.ShowOptions{Thread: c.Thread, Grep: c.Grep, NeedsSite: !c.found,
		Options: refresh.Options{Site: c.Site, Progress: status.show, Notice: status.notice}})
	status.clear()
	if err := t.report(problems); err != nil {
		return err
	}
	if _, err := io.WriteString(t.out, styleFor(t.out).transcript(shown)); err != nil {
		return err
	}
	if len(shown.Conversations) == 0 && c.Grep != "" {
		fmt.Fprintf(t.err, "No comment has all of %q.\n", c.Grep)
	}
	return nil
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
			for _, line := range draft.ReviewedLines(c.Diff) {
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
