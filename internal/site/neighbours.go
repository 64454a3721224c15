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
	weight := map[*Entry]float64{}
	var related []*Entry
	for _, list := range e.TagLists() {
		at, _ := slices.BinarySearchFunc(list.Entries, e, newestFirst)
		for _, other := range list.Entries[max(0, at-relatedReach):min(at+relatedReach+1, len(list.Entries))] {
			if weight[other] == 0 && !slices.Contains(shown, other) {
				related = append(related, other)
			}
			weight[other] += 1 / float64(len(list.Entries))
		}
	}
	slices.SortFunc(related, func(a, b *Entry) int {
		if order := cmp.Compare(weight[b], weight[a]); order != 0 {
			return order
		}
		return newestFirst(a, b)
	})
	return related[:min(relatedShown, len(related))]
}
