package app

import (
	"cmp"
	"context"
	"slices"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/history/lineage"
	"letopis/internal/history/scout"
)

// Why is what the threads add to a paragraph's history. It is zero unless it was asked for.
type Why struct {
	Mentions []Mention `json:"mentions,omitzero"`
	Attempts []Attempt `json:"attempts,omitempty"`
	// Closed holds the issues that the pull requests of its revisions closed.
	Closed []ClosedIssue `json:"closed,omitempty"`
	// Life is all of these and the revisions, in order.
	Life []scout.Event `json:"-"`
}

// A Mention is a comment that speaks of a paragraph.
type Mention struct {
	Kind   discussion.Kind `json:"kind"`
	URL    string          `json:"url"`
	Thread string          `json:"thread"`
	State  archive.State   `json:"state"`
	Author string          `json:"author"`
	Date   time.Time       `json:"date"`
	// Commit is the revision whose wording, or a draft of it, is spoken of.
	Commit  string `json:"commit"`
	Passage string `json:"passage"`
	Said    string `json:"said,omitempty"`
}

// An Attempt is an unmerged pull request that would change a paragraph.
type Attempt struct {
	URL    string        `json:"url"`
	Thread string        `json:"thread"`
	State  archive.State `json:"state"`
	Author string        `json:"author"`
	Date   time.Time     `json:"date"`
	// Commit is the revision that it started from. Text is empty if it would remove the paragraph.
	Commit string `json:"commit"`
	Text   string `json:"text"`
}

// A ClosedIssue is an issue with the pull request that closed it.
type ClosedIssue struct {
	URL    string `json:"url"`
	Thread string `json:"thread"`
	Pull   int    `json:"pull"`
}

func whyOf(p *scout.Paragraph) Why {
	why := Why{Mentions: []Mention{}, Life: scout.Life(p)}
	for _, m := range p.Mentions {
		why.Mentions = append(why.Mentions, Mention{
			Kind: m.Kind, URL: m.URL, Thread: m.Thread.Name, State: m.Thread.State, Author: m.Author, Date: m.Date,
			Commit: p.Revisions[m.Wording].Commit, Passage: m.Passage, Said: m.Said,
		})
	}
	for _, a := range p.Attempts {
		why.Attempts = append(why.Attempts, Attempt{
			URL: a.Thread.URL, Thread: a.Thread.Name, State: a.Thread.State, Author: a.Thread.Author, Date: a.Thread.Opened,
			Commit: p.Revisions[a.Wording].Commit, Text: a.Text,
		})
	}
	for _, r := range p.Revisions {
		for _, issue := range cmp.Or(p.Pulls[r.Pull], &discussion.Thread{}).Closes {
			if closed := (ClosedIssue{issue.URL, issue.Name, r.Pull}); !slices.Contains(why.Closed, closed) {
				why.Closed = append(why.Closed, closed)
			}
		}
	}
	return why
}

// BlameWhy is Blame with what the threads say of each paragraph. Its warnings say what is missing.
func BlameWhy(ctx context.Context, o ThreadsOptions) (Blamed, diag.List, error) {
	repo, err := o.open(ctx)
	if err != nil {
		return Blamed{}, nil, err
	}
	defer repo.Close()
	paths := o.pathsIn(repo)
	d, err := o.discuss(ctx, repo, paths...)
	if err != nil {
		return Blamed{}, nil, err
	}
	if len(d.Manual.Pages) == 0 {
		// A survey accepts paths that are gone, and blame says what became of them.
		blamed, err := blameIn(repo, o.At, paths)
		return blamed, d.Warnings, err
	}
	blamed := blamedOf(d.Manual, paths)
	for i, page := range d.Manual.Pages {
		for j, p := range page.Paragraphs {
			blamed.Pages[i].Paragraphs[j].Why = whyOf(d.Joined(p, false))
		}
	}
	return blamed, d.Warnings, nil
}

// TraceWhy is Trace with what the threads say of the paragraph. The repository and the end of its
// history come from o, so the BlameOptions within threads are not used.
func TraceWhy(ctx context.Context, o TraceOptions, threads ThreadsOptions) (Traced, diag.List, error) {
	q, err := o.query()
	if err != nil {
		return Traced{}, nil, err
	}
	repo, err := o.open(ctx)
	if err != nil {
		return Traced{}, nil, err
	}
	defer repo.Close()
	q.Path = fromRoot(repo, q.Path)
	p, err := lineage.Trace(repo, q)
	if err != nil {
		return Traced{}, nil, err
	}
	// Its neighbours are surveyed too, so that a comment on one of them is not taken for its own.
	var paths []string
	for _, r := range p.Revisions {
		paths = append(paths, r.Path)
	}
	threads.BlameOptions = BlameOptions{RepoOptions: o.RepoOptions, At: o.At}
	d, err := threads.discuss(ctx, repo, slices.Compact(paths)...)
	if err != nil {
		return Traced{}, nil, err
	}
	traced := d.Joined(p, false)
	traced.Adopt(d.Paragraphs())
	paragraph := paragraphOf(p)
	paragraph.Revisions, paragraph.Why = traced.Revisions, whyOf(traced)
	return Traced{string(repo.WebURL()), paragraph}, d.Warnings, nil
}
