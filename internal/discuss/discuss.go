// Package discuss joins the history of some documentation to what its threads say of it.
//
// [Survey] reads git. [Discussed.List] then brings the listing of the threads up to date, and
// [Discussed.Read] finds the mentions in it. Each step leaves a usable answer, so a caller
// may go on with what git tells when GitHub fails.
package discuss

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/history/lineage"
	"letopis/internal/history/listing"
	"letopis/internal/history/mention"
	"letopis/internal/history/scout"
	"letopis/internal/history/source"
)

// Discussed is some documentation with all that its threads say of it.
type Discussed struct {
	// Manual has the paragraphs that are gone too. Its revisions name their pull requests
	// also where only the threads tell them.
	Manual *lineage.Manual
	// Findings is never nil, and is empty if no threads were read.
	*mention.Findings
	// URL is the repository's web address, if it has one.
	URL source.RepoURL
	// Prefix is the folder within the repository that was named, with a final slash, or empty for its root.
	Prefix string
	// ThreadsOf is the OWNER/NAME whose threads were listed, or empty if none were.
	ThreadsOf string
	// Missing is why the listing was not brought up to date, or empty if it was.
	Missing archive.MissingThreads
	// LacksAttempts says that git could not show what some unmerged pull requests would change.
	LacksAttempts bool
	// Warnings say what is missing, and why.
	Warnings diag.List

	repo    *gitrepo.Repo
	history *lineage.History
}

// Survey returns what git tells of some paths, given from the root of the repository.
func Survey(repo *gitrepo.Repo, history *lineage.History, paths ...string) (*Discussed, error) {
	manual, err := history.Survey(paths...)
	if err != nil {
		return nil, err
	}
	return &Discussed{
		Manual: manual, Findings: &mention.Findings{}, URL: repo.WebURL(), Prefix: repo.Prefix(),
		repo: repo, history: history,
	}, nil
}

// Read finds what the threads of a listing say. The repository must still be open, and progress may be nil.
func (d *Discussed) Read(ctx context.Context, listed *listing.Listing, progress func(string)) error {
	index := mention.NewIndex(d.Manual)
	found, err := index.Find(counted(ctx, listed, progress))
	if err != nil {
		return err
	}
	d.Findings = found
	if err := index.CompletePulls(found, d.history); err != nil {
		return err
	}
	missing, err := index.FindAttempts(found, d.repo, d.history)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		d.LacksAttempts = true
		cause, _, _ := strings.Cut(diag.From(err).Message, "\n")
		d.Warnings.Warn(diag.Pos{}, "what unmerged pull requests would change is not known: "+cause, "run the command again")
	case missing > 0 && !d.repo.Mirrored():
		d.LacksAttempts = true
		d.Warnings.Warn(diag.Pos{}, "this clone lacks the commits of "+diag.Plural(missing, "unmerged pull request")+
			", so only their comments were read", "to see what they would change, name the repository as "+d.ThreadsOf)
	}
	return nil
}

// counted yields the threads of a listing, tells how far it has come, and stops when ctx ends.
func counted(ctx context.Context, listed *listing.Listing, progress func(string)) iter.Seq2[*listing.Thread, error] {
	const reportEvery = 100
	return func(yield func(*listing.Thread, error) bool) {
		count := 0
		for t, err := range listed.Threads() {
			if count++; count%reportEvery == 0 && progress != nil {
				progress(fmt.Sprintf("reading threads: %d", count))
			}
			if !yield(t, cmp.Or(err, ctx.Err())) {
				return
			}
		}
	}
}

// Paragraphs joins each paragraph, standing or gone, to what the threads say of it.
func (d *Discussed) Paragraphs() []*scout.Paragraph {
	var all []*scout.Paragraph
	for _, page := range d.Manual.Pages {
		for _, p := range page.Paragraphs {
			all = append(all, d.Joined(p, false))
		}
	}
	for _, p := range d.Manual.Gone {
		all = append(all, d.Joined(p, true))
	}
	return all
}

// Joined joins one paragraph to what the threads say of it.
func (d *Discussed) Joined(p lineage.Paragraph, gone bool) *scout.Paragraph {
	joined := &scout.Paragraph{
		ID: p.ID, Kind: p.Kind, Path: p.Path, Line: p.Line, Gone: gone, Into: p.Into,
		Revisions: p.Revisions, Mentions: d.Mentions[p.ID], Attempts: d.Attempts[p.ID],
	}
	if d.URL.OwnsThreads(d.ThreadsOf) {
		joined.Pulls = d.Threads
	}
	return joined
}
