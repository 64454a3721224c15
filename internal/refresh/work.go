package refresh

import (
	"context"
	"errors"
	"maps"
	"slices"

	"letopis/fetch"
	"letopis/internal/cite"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

// refreshWork reads a file, a commit's message or a web page, and stores what its quotes need.
func (r *Run) refreshWork(ctx context.Context, s *target) error {
	if r.isErased(s.Work) {
		_, err := r.store.PutWork(archive.Work{Work: s.Work, Erased: true})
		return err
	}
	reading := cite.Reading{Work: s.Work, Day: r.day}
	var err error
	if reading.Stored, err = r.store.Work(s.Work); err != nil {
		return err
	}
	if reading.Checked, err = r.store.Archive().WorkChecked(s.Work); err != nil {
		return err
	}
	if reading.Lock, err = r.store.Lock(); err != nil {
		return err
	}
	fresh, err := r.workFromItsServer(ctx, s.Work, reading.Stored)
	if err != nil {
		return r.keepUnreached(s, reading, err)
	}
	reading.Origin, reading.Text = fresh.Origin, fresh.Text
	work := reading.Clip(s.pages)
	changed, err := r.store.PutWork(work)
	if err != nil {
		return err
	}
	if changed {
		r.report.addWork(s, reading.Stored, &work)
	}
	return r.store.CheckedWork(s.Work, r.day)
}

func (r *Run) workFromItsServer(ctx context.Context, ref source.Work, stored *archive.Work) (*fetch.Work, error) {
	if ref.Kind() == source.KindPage {
		if r.clones.Progress != nil {
			r.clones.Progress("reading " + ref.Address)
		}
		return r.web.Page(ctx, ref.Address)
	}
	if today := diag.Day(r.day); ref.Day > today {
		return nil, diag.Failure("that day has not come yet", "give "+today+" or an earlier day")
	}
	var storedAt source.RepoURL
	for _, l := range lookupsOf(stored) {
		if l.Now != nil {
			storedAt = l.Now.Repo
		}
	}
	server, err := r.serverOfRepo(ref.Repo, storedAt)
	if err != nil {
		return nil, err
	}
	fresh, err := r.clones.Work(ctx, r.site, ref)
	if err != nil || server == "" {
		return fresh, err
	}
	return fresh, r.noteServer(server)
}

// keepUnreached decides what a failure means for a work that is stored. As with a thread, the
// run that finds it gone fails, and later ones warn. A page that does not answer only
// warns, since sites vanish without saying so and a scheduled fetch would never pass again.
func (r *Run) keepUnreached(s *target, reading cite.Reading, err error) error {
	_, gone := errors.AsType[fetch.Absence](err)
	unanswered := s.Kind == source.KindPage && !errors.Is(err, fetch.ErrNotPublic) && !errors.Is(err, context.Canceled)
	if len(lookupsOf(reading.Stored)) == 0 || !gone && !unanswered {
		return err
	}
	problem := diag.From(err)
	problem.Severity = diag.Warning
	problem.Hint = "what was stored is kept, and its quotes build; `frozen: true` in the story stops fetch from asking"
	if !gone {
		return problem
	}
	work := reading.Vanished()
	changed, err := r.store.PutWork(work)
	if err != nil {
		return err
	}
	if changed {
		problem.Severity = diag.Error
		r.report.addWork(s, reading.Stored, &work)
	}
	return problem
}

func lookupsOf(work *archive.Work) []archive.Lookup {
	var lookups []archive.Lookup
	if work != nil {
		for _, selector := range slices.Sorted(maps.Keys(work.Lookups)) {
			lookups = append(lookups, work.Lookups[selector])
		}
	}
	return lookups
}
