package app

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/scaffold"
)

// maxDraftParagraphs keeps a thread that pastes a whole page from becoming a
// draft of fifty chapters.
const maxDraftParagraphs = 3

// NewStoryOptions are the arguments of the new story command.
type NewStoryOptions struct {
	FetchOptions
	Thread string
	// Docs is the repository of the documentation; empty means the thread's own.
	Docs string
}

// Drafted says what NewStory made.
type Drafted struct {
	// Created holds paths within the site.
	Created []string
	*scaffold.Story
	// Searched is the repository in which paragraphs were looked for, if any was.
	Searched string
}

// NewStory fetches a thread, and the paragraphs of documentation that it
// quotes, and writes a draft with its quotations pinned. It refreshes no other
// source of the site.
func NewStory(ctx context.Context, options NewStoryOptions) (Drafted, diag.List) {
	var problems diag.List
	ref, err := archive.ParseReference(options.Thread)
	if err != nil {
		problems.Fail(diag.Pos{}, err.Error(), archive.ReferenceHint)
		return Drafted{}, problems
	}
	d := &drafter{options: options, ref: ref}
	problems = withLanguages(options.Site, func(fsys fs.FS, languages []string) error {
		return d.run(ctx, fsys, languages)
	})
	return d.Drafted, append(d.warnings, problems...)
}

// A drafter is one run of NewStory.
type drafter struct {
	Drafted
	options  NewStoryOptions
	ref      archive.Reference
	warnings diag.List
}

func (d *drafter) run(ctx context.Context, fsys fs.FS, languages []string) error {
	err := scaffold.CheckFree(fsys, scaffold.StoryStem(d.ref.Thread), "to draft the story afresh, rename or remove its files in every language")
	if err != nil {
		return err
	}
	thread, err := FetchThread(ctx, d.ref.Thread, d.options.FetchOptions)
	if err != nil {
		return err
	}
	if d.ref.Comment != "" && thread.Comment(d.ref.Comment) == nil {
		d.warnings.Warn(diag.Pos{}, "the thread has no comment "+d.ref.Comment, "it may have been deleted; the draft is made without it")
	}
	r, err := startRefresh(ctx, d.options.FetchOptions)
	if err != nil {
		return err
	}
	defer r.store.Close()
	// Another fetch may have run in between, and the names are stored over this.
	if thread, err = r.store.Archive().Thread(d.ref.Thread); err != nil {
		return err
	}
	others, _ := readWanted(fsys)
	frozen := func(like source) bool {
		return slices.ContainsFunc(others.sources, func(s *source) bool {
			return s.thread == like.thread && s.home == like.home && s.isFrozen(r.store.Archive())
		})
	}

	d.Story = scaffold.NewStory(d.ref.Thread, thread)
	if err := d.addParagraphs(ctx, r, frozen); err != nil {
		return err
	}
	d.Outline(d.ref.Comment)
	if !frozen(source{thread: d.ref.Thread}) {
		if err := d.addNames(ctx, r); err != nil {
			return err
		}
	}
	files, err := d.Files(languages, cmp.Or(d.options.Today, time.Now()))
	if err != nil {
		return err
	}
	if d.Created, err = createIn(d.options.Site, files); err != nil {
		return err
	}
	withDraft, _ := readWanted(fsys)
	return r.pin(withDraft)
}

func (d *drafter) addParagraphs(ctx context.Context, r *refresh, frozen func(source) bool) error {
	repo, passages := d.docsRepository(), d.Passages()
	if len(passages) == 0 {
		return nil
	}
	found, err := r.clones.FindPassages(ctx, r.site, repo, passages)
	if err != nil {
		// The writer who named a repository wants to try again, not to get a draft
		// without it that is then in the way.
		problem := problemAt(diag.Pos{}, "the documentation in "+archive.Home{Repo: repo}.Public().Repo+" was not searched", err)
		if d.options.Docs != "" || ctx.Err() != nil {
			return problem
		}
		cause, _, _ := strings.Cut(problem.Message, "\n")
		d.warnings.Warn(diag.Pos{}, cause, "the draft has no paragraphs; to add them, remove it and name their repository with --docs")
		return nil
	}
	d.Searched = repo
	for _, f := range found {
		if scaffold.IsForm(f.Home.Path) || len(d.Paragraphs) == maxDraftParagraphs {
			continue
		}
		if s := (source{home: f.Home}); !frozen(s) {
			if err := r.paragraph(ctx, &s); err != nil {
				return problemAt(diag.Pos{}, s.name(), err)
			}
		}
		lineage, err := r.store.Archive().Lineage(f.Home)
		if err != nil {
			return err
		}
		if lineage != nil {
			d.AddParagraph(f.Home, lineage.Revisions)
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

// addNames does without the names that GitHub will not give just now.
func (d *drafter) addNames(ctx context.Context, r *refresh) error {
	if err := r.github.AddNames(ctx, d.Thread, d.Logins()); ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil {
		d.warnings.Warn(diag.Pos{}, "some people's names were not fetched: "+problemAt(diag.Pos{}, "", err).Message,
			"the draft calls them by login; letopis fetch will bring their names to the cards")
	}
	_, err := r.store.PutThread(d.ref.Thread, *d.Thread)
	return err
}
