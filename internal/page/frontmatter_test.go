package page

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

var anywhere = cmpopts.IgnoreTypes(diag.Pos{})

func TestPeopleDoNotPassIntoAnotherScript(t *testing.T) {
	ru := &Page{Lang: "ru", Meta: Meta{People: map[string]Person{"a": {"Анна", "HashiCorp"}, "b": {"Zoë", "автор Kettle"}}}}
	for lang, want := range map[string]map[string]Person{
		"en": {"a": {"", "HashiCorp"}, "b": {"Zoë", ""}}, "ja": {"a": {"", "HashiCorp"}, "b": {"Zoë", ""}}, "uk": ru.People,
	} {
		if got := complete(&Page{Lang: lang}, []*Page{ru}).People; !reflect.DeepEqual(got, want) {
			t.Errorf("%s inherits %v", lang, got)
		}
	}
}

func TestATranslationInheritsTheFrameButNotItsWords(t *testing.T) {
	frame := Frame{Lanes: []LaneTitle{{Subject: "p", Title: "Spec"}}, Range: &Range{}, Facts: []FactChoice{{Kind: FactSpan}}}
	ru := &Page{Lang: "ru", Meta: Meta{Frame: frame}}
	if got := complete(&Page{Lang: "en"}, []*Page{ru}).Frame; !reflect.DeepEqual(got, Frame{Range: frame.Range, Facts: frame.Facts}) {
		t.Errorf("inherited %+v", got)
	}
	none := &Page{Lang: "en", Meta: Meta{Frame: Frame{Facts: []FactChoice{}}}}
	if got := complete(none, []*Page{ru}).Frame; len(got.Facts) > 0 || got.Range == nil {
		t.Errorf("with no facts of its own, inherited %+v", got)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "---\ntitle: 'Тема: ёлки'\ndate: 2026-04-20\ntags: [дрейф, b]\ndraft: false\n---\n## Новый ресурс\n\n::: quote a/b#1 from=\"it's so\"\n> раз\n\nдва\n:::\n\n```sh\nls\n```\n"
	replace := func(old, now string) string { return strings.ReplaceAll(clean, old, now) }
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(replace("\n", "\r\n"))
		return text
	}
	_, body, _ := strings.Cut(clean, "\n---\n")
	want := loadClean(t, clean)
	if want.Title != "Тема: ёлки" || want.Date != time.Date(2026, 4, 20, 0, 0, 0, 0, time.UTC) || len(want.Tags) != 2 {
		t.Fatalf("the clean file gives %+v", want.Meta)
	}
	for name, text := range map[string]string{
		"byte-order mark": "\uFEFF" + clean, "two marks": "\uFEFF\uFEFF" + clean,
		"CRLF": replace("\n", "\r\n"), "CR": replace("\n", "\r"),
		"UTF-16 LE": utf16(unicode.LittleEndian), "UTF-16 BE": utf16(unicode.BigEndian),
		"decomposed": norm.NFD.String(clean), "blank lines first": "\n \n" + clean, "no last line feed": strings.TrimSpace(clean),
		"spaces after fences": replace("---\n", "--- \n"), "bare colon": replace("'Тема: ёлки'", "Тема: ёлки"),
		"no space": replace("date: ", "date:"), "capital key": replace("title", "Title"), "no": replace("false", "нет"),
		"tags by commas": replace("[дрейф, b]", "дрейф, b,"), "tags by lines": replace(" [дрейф, b]", "\n- дрейф\n- b"),
		"hashtags": replace("[дрейф, b]", "#дрейф #b"), "curly date": replace("2026-04-20", "“2026-04-20”"),
		"curly tags": replace("[дрейф, b]", "[“дрейф”, “b”]"), "date in words": replace("2026-04-20", "20 апреля 2026"),
		"TOML": "+++\ntitle = 'Тема: ёлки'\ndate = 2026-04-20\ntags = ['дрейф', 'b']\ndraft = false\n+++\n" + body,
		"JSON": "{\n\"title\": \"Тема: ёлки\",\n\"date\": \"2026-04-20\", \"tags\": [\"дрейф\", \"b\"], \"draft\": false\n}\n" + body,
	} {
		if diff := cmp.Diff(want, loadClean(t, text), anywhere, cmpopts.IgnoreUnexported(Page{})); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestTitles(t *testing.T) {
	for text, want := range map[string]string{
		"---\ntitle: Issue #30910 again\n---":      "Issue #30910 again",
		"---\ntitle: Тема # заметка\n---":          "Тема",
		"---\ntitle: #30910\n---":                  "#30910",
		"---\ntitle: \"Safely\": слово\n---":       "«Safely»: слово",
		"---\ntitle: [RFC] Тема\n---":              "[RFC] Тема",
		"---\ntitle: `plan` тут\n---":              "plan тут",
		"---\ntitle: !important rule\n---":         "!important rule",
		"---\ntitle: &more words\n---":             "&more words",
		"---\ntitle: «Тема»\n---":                  "«Тема»",
		"---\ntitle: 1.10\n---":                    "1.10",
		"---\ntitle: >\n  Раз:\n  два\ntags:\n---": "Раз: два",
		"[![b](https://example.org/b.svg)](https://example.org)\n\n# Тема `x`\n\n# Вторая": "Тема x",
		"<h1 align=center>\n  Тема\n</h1>\n\n## Глава":                                     "Тема", "Тема\n====": "Тема", "## Глава": "Глава", "Просто текст": "x", "": "x",
	} {
		if got := loadClean(t, text).Title; got != want {
			t.Errorf("%q: title %q, want %q", text, got, want)
		}
	}
	for _, text := range []string{"# Тема\n\nТекст", "---\ntitle: Тема\n---\n# Тема\n\nТекст"} {
		if p := loadClean(t, text); show(p.Body) != `<span id="тема"></span><p>Текст</p>` || len(p.Headings) > 0 {
			t.Errorf("%q: the title is shown twice: %s", text, show(p.Body))
		}
	}
}

func TestDates(t *testing.T) {
	for _, text := range []string{
		"2026-04-20", "2026-4-20", "2026/04/20", "2026.04.20", "20260420", "20.04.2026", "20.4.2026 г.", "20/04/2026", "4/20/2026", "20-Apr-2026",
		"20 апреля 2026", "20 Апреля 2026 года", "20\u00a0апр. 2026\u00a0г.", "20 апреля 2026 г. в 15:04", "Apr 20, 2026", "April 20th, 2026", "20 April 2026",
		"Monday, April 20, 2026", "Mon, 20 Apr 2026 23:59:00 -0700", "2026-04-20T00:30:00+03:00", "2026-04-20T23:00:00.123Z", "2026-04-20 11:00 PM",
	} {
		if got, err := ParseDate(text); err != nil || got != time.Date(2026, 4, 20, 0, 0, 0, 0, time.UTC) {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	if got, _ := ParseDate("01.02.2026"); got.Month() != time.February {
		t.Errorf("with dots the day is first, but got %v", got)
	}
	for _, text := range []string{"", "01/02/2026", "20.04.26", "31.04.2026", "2026-02-30", "2026-13-01", "апрель 2026", "20 ма 2026", "вчера", "0 May 2026"} {
		if got, err := ParseDate(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

const storyMatter = `---
title: Слово
description: Про слово
kind: Story
slug: The Word
date: 2026-04-20
frozen: true
people:
  "@Maintainer": {name: Имя, role: автор}
expect:
  example/kettle#48: open  # so far
  https://github.com/example/kettle/pull/51/files: merged
paragraphs:
  retries:
    - repo: example/kettle
      path: docs/retries.md
      find: Note: see #48 first
---
`

func TestATranslationInheritsWhatItDoesNotSet(t *testing.T) {
	content, problems := new(Loader).Load(site("x.ru.md", storyMatter,
		"x.en.md", "---\ndraft: true\ntags: a\nfrozen: false\npeople:\n  maintainer: {role: author}\n---\n# Word"), languages)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	en, ru := content.Pages[0], content.Pages[1]
	thread := func(number int) source.Thread {
		return source.Thread{Owner: "example", Repo: "kettle", Number: number}
	}
	want := Meta{
		Title: "Word", Description: "Про слово", Kind: Story, Slug: "the-word", Date: time.Date(2026, 4, 20, 0, 0, 0, 0, time.UTC),
		Moment: time.Date(2026, 4, 20, 0, 0, 0, 0, time.UTC),
		Draft:  true, Tags: []string{"a"}, People: map[string]Person{"maintainer": {"", "author"}},
		Expect:     []Expectation{{Thread: thread(48), State: archive.StateOpen}, {Thread: thread(51), Server: "https://github.com", State: archive.StateMerged}},
		Paragraphs: []Paragraph{{Name: "retries", Homes: []Home{{Home: source.Home{Repo: "example/kettle", Path: "docs/retries.md", Find: "Note: see #48 first"}}}}},
	}
	if diff := cmp.Diff(want, en.Meta, anywhere, cmpopts.IgnoreFields(Meta{}, "Keys")); diff != "" {
		t.Error(diff)
	}
	if en.Route != "the-word/" || en.Keys["kind"].String() != "content/x.ru.md:4:1" || en.Paragraphs[0].Homes[0].Pos.String() != "content/x.ru.md:15:7" {
		t.Errorf("route %q, kind at %s", en.Route, en.Keys["kind"])
	}
	if ru.Draft || ru.People["maintainer"].Role != "автор" {
		t.Errorf("the translation changed its original: %+v", ru.Meta)
	}
}

func TestPublishedIsJekyllsSwitchOrHugosDate(t *testing.T) {
	for value, draft := range map[string]bool{"false": true, "true": false, "2026-04-20": false} {
		if p := loadClean(t, "---\npublished: "+value+"\n---\n"); p.Draft != draft || p.Date.IsZero() == (value == "2026-04-20") {
			t.Errorf("published: %s gives draft %v and date %v", value, p.Draft, p.Date)
		}
	}
}
