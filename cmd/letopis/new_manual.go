package main

import (
	"context"
	"fmt"

	"letopis/internal/app"
	"letopis/internal/history/source"
	"letopis/internal/refresh"
)

type newManualCommand struct {
	siteFlag
	threadsFlag
	Repo  string   `arg:"" help:"OWNER/NAME, a git URL or a folder."`
	Paths []string `arg:"" optional:"" name:"path" help:"Folders, files or globs (default: all the documentation)."`
	At    string   `help:"End the history at this branch, tag or commit." placeholder:"REV"`
	Name  string   `help:"Name the manual's files and address (default: as the repository)." placeholder:"NAME"`
}

func (*newManualCommand) Help() string {
	return `Writes the manual's front page as a draft, and fetches the history of every paragraph with the comments that quote or review it. An existing page is never overwritten. Later, "letopis fetch" keeps the manual fresh.

Reading the threads needs GITHUB_TOKEN or GH_TOKEN. Without one, the manual has what git tells.

Examples:

  letopis new manual example/kettle docs
  letopis new manual ../kettle 'docs/**/*.md' --at v2.3 --threads none`
}

func (c *newManualCommand) Run(ctx context.Context, t terminal) error {
	status := newStatusLine(t.err)
	created, report, problems := app.NewManual(ctx, app.NewManualOptions{
		Name: c.Name, Manual: source.Manual{Repo: c.Repo, Paths: c.Paths, At: c.At, Threads: c.Threads},
		Options: refresh.Options{Site: c.Site, Progress: status.show, Notice: status.notice},
	})
	status.clear()
	err := t.report(problems)
	if report != nil {
		fmt.Fprintln(t.out, report.Text())
		c.announce(t, created)
		fmt.Fprintln(t.out, "The manual repeats other people's text in full. Before you publish it, "+
			"check that the documentation's\nlicence allows that, and name it under “licence:”.")
	}
	return err
}
