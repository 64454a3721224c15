package page

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestArguments(t *testing.T) {
	for text, want := range map[string]string{
		`a/b#1 @me on=2022-11-28 opening`:            "=a/b#1|=@me|on=2022-11-28|=opening",
		`https://example.org/a?b=c#d by="А Б"`:       "=https://example.org/a?b=c#d|by=А Б",
		`a="x y" b='x y' c=«x y» d=“x y” e=„x y“`:    "a=x y|b=x y|c=x y|d=x y|e=x y",
		`a=”x y” b=‘it’s so’ c="x y”`:                "a=x y|b=it’s so|c=x y",
		`a="x y” b="z"`:                              "a=x y|b=z",
		`a=«слово «x» тут» b="слово «x» тут"`:        "a=слово «x» тут|b=слово «x» тут",
		`a="the “x” word" b='say "x" so' c="\"x\" "`: `a=the “x” word|b=say "x" so|c="x" `,
		"a = \"x\"\u00a0b=\"\" c=d=e \"Два слова\"":  "a=x|b=|c=d=e|=Два слова",
		`a= "x y"`: "a=x y",
	} {
		var got []string
		for _, arg := range loadClean(t, "::: d "+text+"\n:::").Directives[0].Args {
			got = append(got, arg.Key+"="+arg.Value)
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%s\n got %s\nwant %s", text, strings.Join(got, "|"), want)
		}
	}
}

func TestFences(t *testing.T) {
	for info, want := range map[string]string{
		"HCL":                                `hcl "" [] false`,
		`hcl file="a b.tf" mark=1,3-4`:       `hcl "a b.tf" [1 3 4] false`,
		"hcl title=a.tf {2, 3} fragment":     `hcl "a.tf" [2 3] true`,
		"go{2}":                              `go "" [2] false`,
		`go {linenos=true,hl_lines=["2-3"]}`: `go "" [2 3] false`,
		"file=notes.txt":                     ` "notes.txt" [] false`,
	} {
		c := loadClean(t, "```"+info+"\n1\n2\n3\n4\n```").Code[0]
		if got := fmt.Sprintf("%s %q %v %v", c.Lang, c.File, c.Marked, c.Fragment); got != want {
			t.Errorf("%s: got %s, want %s", info, got, want)
		}
	}
}

func TestChapterDates(t *testing.T) {
	for attributes, want := range map[string]string{
		"{date=2022-04-23}":                    "глава 2022-04-23 0001-01-01",
		`{#x date="Apr 23, 2022"} ##`:          "x 2022-04-23 0001-01-01",
		"{date=23 апреля 2022..01.05.2022 #x}": "x 2022-04-23 2022-05-01",
		"{date=2022-04-23} {#x}":               "x 2022-04-23 0001-01-01",
	} {
		h := loadClean(t, "## Глава "+attributes).Headings[0]
		if got := h.ID + " " + h.From.Format(time.DateOnly) + " " + h.To.Format(time.DateOnly); got != want || show(h.Body) != "Глава" {
			t.Errorf("%s: got %s, %q", attributes, got, show(h.Body))
		}
	}
}

func TestPositionsAnchorsAndText(t *testing.T) {
	p := loadClean(t, `---
title: Т
---
Вступление [тут](a.md#я),
ещё.

## Глава

> - Ёж ![ё](b.png)
>   <a name="старый" href='c.md'>там</a>
>
>   ~~~sh
>   ls
>   ~~~

::: внешняя
::: inner ключ=да
### Внутри
:::
:::
`)
	inner := p.Directives[1]
	got := fmt.Sprint(p.Links[0].Pos, p.Links[1].Pos, p.Links[2].Pos, p.Code[0].Pos, inner.Pos, inner.Args[0].Pos, p.Headings[1].Pos)
	if got = strings.ReplaceAll(got, "content/x.ru.md:", ""); got != "4:12 9:8 10:5 13:5 17:1 17:11 18:1" {
		t.Errorf("positions %s", got)
	}
	if !slices.Equal(p.Anchors, []string{"глава", "старый", "внутри"}) || !p.Links[1].Picture || inner.Parent != p.Directives[0] || !p.Headings[1].Nested {
		t.Errorf("anchors %v", p.Anchors)
	}
	if len(p.Sections) != 3 || p.Sections[0].Text != "Вступление тут, ещё." || p.Sections[1].Text != "Ёж  там\nls" || p.Words != 8 {
		t.Errorf("%d words in %q", p.Words, []string{p.Sections[0].Text, p.Sections[1].Text})
	}
}

func TestWordsAreCountedInAnyAlphabet(t *testing.T) {
	for _, word := range []string{"план ", "plan ", "в "} {
		if got := loadClean(t, strings.Repeat(word, 1000)).Words; got != 1000 {
			t.Errorf("%q: %d words", word, got)
		}
	}
}
