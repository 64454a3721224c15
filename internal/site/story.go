package site

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/page"
	"letopis/internal/story"
	"letopis/internal/text/document"
	"letopis/internal/text/harmless"
	"letopis/internal/text/word"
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
		if card.History != nil {
			card.History.OldViewer = bytes.Contains(s.theme.assets["js/history.js"], []byte("data-comparisons"))
		}
		if card.Quote != nil {
			card.Quote.Labels = e.Edition.quoteLabels(card.Quote.Author)
		}
		if card.Revision != nil {
			card.Revision.Labels = e.Edition.quoteLabels(story.Person{})
		}
		attach(e, card.Directive, s.theme.own.cardTemplate(card), card)
		e.widgets[card.Directive] = madeHarmless(e.widgets[card.Directive])
	}
	return problems
}

// madeHarmless filters all that a card writes, so that neither a new field nor a site's
// own template can let a fetched control character through.
func madeHarmless(show widget) widget {
	return func(out *strings.Builder) error {
		var card strings.Builder
		err := show(&card)
		out.WriteString(harmless.Text(card.String()))
		return err
	}
}

// quoteLabels returns the words that a card adds to those of an author.
func (ed *Edition) quoteLabels(author story.Person) document.Labels {
	labels := document.Labels{
		Lang: ed.Lang, Cut: ed.T("quote.cut"), Quoted: ed.T("quote.quoted"), Requoted: ed.T("quote.requoted"),
		Suggestion: ed.T("quote.suggestion"), Picture: ed.T("quote.picture"), Video: ed.T("quote.video"),
		Struck: ed.T("quote.struck"),
	}
	if author.Name != "" {
		labels.Quoted = ed.T("quote.quotes", "name", word.Abridge(author.Name, longestName))
	}
	return labels
}

// longestName bounds a name that is repeated above each quotation in a comment. It is
// the length of GitHub's longest login.
const longestName = 39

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
// its cards take from their sources, and without those of the writer's that they leave out.
func (e *Entry) shownSections() []page.Section {
	if e.Timeline == nil {
		return e.Sections
	}
	var unshown []string
	for _, card := range e.Timeline.Cards {
		for _, text := range card.Unshown() {
			unshown = append(unshown, "\n"+strings.TrimSpace(text)+"\n")
		}
	}
	sections, fetched := slices.Clone(e.Sections), e.Timeline.Text(e.Headings)
	for i, section := range sections {
		text := "\n" + section.Text + "\n"
		for _, hidden := range unshown {
			text = strings.Replace(text, hidden, "\n", 1)
		}
		sections[i].Text = strings.TrimSpace(text + harmless.Text(fetched[section.Heading]))
	}
	return sections
}
