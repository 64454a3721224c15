package site

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/page"
	"letopis/internal/page/config"
)

// suggestAmong bounds the search for a misspelt name, which a site with
// thousands of pages and as many dead links would otherwise spend minutes on.
const suggestAmong = 500

// DeadLinks is the group of the warnings about links that lead nowhere.
const DeadLinks = "dead links"

// weighDeadLink places a link's problem, and makes it an error unless the site has chosen otherwise.
func (s *Site) weighDeadLink(problem diag.Problem, link *page.Link) diag.Problem {
	problem.Pos = link.Pos
	switch {
	case problem.Severity == diag.Warning:
	case s.Config.WarnOfDeadLinks:
		problem.Severity, problem.Group = diag.Warning, DeadLinks
	default:
		problem.Severity = diag.Error
		if !strings.HasPrefix(problem.Hint, "did you mean") {
			problem.Hint += "\nto publish in spite of dead links, put \"dead_links: warn\" in " + config.FileName
		}
	}
	return problem
}

// deadLink reports a link that leads nowhere, and suggests a file of a similar name.
func (s *Site) deadLink(from *Entry, link *page.Link, name, source string) *diag.Problem {
	example := "other.md"
	if from.LangFrom == page.BySuffix {
		example = "other." + from.Lang + ".md"
	}
	problem := &diag.Problem{
		Message: fmt.Sprintf("the link %q leads to no page or file", name),
		Hint:    fmt.Sprintf("paths start from %s/; name a page by its file, such as %s", path.Dir(from.Path), example),
	}
	if path.IsAbs(name) {
		problem.Hint = "this path is looked for within the site; " +
			"for anything else on the host, give the whole web address"
	}
	if link.Picture {
		problem.Message = fmt.Sprintf("the picture %q is missing", name)
		problem.Hint = "put it at " + path.Join(page.Dir, source)
	}
	if strings.HasPrefix(source, "../") {
		problem.Hint = "only what is under content/ or static/ is published; " +
			"move the file there, or give its whole web address"
		return problem
	}
	var siblings []string
	consider := func(other string) {
		if dir, base := path.Split(other); path.Clean(dir) == path.Dir(source) {
			siblings = append(siblings, base)
		}
	}
	for _, f := range s.files {
		consider(f.path)
	}
	if !link.Picture {
		for other := range s.targets.byFile {
			consider(other)
		}
	}
	if len(siblings) <= suggestAmong {
		slices.Sort(siblings)
		if near := diag.Nearest(path.Base(source), siblings); near != "" {
			problem.Hint = fmt.Sprintf("did you mean %q?", path.Join(path.Dir(name), near))
		}
	}
	return problem
}
