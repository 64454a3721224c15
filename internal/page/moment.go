package page

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"letopis/internal/page/yamlfile"
)

// clock takes apart what timeOfDay matches.
var clock = regexp.MustCompile(`(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? *([ap]m)? *` +
	`([a-z]{1,4}|мск)? *(?:([+-])(\d\d??)(?::?(\d\d))?(?: [a-z]+)?)?$`)

// zones gives the hours east of UTC for the abbreviations that have one meaning.
var zones = map[string]int{
	"": 0, "z": 0, "ut": 0, "utc": 0, "gmt": 0, "cet": 1, "cest": 2, "eet": 2, "eest": 3, "msk": 3, "мск": 3,
	"jst": 9, "edt": -4, "est": -5, "mdt": -6, "mst": -7, "pdt": -7, "pst": -8,
}

// widestOffset is that of the zone furthest from UTC, in hours.
const widestOffset = 14

// readDate returns the day as it was written, at midnight UTC, and the moment
// that its time and zone make of it. With no zone, a time is in UTC.
func readDate(v yamlfile.Value) (day, moment time.Time) {
	text := v.Word()
	day, err := ParseDate(text)
	if err != nil {
		if text != "" {
			v.Fail(err.Error(), DateHint)
		}
		return day, day
	}
	if moment, err = atTime(day, text); err != nil {
		v.Warn(err.Error()+", so only the day counts", "write it as 2026-04-20 15:04 +03:00")
		return day, day
	}
	return day, moment
}

// atTime gives a day the time and the zone that end the written date, if any do.
func atTime(day time.Time, written string) (time.Time, error) {
	if !strings.Contains(written, ":") {
		return day, nil
	}
	m := clock.FindStringSubmatch(timeOfDay.FindString(strings.Join(strings.Fields(strings.ToLower(written)), " ")))
	if m == nil {
		return day, nil
	}
	hour, minute, second, half, zone := number(m[1]), number(m[2]), number(m[3]), m[4], m[5]
	if hour > 23 || minute > 59 || second > 59 || half != "" && hour > 12 {
		return day, fmt.Errorf("%q has a time that no clock shows", written)
	}
	if half != "" {
		hour %= 12
	}
	if half == "pm" {
		hour += 12
	}
	hours, known := zones[zone]
	minutes := hours * 60
	if sign := m[6]; sign != "" {
		offsetHours, offsetMinutes := number(m[7]), number(m[8])
		minutes = number(sign+"1") * (offsetHours*60 + offsetMinutes)
		known = offsetHours <= widestOffset && offsetMinutes < 60
	}
	if !known {
		return day, fmt.Errorf("the time zone of %q is not known", written)
	}
	return time.Date(day.Year(), day.Month(), day.Day(), hour, minute, second, 0, time.FixedZone("", minutes*60)), nil
}
