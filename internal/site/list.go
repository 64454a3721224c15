package site

import (
	"strconv"

	"letopis/internal/page"
)

const (
	// perPage fills a few screens of a phone.
	perPage = 20
	// homeStories and homeOthers bound what the home page shows of a large site.
	homeStories, homeOthers = 6, 12
)

// A List is the home page, the pages of a kind or of a tag, or the tags.
type List struct {
	Title, URL string
	// Kind is set on the list of a kind, and Tag on that of a tag.
	Kind page.Kind
	Tag  bool
	// Intro is the page whose text stands above the list, or nil.
	Intro   *Entry
	Entries []*Entry

	edition       *Edition
	route, layout string
	// preview is the card of the home page or of a kind.
	preview *Picture
}

func (ed *Edition) newList(route, title, layout string) *List {
	list := &List{Title: title, URL: ed.site.URL(ed.Lang + "/" + route), edition: ed, route: route, layout: layout}
	ed.lists[route] = list
	return list
}

// Stories are the newest stories, for the home page.
func (l *List) Stories() []*Entry {
	return l.newest(homeStories, func(e *Entry) bool { return e.Kind == page.Story })
}

// Manuals are the newest manuals, for the home page. They have a shelf of their own, since a
// manual goes on changing long after the date of its front page.
func (l *List) Manuals() []*Entry {
	return l.newest(homeStories, func(e *Entry) bool { return e.Kind == page.Manual })
}

// Others are the newest pages of the other kinds, for the home page.
func (l *List) Others() []*Entry {
	return l.newest(homeOthers, func(e *Entry) bool { return e.Kind != page.Story && e.Kind != page.Manual })
}

func (l *List) newest(limit int, wanted func(*Entry) bool) []*Entry {
	var found []*Entry
	for _, e := range l.Entries {
		if len(found) < limit && wanted(e) {
			found = append(found, e)
		}
	}
	return found
}

// A Leaf is one page of a list. Templates see it as .List.
type Leaf struct {
	*List
	// Number counts from 1 to Count.
	Number, Count int
}

func (l *List) leaves() []Leaf {
	count := max(1, (len(l.Entries)+perPage-1)/perPage)
	if l == l.edition.Home {
		count = 1
	}
	leaves := make([]Leaf, count)
	for i := range leaves {
		leaves[i] = Leaf{l, i + 1, count}
	}
	return leaves
}

// Shown are the entries on this page of the list.
func (l Leaf) Shown() []*Entry {
	return l.Entries[(l.Number-1)*perPage : min(l.Number*perPage, len(l.Entries))]
}

// Newer is the address of the page before, or "".
func (l Leaf) Newer() string { return l.urlOf(l.Number - 1) }

// Older is the address of the page after, or "".
func (l Leaf) Older() string { return l.urlOf(l.Number + 1) }

func (l Leaf) urlOf(number int) string {
	if number < 1 || number > l.Count {
		return ""
	}
	return l.edition.site.URL(l.routeOf(number))
}

// routeOf is the address of one of the list's pages, under the site's root.
func (l *List) routeOf(number int) string {
	route := l.edition.Lang + "/" + l.route
	if number > 1 {
		route += "page/" + strconv.Itoa(number) + "/"
	}
	return route
}
