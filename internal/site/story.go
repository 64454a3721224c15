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
			if !slices.Contains(names, missing.Source.String()) {
				names = append(names, missing.Source.String())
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

// shownSections gives the page's text as its reader sees it: with the words that
// its cards take from their sources, and without pasted ones that they leave out.
func (e *Entry) shownSections() []page.Section {
	if e.Timeline == nil {
		return e.Sections
	}
	var unshown []string
	for _, card := range e.Timeline.Cards {
		if d := card.Directive; card.Quote != nil && d.Pasted != "" && (card.Quote.Checked() || len(card.Quote.Blocks) == 0) {
			unshown = append(unshown, "\n"+strings.TrimSpace(d.Pasted)+"\n")
		}
	}
	sections, fetched := slices.Clone(e.Sections), e.Timeline.Text(e.Headings)
	for i, section := range sections {
		text := "\n" + section.Text + "\n"
		for _, pasted := range unshown {
			text = strings.Replace(text, pasted, "\n", 1)
		}
		sections[i].Text = strings.TrimSpace(text + fetched[section.Heading])
	}
	return sections
}
