package refresh

import (
	"context"

	"letopis/internal/history/archive"
)

// FindQuoted returns the homes of the paragraphs that the passages quote, among
// all that a repository's documentation has ever had. It stores nothing.
func (r *Run) FindQuoted(ctx context.Context, repo string, passages []string) ([]archive.Home, error) {
	found, err := r.clones.FindPassages(ctx, r.site, repo, passages)
	if err != nil {
		return nil, explain(err)
	}
	var homes []archive.Home
	for _, f := range found {
		homes = append(homes, f.Home)
	}
	return homes, nil
}

// Paragraph refreshes one paragraph, which no page need name yet, and returns
// its history as stored. A paragraph that a frozen story holds is left as it
// is, so its history is nil if it was never fetched.
func (r *Run) Paragraph(ctx context.Context, home archive.Home) (*archive.Lineage, error) {
	if s := r.wanted.find(source{home: home}); !s.isFrozen(r.store.Archive()) {
		if err := r.refreshParagraph(ctx, s); err != nil {
			return nil, explain(err).About(s.name())
		}
	}
	return r.store.Archive().Lineage(home)
}

func (r *Run) refreshParagraph(ctx context.Context, s *source) error {
	stored, err := r.store.Lineage(s.home)
	if err != nil {
		return err
	}
	fresh, err := r.clones.Paragraph(ctx, r.site, s.home)
	if err != nil {
		return err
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
