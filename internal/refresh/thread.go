package refresh

import (
	"context"
	"errors"

	"letopis/fetch"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

// Thread refreshes one thread, which no page need name yet, and returns it as
// stored. A thread that a frozen story holds is left as it is.
func (r *Run) Thread(ctx context.Context, ref source.Ref) (*archive.Thread, error) {
	// Other pages may quote the thread, and pinning first keeps their words.
	if err := r.pin(); err != nil {
		return nil, err
	}
	if s := r.wanted.find(ref.Whole()); !s.isFrozen(r.store.Archive()) {
		s.servers = append(s.servers, ref.Server)
		if err := r.refreshThread(ctx, s); err != nil {
			return nil, explain(err).About(s.name())
		}
	}
	return r.store.Archive().Thread(ref.Thread)
}

// AddNames gives a thread the names of these people, and stores it. When GitHub
// will not give some of them, the rest are stored and refusal says why.
func (r *Run) AddNames(
	ctx context.Context, ref source.Thread, thread *archive.Thread, logins []string,
) (refusal, err error) {
	if r.wanted.find(ref.Ref()).isFrozen(r.store.Archive()) {
		return nil, nil
	}
	refusal = r.github.AddNames(ctx, thread, logins)
	if ctx.Err() != nil {
		return nil, explain(ctx.Err())
	}
	_, err = r.store.PutThread(ref, *thread)
	return refusal, err
}

func (r *Run) refreshThread(ctx context.Context, s *target) error {
	stored, err := r.store.Thread(s.Thread)
	if err != nil {
		return err
	}
	thread, err := r.threadFromItsServer(ctx, s, stored)
	if errors.Is(err, fetch.ErrGone) && stored != nil {
		return r.keepGone(s, stored)
	}
	if err != nil {
		return err
	}
	if thread, err = r.keepErased(s.Thread, thread); err != nil {
		return err
	}
	if err := r.github.AddNames(ctx, thread, s.logins(thread)); err != nil {
		return err
	}
	changed, err := r.store.PutThread(s.Thread, *thread)
	if err != nil {
		return err
	}
	if changed {
		r.report.addThread(s, stored, thread)
	}
	return r.store.CheckedThread(s.Thread, r.day)
}

// keepGone keeps a thread that GitHub has deleted. The run that discovers this
// fails, so that someone looks. Later runs only warn, since otherwise a scheduled
// fetch would never pass again.
func (r *Run) keepGone(s *target, stored *archive.Thread) error {
	problem := fetch.ErrGone
	problem.Severity = diag.Warning
	problem.Hint = "what was stored is kept, and its quotes build with a note; " +
		"`frozen: true` in the story stops fetch from asking"
	if stored.Gone.IsZero() {
		gone := *stored
		gone.Gone, problem.Severity = r.day, diag.Error
		if _, err := r.store.PutThread(s.Thread, gone); err != nil {
			return err
		}
		r.report.addThread(s, stored, &gone)
	}
	return problem
}
