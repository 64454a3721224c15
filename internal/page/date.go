package page

import (
	"fmt"
	"path"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// DateHint is the hint for a date that ParseDate refused.
const DateHint = "write the date as 2026-04-20"

// months holds every form of each month's name, of which any beginning of three
// letters or more will do.
var months = [12]string{
	"january январь января", "february февраль февраля", "march март марта", "april апрель апреля",
	"may май мая", "june июнь июня", "july июль июля", "august август августа",
	"september сентябрь сентября", "october октябрь октября", "november ноябрь ноября", "december декабрь декабря",
}

var (
	timeOfDay = regexp.MustCompile(`(?:t|,? +(?:в +|at +)?)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)? *(?:[ap]m)? *` +
		`(?:[a-z]{1,4}|мск)? *(?:[+-]\d\d?(?::?\d\d)?)?(?: [a-z]{3,4})?$`)
	weekday   = regexp.MustCompile(`^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? +`)
	dateNoise = regexp.MustCompile(`(\d)(?:st|nd|rd|th|-го| *г\.?$| *года$)`)
	compact   = regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)$`)
)

// ParseDate reads a day as people write it (2026-04-20, 20.04.2026, 20 апреля
// 2026, Apr 20, 2026) and returns its midnight in UTC. A time of day and its
// zone are dropped: the day stays the one that was written.
func ParseDate(written string) (time.Time, error) {
	if day, err := time.Parse(time.DateOnly, written); err == nil {
		return day, nil
	}
	text := strings.Join(strings.Fields(strings.ToLower(written)), " ")
	text = weekday.ReplaceAllString(timeOfDay.ReplaceAllString(text, ""), "")
	text = compact.ReplaceAllString(dateNoise.ReplaceAllString(text, "$1"), "$1-$2-$3")
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" .,/-–", r) })
	if len(parts) != 3 {
		return time.Time{}, fmt.Errorf("%q is not a date with a day, a month and a year", written)
	}
	year, month, day := parts[2], parts[1], parts[0]
	switch {
	case len(parts[0]) == 4 && number(parts[0]) > 0:
		year, day = day, year
	case number(day) == 0: // a month's name comes first
		month, day = day, month
	case number(month) == 0 || strings.Contains(text, "."): // the day comes first, as assumed
	case number(month) > 12:
		month, day = day, month
	case number(day) <= 12 && number(day) != number(month):
		return time.Time{}, fmt.Errorf("in %q either number could be the month", written)
	}
	if len(year) != 4 || number(year) == 0 {
		return time.Time{}, fmt.Errorf("%q is not a date with a year of four digits", written)
	}
	date := time.Date(number(year), monthOf(month), number(day), 0, 0, 0, 0, time.UTC)
	if date.Month() != monthOf(month) || date.Day() != number(day) {
		return time.Time{}, fmt.Errorf("%q is not a day of the calendar", written)
	}
	return date, nil
}

// cutRange splits "FROM..TO" into its two days. An editor may have turned the dots into an ellipsis.
func cutRange(text string) (first, last string, isRange bool) {
	return strings.Cut(strings.ReplaceAll(text, "…", ".."), "..")
}

// number reads a whole number, and gives zero for any other text.
func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func monthOf(text string) time.Month {
	for i, names := range months {
		if len([]rune(text)) >= 3 && strings.Contains(" "+names, " "+text) {
			return time.Month(i + 1)
		}
	}
	return time.Month(number(text))
}

// namedDay finds a day in a path: 2021-05-04-title as Jekyll has it, 2021/05/04/title as
// Docusaurus does, 20210504 or 04.05.2021. Only hyphens go with single digits, since 2021.1.3 is a version.
var namedDay = regexp.MustCompile(`(?:^|[/ _-])` +
	`((?:19|20)\d\d(?:-\d\d?-\d\d?|[/._-]\d\d[/._-]\d\d|\d{4})|\d\d\.\d\d\.\d{4})(?:$|[/ ._-])`)

// dateInName returns the day that a page's key names, or zero. The file's own
// name comes before its folder's.
func dateInName(key string) time.Time {
	if !strings.Contains(key, "20") && !strings.Contains(key, "19") {
		return time.Time{} // spares most pages the search
	}
	for _, text := range []string{path.Base(key), key} {
		if m := namedDay.FindStringSubmatch(text); m != nil {
			if day, err := ParseDate(strings.ReplaceAll(m[1], "_", "-")); err == nil {
				return day
			}
		}
	}
	return time.Time{}
}
