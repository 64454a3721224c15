package refresh

import (
	"context"

	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/history/source"
)

// Repo opens a repository as the site's pages name it. The caller closes it.
func (r *Run) Repo(ctx context.Context, name string) (*gitrepo.Repo, error) {
	repo, err := r.clones.Open(ctx, r.site, name)
	if err != nil {
		return nil, explain(err)
	}
	return repo, nil
}

// Paragraph refreshes one paragraph, which no page need name yet, and returns
// its history as stored. A paragraph that a frozen story holds is left as it
// is, so its history is nil if it was never fetched.
func (r *Run) Paragraph(ctx context.Context, home source.Home) (*archive.Lineage, error) {
	if s := r.wanted.find(home.Ref()); !s.isFrozen(r.store.Archive()) {
		if err := r.refreshParagraph(ctx, s); err != nil {
			return nil, explain(err).About(s.name())
		}
	}
	return r.store.Archive().Lineage(home)
}

func (r *Run) refreshParagraph(ctx context.Context, s *target) error {
	stored, err := r.store.Lineage(s.Home)
	if err != nil {
		return err
	}
	fresh, err := r.paragraphFromItsServer(ctx, s, stored)
	if err != nil {
		return err
	}
	lineage := archive.MergeLineage(stored, fresh, r.day)
	changed, err := r.store.PutLineage(s.Home, *lineage)
	if err != nil {
		return err
	}
	if changed {
		r.report.addLineage(s, stored, lineage)
	}
	return r.store.CheckedLineage(s.Home, r.day)
}
