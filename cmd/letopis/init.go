package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"letopis/internal/app"
	"letopis/internal/scaffold"
)

type initCommand struct {
	Dir    string `arg:"" optional:"" help:"The site's folder (default: the current one)."`
	Update bool   `help:"After an upgrade, bring the files that init wrote up to date."`
}

func (*initCommand) Help() string {
	return `Writes the configuration, a home page, a made-up sample story with its archive, a .gitignore, and GitHub workflows that refresh and publish the site. It uses no network, and leaves every file that is already there as it is.

With --update, it replaces the files that are still as an earlier init wrote them. It leaves those that you changed, and shows how the new ones differ. It brings back none that you deleted.

Examples:

  letopis init
  letopis init notes
  letopis init --update`
}

func (c *initCommand) Run(t terminal) error {
	if c.Update {
		return c.update(t)
	}
	c.Dir = cmp.Or(c.Dir, ".")
	started, problems := app.Init(c.Dir, ownBuild().commit)
	if err := t.report(problems); err != nil {
		return err
	}
	if len(started.Created) == 0 {
		fmt.Fprintf(t.out, "Nothing to add: %s has every file of a new site.\n", c.folder())
		return nil
	}
	fmt.Fprintf(t.out, "Started a site in %s:\n", c.folder())
	listFiles(t, "created", started.Created)
	listFiles(t, "kept", started.Kept)
	if slices.Contains(started.Kept, ".gitignore") {
		fmt.Fprintln(t.out, "Make sure that your .gitignore has /public/, and not content/archive.")
	}
	site := siteFlag{Site: c.Dir}
	fmt.Fprintf(t.out, "\nTo look at it, run:         %s\nTo show a manual's history: %s\nTo start a story:           %s\n",
		site.command("serve"), site.command("new manual OWNER/NAME"), site.command("new story ISSUE_URL"))
	return nil
}

func (c *initCommand) folder() string {
	if c.Dir == "." {
		return "this folder"
	}
	return c.Dir
}

// listFiles prints what was done to each file, with one line for the whole of the sample's archive.
func listFiles(t terminal, verb string, paths []string) {
	for i, path := range paths {
		if strings.HasPrefix(path, scaffold.SampleArchive) {
			paths[i] = scaffold.SampleArchive
		}
	}
	for _, path := range slices.Compact(paths) {
		fmt.Fprintf(t.out, "  %-7s  %s\n", verb, filepath.FromSlash(path))
	}
}
