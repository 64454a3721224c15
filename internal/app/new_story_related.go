package app

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"letopis/fetch"
	"letopis/internal/diag"
	"letopis/internal/discuss"
	"letopis/internal/history/archive"
	"letopis/internal/history/discussion"
	"letopis/internal/history/gitrepo"
	"letopis/internal/history/lineage"
	"letopis/internal/history/mention"
	"letopis/internal/history/source"
	"letopis/internal/refresh"
	"letopis/internal/story/draft"
)

// This file follows a draft's paragraphs into other threads.

const (
	// A thread costs about ten requests with its people's names. GitHub allows 60 an hour without a token.
	mostRelated, mostRelatedWithoutToken = 6, 3
	// Someone who asks for one thread does not expect to wait for more than mostListingRequests.
	mostListingRequests = 500
)

// follow adds the paragraphs to the draft, with the threads that changed them or speak of them.
func (d *drafter) follow(ctx context.Context, run *refresh.Run, repo *gitrepo.Repo, subjects []subject) error {
	discussed, err := d.discuss(ctx, run, repo, subjects)
	if err != nil {
		return err
	}
	pulls := d.pullsOf(discussed, run)
	known := draft.ParagraphsOf(discussed.Manual)
	var paragraphs []lineage.Paragraph
	for _, s := range subjects {
		stored, err := run.Paragraph(ctx, s.home)
		if err != nil {
			return err
		}
		if stored == nil {
			continue
		}
		if i := slices.IndexFunc(known, func(p lineage.Paragraph) bool { return p.ID == s.ID }); i >= 0 {
			s.Paragraph = known[i]
		}
		paragraphs = append(paragraphs, s.Paragraph)
		d.AddParagraph(s.home, withPulls(stored.Revisions, s.Revisions), source.RepoName(string(pulls)))
		if d.Own != nil && d.Own.State != archive.StateMerged && s.edit.After.Text != "" && d.Own.Proposes == "" {
			d.AddProposal(d.Own, s.edit.Before.Text, s.edit.After.Text)
		}
	}
	if d.options.Threads != source.NoThreads {
		if err := d.addRelated(ctx, run, d.Related(paragraphs, discussed.Findings, pulls, d.room())); err != nil {
			return err
		}
	}
	// A listing has no reviews, and there may be no listing, so each thread is read whole as well.
	index := mention.NewIndex(discussed.Manual)
	for _, t := range d.Threads {
		inThread := index.In(t.Thread)
		for _, p := range paragraphs {
			t.Note(discussed.Mentions[p.ID])
			t.Note(slices.DeleteFunc(slices.Clone(inThread), func(m discussion.Mention) bool { return m.Paragraph != p.ID }))
		}
	}
	return nil
}

// discuss reads what the repository's threads say of the paragraphs' files. If they cannot be
// listed, it warns, and returns what git alone tells.
func (d *drafter) discuss(
	ctx context.Context, run *refresh.Run, repo *gitrepo.Repo, subjects []subject,
) (*discuss.Discussed, error) {
	o := ThreadsOptions{Threads: d.options.Threads, Notice: d.options.Notice, GitHub: d.options.GitHub, Erased: run.Erased()}
	o.Progress = d.options.Progress
	if d.Own != nil && o.Threads == "" {
		o.MostRequests = mostListingRequests
		o.Threads = d.Own.RepoName()
	}
	var paths []string
	for _, s := range subjects {
		paths = append(paths, s.home.Path)
	}
	discussed, err := o.discuss(ctx, repo, paths...)
	if err != nil && ctx.Err() == nil && o.Threads != source.NoThreads {
		d.warnAbout(err, "the other threads were not searched",
			"to try again, remove the draft; the listing goes on where it stopped")
		o.Threads = source.NoThreads
		discussed, err = o.discuss(ctx, repo, paths...)
	}
	if err != nil {
		return nil, err
	}
	d.warnings.Add(discussed.Warnings)
	return discussed, nil
}

// pullsOf returns the repository whose pull requests the commits name, if this run can fetch from it.
func (d *drafter) pullsOf(discussed *discuss.Discussed, run *refresh.Run) source.RepoURL {
	server := run.Server()
	if d.Own != nil {
		server = source.ServerOf(d.Own.URL)
	}
	switch {
	case discussed.URL == "":
		return server.Repo(discussed.ThreadsOf)
	case discussed.URL.Server().Differs(server):
		return ""
	}
	return discussed.URL
}

// withPulls gives stored revisions the pull requests that only the threads tell.
func withPulls(stored, completed []archive.Revision) []archive.Revision {
	revisions := slices.Clone(stored)
	for i, r := range revisions {
		if j := slices.IndexFunc(completed, func(c archive.Revision) bool { return c.Commit == r.Commit }); j >= 0 {
			revisions[i].Pull = cmp.Or(r.Pull, completed[j].Pull)
		}
	}
	return revisions
}

// room is how many related threads the draft may take.
func (d *drafter) room() int {
	if cmp.Or(d.options.GitHub, new(fetch.Environment())).Token == "" {
		return mostRelatedWithoutToken
	}
	return mostRelated
}

func (d *drafter) addRelated(ctx context.Context, run *refresh.Run, relatives []draft.Relative) error {
	for _, r := range relatives {
		thread, err := run.Thread(ctx, r.Ref)
		switch {
		case err != nil && ctx.Err() != nil:
			return err
		case err != nil:
			d.warnAbout(err, "the draft is made without a related thread",
				"once it can be fetched, letopis show "+r.Thread.String()+" gives its quotations")
		case thread != nil:
			d.AddThread(r.Thread, thread).Proposes = r.Proposes
		}
	}
	return nil
}

// warnAbout turns a failure that the draft can do without into a warning.
func (d *drafter) warnAbout(err error, missing, hint string) {
	cause, _, _ := strings.Cut(diag.From(err).Message, "\n")
	d.warnings.Warn(diag.Pos{}, missing+": "+cause, hint)
}
