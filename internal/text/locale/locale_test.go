package locale

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"letopis/templates"
)

func load(t *testing.T, theme fs.FS, lang string) *Locale {
	t.Helper()
	l, problems := Load(lang, theme)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return l
}

func equal(t *testing.T, got, want string) {
	t.Helper()
	if got = strings.ReplaceAll(got, "\u00a0", " "); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func at(t *testing.T, s string) time.Time {
	t.Helper()
	moment, err := time.Parse("2006-01-02 15", s)
	if err != nil {
		t.Fatal(err)
	}
	return moment
}

func TestRussianPlurals(t *testing.T) {
	l := load(t, fstest.MapFS{"strings/ru/a.yaml": {Data: []byte("steps: {one: шаг, few: шага, many: шагов}")}}, "ru")
	for n, want := range map[int]string{0: "шагов", 1: "шаг", 3: "шага", 5: "шагов", 11: "шагов", 21: "шаг", 112: "шагов"} {
		equal(t, l.N("steps", n), want)
	}
}

func TestDatesAndNumbers(t *testing.T) {
	ru, en, day := load(t, templates.FS, "ru"), load(t, templates.FS, "en"), at(t, "2024-03-08 00")
	equal(t, ru.Date(day), "8 марта 2024")
	equal(t, ru.Month(day), "март 2024")
	equal(t, en.Date(day), "8 March 2024")
	equal(t, ru.Number(25671), "25 671")
	equal(t, en.Number(25671), "25,671")
}

func TestSpan(t *testing.T) {
	ru := load(t, templates.FS, "ru")
	for _, c := range [][3]string{
		{"2022-06-22 12", "2026-09-01 12", "4 года 2 месяца"},
		{"2020-02-29 00", "2021-02-28 00", "1 год"},
		{"2022-01-31 00", "2022-03-01 00", "1 месяц 1 день"},
		{"2022-04-21 00", "2022-03-04 00", "1 месяц 17 дней"},
		{"2025-11-15 00", "2026-01-14 12", "60 дней"},
		{"2024-12-05 00", "2025-08-11 00", "8 месяцев"},
		{"2022-04-23 00", "2022-04-28 09", "5 дней"},
		{"2022-04-21 09", "2022-04-21 13", "4 часа"},
		{"2022-04-21 09", "2022-04-21 09", "меньше часа"},
	} {
		equal(t, ru.Span(at(t, c[0]), at(t, c[1])), c[2])
	}
}

func TestAValueIsNotSearchedForPlaceholders(t *testing.T) {
	equal(t, fill("{a} and {b}, {c}", []string{"a", "{b}", "b", "B"}), "{b} and B, {c}")
}

func TestBrokenStringsNameTheirLine(t *testing.T) {
	_, problems := Load("en", fstest.MapFS{"strings/en/a.yaml": {Data: []byte("a: fine\nb: {n}\n")}})
	if len(problems) != 1 || problems[0].String() != "templates/strings/en/a.yaml:2" {
		t.Errorf("got %v", problems)
	}
}

func TestTheThemeSaysEverythingInBothLanguages(t *testing.T) {
	ru, en := &Locale{texts: map[string]text{}}, load(t, templates.FS, "en")
	ru.read([]fs.FS{templates.FS}, "ru")
	placeholders := func(s string) string {
		names := regexp.MustCompile(`\{\w+\}`).FindAllString(s, -1)
		slices.Sort(names)
		return strings.Join(slices.Compact(names), "")
	}
	for key, english := range en.texts {
		russian := ru.texts[key]
		switch {
		case russian == nil:
			t.Errorf("%s has no Russian text", key)
		case len(russian) > 1 && (russian["one"] == "" || russian["few"] == "" || russian["many"] == ""):
			t.Errorf("%s lacks a Russian plural form", key)
		case placeholders(russian["other"]+russian["many"]) != placeholders(english["other"]):
			t.Errorf("%s has different placeholders in the two languages", key)
		}
	}
	for key := range ru.texts {
		if !en.Has(key) {
			t.Errorf("%s has no English text", key)
		}
	}
}
