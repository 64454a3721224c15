package fetch

import (
	"context"

	"letopis/internal/history/archive"
	"letopis/internal/history/lineage"
	"letopis/internal/history/source"
)

// Paragraph traces a paragraph in one of its homes, from its birth to the head
// of the default branch or its removal. A local repository is relative to
// siteDir. Errors are diag.Problem values with no position.
func (c *Clones) Paragraph(ctx context.Context, siteDir string, home source.Home) (*archive.Lineage, error) {
	repo, err := c.Open(ctx, siteDir, home.Repo)
	if err != nil {
		return nil, err
	}
	defer repo.Close()
	p, err := lineage.Trace(repo, lineage.Query{
		Path: home.Path, Words: home.Find, BeginsAt: home.Begins, DescendsFrom: lineage.Place(home.Descends),
	})
	if err != nil {
		return nil, err
	}
	return &archive.Lineage{
		Home: home, URL: repo.WebURL(), Kind: p.Kind, Language: p.Language, Revisions: p.Revisions,
	}, nil
}
