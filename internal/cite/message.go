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
	var b strings.Builder
	for i, item := range items[:min(len(items), mostListed)] {
		fmt.Fprintf(&b, "\n%d. %s", i+1, describe(item))
	}
	if len(items) > mostListed {
		fmt.Fprintf(&b, "\nand %d more", len(items)-mostListed)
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
