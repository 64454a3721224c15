package main

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"time"

	"letopis/internal/app"
	"letopis/internal/diag"
	"letopis/internal/site/preview"
)

type serveCommand struct {
	siteFlag
	Port uint16 `help:"The port on 127.0.0.1; 0 takes any free one (default: ${default})." default:"1313" placeholder:"N"`
}

func (*serveCommand) Help() string {
	return `The preview has the drafts too, and shows problems over the page. It writes nothing, and only this computer can reach it.

Examples:

  letopis serve
  letopis serve --site ../notes --port 8080`
}

func (c *serveCommand) Run(ctx context.Context, t terminal) error {
	defer runtime.KeepAlive(make([]byte, ballastSize))
	var last preview.Update
	return t.report(app.Serve(ctx, app.ServeOptions{Site: c.Site, Port: c.Port, Report: func(u preview.Update) {
		// A warning is not repeated at every save.
		_ = t.report(slices.DeleteFunc(slices.Clone(u.Problems), func(p diag.Problem) bool { // errors do not end a preview
			return p.Severity == diag.Warning && slices.Contains(last.Problems, p)
		}))
		switch {
		case u.URL != last.URL:
			fmt.Fprintf(t.out, "Serving at %s (Ctrl+C stops)\n", u.URL)
		case u.Problems.Failed():
			fmt.Fprintf(t.err, "%s to mend.\n", diag.Plural(u.Problems.Count(diag.Error), "error"))
		default:
			fmt.Fprintf(t.err, "Updated in %v (%s read).\n", u.Took.Round(time.Millisecond), diag.Plural(u.Parsed, "page"))
		}
		last = u
	}}))
}
