package page

import (
	"strings"
	"testing"

	"letopis/internal/text/textfile"
)

func TestProblems(t *testing.T) {
	front := func(lines string) string { return "---\n" + lines + "\n---\n" }
	for _, c := range [][2]string{
		{"\n" + front("title: А\ntgas: x"), "4:1: warning: unknown key \"tgas\"\n  hint: did you mean \"tags\"?"},
		{front("weight: 3"), `2:1: warning: the key "weight" is for another generator`},
		{"+++\ntitle = 'А'\n[cascade.main]\nweight = 3\n+++", `3: warning: the key "cascade" is for`},
		{"+++\ntitle = 'А'\ndate = вчера\n+++", "3:1: broken TOML"},
		{front("kind: storry"), "2:7: unknown kind \"storry\"\n  hint: did you mean \"story\"?"},
		{front("date: 01/02/2026"), `2:7: in "01/02/2026" either number could be the month`},
		{front("draft: maybe"), "2:8: draft must be true or false"},
		{front("slug: ../x"), "2:7: the slug"},
		{front("title: А\ntags: [a\ndate: 2026-01-01"), "3: broken YAML"},
		{front("title: \"А\ndate: 2026-01-01"), "2: broken YAML"},
		{front("```yaml\ntitle: А\n```"), "2: broken YAML: this line is Markdown's code fence"},
		{front("expect:\n  kettle: open"), "3:3: "},
		{front("expect:\n  a/b#1: opened"), `3:10: unknown state "opened"`},
		{front("paragraphs:\n  p:\n    - repo: a/b\n      find: x"), "4:7: this home has no path"},
		{front("paragraphs:\n  p: {repo: a/b, path: c.md, find: x,\n      begins: main}"), `4:15: "main" is not a commit's hash`},
		{front("paragraphs:\n  p: {repo: a/b, path: c.md, find: x,\n      descends: d.md}"), `4:17: "d.md" does not name a commit, a file and a line`},
		{"---\ntitle: А\n\nТекст", "1:1: the front matter is never closed"},
		{"title: А\n\nТекст", "1:1: warning: this looks like front matter"},
		{"---\n" + front("title: А"), "3:1: warning: this looks like front matter"},
		{"<!-- x -->\n" + front("title: А"), "2:1: warning: this looks like front matter"},
		{"---\ntitle: \xd2\xe5\xec\xe0\n---", "2:8: warning: the file is not in UTF-8, and is read as Windows-1251"},
		{"a\x00b\x00", "1:2: the file has a zero byte"},
		{strings.Repeat("a", textfile.MaxSize+1), " the file is larger than the limit of 2 MiB"},
		{"Текст\n\n::: quote a/b#1\nслова", `3:1: "::: quote" is never closed`},
		{"::: a\n:::\n:::", `3:1: this ":::" closes nothing`},
		{"::: {.note}\nx\n:::", "1:1: a directive needs a name"},
		{"::: цитата from=\"слова to=x\n:::", "1:12: the quotation mark in this argument is never closed"},
		{"::: a on=1 on2=\"x\"y\n:::", "1:12: the quotation mark"},
		{strings.Repeat("::: a\n", 30) + strings.Repeat(":::\n", 30), "17:1: directives are nested deeper than the limit of 16"},
		{strings.Repeat("> ", 200) + "a", "1:201: blocks are nested deeper than the limit of 100"},
		{"## Глава {date=2026-02-30}", `1:11: "2026-02-30" is not a day`},
		{"## Глава {date=2026-02-02..2026-01-01}", `1:11: "2026-02-02..2026-01-01" ends before`},
		{"## Глава {dat=2026-02-02}", "1:11: warning: a heading has no attribute \"dat\"\n  hint: did you mean \"date\"?"},
		{"## А {#x}\n## Б {#x}", `2:1: warning: the id "x" is already used on line 1`},
		{"Вот {{< note >}}так{{< /note >}}", `1:5: warning: Hugo's shortcode "note" is not run`},
		{"<div>\n  {{% x %}}\n</div>", `2:3: warning: Hugo's shortcode "x"`},
		{"Пусть $a*b*c$.", "1:7: warning: formulas are not typeset"},
		{"```mermaid\na\n```", "1:1: warning: mermaid is not drawn"},
		{"> [!WARN]\n> x", "1:3: warning: unknown alert [!WARN]"},
		{"Раз[^1]", "1:4: warning: footnote [^1] has no text"},
		{"[^1]: Сноска", "1:1: warning: nothing refers to footnote [^1]"},
		{"[^1]\n\n[^1]: а\n[^1]: б", "4:1: footnote [^1] is defined twice"},
		{"```sh\nls\n\n## Глава", "1:1: warning: this code block is never closed"},
		{"```sh mark=3\nls\n```", `1:7: warning: cannot mark "3"`},
		{"```sh fragmnet\nls\n```", "1:7: warning: a code block has no argument \"fragmnet\"\n  hint: did you mean \"fragment\"?"},
		{"| a |\n|---|\n| `b|c` |", "3:5: warning: this row has more cells"},
		{"<!-- заметка\n\nТекст", "1:1: warning: this comment is never closed"},
		{"<div class=x>\n\nТекст", "1:1: warning: <div> is never closed"},
		{"<div>\n</div>\n</div>", "3:1: warning: </div> closes nothing"},
		{front("url: /a/\nweight: 3"), "2:1: warning: the keys \"url\", \"weight\" are for another generator, and do nothing here\n  hint: remove them; to keep"},
		{"См. [[Заметка]]", "1:5: warning: a wiki link"},
		{"См. [там][1]", "1:5: warning: this is shown as text and not as a link, because its label"},
		{"!!! note \"А\"\n    б", "1:1: warning: MkDocs' admonition"},
		{"А\n{.note}", "2:1: warning: only a heading takes attributes"},
		{"[TOC]", "1:1: warning: this mark for a table of contents"},
		{"Термин\n: смысл", "2:1: warning: a definition list"},
		{"# [Тема](a.md)", "1:1: warning: a title is plain text"},
		{"{{< highlight go >}}\nx", "1:1: warning: this code block is never closed"},
		{strings.Repeat("[", 300_000), "1:200000: the page has more than the limit of 200000"},
		{strings.Repeat("|a", 1000) + "\n" + strings.Repeat("|-", 1000) + "\n" + strings.Repeat("b\n", 1000), "1003:1: the page has more than the limit"},
		{"[раз](моя страница.md)", "1:1: warning: this is shown as text and not as a link"},
	} {
		_, problems := load(c[0])
		if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), "content/x.ru.md:"+c[1]) || problems[0].Hint == "" {
			t.Errorf("%.60q\n got %.400v\nwant %s", c[0], problems, c[1])
		}
	}
}

func TestWhatIsNotSupportedStaysVisible(t *testing.T) {
	for text, want := range map[string]string{
		`{{< figure src="a.png" >}}`:     "{{&lt; figure src=&quot;a.png&quot; &gt;}}",
		"<div>{{< x >}}</div>":           "{{&lt; x >}}",
		"Пусть $a*b*c$.":                 "$a*b*c$.",
		"$$\n\\{a\\}\n*b*\n$$":           `$$ \{a\} *b* $$`,
		"[^1]: Сноска":                   "Сноска",
		"> [!WARN]\n> x":                 "[!WARN]",
		"::: a\n<div class=x>\n\nТ\n:::": "<p>Т</p></div>}",
		"<b>раз</b></b> два":             "<p><b>раз</b> два</p>",
	} {
		if p, _ := load(text); !strings.Contains(show(p.Body)+show(p.Footnotes), want) {
			t.Errorf("%q gives %s", text, show(p.Body))
		}
	}
}
