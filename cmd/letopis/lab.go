package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"letopis/internal/app"
	"letopis/internal/diag"
	"letopis/internal/guide/lab"
)

type labCommand struct {
	Lesson string `arg:"" help:"A lesson's name, such as drift, or its folder."`
	siteFlag
	Lang      string        `help:"The lesson's language, ru or en (default: your locale's)." placeholder:"LANG"`
	Tool      string        `help:"terraform or tofu (default: whichever is installed)." placeholder:"NAME"`
	Verify    bool          `help:"Play the lesson with no browser, to test its checks."`
	Verbose   bool          `help:"Show all that the lesson's scripts print."`
	NoBrowser bool          `help:"Print the page's address without opening it."`
	Idle      time.Duration `help:"End the lab after this long without you (default: ${default})." default:"45m" placeholder:"TIME"`
}

func (*labCommand) Help() string {
	return `The lab makes a temporary workspace and an S3 emulator on this machine, and opens the lesson beside a terminal. Ctrl+C ends it and removes everything.

It hides your AWS settings, but it is not a security boundary: the shell and the lesson's scripts run as you. On Windows, run it in WSL.

Examples:

  letopis lab drift
  letopis lab drift --tool tofu --lang ru
  letopis lab ./my-lesson --verify`
}

func (c *labCommand) Run(ctx context.Context, t terminal) error {
	if c.Tool != "" && c.Tool != "terraform" && c.Tool != "tofu" {
		return errors.New("--tool must be terraform or tofu; to choose a binary, put its folder first on PATH")
	}
	if c.Idle <= 0 {
		return errors.New("--idle must be more than zero, such as 90m")
	}
	problems, err := app.Lab(ctx, app.LabOptions{
		Lesson: c.Lesson, Site: c.Site, Lang: c.Lang, Tool: c.Tool,
		Verify: c.Verify, Browser: !c.NoBrowser, Idle: c.Idle,
		In: os.Stdin, Out: t.out, Events: c.narration(t),
	})
	t.below = "" // a lab names its files by their lesson's folder, not by the site's
	if reported := t.report(problems); err == nil {
		return reported
	}
	return err
}

// narration prints what the lab does. The page's address and the results of
// verifying are the command's output, and the rest is progress.
func (c *labCommand) narration(t terminal) app.LabEvents {
	events := app.LabEvents{
		Opened: func(title, origin, tool, workspace string) {
			fmt.Fprintf(t.err, "Lesson:    %s (%s)\n", diag.Printable(title), origin)
			if tool != "" {
				fmt.Fprintln(t.err, "Tool:     ", tool)
			}
			fmt.Fprintln(t.err, "Workspace:", workspace)
		},
		Preparing: func(line string) { fmt.Fprintln(t.err, "  "+line) },
		Passed: func(p lab.Passed) {
			fmt.Fprintf(t.out, "ok  %d/%d %s: passes after its solution; before it: %s\n", p.Number, p.Of, p.Step, p.Before)
		},
		Verified: func() {
			fmt.Fprintln(t.out, "Verified: every check fails before its step's solution and passes after it.")
		},
		Serving: func(page string) { fmt.Fprintln(t.out, "Page:     ", page) },
		Ready: func(shellInPage bool) {
			if shellInPage {
				fmt.Fprintln(t.err, "The lab is ready. Press Ctrl+C here to end it.")
				return
			}
			fmt.Fprintln(t.err, `There is no ttyd, so the shell opens here and the page follows along. `+
				`Type "exit" to end the lab.`)
			fmt.Fprintln(t.err, "For a terminal in the page:", lab.TtydHint())
		},
		Idled: func() { fmt.Fprintf(t.err, "\nNobody has used the lab for %v.", c.Idle) },
		Ended: func() { fmt.Fprintln(t.err, "\nThe lab has ended. Its processes and files are gone.") },
	}
	if c.Verbose {
		events.Transcript = func(line string) { fmt.Fprintln(t.err, line) }
	}
	return events
}
