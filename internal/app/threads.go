package app

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"strings"

	"letopis/fetch"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/history/lineage"
	"letopis/internal/history/listing"
	"letopis/internal/history/mention"
	"letopis/internal/history/source"
)

// NoThreads stands in place of OWNER/NAME to ask for what git alone can tell.
const NoThreads = "none"

// ThreadsOptions name some documentation and the threads that may speak of it.
type ThreadsOptions struct {
	BlameOptions
	// Threads is OWNER/NAME or NoThreads. If it is empty, they are the repository's own.
	Threads string
	// Notice, if set, is told what a long listing will cost, and of each wait.
	Notice func(string)
	// GitHub, if nil, is what the environment says.
	GitHub *fetch.Settings
	// Erased holds the comments that a site's archive marks as erased.
	Erased []archive.Comment
	// MostRequests, if set, is the most that a first listing may cost. A dearer one is not begun.
	MostRequests int
}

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
	// ThreadsOf is the OWNER/NAME whose threads were read, or empty if none were.
	ThreadsOf string
	// Warnings say what is missing, and why.
	Warnings diag.List
}

// ReadThreads surveys some paths of a repository, and finds what its threads say of each paragraph.
func ReadThreads(ctx context.Context, o ThreadsOptions) (*Discussed, error) {
	clones := fetch.Clones{GitHub: o.GitHub, Progress: o.Progress}
	repo, err := clones.Open(ctx, ".", o.Repo)
	if err != nil {
		return nil, err
	}
	defer repo.Close()
	return o.discuss(ctx, repo, o.pathsIn(repo)...)
}

// discuss is ReadThreads in a repository that is open, for paths from its root.
func (o ThreadsOptions) discuss(ctx context.Context, repo *gitrepo.Repo, paths ...string) (*Discussed, error) {
	history, err := lineage.Open(repo, o.At)
	if err != nil {
		return nil, err
	}
	d := &Discussed{Findings: &mention.Findings{}, URL: repo.WebURL(), Prefix: repo.Prefix()}
	if d.Manual, err = history.Survey(paths...); err != nil {
		return nil, err
	}
	listed, err := o.list(ctx, d)
	if err != nil || listed == nil {
		return d, err
	}
	index := mention.NewIndex(d.Manual)
	if d.Findings, err = index.Find(o.counted(ctx, listed)); err != nil {
		return nil, err
	}
	if err := index.CompletePulls(d.Findings, history); err != nil {
		return nil, err
	}
	missing, err := index.FindAttempts(d.Findings, repo, history)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil:
		cause, _, _ := strings.Cut(diag.From(err).Message, "\n")
		d.Warnings.Warn(diag.Pos{}, "what unmerged pull requests would change is not known: "+cause, "run the command again")
	case missing > 0 && !repo.Mirrored():
		d.Warnings.Warn(diag.Pos{}, "this clone lacks the commits of "+diag.Plural(missing, "unmerged pull request")+
			", so only their comments were read", "to see what they would change, run the command with --repo "+d.ThreadsOf)
	}
	return d, nil
}

// list brings the listing of the threads up to date. Where there can be none, it warns and returns nil.
func (o ThreadsOptions) list(ctx context.Context, d *Discussed) (*listing.Listing, error) {
	if o.Threads == NoThreads {
		return nil, nil
	}
	settings := *cmp.Or(o.GitHub, new(fetch.Environment()))
	settings.Progress, settings.Notice = o.Progress, o.Notice
	github, err := fetch.NewGitHub(settings)
	if err != nil {
		return nil, err
	}
	name := o.Threads
	if name == "" {
		if server := cmp.Or(github.Server(), source.DefaultServer); d.URL == "" || d.URL.Server().Differs(server) {
			d.Warnings.Warn(diag.Pos{}, "the repository is not on "+server.Name()+", so this is only what git tells, with no threads",
				"if its issues and pull requests are there, name them with --threads OWNER/NAME")
			return nil, nil
		}
		name = source.RepoName(string(d.URL))
	}
	listed, err := github.Listed(name)
	if err != nil {
		return nil, err
	}
	if settings.Token == "" {
		const hint = "put a token in GITHUB_TOKEN: without one, GitHub allows too few requests to list a repository"
		if !listed.Bookmark().Complete {
			d.Warnings.Warn(diag.Pos{}, "there is no token, so this is only what git tells, without the threads of "+name, hint)
			return nil, nil
		}
		d.Warnings.Warn(diag.Pos{}, "there is no token, so the threads of "+name+" are as they were when last listed", hint)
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
	d.ThreadsOf = name
	return github.List(ctx, name, fetch.ListOptions{Erased: o.Erased})
}

func costNotice(name string, cost fetch.Cost) string {
	notice := fmt.Sprintf("listing the threads of %s takes about %s", name, diag.Plural(cost.Requests, "request"))
	if cost.Quota > 0 {
		notice += fmt.Sprintf(", and %d of this hour's %d are left", cost.Left, cost.Quota)
	}
	return notice + "; it goes on where it stopped if it is interrupted, and later runs ask only for what is new"
}

// counted yields the threads of a listing, tells how far it has come, and stops when ctx ends.
func (o ThreadsOptions) counted(ctx context.Context, listed *listing.Listing) iter.Seq2[*listing.Thread, error] {
	const reportEvery = 100
	return func(yield func(*listing.Thread, error) bool) {
		count := 0
		for t, err := range listed.Threads() {
			if count++; count%reportEvery == 0 && o.Progress != nil {
				o.Progress(fmt.Sprintf("reading threads: %d", count))
			}
			if !yield(t, cmp.Or(err, ctx.Err())) {
				return
			}
		}
	}
}
