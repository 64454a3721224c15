package page

import (
	"strings"
	"testing"
)

func TestOtherDialectsAreWarnedOf(t *testing.T) {
	for warning, texts := range map[string][]string{
		"a template's tag": {
			"{% highlight bash %}", "См. {{ site.url }}/a", "- {%- include a.html -%}", "<div>\n{% if a %}\n</div>", "| a |\n|---|\n| {{x}} |",
			"## Про {{ page.title }}", "Год: <%= year %>",
		},
		"comment is shown to readers": {"{% comment %}", "А {/* *б* */}", "{# заметка #}", "Текст %%личное%%"},
		"only a heading takes attributes": {
			`[а](https://example.org){:target="_blank"}`, "![а](https://example.org/a.png){ width=300 }", "- А\n{: .note}", "*а*{.red}",
		},
		"table of contents":       {"* Оглавление\n{:toc}", "- [TOC]"},
		"its tags are shown":      {"<Warning>\n\nА\n\n</Warning>", "<Chart />", `<Tab label="а">`, "<Tabs\n  values={[{a: 'b'}]}>", "<note>а</note>"},
		"the mark of a callout":   {"~> **Важно:** а", "-> а", "!> а", "- ?> а"},
		"MkDocs' admonition":      {"!!! Note", "??? tip inline", "/// note | А"},
		"MkDocs' tab":             {`=== "Linux"`},
		"MkDocs' mark for a key":  {"Нажмите ++ctrl+c++", "А {--б--}", "А ^^б^^"},
		"no other file":           {`--8<-- "a.md"`, "@include 'a.mdx'"},
		"generator's directive":   {"::youtube[а]", "::card\nА\n::"},
		"MyST's role":             {"См. {ref}`а`"},
		"size after":              {"![а](a.png =100x50)", "![а](https://example.org/a.png =100x)", "![а|100](https://example.org/a.png)"},
		"address has a space":     {"[а](https://example.org/a b.pdf)"},
		"an abbreviation":         {"*[HCL]: язык"},
		"within its sentence":     {"Слово^[и сноска к нему]"},
		"import or export is sho": {"import Tabs from '@theme/Tabs';"},
	} {
		for _, text := range texts {
			_, problems := load(text)
			expectWarning(t, text, problems, warning)
		}
	}
}

func TestOrdinaryProseIsNoOtherDialect(t *testing.T) {
	for _, text := range []string{
		"`{% raw %}` и `{{ a }}`", "```\n{% a %}\n<Tabs />\n```", "<code>{{ a }}</code>", `\{% a %} и \{{ b }}`, "${{ secrets.TOKEN }} и ${#a} и ${a:-b}",
		"Множество {a, b} и {name}, 100% и 5%", "Впишите <ADDRESS> или <Name>", "план\n-> применение", "C++ и C++20, 2^[n] и a^b",
		"::1 — это адрес", "::before ставит текст",
		"export TF_LOG=debug включает лог", "import нужен реже", "<script>let a = {{b}}</script>",
	} {
		loadClean(t, text)
	}
}

func TestOneDialectIsOneWarningForTheSite(t *testing.T) {
	_, problems := new(Loader).Load(site(
		"a.md", "---\nmood: a\nweight: 1\n---\n{% a %}\n\n<Tabs />", "b.md", "---\nmusic: b\nlayout: b\n---\n{{ b }}\n\n<Card />"), languages)
	if grouped := problems.Sorted().Grouped(); len(problems) != 8 || len(grouped) != 4 {
		t.Errorf("%d problems are told of as %v", len(problems), grouped)
	}
}

func TestMDXHidesWhatItAlwaysHides(t *testing.T) {
	const text = "import {A} from './a'\nexport const b = 1\n\n# Тема\n\nРаз{/* *личное* */} {props.name} <Link to=\"/\">два</Link>"
	content, problems := new(Loader).Load(site("x.mdx", text), languages)
	if p := content.Pages[0]; p.Title != "Тема" || !strings.Contains(show(p.Body), "</span><p>Раз {props.name} <Link") || strings.Contains(show(p.Body), "import") {
		t.Errorf("%q: %s", p.Title, show(p.Body))
	}
	for i, want := range []string{"import or export is not run", "expression is not run", "<Link> is not run"} {
		if len(problems) <= i || !strings.Contains(problems[i].Message, want) {
			t.Errorf("problem %d should say %q: %v", i, want, problems)
		}
	}
}

func TestAnExportIsLeftOutWithItsEmptyLines(t *testing.T) {
	for _, code := range []string{
		"export const meta = {\n  a: 1,\n\n  b: 2\n}",
		"export function Note({text}) {\n  const n = 1\n\n  return (\n    <div>\n\n      {text}\n    </div>\n  )\n\n}",
		"export const smile = ':('",
	} {
		content, problems := new(Loader).Load(site("x.mdx", code+"\n\nРаз\n\n  два"), languages)
		if got := show(content.Pages[0].Body); got != "<p>Раз</p><p>два</p>" || len(problems) != 1 {
			t.Errorf("%q gives %q and %v", code, got, problems)
		}
	}
}

func TestPubDateStandsInForTheDate(t *testing.T) {
	if p := loadClean(t, "---\npubDate: 'Jul 08 2022'\n---\nА"); p.Date.Format("2006-01-02") != "2022-07-08" {
		t.Errorf("the date is %v", p.Date)
	}
}

func TestBracesThatAreWordsStayInAHeading(t *testing.T) {
	for _, braces := range []string{"{...}", "{…}", "{ ... }", "{count = 2}", "{prevent_destroy=true}", "{.Name}", "{...props}"} {
		h := loadClean(t, "## Блок "+braces).Headings[0]
		if got := strings.ReplaceAll(h.Text, "…", "..."); got != "Блок "+strings.ReplaceAll(braces, "…", "...") {
			t.Errorf("%s gives %q", braces, h.Text)
		}
	}
	// Links and the lock of translations know a heading by its id.
	headings := loadClean(t, "## Блок {count = 2}\n## Блок {...} {#own}").Headings
	if headings[0].ID != "блок" || headings[1].ID != "own" {
		t.Errorf("the ids are %q and %q", headings[0].ID, headings[1].ID)
	}
}
