package page

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/page/config"
)

func matter(lines string) string { return "---\n" + lines + "\n---\n" }

func TestADateKeepsItsDayAndItsMoment(t *testing.T) {
	for text, want := range map[string]string{
		matter("date: 2026-04-20"):                     "2026-04-20 00:00:00",
		matter("date: 2026-04-20T00:30:00+03:00"):      "2026-04-19 21:30:00",
		matter("date: 2026-04-20 23:59:01 -0730"):      "2026-04-21 07:29:01",
		matter("date: 2026-04-20T23:00:00.123Z"):       "2026-04-20 23:00:00",
		matter("date: 20 апреля 2026 г. в 15:04"):      "2026-04-20 15:04:00",
		matter("date: 20.04.2026 15:04 MSK"):           "2026-04-20 12:04:00",
		matter("date: 20.04.2026 15:04 UTC+3"):         "2026-04-20 12:04:00",
		matter("date: 20.04.2026 15:04 МСК"):           "2026-04-20 12:04:00",
		matter("date: 2026-04-20 15:04:05 +0300 MSK"):  "2026-04-20 12:04:05",
		matter("date: Apr 20, 2026 12:05 AM"):          "2026-04-20 00:05:00",
		matter("date: Apr 20, 2026 at 1:05pm EDT"):     "2026-04-20 17:05:00",
		"+++\ndate = 2026-04-20T23:30:00-05:00\n+++\n": "2026-04-21 04:30:00",
		"+++\ndate = 2026-04-20T23:30:00\n+++\n":       "2026-04-20 23:30:00",
	} {
		p := loadClean(t, text)
		if got := p.Moment.UTC().Format(time.DateTime); got != want || p.Date != time.Date(2026, 4, 20, 0, 0, 0, 0, time.UTC) {
			t.Errorf("%q: the day %v and the moment %s, want %s", text, p.Date, got, want)
		}
	}
}

func TestABlogsKeysInTheFormsThatPeopleWrite(t *testing.T) {
	anna := config.Author{Name: "Чайникова, Анна"}
	for lines, want := range map[string][]config.Author{
		"author: Чайникова, Анна":                           {anna},
		"authors: ['Чайникова, Анна', Пётр]":                {anna, {Name: "Пётр"}},
		"author: {Name: Пётр, url: 'mailto:p@example.org'}": {{Name: "Пётр", URL: "mailto:p@example.org"}},
		"author: ''": nil,
	} {
		if diff := cmp.Diff(want, loadClean(t, matter(lines)).Authors); diff != "" {
			t.Errorf("%s: %s", lines, diff)
		}
	}
	for _, lines := range []string{"image: a.png", "image: “a.png”", "image: {path: a.png}", "cover:\n  image: a.png", "images: [a.png, b.png]"} {
		if got := loadClean(t, matter(lines)).Image; got == nil || got.Target != "a.png" {
			t.Errorf("%s: %+v", lines, got)
		}
	}
	for lines, want := range map[string]bool{"menu: true": true, "menu: main": true, "menu: {main: {weight: 1}}": true, "menu: нет": false} {
		if loadClean(t, matter(lines)).InMenu != want {
			t.Errorf("%s: want %v", lines, want)
		}
	}
	for _, key := range []string{"updated", "lastmod", "last_modified_at"} {
		if got := loadClean(t, matter(key+": 2026-04-20")).Updated; got.Day() != 20 {
			t.Errorf("%s: %v", key, got)
		}
	}
}

func TestABadValueOfABlogsKeyIsReportedAtItsLine(t *testing.T) {
	for lines, want := range map[string]string{
		"updated: вчера":                      "is not a date",
		"date: 2026-04-20 25:00":              "warning: \"2026-04-20 25:00\" has a time that no clock shows",
		"date: 2026-04-20 10:00 IST":          "warning: the time zone",
		"date: 2026-04-20 10:00 +99":          "warning: the time zone",
		"author: {url: 'https://a.example/'}": "warning: this author has no name",
		"author: {name: А, url: t.me/a}":      `warning: "t.me/a" is not a whole address`,
		"image: {alt: Слова}":                 "warning: this names no picture",
		"menu: footer":                        "warning: menu must be true or false",
		"params: [a, b]":                      "warning: params must have names",
		"params: {a: &a [*a, *a]}":            "too many values",
		"kind: pgae":                          `did you mean "page"?`,
	} {
		_, problems := load(matter(lines))
		if len(problems) != 1 || problems[0].Line != 2 || problems[0].Hint == "" || !strings.Contains(problems[0].Error(), want) {
			t.Errorf("%s: got %v, want %s", lines, problems, want)
		}
	}
}

func TestBackticksInATitleMarkCode(t *testing.T) {
	for title, want := range map[string][2]string{
		"Про `a - \"b\"` и <i>": {"Про a - \"b\" и\u00a0<i>", "Про <code>a - &#34;b&#34;</code> и\u00a0&lt;i&gt;"},
		"Знак `` ` `` один":     {"Знак ` один", "Знак <code>`</code> один"},
		"Клавиша ` одна":        {"Клавиша ` одна", "Клавиша ` одна"},
	} {
		p := loadClean(t, matter("title: "+title+"\ndescription: "+title))
		if got := [2]string{p.Title, string(p.TitleHTML())}; got != want || p.Description != p.Title || p.DescriptionHTML() != p.TitleHTML() {
			t.Errorf("%s: got %q, want %q", title, got, want)
		}
	}
}
