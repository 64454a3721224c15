package locale

import (
	"strconv"
	"strings"
	"time"
)

// Date writes t's day, in t's own offset: "8 марта 2024".
func (l *Locale) Date(t time.Time) string {
	return l.T("date.day", "day", strconv.Itoa(t.Day()),
		"month", l.monthName("date.months-of", t), "year", strconv.Itoa(t.Year()))
}

// Month writes t's month and year: "март 2024".
func (l *Locale) Month(t time.Time) string {
	return l.T("date.month", "month", l.monthName("date.months", t), "year", strconv.Itoa(t.Year()))
}

// MonthOf names t's month as it stands in a date or after a preposition: "марта".
func (l *Locale) MonthOf(t time.Time) string { return l.monthName("date.months-of", t) }

func (l *Locale) monthName(key string, t time.Time) string {
	if names := strings.Fields(l.T(key)); len(names) == 12 {
		return names[t.Month()-1]
	}
	return t.Month().String()
}

// A Period is a length of time by the calendar.
type Period struct{ Years, Months, Days, Hours int }

// Between measures the time between two moments, in either order.
func Between(from, to time.Time) Period {
	if to.Before(from) {
		from, to = to, from
	}
	to = to.In(from.Location())
	months := (to.Year()-from.Year())*12 + int(to.Month()-from.Month())
	if addMonths(from, months).After(to) {
		months--
	}
	hours := int(to.Sub(addMonths(from, months)).Hours())
	return Period{months / 12, months % 12, hours / 24, hours % 24}
}

// addMonths stops at the end of a short month, where AddDate runs over it.
func addMonths(t time.Time, months int) time.Time {
	later := t.AddDate(0, months, 0)
	if later.Day() != t.Day() {
		later = later.AddDate(0, 0, -later.Day())
	}
	return later
}

const (
	// wholeMonths is the length from which nobody counts the odd days.
	wholeMonths = 3
	// shortestMonth is as many odd days as sound like another month: "1 month 30 days".
	shortestMonth = 28
)

// Span writes the time between two moments as a person would say it: years
// with months, months, a month or two with days, days, or hours.
func (l *Locale) Span(from, to time.Time) string {
	p := Between(from, to)
	pair := func(large string, a int, small string, b int) string {
		if b == 0 {
			return l.N(large, a)
		}
		return l.N(large, a) + " " + l.N(small, b)
	}
	switch {
	case p.Years > 0:
		return pair("span.years", p.Years, "span.months", p.Months)
	case p.Months >= wholeMonths:
		return l.N("span.months", p.Months)
	case p.Months > 0 && p.Days >= shortestMonth:
		return l.N("span.days", int(to.Sub(from).Abs().Hours())/24)
	case p.Months > 0:
		return pair("span.months", p.Months, "span.days", p.Days)
	case p.Days > 0:
		return l.N("span.days", p.Days)
	case p.Hours > 0:
		return l.N("span.hours", p.Hours)
	}
	return l.T("span.moment")
}
