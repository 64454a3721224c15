package main

import (
	"fmt"
	"path/filepath"

	"letopis/internal/app"
)

type themeCommand struct {
	siteFlag
	Files []string `arg:"" optional:"" name:"file" help:"A file or a folder of the built-in theme. With none, they are listed."`
}

func (*themeCommand) Help() string {
	return `A file in the site's templates folder takes the place of the built-in one, in later releases too, so copy only what you mean to change. A file that is already there is never overwritten.

Examples:

  letopis theme
  letopis theme partials/footer.html layouts/article.html
  letopis theme strings/ru`
}

func (c *themeCommand) Run(t terminal) error {
	if len(c.Files) == 0 {
		for _, name := range app.ThemeNames() {
			fmt.Fprintln(t.out, name)
		}
		fmt.Fprintf(t.err, "To copy one into the site, run: %s\n", c.command("theme FILE"))
		return nil
	}
	created, problems := app.CopyTheme(c.Site, c.Files)
	if err := t.report(problems); err != nil {
		return err
	}
	for _, name := range created {
		fmt.Fprintf(t.out, "Created %s\n", filepath.FromSlash(name))
	}
	return nil
}
