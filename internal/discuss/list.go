package discuss

import (
	"cmp"
	"context"
	"fmt"

	"letopis/fetch"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/listing"
	"letopis/internal/history/source"
)

// TokenHint says what to do about threads that were not read for want of a token.
const TokenHint = "put a token in GITHUB_TOKEN: without one, GitHub allows too few requests to list a repository"

// Options say which threads to list.
type Options struct {
	// Threads is OWNER/NAME or source.NoThreads. If it is empty, they are the repository's own.
	Threads string
	// Notice, if set, is told what a long listing will cost.
	Notice func(string)
	// Erased holds the comments that a site's archive marks as erased.
	Erased []archive.Comment
	// MostRequests, if set, is the most that a first listing may cost. A dearer one is not begun.
	MostRequests int
}

// List brings the listing of the threads up to date. Where there can be none, it warns and returns nil.
func (d *Discussed) List(ctx context.Context, github *fetch.GitHub, o Options) (*listing.Listing, error) {
	name := o.Threads
	switch server := cmp.Or(github.Server(), source.DefaultServer); {
	case name == source.NoThreads:
		d.Missing = archive.ThreadsUnwanted
		return nil, nil
	case name == "" && (d.URL == "" || d.URL.Server().Differs(server)):
		d.Missing = archive.ThreadsElsewhere
		d.Warnings.Warn(diag.Pos{},
			"the repository is not on "+server.Name()+", so this is only what git tells, with no threads",
			"if its issues and pull requests are there, name them with --threads OWNER/NAME")
		return nil, nil
	case name == "":
		name = source.RepoName(string(d.URL))
	}
	d.Missing = archive.ThreadsFailed
	listed, err := github.Listed(name)
	if err != nil {
		return nil, err
	}
	if !github.HasToken() {
		if d.Missing = archive.ThreadsNeedToken; !listed.Bookmark().Complete {
			d.Warnings.Warn(diag.Pos{}, "there is no token, so this is only what git tells, without the threads of "+name,
				TokenHint)
			return nil, nil
		}
		d.Warnings.Warn(diag.Pos{}, "there is no token, so the threads of "+name+" are as they were when last listed",
			TokenHint)
		d.ThreadsOf = name
		return listed, github.KeepOut(o.Erased)
	}
	if !listed.Bookmark().Complete && (o.Notice != nil || o.MostRequests > 0) {
		cost, err := github.Estimate(ctx, name)
		if err != nil {
			return nil, err
		}
		if o.MostRequests > 0 && cost.Requests > o.MostRequests {
			d.Warnings.Warn(diag.Pos{}, fmt.Sprintf("the other threads of %s were not searched, since that takes about %s",
				name, diag.Plural(cost.Requests, "request")), "to search them all the same, add --threads "+name)
			return nil, nil
		}
		if o.Notice != nil {
			o.Notice(costNotice(name, cost))
		}
	}
	if listed, err = github.List(ctx, name, o.Erased); err == nil {
		d.ThreadsOf, d.Missing = name, ""
	}
	return listed, err
}

func costNotice(name string, cost fetch.Cost) string {
	notice := fmt.Sprintf("listing the threads of %s takes about %s", name, diag.Plural(cost.Requests, "request"))
	if cost.Quota > 0 {
		notice += fmt.Sprintf(", and %d of this hour's %d are left", cost.Left, cost.Quota)
	}
	return notice + "; it goes on where it stopped if it is interrupted, and later runs ask only for what is new"
}
