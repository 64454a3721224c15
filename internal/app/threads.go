package app

import (
	"cmp"
	"context"

	"letopis/fetch"
	"letopis/internal/discuss"
	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/history/lineage"
	"letopis/internal/history/source"
)

// ThreadsOptions name some documentation and the threads that may speak of it.
type ThreadsOptions struct {
	BlameOptions
	// Threads is OWNER/NAME or source.NoThreads. If it is empty, they are the repository's own.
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

// ReadThreads surveys some paths of a repository, and finds what its threads say of each paragraph.
func ReadThreads(ctx context.Context, o ThreadsOptions) (*discuss.Discussed, error) {
	clones := fetch.Clones{GitHub: o.GitHub, Progress: o.Progress}
	repo, err := clones.Open(ctx, ".", o.Repo)
	if err != nil {
		return nil, err
	}
	defer repo.Close()
	return o.discuss(ctx, repo, o.pathsIn(repo)...)
}

// discuss is ReadThreads in a repository that is open, for paths from its root.
func (o ThreadsOptions) discuss(ctx context.Context, repo *gitrepo.Repo, paths ...string) (*discuss.Discussed, error) {
	history, err := lineage.Open(repo, o.At)
	if err != nil {
		return nil, err
	}
	d, err := discuss.Survey(repo, history, paths...)
	if err != nil || o.Threads == source.NoThreads {
		return d, err
	}
	settings := *cmp.Or(o.GitHub, new(fetch.Environment()))
	settings.Progress, settings.Notice = o.Progress, o.Notice
	github, err := fetch.NewGitHub(settings)
	if err != nil {
		return nil, err
	}
	listed, err := d.List(ctx, github, discuss.Options{
		Threads: o.Threads, Notice: o.Notice, Erased: o.Erased, MostRequests: o.MostRequests,
	})
	if err != nil || listed == nil {
		return d, err
	}
	return d, d.Read(ctx, listed, o.Progress)
}
