package app

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/source"
	"letopis/internal/refresh"
	"letopis/internal/scaffold"
	"letopis/internal/story/draft"
)

// NewStoryOptions are the arguments of the new story command.
type NewStoryOptions struct {
	refresh.Options
	Thread string
	// Docs is the repository of the documentation; empty means the thread's own.
	Docs string
}

// Drafted says what NewStory made.
type Drafted struct {
	// Created holds paths within the site.
	Created []string
	*draft.Story
	// Searched is the repository in which paragraphs were looked for, if any was.
	Searched string
}

// NewStory fetches a thread, and the paragraphs of documentation that it
// quotes, and writes a draft with its quotations pinned. It refreshes no other
// source of the site.
func NewStory(ctx context.Context, options NewStoryOptions) (Drafted, diag.List) {
	var problems diag.List
	ref, err := source.ParseThread(options.Thread)
	if err != nil {
		problems.Fail(diag.Pos{}, err.Error(), source.Hint)
		return Drafted{}, problems
	}
	d := &drafter{options: options, ref: ref}
	problems = withLanguages(options.Site, func(fsys fs.FS, languages []string) error {
		return d.write(ctx, fsys, languages)
	})
	return d.Drafted, append(d.warnings, problems...)
}

// A drafter is one run of NewStory.
type drafter struct {
	Drafted
	options  NewStoryOptions
	ref      source.Ref
	warnings diag.List
}

func (d *drafter) write(ctx context.Context, fsys fs.FS, languages []string) error {
	ref := d.ref.Thread
	err := scaffold.CheckFree(fsys, draft.Stem(ref), "to draft the story afresh, rename or remove its files in every language")
	if err != nil {
		return err
	}
	run, err := refresh.Start(ctx, fsys, d.options.Options)
	if err != nil {
		return err
	}
	defer run.Close()
	thread, err := run.Thread(ctx, d.ref)
	if err != nil {
		return err
	}
	if d.ref.Comment != "" && thread.Comment(d.ref.Comment) == nil {
		d.warnings.Warn(diag.Pos{}, "the thread has no comment "+d.ref.Comment,
			"it may have been deleted; the draft is made without it")
	}

	d.Story = draft.New(ref, thread)
	if err := d.addParagraphs(ctx, run); err != nil {
		return err
	}
	d.Outline(d.ref.Comment)
	refusal, err := run.AddNames(ctx, ref, thread, d.Logins())
	if refusal != nil {
		d.warnings.Warn(diag.Pos{}, "some people's names were not fetched: "+diag.From(refusal).Message,
			"the draft calls them by login; letopis fetch will bring their names to the cards")
	}
	if err != nil {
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

// addParagraphs gives the draft the documentation that its thread quotes.
func (d *drafter) addParagraphs(ctx context.Context, run *refresh.Run) error {
	repo, passages := d.docsRepository(), d.Passages()
	if len(passages) == 0 {
		return nil
	}
	homes, err := run.FindQuoted(ctx, repo, passages)
	if err != nil {
		problem := diag.From(err).About("the documentation in " + source.Home{Repo: repo}.Public().Repo + " was not searched")
		// A writer who named the repository will want to try again, and a draft
		// without its paragraphs would then be in the way.
		if d.options.Docs != "" || ctx.Err() != nil {
			return problem
		}
		cause, _, _ := strings.Cut(problem.Message, "\n")
		d.warnings.Warn(diag.Pos{}, cause,
			"the draft has no paragraphs; to add them, remove it and name their repository with --docs")
		return nil
	}
	d.Searched = repo
	for _, home := range homes {
		if !d.Wants(home) {
			continue
		}
		lineage, err := run.Paragraph(ctx, home)
		if err != nil {
			return err
		}
		if lineage != nil {
			d.AddParagraph(home, lineage.Revisions)
		}
	}
	return nil
}

// docsRepository names the repository as front matter does: a local path is
// typed relative to the current folder, but stored relative to the site.
func (d *drafter) docsRepository() string {
	docs := d.options.Docs
	if docs == "" {
		repo, _, _ := strings.Cut(d.Thread.Name, "#")
		if server := source.ServerOf(d.Thread.URL); server.Differs(source.DefaultServer) {
			return string(server.Repo(repo))
		}
		return repo
	}
	if info, err := os.Stat(docs); err != nil || !info.IsDir() || filepath.IsAbs(docs) {
		return docs
	}
	relative, err := filepath.Rel(realPath(d.options.Site), realPath(docs))
	if err != nil {
		return realPath(docs)
	}
	if relative = filepath.ToSlash(relative); !strings.HasPrefix(relative, ".") {
		relative = "./" + relative
	}
	return relative
}
