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
	Comment string `arg:"" help:"The comment's address, or owner/repo#48#opening for an opening post."`
}

func (*eraseCommand) Help() string {
	return `The comment's words, earlier texts and author leave the archive and the cache, and no later fetch brings them back. A quote of it shows your retelling instead.

Example:

  letopis erase 'https://github.com/OWNER/REPO/issues/48#issuecomment-7'`
}

func (c *eraseCommand) Run(ctx context.Context, t terminal) error {
	quoted, problems := app.Erase(ctx, c.Comment, refresh.Options{Site: c.Site, Notice: newStatusLine(t.err).notice})
	if err := t.report(problems); err != nil {
		return err
	}
	fmt.Fprintln(t.out, "The comment is erased, and no fetch will bring it back.")
	for _, pos := range quoted {
		fmt.Fprintln(t.out, diag.Printable(t.place(pos).String())+": this quote may hold its words or their translation; remove or rewrite it")
	}
	fmt.Fprintln(t.out, "Build and publish the site again. Earlier commits of content/archive still hold the words.")
	return nil
}
