package site

import (
	"fmt"
	"slices"
	"strings"

	"letopis/internal/manual"
	"letopis/internal/site/search"
	"letopis/internal/text/harmless"
)

// manualSearchFolder holds one index of all the manuals. It has no word of the interface
// and no address in any language, so all languages share it.
const manualSearchFolder = "search/manuals/"

// What a manual says now ranks below the site's own pages, and what it once said below that.
const standingTier, pastTier = 1, 2

// ManualSearchURL is the root-relative folder of the index of manuals.
func (ed *Edition) ManualSearchURL() string { return ed.site.URL(manualSearchFolder) }

func (s *Site) planManualSearch() {
	manuals := s.Editions[0].Manuals()
	if len(manuals) == 0 {
		return
	}
	s.addGroup(manualSearchFolder, func() (map[string][]byte, error) {
		var documents []search.Document
		for _, m := range manuals {
			for _, p := range m.Pages {
				text, err := p.Read()
				if err != nil {
					return nil, err
				}
				documents = append(documents, documentsOf(text)...)
			}
		}
		return search.WithPages(documents)
	})
}

// documentsOf gives the parts of a page's text, and then those of its former wordings.
func documentsOf(t *manual.Text) []search.Document {
	page := search.Document{
		Manual: t.Page.Manual.Key, URL: t.Page.Route, Lang: t.Lang, Title: t.Title(),
		Tier: standingTier, Sections: sectionsOf(t),
	}
	if t.Page.Removed != nil {
		page.Tier, page.Past = pastTier, search.Removed
	}
	former := page
	former.Tier, former.Continues, former.Sections = pastTier, true, formerSectionsOf(t)
	if len(former.Sections) == 0 {
		return page.Parts()
	}
	former.Past = search.Former
	return slices.Concat(page.Parts(), former.Parts())
}

func sectionsOf(t *manual.Text) []search.Section {
	sections := []search.Section{{}}
	var lines []string
	finish := func() { sections[len(sections)-1].Text, lines = harmless.Text(strings.Join(lines, "\n")), nil }
	for _, b := range t.Blocks {
		if b.Anchor != "" && !b.Title {
			finish()
			sections = append(sections, search.Section{ID: b.Anchor, Heading: b.Heading()})
		} else if !b.Title {
			lines = append(lines, b.Text)
		}
	}
	finish()
	return sections
}

// formerSectionsOf has a section for each wording that the page does not show, newest first. It holds
// only the lines that no later wording has, since a long example often changes in one.
func formerSectionsOf(t *manual.Text) []search.Section {
	var sections []search.Section
	for i, p := range t.Paragraphs {
		shown, last := t.Stored.Paragraphs[i].Line > 0, len(p.Revisions)-1
		if shown && last == 0 {
			continue
		}
		seen := map[string]bool{}
		if shown {
			unseenLines(p.Text(), seen)
		}
		until := p.Revisions[last].LandedDay()
		for _, r := range slices.Backward(p.Revisions) {
			if !r.IsWording() {
				continue
			}
			if text := unseenLines(r.Text, seen); text != "" {
				stood := years(r.LandedDay().Year(), until.Year())
				sections = append(sections, search.Section{ID: p.ID, Years: stood, Text: harmless.Text(text)})
			}
			until = r.LandedDay()
		}
	}
	return sections
}

// unseenLines leaves out of a text the lines that were seen, and notes the others.
func unseenLines(text string, seen map[string]bool) string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		if line = strings.TrimSpace(line); line != "" && !seen[line] {
			lines, seen[line] = append(lines, line), true
		}
	}
	return strings.Join(lines, "\n")
}

func years(from, to int) string {
	if from >= to {
		return fmt.Sprint(from)
	}
	return fmt.Sprint(from, "–", to)
}
