package site

import (
	"fmt"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/page"
	"letopis/internal/story"
)

// storyParts is what templates see of the feature on a page.
type storyParts struct {
	// Timeline is set on a story, and on any other page that has sources.
	Timeline *story.Timeline
}

func storyFeature() feature {
	return feature{
		directives: story.Directives,
		prepare: func(s *Site) diag.List {
			s.archive = archive.Open(s.fsys)
			return nil
		},
		bind:   bindStory,
		finish: warnOfUnfetched,
	}
}

func bindStory(s *Site, e *Entry) diag.List {
	hasCards := slices.ContainsFunc(e.Directives, func(d *page.Directive) bool { return slices.Contains(story.Directives, d.Name) })
	if e.Kind != page.Story && !hasCards && len(e.Expect) == 0 {
		return nil
	}
	var problems diag.List
	e.Timeline, problems = story.Build(e.Page, s.archive)
	e.anchors = append(e.anchors, e.Timeline.Anchors...)
	for _, card := range e.Timeline.Cards {
		attach(e, card.Directive, "directives/"+card.Directive.Name+".html", card)
	}
	return problems
}

// namedSources is how many sources the warning names before it counts the rest.
const namedSources = 5

// warnOfUnfetched gives one warning for the whole site, however many sources
// and pages it concerns.
func warnOfUnfetched(s *Site) diag.List {
	var names []string
	var first diag.Pos
	hint := "run letopis fetch to check the quotes and to show the sources' own words"
	for _, e := range s.Entries {
		if e.Timeline == nil {
			continue
		}
		for _, missing := range e.Timeline.Missing {
			if len(names) == 0 {
				first = missing.Pos
			}
			if !slices.Contains(names, missing.Name) {
				names = append(names, missing.Name)
			}
			if e.Frozen {
				hint = fmt.Sprintf("remove frozen: true from %s, which keeps fetch away, then run letopis fetch", e.Path)
			}
		}
	}
	if len(names) == 0 {
		return nil
	}
	list := strings.Join(names[:min(len(names), namedSources)], "\n")
	if more := len(names) - namedSources; more > 0 {
		list += fmt.Sprintf("\nand %d more", more)
	}
	var problems diag.List
	problems.Warn(first, "not fetched yet, so shown in the writer's retelling:\n"+list, hint)
	return problems
}
