package app

import (
	"context"
	"fmt"
	"io/fs"

	"letopis/internal/diag"
	"letopis/internal/history/source"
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

// Erase removes a comment from the archive and from the cache, for good. It
// returns the places that quoted the comment.
func Erase(ctx context.Context, reference string, options refresh.Options) (quoted []diag.Pos, problems diag.List) {
	ref, err := source.ParseThread(reference)
	if err != nil {
		return nil, diag.List{diag.Failure(err.Error(), source.Hint)}
	}
	if ref.Comment == "" {
		return nil, diag.List{diag.Failure(fmt.Sprintf("%s is a whole thread, not a comment", ref),
			fmt.Sprintf("paste the comment's own address, or write %s#opening for the opening post", ref))}
	}
	problems = withSite(options.Site, func(fsys fs.FS) diag.List {
		run, err := refresh.Start(ctx, fsys, options)
		if err == nil {
			defer run.Close()
			quoted, err = run.Erase(ref)
		}
		if err != nil {
			return diag.List{diag.From(err)}
		}
		return nil
	})
	return quoted, problems
}
