package diag

import (
	"fmt"
	"strings"
	"time"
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

// Day writes a time as its ISO date, such as 2024-12-09, in the time's own zone.
// Messages write a day so, and so does a writer in a directive.
func Day(t time.Time) string { return t.Format(time.DateOnly) }
