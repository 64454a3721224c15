package cite

import (
	"fmt"
	"strings"
)

// This file holds the pieces that messages share.

// The next step where the archive may only be out of date.
const (
	fetchIfNewer = "if it is newer than the last fetch, run letopis fetch"
	fetchIfSince = "if it happened since the last fetch, run letopis fetch"
)

// mostListed keeps an error about a common word to a screenful.
const mostListed = 6

// listing puts each item on a line of its own, numbered as nth= counts them.
func listing[T any](items []T, describe func(T) string) string {
	var first []string
	for _, item := range items[:min(len(items), mostListed)] {
		first = append(first, describe(item))
	}
	return listingOf(first, len(items))
}

// listingOf is listing for the first few of so many items.
func listingOf(first []string, total int) string {
	var b strings.Builder
	for i, item := range first {
		fmt.Fprintf(&b, "\n%d. %s", i+1, item)
	}
	if total > len(first) {
		fmt.Fprintf(&b, "\nand %d more", total-len(first))
	}
	return b.String()
}

// handle names a login in a message.
func handle(login string) string {
	if login == "" {
		return "a deleted user"
	}
	return "@" + login
}
