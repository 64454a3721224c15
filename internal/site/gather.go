package site

import (
	"cmp"
	"slices"

	"letopis/internal/page"
)

// gather sorts the site's pages into this language's lists and series. occupied
// holds the addresses of the lists, as listRoutes gives them.
func (ed *Edition) gather(occupied map[string]bool) {
	var listed, intros []*Entry
	for _, e := range ed.site.Entries {
		switch {
		case occupied[e.Route]:
			intros = append(intros, e)
		case !e.shownIn(ed.Lang):
		case e.Kind == page.Unlisted:
			ed.unlisted = append(ed.unlisted, e)
		default:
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
		slices.SortStableFunc(parts, func(a, b *Entry) int { return a.published().Compare(b.published()) })
	}
}

// listRoutes holds the addresses of the site's lists. A page at one of them,
// such as content/articles/index.md, introduces the list.
func (s *Site) listRoutes() map[string]bool {
	routes := map[string]bool{"": true}
	for _, e := range s.Entries {
		if e.Route == kindRoutes[e.Kind] || e.Route == "" || e.Kind == page.Unlisted {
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

// gatherTags makes a list for each tag of this language's own pages. A page with
// no translation is listed under those tags too, but adds none in its own language.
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
