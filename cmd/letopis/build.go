package main

import (
	"fmt"
	"runtime"
	"strings"
	"time"

	"letopis/internal/app"
	"letopis/internal/diag"
	"letopis/internal/site"
)

type buildCommand struct {
	siteFlag
	Out     string `help:"Where to write the site (default: public in the site's folder)." placeholder:"DIR"`
	BaseURL string `help:"The address that the site is published at, in place of base_url in letopis.yaml." placeholder:"URL"`
	Drafts  bool   `help:"Publish drafts too."`
	Strict  bool   `help:"Make warnings errors."`
}

func (*buildCommand) Help() string {
	return `A build uses no network. After an error the output folder is as it was.

Examples:

  letopis build
  letopis build --strict --base-url https://example.org/notes/`
}

func (c *buildCommand) Run(t terminal) error {
	defer runtime.KeepAlive(make([]byte, ballastSize))
	built, problems := app.Build(app.BuildOptions{
		Site: c.Site, Out: c.Out, Strict: c.Strict, Planned: limitMemory,
		Options: site.Options{BaseURL: c.BaseURL, Drafts: c.Drafts},
	})
	// The clock is asked only for this warning, so it changes neither the files nor the exit status.
	problems.Add(built.FutureDates(time.Now()))
	if err := t.report(problems); err != nil {
		fmt.Fprintln(t.err, "The site was not built.")
		return err
	}
	c.noteCommit(t)
	pages := diag.Plural(built.Pages, "page")
	if built.ManualPages > 0 {
		pages += " and " + diag.Plural(built.ManualPages, "manual page")
	}
	fmt.Fprintf(t.out, "Built %s into %s (%d of %d files changed, %d removed).\n",
		pages, built.Out, built.Changed, built.Files, built.Removed)
	fmt.Fprintf(t.out, "To look at it, run: %s\n", c.command("serve"))
	if undated := built.Undated; len(undated) > 0 {
		const named = 3 // about a line
		files := strings.Join(undated[:min(named, len(undated))], ", ")
		if len(undated) > named {
			files += fmt.Sprintf(" and %d more", len(undated)-named)
		}
		fmt.Fprintf(t.out, "Not in the feed, for want of a date: %s (%s).\n",
			diag.Plural(len(undated), "page"), diag.Printable(files))
	}
	if !built.Addressed {
		fmt.Fprintln(t.out, "Before you publish, set base_url in letopis.yaml: feeds and the sitemap need it.")
	}
	return nil
}
