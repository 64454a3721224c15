package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"letopis/fetch"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
)

// FetchOptions are the flags of the fetch command, and its view of the world.
type FetchOptions struct {
	Site  string
	Repin bool
	// Progress is told what is being fetched, and Notice of each wait. Either
	// may be nil.
	Progress, Notice func(string)
	// GitHub, if nil, is what the environment says.
	GitHub *fetch.Settings
	// Today, if zero, is read from the clock.
	Today time.Time
}

// A refresh is one run that writes to the archive.
type refresh struct {
	site   string
	store  *archive.Store
	github *fetch.GitHub
	clones *fetch.Clones
	cache  string
	day    time.Time
	report *Report
}

// startRefresh takes the archive; the caller closes the store.
func startRefresh(ctx context.Context, options FetchOptions) (*refresh, error) {
	settings := *cmp.Or(options.GitHub, new(fetch.Environment()))
	settings.Progress, settings.Notice = options.Progress, options.Notice
	github, err := fetch.NewGitHub(settings)
	if err != nil {
		return nil, err
	}
	store, err := archive.OpenStore(ctx, options.Site, func() {
		if options.Notice != nil {
			options.Notice("another fetch is writing to this archive; waiting for it to end")
		}
	})
	if err != nil {
		return nil, err
	}
	r := &refresh{site: options.Site, store: store, github: github, clones: &fetch.Clones{Progress: options.Progress},
		cache: settings.CacheDir, report: &Report{}}
	if r.cache != "" {
		r.clones.Dir = filepath.Join(r.cache, "clones")
	}
	r.day = cmp.Or(options.Today, time.Now()).UTC().Truncate(24 * time.Hour)
	return r, nil
}

// Fetch brings every source that the content names into the archive, drafts'
// sources included. A source that fails keeps what was stored and does not stop
// the others. There is always a report, lest an earlier one pass for this run's.
func Fetch(ctx context.Context, options FetchOptions) (*Report, diag.List) {
	report := &Report{}
	problems := withSite(options.Site, func(fsys fs.FS) diag.List {
		wanted, problems := readWanted(fsys)
		if len(wanted.pages) == 0 {
			report.frozen = len(wanted.sources)
			return problems
		}
		r, err := startRefresh(ctx, options)
		if err != nil {
			return append(problems, problemAt(diag.Pos{}, "", err))
		}
		defer r.store.Close()
		// Pinning first keeps this very run from changing a quotation.
		if err := r.pin(wanted); err != nil {
			return append(problems, problemAt(diag.Pos{}, "", err))
		}
		report = r.report
		contentIsSound, before := !problems.Failed(), r.survey(wanted)
		problems.Add(r.fetchAll(ctx, wanted))
		if options.Repin {
			err = r.repin(wanted, contentIsSound)
		} else {
			err = r.pin(wanted)
		}
		if err != nil {
			problems = append(problems, problemAt(diag.Pos{}, "", err))
		}
		report.review(before, r.survey(wanted))
		report.usage = r.github.Usage()
		return problems
	})
	report.problems = problems.Sorted()
	return report, problems
}

// FetchThread stores one thread that the content need not name yet.
func FetchThread(ctx context.Context, ref archive.ThreadRef, options FetchOptions) (*archive.Thread, error) {
	r, err := startRefresh(ctx, options)
	if err != nil {
		return nil, err
	}
	defer r.store.Close()
	// Other pages may quote the thread; their errors are not this command's.
	var wanted wanted
	withSite(options.Site, func(fsys fs.FS) diag.List {
		wanted, _ = readWanted(fsys)
		return nil
	})
	if err := r.pin(wanted); err != nil {
		return nil, err
	}
	asked := &source{thread: ref}
	if i := slices.IndexFunc(wanted.sources, func(s *source) bool { return s.thread == ref }); i >= 0 {
		asked = wanted.sources[i]
	}
	if !asked.isFrozen(r.store.Archive()) {
		if err := r.thread(ctx, asked); err != nil {
			return nil, problemAt(diag.Pos{}, ref.String(), err)
		}
	}
	return r.store.Archive().Thread(ref)
}

