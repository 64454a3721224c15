package config

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"letopis/internal/diag"
)

func load(text string) (Config, diag.List) {
	return Load(fstest.MapFS{FileName: {Data: []byte(text)}})
}

func TestTheFileIsOptional(t *testing.T) {
	want := Config{Languages: []string{"ru", "en"}}
	for _, fsys := range []fstest.MapFS{{}, {FileName: {}}, {FileName: {Data: []byte("# nothing yet\ntitle:\nlanguages:\n")}}} {
		got, problems := Load(fsys)
		if len(got.Title) > 0 || len(problems) > 0 || !cmp.Equal(got.Languages, want.Languages) {
			t.Errorf("got %v, %v", got, problems)
		}
	}
	if _, problems := Load(fstest.MapFS{"letopis.yml": {}}); len(problems) != 1 {
		t.Errorf("a misnamed file: %v", problems)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "title:\n  ru: 'Летопись: \"май\"'\n  en: Notes\ndescription: Всем\nlanguages: [en, ru]\nbase_url: https://example.org/notes/\nedit_url: https://example.org/edit/main/\n"
	want := Config{
		Title: map[string]string{"ru": "Летопись: «май»", "en": "Notes"}, Description: map[string]string{"ru": "Всем", "en": "Всем"},
		Languages: []string{"en", "ru"}, BaseURL: "https://example.org/notes/", EditURL: "https://example.org/edit/main/",
	}
	for _, change := range [][2]string{
		{"", ""}, {"title", "\uFEFFtitle"}, {"title", "\n\n---\ntitle"}, {"\n", "\r\n"}, {"\n", "  \n"}, {"й", "и\u0306"},
		{"'", ""}, {"[en, ru]", "EN, ru"}, {"/\n", "\n"}, {"base_url", "baseURL"}, {"edit_url: ", "edit_url:"},
		{"description: ", "description:\u00a0"}, {"https://example.org/notes/", "“https://example.org/notes/”"},
	} {
		got, problems := load(strings.ReplaceAll(clean, change[0], change[1]))
		if diff := cmp.Diff(want, got); diff != "" || len(problems) > 0 {
			t.Errorf("%q: %v\n%s", change, problems, diff)
		}
	}
}

func TestProblems(t *testing.T) {
	for text, want := range map[string]string{
		"titel: x":                           "letopis.yaml:1:1: warning: unknown key \"titel\"\n  hint: did you mean \"title\"?",
		"title:\n  de: x":                    `letopis.yaml:2:3: warning: unknown key "de"`,
		"title: [a, b]":                      "letopis.yaml:1:8: title must be text",
		"title: a\ntitle: b":                 "letopis.yaml:2:1: title is already set on line 1",
		"title:\n\tru: x":                    "letopis.yaml:2: broken YAML: the line is indented with a tab",
		"title: a\n---\nbase_url: x":         "letopis.yaml:2: what follows this line would not be read",
		"title: a\nlanguages: [ru\nother: b": "letopis.yaml:2: broken YAML",
		"a: 1\nb: 2\ntitle = c\nd: 3":        "letopis.yaml:3: broken YAML",
		"base_url: example.org":              "letopis.yaml:1:11: base_url: \"example.org\" is not an http",
		"base_url: https://a:b@example.org/": "user name",
		"edit_url: https://example.org/?a":   "has a query",
		"languages: [ru, ../x]":              `"../x" is not a language code`,
		"languages: []":                      "at least one language",
		"title: \xcb\xe5\xf2\xee":            "letopis.yaml:1:8: warning: the file is not in UTF-8, and is read as Windows-1251",
		"just words":                         `must be lines of the form "key: value"`,
	} {
		got, problems := load(text)
		if len(problems) != 1 || !strings.Contains(problems[0].Error(), want) || len(got.Languages) == 0 {
			t.Errorf("%q: got %v, want %s", text, problems, want)
		}
	}
}
