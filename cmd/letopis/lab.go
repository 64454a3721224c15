package main

import (
	"context"
	"errors"
	"os"
	"time"

	"letopis/internal/app"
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
		Verify: c.Verify, Verbose: c.Verbose, Browser: !c.NoBrowser, Idle: c.Idle,
		In: os.Stdin, Out: t.out, Progress: t.err,
	})
	if reported := t.report(problems); err == nil {
		return reported
	}
	return err
}
