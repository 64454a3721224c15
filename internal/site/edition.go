package site

import (
	"cmp"
	"html/template"
	"slices"
	"sync"

	"letopis/internal/page"
	"letopis/internal/text/locale"
)

// An Edition is the site in one language. Templates see it as .Site.
type Edition struct {
	*locale.Locale
	Title, Description string
	// URL and FeedURL are root-relative.
	URL, FeedURL string
	Menu         []MenuItem
	// Home lists every page, newest first. One with no version in this language
	// is listed in the first language that has it.
	Home *List
	// Kinds and Tags hold the lists that are not empty.
	Kinds, Tags []*List

	site      *Site
	templates *template.Template
	// pieces maps a piece to its template.HTML.
	pieces sync.Map
	// lists holds every list by its route under the language.
	lists  map[string]*List
	series map[string][]*Entry
}

// A MenuItem leads to the list of a kind, or to its only page.
type MenuItem struct {
	Kind       page.Kind
	Title, URL string
}

// kindRoutes says where each kind's list is.
var kindRoutes = map[page.Kind]string{
	page.Story: "stories/", page.Cheatsheet: "cheatsheets/", page.Explainer: "explainers/",
	page.Lesson: "lessons/", page.Article: "articles/",
}

const tagsRoute = "tags/"

func tagRoute(tag string) string { return tagsRoute + tagSlug(tag) + "/" }

func (s *Site) newEdition(l *locale.Locale) *Edition {
	return &Edition{
		Locale:      l,
		Title:       cmp.Or(s.Config.Title[l.Lang], l.T("site.title")),
		Description: cmp.Or(s.Config.Description[l.Lang], l.T("site.description")),
		URL:         s.URL(l.Lang + "/"),
		FeedURL:     s.URL(l.Lang + "/" + feedName),
		site:        s,
		lists:       map[string]*List{},
		series:      map[string][]*Entry{},
	}
}

// gather sorts the site's pages into this language's lists and series.
func (ed *Edition) gather(occupied map[string]bool) {
	var listed, intros []*Entry
	for _, e := range ed.site.Entries {
		switch {
		case occupied[e.Route]:
			intros = append(intros, e)
		case e == cmp.Or(e.in(ed.Lang), e.Versions[0]):
			listed = append(listed, e)
		}
	}
	slices.SortFunc(listed, newestFirst)

	ed.Home = ed.newList("", ed.Title, "layouts/home.html")
	ed.Home.Entries = listed
	ed.gatherKinds(listed)
	ed.gatherTags(listed)
	for _, e := range intros {
		if list := ed.lists[e.Route]; e.Lang == ed.Lang && list != nil && list.Intro == nil {
			list.Intro, e.introduces = e, list
		}
	}
	for _, e := range listed {
		if e.Series != "" && e.Lang == ed.Lang {
			ed.series[e.Series] = append(ed.series[e.Series], e)
		}
	}
	for _, parts := range ed.series {
		slices.SortStableFunc(parts, func(a, b *Entry) int { return a.Date.Compare(b.Date) })
	}
}

// listRoutes holds the addresses of the site's lists. A page at one of them,
// such as content/articles/index.md, introduces the list.
func (s *Site) listRoutes() map[string]bool {
	routes := map[string]bool{"": true}
	for _, e := range s.Entries {
		if e.Route == kindRoutes[e.Kind] || e.Route == "" {
			continue
		}
		routes[kindRoutes[e.Kind]] = true
		for _, tag := range e.Tags {
			routes[tagsRoute], routes[tagRoute(tag)] = true, true
		}
	}
	return routes
}

func (ed *Edition) gatherKinds(listed []*Entry) {
	for _, kind := range page.Kinds {
		entries := slices.DeleteFunc(slices.Clone(listed), func(e *Entry) bool { return e.Kind != kind })
		if len(entries) == 0 {
			continue
		}
		list := ed.newList(kindRoutes[kind], ed.T("kinds."+string(kind)), "layouts/list.html")
		list.Kind, list.Entries = kind, entries
		ed.Kinds = append(ed.Kinds, list)

		item := MenuItem{kind, list.Title, list.URL}
		if len(entries) == 1 && entries[0].Lang == ed.Lang {
			item = MenuItem{kind, ed.T("kind." + string(kind)), entries[0].URL}
		}
		ed.Menu = append(ed.Menu, item)
	}
}

// gatherTags takes the tags from this language's own pages, so that a page
// with no translation joins a tag but brings no foreign one.
func (ed *Edition) gatherTags(listed []*Entry) {
	for _, e := range listed {
		for _, tag := range e.Tags {
			if e.Lang == ed.Lang && ed.tagList(tag) == nil {
				list := ed.newList(tagRoute(tag), tag, "layouts/list.html")
				list.Tag = true
				ed.Tags = append(ed.Tags, list)
			}
		}
	}
	for _, e := range listed {
		for _, list := range ed.tagLists(e) {
			list.Entries = append(list.Entries, e)
		}
	}
	slices.SortFunc(ed.Tags, func(a, b *List) int { return cmp.Compare(a.route, b.route) })
	if len(ed.Tags) > 0 {
		ed.newList(tagsRoute, ed.T("list.tags"), "layouts/tags.html")
	}
}

func (ed *Edition) tagList(tag string) *List { return ed.lists[tagRoute(tag)] }

// tagLists returns the lists of a page's tags, each once.
func (ed *Edition) tagLists(e *Entry) []*List {
	var lists []*List
	for _, tag := range e.Tags {
		if list := ed.tagList(tag); list != nil && !slices.Contains(lists, list) {
			lists = append(lists, list)
		}
	}
	return lists
}

// TagsURL is the address of the list of tags, or "" when there are none.
func (ed *Edition) TagsURL() string {
	if list := ed.lists[tagsRoute]; list != nil {
		return list.URL
	}
	return ""
}

// Editions are the site in each of its languages, this one included.
func (ed *Edition) Editions() []*Edition { return ed.site.Editions }

// Elsewhere marks a page that is listed here but written in another language;
// it is empty for this language's own pages.
func (ed *Edition) Elsewhere(e *Entry) string {
	switch key := "language.only-" + e.Lang; {
	case e.Lang == ed.Lang:
		return ""
	case ed.Has(key):
		return ed.T(key)
	}
	return ed.T("language.only", "name", e.Edition.T("language.name"))
}
