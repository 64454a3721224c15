package preview

import (
	"slices"
	"strings"

	"letopis/internal/page"
	"letopis/internal/site"
)

// A visit is what a browser was last shown at an address. With it the preview
// can lead the browser on when a save takes that address away.
type visit struct {
	// name is the file that was shown, under the site's root.
	name string
	// page is nil for a list.
	page *page.Page
	// plan is the number of the state that was shown.
	plan int
}

// arrivals gives, for each page's file, the number of the first plan that had it.
func arrivals(old, next *state) map[string]int {
	if next.latest == nil {
		return old.arrived
	}
	arrived := make(map[string]int, len(next.latest.Entries))
	for _, e := range next.latest.Entries {
		if arrived[e.Path] = old.arrived[e.Path]; arrived[e.Path] == 0 {
			arrived[e.Path] = next.number
		}
	}
	return arrived
}

// entryAt returns the page that a file of the output shows, or nil.
func (now *state) entryAt(name string) *site.Entry {
	if now.latest == nil {
		return nil
	}
	i := slices.IndexFunc(now.latest.Entries, func(e *site.Entry) bool { return name == e.Lang+"/"+e.Route+"index.html" })
	if i < 0 {
		return nil
	}
	return now.latest.Entries[i]
}

func (s *Server) remember(address string, v visit) {
	s.visitsMu.Lock()
	defer s.visitsMu.Unlock()
	s.visits[address] = v
}

// follow returns the present address of what was last shown at an address that
// the site has lost, or "".
func (s *Server) follow(now *state, address string) string {
	s.visitsMu.Lock()
	last, visited := s.visits[address]
	s.visitsMu.Unlock()
	if !visited || now.latest == nil {
		return ""
	}
	if e := now.successor(last); e != nil {
		return now.root + e.Lang + "/" + e.Route
	}
	if now.latest.Has(last.name) {
		return now.root + strings.TrimSuffix(last.name, "index.html")
	}
	return ""
}

// successor finds a visited page by its file. A file that is gone was renamed to
// one that came later: the one with the same text, or else the only one.
func (now *state) successor(last visit) *site.Entry {
	if last.page == nil {
		return nil
	}
	sameText := func(a, b page.Section) bool { return a.Digest == b.Digest }
	var later, alike []*site.Entry
	for _, e := range now.latest.Entries {
		if e.Path == last.page.Path {
			return e
		}
		if now.arrived[e.Path] > last.plan {
			later = append(later, e)
			if slices.EqualFunc(e.Sections, last.page.Sections, sameText) {
				alike = append(alike, e)
			}
		}
	}
	if len(alike) > 1 { // as when a page and its translation are both still empty
		alike = slices.DeleteFunc(alike, func(e *site.Entry) bool { return e.Lang != last.page.Lang })
	}
	switch {
	case len(alike) > 0:
		return alike[0]
	case len(later) == 1:
		return later[0]
	}
	return nil
}
