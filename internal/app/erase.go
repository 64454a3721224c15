package app

import (
	"context"
	"fmt"
	"io/fs"

	"letopis/internal/diag"
	"letopis/internal/history/source"
	"letopis/internal/refresh"
)

// Erase removes a comment or a work from the archive, for good. It returns the kind of
// what it erased, and the places that quoted it.
func Erase(ctx context.Context, written string, options refresh.Options) (source.Kind, []diag.Pos, diag.List) {
	ref, err := source.ParseThread(written)
	works := source.WorksNamed(written)
	isComment := err == nil && ref.Comment != ""
	switch {
	case err != nil && len(works) == 0:
		return 0, nil, diag.List{diag.Failure(err.Error(), source.HintWithWorks)}
	case !isComment && len(works) == 0:
		return 0, nil, diag.List{diag.Failure(fmt.Sprintf("%s is a whole thread, not a comment", ref),
			fmt.Sprintf("paste the comment's own address, or write %s#opening for the opening post", ref))}
	}
	kind, quoted := source.KindThread, []diag.Pos(nil)
	problems := withSite(options.Site, func(fsys fs.FS) diag.List {
		run, err := refresh.Start(ctx, fsys, options)
		if err != nil {
			return problemsOf(err)
		}
		defer run.Close()
		if isComment {
			quoted, err = run.Erase(ref)
		} else {
			kind, quoted, err = run.EraseWork(works)
		}
		return problemsOf(err)
	})
	return kind, quoted, problems
}
