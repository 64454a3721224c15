package manual

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// This file gives the pages their order and their short names, as lists of them show.

var number = regexp.MustCompile(`\d+`)

// order sorts the pages for reading, and tells each its neighbours.
func (m *Manual) order() {
	pad := func(digits string) string { return fmt.Sprintf("%012s", digits) }
	keys := map[*Page]string{}
	for _, p := range m.Pages {
		padded := number.ReplaceAllStringFunc(strings.ToLower(p.Route), pad)
		// The slash must sort before any letter, and a README at the root before the other files.
		keys[p] = strings.ReplaceAll(strings.TrimPrefix(strings.TrimPrefix(padded, "readme/"), "index/"), "/", "\x00")
	}
	slices.SortStableFunc(m.Pages, func(a, b *Page) int { return strings.Compare(keys[a], keys[b]) })
	var previous, next *Page
	for i, p := range m.Pages {
		if p.Previous = previous; p.Removed == nil {
			previous = p
		}
		mirrored := m.Pages[len(m.Pages)-1-i]
		if mirrored.Next = next; mirrored.Removed == nil {
			next = mirrored
		}
	}
}

// shortenNames leaves out the endings that many titles share, as in "abs - Functions - Configuration Language".
// They tell a browser's tab where the page is, which the tree shows by itself.
func shortenNames(pages []*Page) {
	const separator, many = " - ", 3
	endings := map[string]int{}
	for _, p := range pages {
		for _, ending, found := strings.Cut(p.Name(), separator); found; _, ending, found = strings.Cut(ending, separator) {
			endings[ending]++
		}
	}
	for _, p := range pages {
		p.ShortName = p.Name()
		for _, ending, found := strings.Cut(p.Name(), separator); found; _, ending, found = strings.Cut(ending, separator) {
			if endings[ending] >= many {
				p.ShortName = strings.TrimSuffix(p.Name(), separator+ending)
				break
			}
		}
	}
}
