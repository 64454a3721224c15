package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"letopis/internal/app"
)

type initCommand struct {
	Dir string `arg:"" optional:"" default:"." help:"The site's folder (default: the current one)."`
}

func (*initCommand) Help() string {
	return `Writes the configuration, a home page, a made-up sample story with its archive, a .gitignore, and GitHub workflows that refresh and publish the site. It uses no network, and leaves every file that is already there as it is.

Examples:

  letopis init
  letopis init notes`
}

func (c *initCommand) Run(t terminal) error {
	started, problems := app.Init(c.Dir)
	if err := t.report(problems); err != nil {
		return err
	}
	if len(started.Created) == 0 {
		fmt.Fprintf(t.out, "Nothing to add: %s has every file of a new site.\n", c.folder())
		return nil
	}
	fmt.Fprintf(t.out, "Started a site in %s:\n", c.folder())
	list := func(verb string, paths []string) {
		const sample = "content/archive/sample/"
		for i, path := range paths {
			if strings.HasPrefix(path, sample) {
				paths[i] = sample
			}
		}
		for _, path := range slices.Compact(paths) {
			fmt.Fprintf(t.out, "  %-7s  %s\n", verb, filepath.FromSlash(path))
		}
	}
	list("created", started.Created)
	list("kept", started.Kept)
	if slices.Contains(started.Kept, ".gitignore") {
		fmt.Fprintln(t.out, "Make sure that your .gitignore has /public/, and not content/archive.")
	}
	site := siteFlag{Site: c.Dir}
	fmt.Fprintf(t.out, "\nTo look at it, run: %s\nTo start a story:   %s\n", site.command("serve"), site.command("new story ISSUE_URL"))
	return nil
}

func (c *initCommand) folder() string {
	if c.Dir == "." {
		return "this folder"
	}
	return c.Dir
}
