package app

import (
	"context"
	"io/fs"

	"letopis/internal/diag"
	"letopis/internal/refresh"
	"letopis/internal/site"
)

// Fetch refreshes a site's archive. It returns a report even when there is no
// site, so that an earlier report cannot pass for this run's.
func Fetch(ctx context.Context, options refresh.Options) *refresh.Report {
	report := &refresh.Report{}
	options.CheckSite = func(fsys fs.FS) diag.List {
		_, problems := newBuilder().Plan(fsys, site.Options{Drafts: true})
		return problems
	}
	problems := withSite(options.Site, func(fsys fs.FS) diag.List {
		report = refresh.Fetch(ctx, fsys, options)
		return report.Problems
	})
	report.Problems = problems
	return report
}