func (r *refresh) fetchAll(ctx context.Context, wanted wanted) diag.List {
	var problems diag.List
	before := r.store.Archive()
	due := slices.DeleteFunc(slices.Clone(wanted.sources), func(s *source) bool { return s.isFrozen(before) })
	r.report.frozen = len(wanted.sources) - len(due)
	checked := map[*source]time.Time{}
	for _, s := range due {
		var err error
		if checked[s], err = s.checked(before); err != nil {
			return diag.List{problemAt(diag.Pos{}, "", err)}
		}
	}
	// The stalest go first, so that runs cut short by the quota add up to a whole.
	slices.SortStableFunc(due, func(a, b *source) int { return checked[a].Compare(checked[b]) })

	for _, s := range due {
		step := r.paragraph
		if s.isThread() {
			if r.github.Stopped() {
				r.report.untried++
				continue
			}
			step = r.thread
		}
		err := step(ctx, s)
		if err == nil {
			r.report.checked++
			continue
		}
		if ctx.Err() != nil {
			return append(problems, problemAt(diag.Pos{}, "", ctx.Err()))
		}
		problem := problemAt(s.pos, s.name(), err)
		if problems = append(problems, problem); problem.Severity == diag.Error {
			r.report.failed++
		} else {
			r.report.checked++
		}
	}
	return problems
}

func (r *refresh) thread(ctx context.Context, s *source) error {
	stored, err := r.store.Thread(s.thread)
	if err != nil {
		return err
	}
	thread, err := r.github.Thread(ctx, s.thread, stored, r.day)
	if errors.Is(err, fetch.ErrGone) && stored != nil {
		return r.keepGone(s, stored)
	}
	if err != nil {
		return err
	}
	if err := r.github.AddNames(ctx, thread, s.logins(thread)); err != nil {
		return err
	}
	changed, err := r.store.PutThread(s.thread, *thread)
	if err != nil {
		return err
	}
	if changed {
		r.report.addThread(s, stored, thread)
	}
	return r.store.CheckedThread(s.thread, r.day)
}

// keepGone fails the run that finds a thread deleted, so that someone looks.
// Later runs only warn, or a schedule would never be green again.
func (r *refresh) keepGone(s *source, stored *archive.Thread) error {
	problem := fetch.ErrGone
	problem.Severity = diag.Warning
	problem.Hint = "what was stored is kept, and its quotes build with a note; `frozen: true` in the story stops fetch from asking"
	if stored.Gone.IsZero() {
		gone := *stored
		gone.Gone, problem.Severity = r.day, diag.Error
		if _, err := r.store.PutThread(s.thread, gone); err != nil {
			return err
		}
		r.report.addThread(s, stored, &gone)
	}
	return problem
}

func (r *refresh) paragraph(ctx context.Context, s *source) error {
	stored, err := r.store.Lineage(s.home)
	if err != nil {
		return err
	}
	fresh, err := r.clones.Paragraph(ctx, r.site, s.home)
	if err != nil {
		return err
	}
	for i := range fresh.Revisions {
		revision := &fresh.Revisions[i]
		revision.Author, revision.Subject = fetch.WithoutAddresses(revision.Author), fetch.WithoutAddresses(revision.Subject)
	}
	lineage := archive.MergeLineage(stored, fresh, r.day)
	changed, err := r.store.PutLineage(s.home, *lineage)
	if err != nil {
		return err
	}
	if changed {
		r.report.addLineage(s, stored, lineage)
	}
	return r.store.CheckedLineage(s.home, r.day)
}

// problemAt places an error at the line that names its source, unless it is
// about a file of its own.
func problemAt(pos diag.Pos, source string, err error) diag.Problem {
	problem, ok := errors.AsType[diag.Problem](err)
	switch {
	case errors.Is(err, context.Canceled):
		problem = diag.Problem{Message: "interrupted", Hint: "what arrived whole is stored; run the command again to go on"}
	case !ok:
		problem = diag.Problem{Message: err.Error()}
	}
	problem.Severity = cmp.Or(problem.Severity, diag.Error)
	if problem.File == "" && source != "" {
		problem.Pos, problem.Message = pos, fmt.Sprintf("%s: %s", source, problem.Message)
	}
	return problem
}
