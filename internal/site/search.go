package site

import (
	"bytes"
	"maps"
	"slices"

	"letopis/internal/diag"
	"letopis/internal/site/search"
)

func searchFeature() feature { return feature{finish: (*Site).planSearch} }

// Searchable says whether there is an index. A lesson on its own needs none.
func (ed *Edition) Searchable() bool { return !ed.site.options.Lab }

// SearchURL is the root-relative folder of this language's index.
func (ed *Edition) SearchURL() string { return ed.site.URL(ed.searchFolder()) }

func (ed *Edition) searchFolder() string { return "search/" + ed.Lang + "/" }

// planSearch plans the index's files without making them, so a preview indexes
// nothing until someone searches.
func (s *Site) planSearch() diag.List {
	var problems diag.List
	for _, ed := range s.Editions {
		if !ed.Searchable() {
			continue
		}
		entries := ed.searched()
		for n, e := range entries {
			problems.Add(s.addFile(ed.searchFolder()+search.DocumentFile(n), diag.Pos{}, func(out *bytes.Buffer) error {
				return ed.document(e).Encode(out)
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
	s.planManualSearch()
	return problems
}

// searched returns the pages of this language's index: the lists' introductions,
// the unlisted pages, then the others. The oldest go first, so a new post renumbers no other.
func (ed *Edition) searched() []*Entry {
	var entries []*Entry
	for _, route := range slices.Sorted(maps.Keys(ed.lists)) {
		if intro := ed.lists[route].Intro; intro != nil {
			entries = append(entries, intro)
		}
	}
	entries = append(entries, ed.unlisted...)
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
