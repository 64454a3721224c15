package site

import (
	"cmp"
	"html/template"
	"slices"
	"sync"

	"letopis/internal/page"
	"letopis/internal/page/config"
	"letopis/internal/text/locale"
)

// An Edition is the site in one language. Templates see it as .Site.
type Edition struct {
	*locale.Locale
	Title, Description string
	Authors            []config.Author
	Params             config.Params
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
	// unlisted holds the pages of that kind, which only search and links lead to.
	unlisted []*Entry
}

// kindRoutes says where each kind's list is.
var kindRoutes = map[page.Kind]string{
	page.Story: "stories/", page.Cheatsheet: "cheatsheets/", page.Explainer: "explainers/",
	page.Lesson: "lessons/", page.Article: "articles/", page.Manual: "manuals/",
}

const tagsRoute = "tags/"

func tagRoute(tag string) string { return tagsRoute + tagSlug(tag) + "/" }

func (s *Site) newEdition(l *locale.Locale) *Edition {
	text := func(own map[string]string, key string) string {
		if l.Borrowed {
			// The theme's words would be foreign too, so the owner's in another language are better.
			return cmp.Or(own[l.Lang], own["en"], own[s.Config.Languages[0]], l.T(key))
		}
		return cmp.Or(own[l.Lang], l.T(key))
	}
	return &Edition{
		Locale:      l,
		Title:       text(s.Config.Title, "site.title"),
		Description: text(s.Config.Description, "site.description"),
		Authors:     s.Config.Authors[l.Lang],
		Params:      s.Config.Params,
		URL:         s.URL(l.Lang + "/"),
		FeedURL:     s.URL(l.Lang + "/" + feedName),
		site:        s,
		lists:       map[string]*List{},
		series:      map[string][]*Entry{},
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

// Origin and a root-relative URL make an absolute one.
func (ed *Edition) Origin() string { return ed.site.Origin }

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
