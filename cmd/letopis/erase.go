package main

import (
	"context"
	"fmt"

	"letopis/internal/app"
	"letopis/internal/diag"
	"letopis/internal/refresh"
)

type eraseCommand struct {
	siteFlag
	Source string `arg:"" help:"A comment's address, owner/repo#48#opening for an opening post, or a file, commit or web page as a quote names it."`
}

func (*eraseCommand) Help() string {
	return `The comment's words, earlier texts and author leave the archive and the cache, and no later fetch brings them back. A quote of it shows your retelling instead. The same goes for what the archive keeps of a web page, of a commit's message, or of a file in any of its versions.

Examples:

  letopis erase 'https://github.com/OWNER/REPO/issues/48#issuecomment-7'
  letopis erase OWNER/REPO:docs/retries.md`
}

func (c *eraseCommand) Run(ctx context.Context, t terminal) error {
	erased, quoted, problems := app.Erase(ctx, c.Source, refresh.Options{Site: c.Site, Notice: newStatusLine(t.err).notice})
	if err := t.report(problems); err != nil {
		return err
	}
	fmt.Fprintf(t.out, "The %s is erased, and no fetch will bring it back.\n", erased.Noun())
	for _, pos := range quoted {
		fmt.Fprintln(t.out, diag.Printable(t.place(pos).String())+
			": this quote may hold its words or their translation; remove or rewrite it")
	}
	fmt.Fprintln(t.out, "Build and publish the site again. Earlier commits of content/archive still hold the words.")
	return nil
}
