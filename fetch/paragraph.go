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
		Home: home, URL: repo.WebURL(), Kind: archive.BlockKind(p.Kind), Language: p.Language, Revisions: p.Revisions,
	}, nil
}

// A Found is a paragraph of the documentation that a passage quotes.
type Found struct {
	// Passage is the passage's index.
	Passage int
	// Home names the paragraph and no other.
	Home source.Home
	// Text is the wording that is quoted.
	Text string
}

// FindPassages says which of the passages, given as visible text, quote a
// paragraph that the repository's documentation has or once had. A passage may
// be a part of its paragraph, or cut short. Each paragraph is listed once.
func (c *Clones) FindPassages(ctx context.Context, siteDir, name string, passages []string) ([]Found, error) {
	repo, err := c.Open(ctx, siteDir, name)
	if err != nil {
		return nil, err
	}
	defer repo.Close()
	quoted, err := lineage.FindQuoted(repo, passages)
	var found []Found
	for _, q := range quoted {
		found = append(found, Found{q.Passage, source.Home{Repo: name, Path: q.Path, Find: q.Words}, q.Text})
	}
	return found, err
}
