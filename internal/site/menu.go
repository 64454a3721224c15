package site

import (
	"cmp"
	"fmt"
	"html/template"
	"net/url"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/page"
	"letopis/internal/page/config"
)

// A MenuItem is a link in the masthead.
type MenuItem struct {
	// Kind is set on the item that leads to the list of a kind, or to its only page.
	Kind       page.Kind
	Title, URL string
}

// A Masthead is what partials/masthead.html shows: the site's name and its menu.
type Masthead struct {
	Site *Edition
	// Current is the URL of the item that the page is, or else that of its kind. It may be empty.
	Current string
}

// Masthead is rendered once for each item of the menu, not for each page.
func (v *View) Masthead() (template.HTML, error) {
	masthead := Masthead{Site: v.Site}
	for _, item := range v.Site.Menu {
		if item.URL == v.URL || masthead.Current == "" && item.Kind != "" && item.Kind == v.Kind {
			masthead.Current = item.URL
		}
	}
	return once(v.Site, "partials/masthead.html", masthead)
}

// extendMenus adds, after the kinds, the pages that ask for a place and then the
// items of the configuration. It needs every file planned, to check their links.
func (s *Site) extendMenus() diag.List {
	for _, ed := range s.Editions {
		for _, e := range s.Entries {
			if e.InMenu && e.shownIn(ed.Lang) {
				ed.addToMenu(MenuItem{Title: cmp.Or(e.Title, e.Edition.Title), URL: e.URL})
			}
		}
	}
	var problems diag.List
	for _, link := range s.Config.Menu {
		var failures diag.List
		for _, ed := range s.Editions {
			if item, problem := ed.menuItem(link); problem == nil {
				ed.addToMenu(item)
			} else {
				failures = append(failures, *problem)
			}
		}
		// One item serves all the languages, and a list, such as a tag's, may be in only some.
		if len(failures) == len(s.Editions) && !s.options.Lab {
			problems = append(problems, failures[0])
		}
	}
	return problems
}

// addToMenu puts an item last. An earlier one with the same address gives way
// to it, which is how a kind is renamed or moved.
func (ed *Edition) addToMenu(item MenuItem) {
	if i := slices.IndexFunc(ed.Menu, func(other MenuItem) bool {
		return other.URL == item.URL || other.Kind != "" && ed.lists[kindRoutes[other.Kind]].URL == item.URL
	}); i >= 0 {
		item.Kind = ed.Menu[i].Kind
		ed.Menu = slices.Delete(ed.Menu, i, i+1)
	}
	ed.Menu = append(ed.Menu, item)
}

func (ed *Edition) menuItem(configured config.MenuLink) (MenuItem, *diag.Problem) {
	link := page.Link{Pos: configured.Pos, Target: configured.Target}
	item := MenuItem{Title: configured.Title[ed.Lang], URL: link.Target}
	if !link.Remote() {
		home := &Entry{Page: &page.Page{Path: page.Dir + "/index.md", Lang: ed.Lang}, Edition: ed}
		link.Target = strings.TrimPrefix(link.Target, page.Dir+"/")
		var problem *diag.Problem
		if item.URL, problem = ed.site.resolve(home, &link); problem != nil {
			return item, new(ed.site.weighDeadLink(*problem, &link))
		}
		// One item, such as about.ru.md, serves the menus of all the languages.
		if e := ed.site.entryAt(item.URL); e != nil {
			item.URL = cmp.Or(e.in(ed.Lang), e).URL
		}
	}
	if item.Title == "" {
		item.Title = ed.titleAt(item.URL)
	}
	for _, lang := range ed.site.Config.Languages {
		item.Title = cmp.Or(item.Title, configured.Title[lang])
	}
	if item.Title == "" {
		return item, &diag.Problem{
			Pos: link.Pos, Severity: diag.Error,
			Message: fmt.Sprintf("the menu has no words for %q", configured.Target),
			Hint:    fmt.Sprintf(`write it as "- {title: Words, url: %s}"`, configured.Target),
		}
	}
	return item, nil
}

// entryAt returns the page at a root-relative URL, or nil.
func (s *Site) entryAt(address string) *Entry {
	if i := slices.IndexFunc(s.Entries, func(e *Entry) bool { return e.URL == address }); i >= 0 {
		return s.Entries[i]
	}
	return nil
}

// titleAt gives the title of the list or the page at an address, or "".
func (ed *Edition) titleAt(address string) string {
	if u, err := url.Parse(address); err == nil && u.Host == "" {
		address = u.EscapedPath()
	}
	for _, list := range ed.lists {
		if list.URL == address {
			return list.Title
		}
	}
	if e := ed.site.entryAt(address); e != nil {
		return e.Title
	}
	return ""
}
