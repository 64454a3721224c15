package main

import (
	"context"
	"fmt"

	"letopis/fetch"
	"letopis/internal/app"
	"letopis/internal/refresh"
)

type fetchCommand struct {
	siteFlag
	Report     string `help:"Also write what changed to this file, as Markdown for a pull request." placeholder:"FILE"`
	Repin      bool   `help:"Accept edits: make each card show its source as it is now, and drop unused pins."`
	AllowLocal bool   `help:"Let a quoted web page be on this machine or on a private network."`
}

func (*fetchCommand) Help() string {
	return `Sources go into content/archive, and each quote and revision is pinned in content/quotes.lock. Nothing stored is lost: edited and deleted comments and force-pushed commits stay. A source that fails does not stop the others, but makes the exit status 1.

A token in GITHUB_TOKEN or GH_TOKEN raises GitHub's limit from 60 requests an hour to 5,000. Only a manual's threads cannot do without one. GITHUB_API_URL names the API of another server, such as https://HOST/api/v3.

Examples:

  letopis fetch
  GITHUB_TOKEN=$(gh auth token) letopis fetch --report changes.md
  letopis fetch --repin`
}

func (c *fetchCommand) Run(ctx context.Context, t terminal) error {
	// The file is checked first, since a refusal afterwards would lose this fetch's report.
	if c.Report != "" {
		if err := t.report(app.CheckReportFile(c.Site, c.Report)); err != nil {
			return err
		}
	}
	status := newStatusLine(t.err)
	report := app.Fetch(ctx, refresh.Options{
		Site: c.Site, Repin: c.Repin, Web: fetch.Web{AllowLocal: c.AllowLocal}, Progress: status.show, Notice: status.notice,
	})
	status.clear()
	fmt.Fprint(t.out, report.Text())
	c.noteCommit(t)
	problems := report.Problems
	if c.Report != "" {
		problems.Add(app.WriteReport(c.Report, report))
	}
	return t.report(problems)
}
