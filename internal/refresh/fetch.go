package refresh

import (
	"context"
	"io/fs"
	"slices"
	"time"

	"letopis/internal/diag"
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
	if r.report.frozen += frozenManuals; ctx.Err() == nil {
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
		step := r.refreshParagraph
		if s.Kind.IsWork() {
			step = r.refreshWork
		}
		if s.isThread() {
			if r.github.Stopped() {
				r.report.untried++
				continue
			}
			step = r.refreshThread
		}
		err := step(ctx, s)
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
