package diag

import (
	"fmt"
	"strings"
)

// Plural writes a number with an English noun whose plural ends in s.
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// OneLine makes anybody's text fit to stand in one line of ours.
func OneLine(s string) string { return Printable(strings.Join(strings.Fields(s), " ")) }
