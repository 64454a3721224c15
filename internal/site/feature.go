package site

import (
	"fmt"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/page"
)

// A feature is a family of directives, or anything else that adds to a page.
//
// To add a directive:
//
//  1. Name it in the Directives of the package that reads its family, such as
//     guide/explainer, and have that package check it and make its model.
//  2. In the family's bind function here, give the model to attach.
//  3. Write templates/directives/NAME.html, with its strings in templates/strings.
//  4. Use it in testdata/site, and run the tests with -update.
//
// A new family also needs a file like explainer.go, and a place in features.
type feature struct {
	directives []string
	// prepare runs once before the pages are bound, and finish once after.
	prepare, finish func(*Site) diag.List
	// bind runs for every page, for several at once.
	bind func(*Site, *Entry) diag.List
}

// features returns fresh features for one plan, since some keep state between their steps.
func features() []feature {
	return []feature{
		storyFeature(), manualFeature(), cheatsheetFeature(), explainerFeature(), lessonFeature(), translationFeature(),
		changesFeature(), searchFeature(),
	}
}

// A widget writes a directive's HTML.
type widget func(*strings.Builder) error

// attach says that a directive is shown by a template, with the model as its
// dot. A directive with nothing attached shows its body.
func attach[Model any](e *Entry, d *page.Directive, template string, model Model) {
	if e.widgets == nil {
		e.widgets = map[*page.Directive]widget{}
	}
	e.widgets[d] = func(out *strings.Builder) error { return e.Edition.templates.ExecuteTemplate(out, template, model) }
}

func (s *Site) bindFeatures() diag.List {
	var problems diag.List
	var known []string
	all := features()
	for _, f := range all {
		known = append(known, f.directives...)
		if f.prepare != nil {
			problems.Add(f.prepare(s))
		}
	}
	problems.Add(s.eachEntry(func(e *Entry) diag.List {
		var found diag.List
		for _, d := range e.Directives {
			if !slices.Contains(known, d.Name) {
				found.Fail(d.Pos, fmt.Sprintf("unknown directive %q", d.Name), diag.Suggest(d.Name, known))
			}
		}
		for _, f := range all {
			if f.bind != nil {
				found.Add(f.bind(s, e))
			}
		}
		return found
	}))
	for _, f := range all {
		if f.finish != nil {
			problems.Add(f.finish(s))
		}
	}
	return problems
}
