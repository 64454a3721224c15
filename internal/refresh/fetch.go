package refresh

import (
	"context"
	"io/fs"
	"slices"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/page"
)

// Fetch brings every source that the site's pages name into the archive, those
// of drafts included. A source that fails keeps what was stored and does not
// stop the others.
func Fetch(ctx context.Context, files fs.FS, options Options) *Report {
	wanted, problems := readWanted(files)
	manuals, frozenManuals := wanted.dueManuals(problems)
	if len(wanted.pages) == 0 && len(manuals) == 0 {
		wanted.warnOfStrays(files, &problems)
		return &Report{Problems: problems, frozen: len(wanted.sources) + frozenManuals}
	}
	r, err := start(ctx, files, wanted, options)
	if err != nil {
		return &Report{Problems: append(problems, diag.From(err))}
	}
	defer r.Close()
	// Pinning first keeps this very run from changing a quotation.
	if err := r.pin(); err != nil {
		return &Report{Problems: append(problems, diag.From(err))}
	}
	loaded, before := slices.Clone(problems), r.survey()
	problems.Add(r.fetchAll(ctx))
	r.report.frozen += frozenManuals
	if ctx.Err() == nil {
		problems.Add(r.fetchManuals(ctx, manuals))
		wanted.warnOfStrays(files, &problems)
	}
	if options.Repin {
		err = r.repin(loaded)
	} else {
		err = r.pin()
	}
	if err != nil {
		problems = append(problems, diag.From(err))
	}
	r.report.review(before, r.survey())
	r.report.Problems, r.report.usage = problems, r.github.Usage()
	return r.report
}

// fetchAll refreshes each source that is not frozen, and counts the outcomes.
func (r *Run) fetchAll(ctx context.Context) diag.List {
	var problems diag.List
	before := r.store.Archive()
	due := slices.DeleteFunc(slices.Clone(r.wanted.sources), func(s *target) bool { return s.isFrozen(before) })
	r.report.frozen = len(r.wanted.sources) - len(due)
	checked := map[*target]time.Time{}
	for _, s := range due {
		var err error
		if checked[s], err = s.checked(before); err != nil {
			return diag.List{explain(err)}
		}
	}
	// The stalest go first, so that runs cut short by the quota add up to a whole.
	slices.SortStableFunc(due, func(a, b *target) int { return checked[a].Compare(checked[b]) })

	for _, s := range due {
		if s.isThread() && r.github.Stopped() {
			r.report.untried++
			continue
		}
		err := r.refreshSource(ctx, s)
		if err == nil {
			r.report.checked++
			continue
		}
		if ctx.Err() != nil {
			return append(problems, explain(ctx.Err()))
		}
		problem := explain(err).About(s.name()).At(s.pos)
		if problems = append(problems, problem); problem.Severity == diag.Error {
			r.report.failed++
		} else {
			r.report.checked++
		}
	}
	return problems
}

func (r *Run) refreshSource(ctx context.Context, s *target) error {
	switch {
	case s.isThread():
		return r.refreshThread(ctx, s)
	case s.Kind.IsWork():
		return r.refreshWork(ctx, s)
	}
	return r.refreshParagraph(ctx, s)
}

// FetchManual is Fetch for the one manual whose front page has a key. It also returns
// the manual's index, which is nil if nothing could be stored.
func FetchManual(ctx context.Context, files fs.FS, key string, options Options) (*archive.Manual, *Report) {
	wanted, problems := readWanted(files)
	problems = slices.DeleteFunc(problems, func(p diag.Problem) bool { return wanted.manualFiles[p.File] != key })
	if problems.Failed() {
		return nil, &Report{Problems: problems}
	}
	r, err := start(ctx, files, wanted, options)
	if err != nil {
		return nil, &Report{Problems: diag.List{diag.From(err)}}
	}
	defer r.Close()
	fronts := slices.DeleteFunc(slices.Clone(r.wanted.manuals), func(m *page.Page) bool { return m.Key != key })
	r.report.Problems = r.fetchManuals(ctx, fronts)
	r.report.usage = r.github.Usage()
	stored, _ := r.store.ManualIndex(archive.FolderOfManual(key)) // the report has its problem
	return stored, r.report
}

// fetchManuals refreshes each of some manuals, and counts the outcomes.
func (r *Run) fetchManuals(ctx context.Context, fronts []*page.Page) diag.List {
	var problems diag.List
	for _, front := range fronts {
		var own diag.List
		err := r.adoptStray(front)
		if err == nil {
			own, err = r.refreshManual(ctx, front)
		}
		if err != nil && ctx.Err() != nil {
			return append(problems, explain(ctx.Err()))
		}
		if err != nil {
			own = append(own, explain(err))
		}
		for _, p := range own {
			problems = append(problems, p.About(manualName(front)).At(front.Keys["repo"]))
		}
		if own.Failed() {
			r.report.failed++
		} else {
			r.report.checked++
		}
	}
	return problems
}

func manualName(front *page.Page) string { return "the manual of " + front.Manual.Public().Repo }
