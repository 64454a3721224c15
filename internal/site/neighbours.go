package site

import (
	"cmp"
	"slices"

	"letopis/internal/page"
)

const (
	relatedShown = 3
	// relatedReach is how many pages each way in a tag's list are considered,
	// so that the work for a page does not grow with the site.
	relatedReach = 8
)

// TagLists are the lists of the page's tags. An unlisted page is in none.
func (e *Entry) TagLists() []*List {
	if e.Kind == page.Unlisted {
		return nil
	}
	return e.Edition.tagLists(e)
}

// A SeriesPlace is where a page stands in its series, which runs by date.
type SeriesPlace struct {
	Part, Parts    int
	Previous, Next *Entry
}

// InSeries is nil unless the page is one of several in a series.
func (e *Entry) InSeries() *SeriesPlace {
	parts := e.Edition.series[e.Series]
	i := slices.Index(parts, e)
	if i < 0 || len(parts) < 2 {
		return nil
	}
	place := &SeriesPlace{Part: i + 1, Parts: len(parts)}
	if i > 0 {
		place.Previous = parts[i-1]
	}
	if i+1 < len(parts) {
		place.Next = parts[i+1]
	}
	return place
}

// Related are the pages that share most with this one, a rare tag counting for
// more than a common one. Its neighbours in a series are shown apart.
func (e *Entry) Related() []*Entry {
	shown := []*Entry{e}
	if place := e.InSeries(); place != nil {
		shown = append(shown, place.Previous, place.Next)
	}
	type candidate struct {
		*Entry
		weight float64
	}
	var candidates []candidate
	for _, list := range e.TagLists() {
		at, _ := slices.BinarySearchFunc(list.Entries, e, newestFirst)
		for _, other := range list.Entries[max(0, at-relatedReach):min(at+relatedReach+1, len(list.Entries))] {
			weight := 1 / float64(len(list.Entries))
			if i := slices.IndexFunc(candidates, func(c candidate) bool { return c.Entry == other }); i >= 0 {
				candidates[i].weight += weight
			} else if !slices.Contains(shown, other) {
				candidates = append(candidates, candidate{other, weight})
			}
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.weight, a.weight), newestFirst(a.Entry, b.Entry))
	})
	var related []*Entry
	for _, c := range candidates[:min(relatedShown, len(candidates))] {
		related = append(related, c.Entry)
	}
	return related
}
