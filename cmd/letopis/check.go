package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"letopis/internal/app"
	"letopis/internal/diag"
	"letopis/internal/site/translation"
)

type checkCommand struct {
	siteFlag
	JSON      bool   `help:"Print the result as JSON."`
	Strict    bool   `help:"Make warnings errors."`
	Terraform string `help:"Also test the examples' subcommands and flags against this terraform or tofu, without running them." placeholder:"BIN"`
}

func (*checkCommand) Help() string {
	return `Checks quotes, links, pictures, addresses, front matter, directives, templates, HCL and shell examples, and translations, in drafts too. Under GitHub Actions, problems are printed as annotations.

Examples:

  letopis check
  letopis check --strict --terraform tofu
  letopis check --json | jq '.translations[] | select(.state == "missing")'`
}

// checkReport is the output of --json.
type checkReport struct {
	Pages        int                  `json:"pages"`
	Commands     int                  `json:"commands"`
	Errors       int                  `json:"errors"`
	Warnings     int                  `json:"warnings"`
	Problems     diag.List            `json:"problems"`
	Translations []translation.Status `json:"translations"`
}

func (c *checkCommand) Run(ctx context.Context, t terminal) error {
	checked, problems := app.Check(ctx, app.CheckOptions{Site: c.Site, Strict: c.Strict, Terraform: c.Terraform})
	report := checkReport{
		checked.Pages, checked.Commands, problems.Count(diag.Error), problems.Count(diag.Warning),
		append(diag.List{}, problems...), checked.Translations,
	}
	if os.Getenv("GITHUB_ACTIONS") == "true" {
		for _, p := range problems {
			fmt.Fprintln(t.err, p.Annotation(app.InWorkspace(c.Site, os.Getenv("GITHUB_WORKSPACE"))))
		}
	} else if !c.JSON {
		_ = t.report(problems) // the summary follows even an error
	}
	if c.JSON {
		if err := printJSON(t.out, report); err != nil {
			return err
		}
	} else {
		printTranslations(t.out, report.Translations)
		c.printSummary(t.out, report)
	}
	if problems.Failed() {
		return errReported
	}
	return nil
}

// These keep the problems in sight on a site that is mostly in one language.
const (
	listedMissing = 20
	// fewPages is how many are still listed when none has a translation.
	fewPages = 3
)

func printTranslations(out io.Writer, statuses []translation.Status) {
	counts := map[translation.State]int{}
	for _, s := range statuses {
		counts[s.State]++
	}
	if len(statuses) > fewPages && counts[translation.Missing] == len(statuses) {
		fmt.Fprintln(out, "No page is translated yet; --json lists them. "+
			"A site in one language names only that under languages in letopis.yaml.")
		return
	}
	listed := 0
	for _, s := range statuses {
		if s.State == translation.Missing && listed < listedMissing {
			listed++
			fmt.Fprintln(out, diag.Printable(fmt.Sprintf("Not translated: %s has no %s", s.Original, s.File)))
		}
	}
	if more := counts[translation.Missing] - listedMissing; more > 0 {
		fmt.Fprintf(out, "…and %d more, which --json lists.\n", more)
	}
	var parts []string
	states := []translation.State{translation.Current, translation.Behind, translation.Unmarked, translation.Missing}
	for _, state := range states {
		if counts[state] > 0 {
			parts = append(parts, fmt.Sprint(counts[state], " ", state))
		}
	}
	if len(parts) > 0 {
		fmt.Fprintf(out, "Translations: %s.\n", strings.Join(parts, ", "))
	}
}

func (c *checkCommand) printSummary(out io.Writer, report checkReport) {
	covered, result := diag.Plural(report.Pages, "page"), "no problems"
	if c.Terraform != "" {
		covered += " and " + diag.Plural(report.Commands, "command")
	}
	if len(report.Problems) > 0 {
		result = diag.Plural(report.Errors, "error") + ", " + diag.Plural(report.Warnings, "warning")
	}
	fmt.Fprintf(out, "Checked %s: %s.\n", covered, result)
}
