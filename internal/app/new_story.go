package app

import (
	"cmp"
	"context"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/lineage"
	"letopis/internal/history/source"
	"letopis/internal/refresh"
	"letopis/internal/scaffold"
	"letopis/internal/story/draft"
)

// NewStoryOptions are the arguments of the new story command.
type NewStoryOptions struct {
	refresh.Options
	// From is a thread, a comment, or PATH:LINE of a paragraph.
	From string
	// Docs is the repository of the documentation; empty means the thread's own.
	Docs string
	// At is the revision at which PATH:LINE is read, and Threads is as in ThreadsOptions.
	At, Threads string
}

// Drafted says what NewStory made.
type Drafted struct {
	// Created holds paths within the site.
	Created []string
	*draft.Story
	// Searched is the repository in which paragraphs were looked for, if any was.
	Searched string
}

// NewStory fetches a thread and the paragraphs that it is about, or a paragraph alone, and
// then the other threads about them. It writes a draft with its cards pinned, and refreshes no
// other source of the site.
func NewStory(ctx context.Context, options NewStoryOptions) (Drafted, diag.List) {
	d := &drafter{options: options}
	if err := d.start(); err != nil {
		return Drafted{}, problemsOf(err)
	}
	problems := withLanguages(options.Site, func(fsys fs.FS, languages []string) error {
		return d.write(ctx, fsys, languages)
	})
	return d.Drafted, append(d.warnings, problems...)
}

// A drafter is one run of NewStory.
type drafter struct {
	Drafted
	options NewStoryOptions
	// One of ref and paragraph is set.
	ref       source.Ref
	paragraph lineage.Query
	warnings  diag.List
}

// start reads what the story is to start from.
func (d *drafter) start() (err error) {
	o := d.options
	if d.ref, err = source.ParseThread(o.From); err == nil {
		if d.Story = draft.FromThread(d.ref.Thread); o.At != "" {
			return diag.Failure("--at says where to read PATH:LINE, and this is a thread", "leave --at out")
		}
		return nil
	}
	d.paragraph, _ = TraceOptions{Target: o.From, At: o.At}.query() // its errors are those of trace
	switch {
	case d.paragraph.Line == 0 || strings.Contains(o.From, "://"):
		return diag.Failure(err.Error(), source.Hint+"\nfor a paragraph, write PATH:LINE, as in docs/retries.md:12")
	case o.Docs == "":
		return diag.Failure("a paragraph needs its repository", "add --docs with OWNER/NAME, a git URL or a folder")
	}
	d.Story = draft.FromParagraph(filepath.ToSlash(d.paragraph.Path), d.paragraph.Line)
	return nil
}

func (d *drafter) write(ctx context.Context, fsys fs.FS, languages []string) error {
	err := scaffold.CheckFree(fsys, d.Stem, "to draft the story afresh, rename or remove its files in every language")
	if err != nil {
		return err
	}
	run, err := refresh.Start(ctx, fsys, d.options.Options)
	if err != nil {
		return err
	}
	defer run.Close()
	if d.ref.Kind == source.KindThread {
		err = d.fromThread(ctx, run)
	} else {
		err = d.fromParagraph(ctx, run)
	}
	if err != nil {
		return err
	}
	d.Outline(d.ref.Comment)
	if err := d.addNames(ctx, run); err != nil {
		return err
	}
	files, err := scaffold.Story(d.Story, languages, cmp.Or(d.options.Today, time.Now()))
	if err != nil {
		return err
	}
	if d.Created, err = createIn(d.options.Site, files); err != nil {
		return err
	}
	return run.PinNewPages()
}

func (d *drafter) fromParagraph(ctx context.Context, run *refresh.Run) error {
	repo, err := run.Repo(ctx, d.docsRepository())
	if err != nil {
		return err
	}
	defer repo.Close()
	subjects, err := d.subjectAtLine(repo)
	if err == nil {
		err = d.follow(ctx, run, repo, subjects)
	}
	if err == nil && len(d.Paragraphs) == 0 {
		return diag.Failure("a frozen story holds this paragraph, and its history was never fetched",
			"remove `frozen: true` from that story")
	}
	return err
}

func (d *drafter) fromThread(ctx context.Context, run *refresh.Run) error {
	thread, err := run.Thread(ctx, d.ref)
	if err != nil {
		return err
	}
	if d.ref.Comment != "" && thread.Comment(d.ref.Comment) == nil {
		d.warnings.Warn(diag.Pos{}, "the thread has no comment "+d.ref.Comment,
			"it may have been deleted; the draft is made without it")
	}
	d.AddThread(d.ref.Thread, thread)

	name := d.docsRepository()
	var subjects []subject
	repo, err := run.Repo(ctx, name)
	if err == nil {
		defer repo.Close()
		subjects, err = d.subjectsOfThread(ctx, repo)
	}
	if err != nil {
		missing := "the documentation in " + source.Home{Repo: name}.Public().Repo + " was not searched"
		// A writer who named the repository will want to try again, and a draft
		// without its paragraphs would then be in the way.
		if d.options.Docs != "" || ctx.Err() != nil {
			return diag.From(err).About(missing)
		}
		d.warnAbout(err, missing,
			"the draft has no paragraphs; to add them, remove it and name their repository with --docs")
		return nil
	}
	if d.Searched = name; len(subjects) == 0 {
		return nil
	}
	return d.follow(ctx, run, repo, subjects)
}

// addNames fetches the names of the people whom the draft shows, and warns once if GitHub refuses.
func (d *drafter) addNames(ctx context.Context, run *refresh.Run) error {
	var refused error
	for _, t := range d.Threads {
		refusal, err := run.AddNames(ctx, t.Ref, t.Thread, d.Logins(t))
		if err != nil {
			return err
		}
		refused = cmp.Or(refused, refusal)
	}
	if refused != nil {
		d.warnAbout(refused, "some people's names were not fetched",
			"the draft calls them by login; letopis fetch will bring their names to the cards")
	}
	return nil
}

// docsRepository names the repository as front matter does: a local path is
// typed relative to the current folder, but stored relative to the site.
func (d *drafter) docsRepository() string {
	docs := d.options.Docs
	if docs == "" {
		repo := d.Own.RepoName()
		if server := source.ServerOf(d.Own.URL); server.Differs(source.DefaultServer) {
			return string(server.Repo(repo))
		}
		return repo
	}
	return fromSite(d.options.Site, docs)
}
