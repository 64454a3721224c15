package site

import (
	"cmp"
	"path"
	"slices"

	"letopis/internal/diag"
	"letopis/internal/page"
)

// firstRoute is the address under which the page was first published. Feeds name
// it by that for ever, or their readers would be shown it again.
func (e *Entry) firstRoute() string {
	if e.Former == nil {
		return e.route()
	}
	return e.Former.Lang + "/" + e.Former.Route
}

// addFormerAddresses plans a redirect from each address that the first release
// gave to the same files; see page.Former. It runs last, and takes only free addresses.
func (s *Site) addFormerAddresses() {
	for _, e := range s.Entries {
		if page.IsMDX(e.Path) {
			// The file itself was published. Hosts answer for it with the folder of that name.
			s.redirectIfFree(page.UnderContent(e.Path)+"/", e.view)
		}
		if e.Former == nil {
			continue
		}
		s.redirectIfFree(e.firstRoute(), e.view)
		for _, alias := range e.Aliases {
			if !path.IsAbs(alias) {
				s.redirectIfFree(aliasRoute(path.Join(e.firstRoute(), "..", unescape(alias))), e.view)
			}
		}
	}
	if slices.ContainsFunc(s.Entries, func(e *Entry) bool { return e.Former != nil }) {
		s.addFormerLists()
	}
}

// addFormerLists redirects from the pages of lists that only the first release had. It counted each
// version in a language's folder as a page of its own, so its lists were longer, or in another language.
func (s *Site) addFormerLists() {
	lengths := map[string]int{}
	for _, e := range s.Entries {
		lang, tags := e.Lang, e.Tags
		if e.Former != nil {
			lang, tags = e.Former.Lang, e.Former.Tags
		}
		keep := func(lang, route string, otherwise *List) {
			lengths[lang+"/"+route]++
			former := List{edition: s.edition(lang), route: route}
			to := cmp.Or(former.edition.lists[route], e.Edition.lists[route], otherwise, e.Edition.Home)
			s.redirectIfFree(former.routeOf(1+(lengths[lang+"/"+route]-1)/perPage), to.leaves()[0].view)
		}
		if route := kindRoutes[e.Kind]; route != "" && (e.Route != "" || e.Former != nil) {
			for _, ed := range s.Editions {
				keep(ed.Lang, route, ed.Home)
			}
		}
		for _, tag := range tags {
			keep(lang, tagRoute(tag), e.Edition.lists[tagsRoute])
			s.redirectIfFree(lang+"/"+tagsRoute, cmp.Or(e.Edition.lists[tagsRoute], e.Edition.Home).leaves()[0].view)
		}
	}
}

func (s *Site) edition(lang string) *Edition {
	return s.Editions[slices.Index(s.Config.Languages, lang)]
}

func (s *Site) redirectIfFree(route string, to func() *View) {
	if _, taken := s.spellings[fold(fileOf(route))]; taken {
		return
	}
	for dir := fileOf(route); dir != "." && dir != "/"; dir = path.Dir(dir) {
		if s.files[dir] != nil {
			return
		}
	}
	_ = s.addFile(route, diag.Pos{}, redirect(to)) // the first release refused a bad address too
}
