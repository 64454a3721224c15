// Package manual turns a stored manual into what its pages show.
//
// A [Manual] is made from the archive's index alone: it names every [Page] and gives it an
// address, so planning a site reads no page. [Page.Read] then reads and renders one page, once
// for all languages; its [Text] also gives the files that the browser loads, [Lives] and [Moments].
// The [Overview], the [Period]s and the [Landing]s of the front page read every page and render none.
// [ReadChanges] makes the card of a changes directive.
//
// Nothing here knows a language, and every link between pages is relative.
package manual

import (
	"path"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/moment"
	"letopis/internal/history/source"
	"letopis/internal/text/document"
	"letopis/internal/text/harmless"
)

// A Manual is the pages of a stored manual. It is safe for concurrent use.
type Manual struct {
	*archive.Manual
	// Key is that of its front page, such as "manuals/kettle".
	Key string
	// Pages holds the standing pages and the removed ones, in the order of reading: a folder's
	// own page comes before those in it, and "page-9" before "page-10".
	Pages []*Page
	// Redirects maps each former route that no page has now to the page that left it.
	Redirects map[string]*Page
	// Born is the first landing of any of its paragraphs.
	Born time.Time
	// Lang is the language that its titles seem to be in, or empty.
	Lang string

	// archive is the one that the latest plan opened.
	archive atomic.Pointer[archive.Archive]
	targets func() *targets

	periods lazy[[]*Period]

	// overview is made anew when the day of the last check changes.
	overviewMutex sync.Mutex
	overview      *Overview
}

// A Page is one page of a manual, as far as the index tells of it.
type Page struct {
	archive.ManualEntry
	Manual *Manual
	// Route is its address under the manual's, such as "docs/retries/".
	Route string
	// ShortName is its Name, less an ending that many pages share.
	ShortName string
	// Previous and Next are the nearest standing pages. Either may be nil.
	Previous, Next *Page

	kept struct {
		stored lazy[*archive.ManualPage]
		text   lazy[*Text]
		spots  lazy[[]Spot]
		steps  lazy[[]moment.Step]
	}
}

// Name is the page's title, or else its path.
func (p *Page) Name() string {
	if p.Title == "" {
		return harmless.Text(p.Path)
	}
	return harmless.Text(p.Title)
}

// Stored returns the page's record, for a caller that does not need it rendered.
func (p *Page) Stored() (*archive.ManualPage, error) {
	return p.kept.stored.get(func() (*archive.ManualPage, error) {
		return p.Manual.archive.Load().ManualPage(p.Manual.Key, p.ManualEntry)
	})
}

// standingAndRemoved divides the pages, and keeps their order.
func (m *Manual) standingAndRemoved() (standing, removed []*Page) {
	for _, p := range m.Pages {
		if p.Removed == nil {
			standing = append(standing, p)
		} else {
			removed = append(removed, p)
		}
	}
	return standing, removed
}

// RepoName is the repository's OWNER/NAME, or the last two parts of its address. Where a folder lies
// is its owner's business, so that is named by its web address if it has one, or else by its name alone.
func (m *Manual) RepoName() string {
	name := source.RepoName(m.Repo)
	switch {
	case !source.IsFolder(m.Repo):
		return name
	case m.URL != "":
		return source.RepoName(string(m.URL))
	case strings.Trim(path.Base(name), ".") == "":
		return path.Base(m.Key)
	}
	return path.Base(name)
}

// A Shelf keeps manuals from one plan to the next, with whatever was rendered of them.
// The zero value is ready to use; it is not safe for concurrent use.
type Shelf struct{ kept map[string]*Manual }

// Open returns the manual whose front page has a key, or nil if it has not been fetched.
func (s *Shelf) Open(a *archive.Archive, key string) (*Manual, error) {
	index, err := a.Manual(key)
	if index == nil || err != nil {
		return nil, err
	}
	// The index has a digest of each page, so the same index means the same pages.
	m := s.kept[key]
	if m == nil || !reflect.DeepEqual(m.Manual, index) {
		m = newManual(key, index)
	}
	if s.kept == nil {
		s.kept = map[string]*Manual{}
	}
	s.kept[key] = m
	m.archive.Store(a)
	return m, nil
}

func newManual(key string, index *archive.Manual) *Manual {
	m := &Manual{Manual: index, Key: key, Born: index.Date}
	var titles strings.Builder
	for _, e := range index.Pages {
		titles.WriteString(e.Title + " ")
		m.Pages = append(m.Pages, &Page{ManualEntry: e, Manual: m})
		if !e.Born.IsZero() && e.Born.Before(m.Born) {
			m.Born = e.Born
		}
	}
	m.Lang = document.GuessLang(titles.String())
	m.giveRoutes()
	m.order()
	shortenNames(m.Pages)
	m.targets = sync.OnceValue(m.indexTargets)
	return m
}
