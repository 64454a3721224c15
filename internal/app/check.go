package app

import (
	"context"
	"io"
	"io/fs"
	"slices"
	"time"

	"letopis/internal/diag"
	"letopis/internal/guide/snippet"
	"letopis/internal/history/archive"
	"letopis/internal/page"
	"letopis/internal/page/config"
	"letopis/internal/site"
	"letopis/internal/site/translation"
)

// CheckOptions are the flags of the check command.
type CheckOptions struct {
	Site   string
	Strict bool
	// Terraform is the program to test the examples' commands against, if any.
	Terraform string
}

// Checked says what a check covered.
type Checked struct {
	Pages int
	// Commands is how many were tested against the program.
	Commands     int
	Translations []translation.Status
}

// Check finds all that a build would, in drafts too, and then looks at the
// examples and the translations. It writes nothing.
func Check(ctx context.Context, options CheckOptions) (Checked, diag.List) {
	checked := Checked{Translations: []translation.Status{}}
	var early diag.List
	problems := withSite(options.Site, func(fsys fs.FS) diag.List {
		pages, languages, problems := checkBuild(fsys)
		early = page.WarnOfFutureDates(pages, time.Now())
		checked.Pages = len(pages)
		problems.Add(snippet.Check(pages))
		if options.Terraform != "" {
			count, found, err := snippet.CheckCommands(ctx, options.Terraform, pages)
			checked.Commands = count
			if problems.Add(found); err != nil {
				problems.Fail(diag.Pos{}, err.Error(), "give --terraform the name or the path of terraform or tofu")
			}
		}
		var found diag.List
		checked.Translations, found = checkTranslations(fsys, pages, languages)
		return append(problems, found...)
	})
	if options.Strict {
		problems = problems.Strict()
	}
	// These stay warnings, so that whether a check passes does not depend on the day.
	return checked, append(problems, early...).Sorted()
}

// checkBuild builds the site in memory. It returns the pages even when a broken
// theme or configuration stops the build early.
func checkBuild(fsys fs.FS) ([]*page.Page, []string, diag.List) {
	builder := newBuilder()
	planned, problems := builder.Plan(fsys, site.Options{Drafts: true})
	if planned == nil {
		cfg, _ := config.Load(fsys) // the plan has its problems
		content, found := builder.Loader.Load(fsys, cfg.Languages)
		return content.Pages, cfg.Languages, append(problems, found...)
	}
	if !problems.Failed() {
		// A template's mistakes show only when it runs.
		problems.Add(planned.Render(func(string, io.ReadSeeker) error { return nil }))
	}
	if slices.ContainsFunc(planned.Content.Pages, func(p *page.Page) bool { return p.Draft }) {
		// A link to a draft is dead only where drafts are left out.
		_, published := builder.Plan(fsys, site.Options{})
		problems.Add(slices.DeleteFunc(published, func(p diag.Problem) bool {
			return p.Severity != diag.Error && p.Group != site.DeadLinks
		}))
	}
	return planned.Content.Pages, planned.Config.Languages, problems
}

func checkTranslations(fsys fs.FS, pages []*page.Page, languages []string) ([]translation.Status, diag.List) {
	lock, problems := translation.ReadLock(fsys)
	groups := translation.Group(pages, languages)
	statuses := lock.Survey(groups, languages)
	problems.Add(translation.Warnings(statuses))
	sources := archive.Open(fsys)
	for _, versions := range groups {
		problems.Add(translation.CompareQuotes(versions, sources))
	}
	return statuses, problems
}
