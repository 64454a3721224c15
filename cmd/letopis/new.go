package main

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/alecthomas/kong"

	"letopis/internal/app"
	"letopis/internal/diag"
	"letopis/internal/page"
	"letopis/internal/refresh"
)

type newCommand struct {
	Story      newStoryCommand   `cmd:"" help:"Draft a story from an issue, a pull request or a paragraph."`
	Manual     newManualCommand  `cmd:"" help:"Publish the history of a project's whole documentation."`
	Article    newExampleCommand `cmd:"" help:"Start an article."`
	Cheatsheet newExampleCommand `cmd:"" help:"Start a cheatsheet: recipes that the reader filters and fills in."`
	Explainer  newExampleCommand `cmd:"" help:"Start an explainer: which of several sources decides a value."`
	Lesson     newExampleCommand `cmd:"" help:"Start a lesson in steps."`
}

type newExampleCommand struct {
	siteFlag
	Name string `arg:"" help:"The page's name or title."`
}

func (*newExampleCommand) Help() string {
	return `Writes a small working example, marked as a draft, and never over an existing page.

Examples:

  letopis new article state-locks
  letopis new lesson "Первый модуль"`
}

func (c *newExampleCommand) Run(parsed *kong.Context, t terminal) error {
	created, problems := app.NewExample(c.Site, page.Kind(parsed.Selected().Name), c.Name)
	c.announce(t, created)
	return t.report(problems)
}

type newStoryCommand struct {
	siteFlag
	threadsFlag
	From string `arg:"" help:"A thread's address, OWNER/NAME#NUMBER, or a paragraph as PATH:LINE."`
	At   string `help:"Read PATH:LINE at this branch, tag or commit instead of HEAD." placeholder:"REV"`
	Docs string `help:"Where the documentation is: OWNER/NAME, a git URL or a folder (default: the thread's own repository)." placeholder:"REPO"`
}

func (*newStoryCommand) Help() string {
	return `Writes a draft that builds as it is: a paragraph's wordings and the argument over them, in dated chapters with checked quotations. It starts from a paragraph, from what a pull request changes, or from what an issue quotes, and follows that paragraph into other threads. A comment's own address gives that comment a chapter too. An existing page is never overwritten.

Searching the other threads needs GITHUB_TOKEN or GH_TOKEN. Without one, the draft has the thread itself and the pull requests that commits name.

Examples:

  letopis new story https://github.com/hashicorp/terraform/issues/30910
  letopis new story example/kettle#48 --docs example/manual
  letopis new story docs/retries.md:12 --docs example/kettle`
}

func (c *newStoryCommand) Run(ctx context.Context, t terminal) error {
	status := newStatusLine(t.err)
	drafted, problems := app.NewStory(ctx, app.NewStoryOptions{From: c.From, Docs: c.Docs, At: c.At, Threads: c.Threads,
		Options: refresh.Options{Site: c.Site, Progress: status.show, Notice: status.notice}})
	status.clear()
	err := t.report(problems)
	if drafted.Created == nil {
		return err
	}
	say := func(format string, args ...any) { fmt.Fprintln(t.out, diag.Printable(fmt.Sprintf(format, args...))) }
	for _, p := range drafted.Paragraphs {
		say("%s (“%s…”) has had %s.", p.Path, p.Find, diag.Plural(p.Wordings, "wording"))
	}
	for _, thread := range drafted.Threads {
		say("%s “%s”: %s, %s.", thread.Ref, thread.Title, thread.State, diag.Plural(len(thread.Comments)-1, "comment"))
	}
	if drafted.Searched != "" && drafted.Paragraphs == nil {
		say("It quotes or changes no paragraph of %s; --docs names another repository to look in.", drafted.Searched)
	}
	say("The draft has %s and %s.\n", diag.Plural(len(drafted.Chapters), "chapter"),
		diag.Plural(len(drafted.Leads)+len(drafted.MoreLeads), "linked thread"))
	c.announce(t, drafted.Created)
	return err
}

// announce lists a draft's files as the user would open them.
func (f siteFlag) announce(t terminal, created []string) {
	for _, path := range created {
		fmt.Fprintln(t.out, "Created", filepath.Join(f.Site, filepath.FromSlash(path)))
	}
	if created != nil {
		fmt.Fprintf(t.out, "To see it as you write, run: %s\nTo publish it, remove “draft: true” from each file.\n",
			f.command("serve"))
	}
}
