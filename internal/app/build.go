package app

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"letopis/internal/diag"
	"letopis/internal/page"
	"letopis/internal/site"
)

// BuildOptions are the flags of the build command.
type BuildOptions struct {
	Site string
	// Out is the output folder; empty means public in the site.
	Out    string
	Strict bool
	site.Options
	// Planned, if set, is called once the site is checked and before it is rendered.
	Planned func()
}

// Built says what a build made.
type Built struct {
	Out   string
	Pages int
	// ManualPages counts the pages of manuals, each once however many languages show it.
	ManualPages int
	// Addressed says whether the site has a base URL.
	Addressed bool
	// Undated names the files of the pages that are in no feed for want of a date.
	Undated []string
	site.Written

	pages []*page.Page
}

// FutureDates warns of the pages that were published before their dates.
func (b Built) FutureDates(now time.Time) diag.List { return page.WarnOfFutureDates(b.pages, now) }

// Build writes the site, or nothing at all when it has an error.
func Build(options BuildOptions) (Built, diag.List) {
	built := Built{Out: options.Out}
	if built.Out == "" {
		built.Out = filepath.Join(options.Site, "public")
	}
	problems := withSite(options.Site, func(fsys fs.FS) diag.List {
		planned, problems := plan(fsys, options.Options, options.Strict)
		if problems.Add(checkOut(options.Site, built.Out, options.Out == "")); problems.Failed() {
			return problems
		}
		built.Pages, built.Addressed = len(planned.Entries), planned.Config.BaseURL != ""
		built.ManualPages, built.Undated = countManualPages(planned), planned.Undated()
		built.pages = planned.Content.Pages
		if options.Planned != nil {
			options.Planned()
		}
		var failures diag.List
		built.Written, failures = planned.Write(built.Out)
		return append(problems, failures...)
	})
	return built, problems
}

func countManualPages(planned *site.Site) int {
	total, counted := 0, map[string]bool{}
	for _, e := range planned.Entries {
		if e.Book != nil && !counted[e.Book.Key] {
			total, counted[e.Book.Key] = total+len(e.Book.Pages), true
		}
	}
	return total
}

// checkOut refuses an output folder whose files would mix with the site's
// sources, and a default one that is a link to somewhere else.
func checkOut(siteDir, out string, byDefault bool) diag.List {
	var problems diag.List
	siteDir, target := realPath(siteDir), realPath(out)
	switch {
	case within(siteDir, target) || amongSources(siteDir, target):
		problems.Fail(diag.Pos{}, fmt.Sprintf("the output folder %q would mix with the site's own files", out),
			"give --out a folder of its own")
	case byDefault && !within(target, siteDir):
		problems.Fail(diag.Pos{File: "public"}, "this link leads outside the site",
			"to write there, name the folder with --out")
	}
	return problems
}
