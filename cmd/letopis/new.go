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
	Story      newStoryCommand   `cmd:"" help:"Draft a story from an issue or a pull request."`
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
	Thread string `arg:"" name:"issue-url" help:"The thread's address, or OWNER/NAME#NUMBER."`
	Docs   string `help:"Where the documentation is: OWNER/NAME, a git URL or a folder (default: the thread's own repository)." placeholder:"REPO"`
}

func (*newStoryCommand) Help() string {
	return `Fetches the thread and writes a draft that builds as it is, with a chapter and a checked quotation for the opening post, the maintainers' answers, the comments around long silences and the close. A comment's own address gives that comment a chapter too. If the thread quotes the documentation, the draft follows that paragraph through every wording. An existing page is never overwritten.

GITHUB_TOKEN or GH_TOKEN is optional, as for fetch.

Examples:

  letopis new story https://github.com/hashicorp/terraform/issues/30910
  letopis new story example/kettle#48 --docs example/manual`
}

func (c *newStoryCommand) Run(ctx context.Context, t terminal) error {
	status := newStatusLine(t.err)
	drafted, problems := app.NewStory(ctx, app.NewStoryOptions{Thread: c.Thread, Docs: c.Docs,
		Options: refresh.Options{Site: c.Site, Progress: status.show, Notice: status.notice}})
	status.clear()
	err := t.report(problems)
	if drafted.Created == nil {
		return err
	}
	say := func(format string, args ...any) { fmt.Fprintln(t.out, diag.Printable(fmt.Sprintf(format, args...))) }
	say("%s “%s”: %s, %s.", drafted.Ref, drafted.Thread.Title, drafted.Thread.State, diag.Plural(len(drafted.Thread.Comments)-1, "comment"))
	for _, p := range drafted.Paragraphs {
		say("It quotes %s (“%s…”), which has had %s.", p.Path, p.Find, diag.Plural(p.Wordings, "wording"))
	}
	if drafted.Searched != "" && drafted.Paragraphs == nil {
		say("It quotes no documentation of %s; --docs names another repository to look in.", drafted.Searched)
	}
	say("The draft has %s and %s.\n", diag.Plural(len(drafted.Chapters), "chapter"), diag.Plural(len(drafted.Leads)+len(drafted.MoreLeads), "linked thread"))
	c.announce(t, drafted.Created)
	return err
}

// announce lists a draft's files as the user would open them.
func (f siteFlag) announce(t terminal, created []string) {
	for _, path := range created {
		fmt.Fprintln(t.out, "Created", filepath.Join(f.Site, filepath.FromSlash(path)))
	}
	if created != nil {
		fmt.Fprintf(t.out, "To see it as you write, run: %s\nTo publish it, remove “draft: true” from each file.\n", f.command("serve"))
	}
}
