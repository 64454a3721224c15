package main

import (
	"context"
	"fmt"
	"os"

	"letopis/internal/app"
	"letopis/internal/diag"
	"letopis/internal/refresh"
)

type fetchCommand struct {
	siteFlag
	Report string `help:"Also write what changed to this file, as Markdown for a pull request." placeholder:"FILE"`
	Repin  bool   `help:"Accept edits: make each quote show its source as it is now."`
}

func (*fetchCommand) Help() string {
	return `Sources go into content/archive, and each quote is pinned in content/quotes.lock. Nothing stored is lost: edited and deleted comments and force-pushed commits stay. A source that fails does not stop the others, but makes the exit status 1.

GITHUB_TOKEN or GH_TOKEN is optional. It raises GitHub's limit from 60 requests an hour to 5,000, and makes unchanged pages free. GITHUB_API_URL names another server.

Examples:

  letopis fetch
  GITHUB_TOKEN=$(gh auth token) letopis fetch --report changes.md
  letopis fetch --repin`
}

func (c *fetchCommand) Run(ctx context.Context, t terminal) error {
	status := newStatusLine(t.err)
	report := app.Fetch(ctx, refresh.Options{Site: c.Site, Repin: c.Repin, Progress: status.show, Notice: status.notice})
	status.clear()
	fmt.Fprint(t.out, report.Text())
	problems := report.Problems
	if c.Report != "" {
		if err := os.WriteFile(c.Report, []byte(report.Markdown()), 0o666); err != nil {
			problems.Fail(diag.Pos{}, fmt.Sprintf("cannot write the report: %v", err), "give --report a file in a folder that exists")
		}
	}
	return t.report(problems)
}
