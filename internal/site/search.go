package site

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/page"
	"letopis/internal/site/search"
)

func searchFeature() feature { return feature{finish: (*Site).planSearch} }

// Searchable says whether there is an index. A lesson on its own needs none.
func (ed *Edition) Searchable() bool { return !ed.site.options.Lab }

// SearchURL is the root-relative folder of this language's index.
func (ed *Edition) SearchURL() string { return ed.site.URL(ed.searchFolder()) }

func (ed *Edition) searchFolder() string { return "search/" + ed.Lang + "/" }

// planSearch only names files, so a preview indexes nothing until someone searches.
func (s *Site) planSearch() diag.List {
	var problems diag.List
	for _, ed := range s.Editions {
		if !ed.Searchable() {
			continue
		}
		entries := ed.searched()
		for n, e := range entries {
			problems.Add(s.addFile(ed.searchFolder()+search.DocumentFile(n), diag.Pos{}, func(out *bytes.Buffer) error {
				encoder := json.NewEncoder(out)
				encoder.SetEscapeHTML(false)
				return encoder.Encode(ed.document(e))
			}))
		}
		s.addGroup(ed.searchFolder(), func() (map[string][]byte, error) {
			var index search.Index
			words := 0
			for _, e := range entries {
				words += e.Words
			}
			index.Grow(words)
			for _, e := range entries {
				index.Add(ed.document(e))
			}
			return index.Files()
		})
	}
	return problems
}

// searched returns the pages that open lists and then the listed ones, those with
// no translation included. The oldest go first, so a new page renumbers none.
func (ed *Edition) searched() []*Entry {
	var entries []*Entry
	for _, route := range slices.Sorted(maps.Keys(ed.lists)) {
		if intro := ed.lists[route].Intro; intro != nil {
			entries = append(entries, intro)
		}
	}
	for _, e := range slices.Backward(ed.Home.Entries) {
		entries = append(entries, e)
	}
	return entries
}

func (ed *Edition) document(e *Entry) search.Document {
	d := search.Document{URL: e.URL, Lang: e.Lang, Title: e.Title, Description: e.Description, Tags: e.Tags}
	if e.introduces == nil {
		d.Label = ed.T("kind." + string(e.Kind))
	}
	if elsewhere := ed.Elsewhere(e); elsewhere != "" {
		d.Label += " · " + elsewhere
	}
	for _, section := range e.shownSections() {
		found := search.Section{Text: section.Text}
		if h := section.Heading; h != nil {
			found.ID, found.Heading = h.ID, h.Text
		}
		d.Sections = append(d.Sections, found)
	}
	return d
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
