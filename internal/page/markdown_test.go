package page

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestMarkdown(t *testing.T) {
	for _, c := range [][2]string{
		{"## Дрейф\n## Откат\n## Новый ресурс", "{h2#дрейф Дрейф}{h2#откат Откат}{h2#новый-ресурс Новый ресурс}"},
		{"## Шаг\n## Шаг\n## Шаг-1", "{h2#шаг Шаг}{h2#шаг-1 Шаг}{h2#шаг-1-1 Шаг-1}"},
		{"## Флаг `-out` - и \"всё\"!", "{h2#флаг--out---и-всё Флаг <code class=\"whole\">-out</code>~— и~«всё»!}"},
		{"## Тема {#own}\n## Про ${var.x}\n## Про {name}", "{h2#own Тема}{h2#про-varx Про ${var.x}}{h2#про-name Про {name}}"},
		{`Добавь --dry-run и "жди".`, "<p>Добавь --dry-run и~«жди».</p>"},
		{`"**Жирно** [там](a.md) ` + "`\"x\"`\"", `<p>«<strong>Жирно</strong> <a href="{a.md}">там</a> <code>&quot;x&quot;</code>»</p>`},
		{`\"так\" &amp; &notes; &copy; \*`, "<p>&quot;так&quot; &amp; &amp;notes; © *</p>"},
		{"раз\r\nдва", "<p>раз два</p>"},
		{"раз  \nдва\\\nтри", "<p>раз<br>два<br>три</p>"},
		{"Укажите <addr> ресурса", "<p>Укажите &lt;addr&gt; ресурса</p>"},
		{"<addr>\n*да*", "<p>&lt;addr&gt; <em>да</em></p>"},
		{"<address> <PATH> <source> <my-name> <script> List<T>", "<p>&lt;address&gt; &lt;PATH&gt; &lt;source&gt; &lt;my-name&gt; &lt;script&gt; List&lt;T&gt;</p>"},
		{`Жми <kbd>"C"</kbd><br>"тут"<!-- тайна -->`, "<p>Жми <kbd>&quot;C&quot;</kbd><br>«тут»</p>"},
		{"<details><summary>Ещё <addr></summary>\n\n*да*\n\n</details>", "<details><summary>Ещё &lt;addr&gt;</summary><p><em>да</em></p></details>"},
		{`<p align=center><img src='a.png' srcset="b.png 2x, c.png 3x"/></p>`, `<p align=center><img src="{a.png}" srcset="{b.png} 2x, {c.png} 3x"/></p> `},
		{`<svg viewBox="0 0 1 1"><path d="M0 0"/></svg>`, `<p><svg viewBox="0 0 1 1"><path d="M0 0"/></svg></p>`},
		{"https://example.org/вики/дрейф", `<p><a href="https://example.org/%D0%B2%D0%B8%D0%BA%D0%B8/%D0%B4%D1%80%D0%B5%D0%B9%D1%84">https://example.org/вики/дрейф</a></p>`},
		{"(«https://example.org/a_(b)_c--d»), www.example.org.", `<p>(«<a href="https://example.org/a_(b)_c--d">https://example.org/a_(b)_c--d</a>»), <a href="https://www.example.org">www.example.org</a>.</p>`},
		{"_a_b@example.org_, git@example.org:a/b", `<p><em><a href="mailto:a_b@example.org">a_b@example.org</a></em>, git@example.org:a/b</p>`},
		{"[https://a.example](https://b.example \"t\")", `<p><a href="https://b.example" title="t">https://a.example</a></p>`},
		{"![\"Карта\" *тут*](<моя карта.png>)", `<p><img src="{моя карта.png}" alt="«Карта» тут" loading="lazy"></p>`},
		{"==«обычно»==… ~~нет~~ a==b, c==d, x == y", "<p><mark>«обычно»</mark>… <del>нет</del> a==b, c==d, x == y</p>"},
		{"$5 or 10$, $A_B/$C_D, ${a_b}-${c}, $${x} *y* $$", "<p>$5 or 10$, $A_B/$C_D, ${a_b}-${c}, $${x} <em>y</em> $$</p>"},
		{"<h1 align=center><img src=a.png> Тема</h1>\n<h2>Два <b>слова</b></h2>", `<div align="center" id="тема"><img src="{a.png}"></div><h2 id="два-слова">Два <b>слова</b></h2> `},
		{":warning: arn:aws:s3:key:x :nope:", "<p>⚠️ arn:aws:s3:key:x :nope:</p>"},
		{"> [!WARNING]\n> *Тише*.\n\n> [!tip] Так.", "{!warning <p><em>Тише</em>.</p>}{!tip <p>Так.</p>}"},
		{"- [x] да\n- нет\n\n3. три", `<ul><li class="task"><label><input type="checkbox" disabled checked> да</label></li><li>нет</li></ul><ol start="3"><li>три</li></ol>`},
		{"| А | Б |\n|---|--:|\n| `a\\|b` | 2 |", `<div class="table-scroll" role="group" tabindex="0" aria-label="А, Б"><table><thead><tr><th scope="col">А</th><th scope="col" class="align-right">Б</th></tr></thead><tbody><tr><td><code>a|b</code></td><td class="align-right">2</td></tr></tbody></table></div>`},
		{"::: a\nраз\n::: b\nдва\n:::\nтри\n:::\nконец", "{:a <p>раз</p>{:b <p>два</p>}<p>три</p>}<p>конец</p>"},
		{"::: a\n  ::: b\n    ::: c\n    раз\n    :::\n  :::\n:::", "{:a {:b {:c <p>раз</p>}}}"},
		{"- раз\n  ::: a\n  - два\n  :::\n- три", "<ul><li>раз{:a <ul><li>два</li></ul>}</li><li>три</li></ul>"},
		{"::: a\n```\n:::\n::: b\n```\n\n    :::\n:::", `{:a {code ":::\n::: b\n"}{code ":::\n"}}`},
		{"::: a\n<!-- x -->\n:::\n::: b\n<div>\n</div>\n:::\n:::c :::", "{:a  }{:b <div> </div> }{:c }"},
		{`[*а*]({{< ref "моя/б.md#в" >}}) [г]({{<relref д>}}#е "ж")`, `<p><a href="{моя/б.md#в}"><em>а</em></a>~<a href="{д#е}" title="ж">г</a></p>`},
		{"Вот:\n{{< highlight go >}}\n*x* = \"b\"\n\n:::\n{{< /highlight >}}\nда", `<p>Вот:</p>{code "*x* = \"b\"\n\n:::\n"}<p>да</p>`},
		{":::tip\nТак.\n:::\n:::danger[Не \"так\"]\nНет.\n:::", "{!tip <p>Так.</p>}{!caution <p><strong>Не~«так»</strong></p><p>Нет.</p>}"},
		{"# <img src=a.png> Тема [![CI](b.svg)](c.md)", `<p id="тема"><img src="{a.png}"><a href="{c.md}"><img src="{b.svg}" alt="CI" loading="lazy"></a></p>`},
		{"m[i][j], [0][1], [[ -f x ]], \\[[так]]", "<p>m[i][j], [0][1], [[ -f x ]], [[так]]</p>"},
		{"::: a\n<pre>\n:::\n</pre>\n:::", "{:a <pre> ::: </pre> }"},
	} {
		if got := show(loadClean(t, c[0]).Body); strings.ReplaceAll(got, "> ", ">") != strings.ReplaceAll(c[1], "> ", ">") {
			t.Errorf("%q\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestFootnotes(t *testing.T) {
	p := loadClean(t, "Да![^б] Нет[^а][^Б].\n\n[^а]: [Первая](a.md).\n[^б]: Вторая.\n\n[Конец](b.md)")
	if got := show(p.Body); !strings.Contains(got, `Да!<sup class="footnote-ref"><a href="#fn:1" id="fnref:1" role="doc-noteref">1</a>`) || strings.Count(got, `id="fnref:1"`) != 1 {
		t.Errorf("body: %s", got)
	}
	if got := show(p.Footnotes); !strings.HasPrefix(got, `<ol><li id="fn:1"><p>Вторая.~<a href="#fnref:1"`) {
		t.Errorf("footnotes: %s", got)
	}
	if !slices.Contains(p.Anchors, "fn:2") || p.Links[0].Target != "a.md" {
		t.Errorf("anchors %v, first link %v", p.Anchors, p.Links[0])
	}
}

func TestQuoteKeepsPastedWords(t *testing.T) {
	p := loadClean(t, "- ::: quote a/b#1\n\n  > \"Use\" - [it](x.md) {{< y >}}[^1]\n  >\n  > :::\n\n  \"Берите\" его.\n  :::\n")
	d := p.Directives[0]
	if want := "\"Use\" - [it](x.md) {{< y >}}[^1]\n\n:::"; d.Pasted != want || d.PastedPos.String() != "content/x.ru.md:3:3" {
		t.Errorf("pasted %q at %s", d.Pasted, d.PastedPos)
	}
	if d.Text != "«Берите» его." || show(d.Rest) != "<p>«Берите» его.</p>" || len(p.Links) != 0 {
		t.Errorf("text %q, rest %s, links %v", d.Text, show(d.Rest), p.Links)
	}
}

func TestAVeryLongParagraphLosesNothing(t *testing.T) {
	const n = 1500
	for unit, want := range map[string]string{
		"*г* [**б**](в) ": `<em>г</em> <a href="{в}"><strong>б</strong></a>`,
		"[*б*](в) ":       `<a href="{в}"><em>б</em></a>`,
	} {
		if got := strings.Count(show(loadClean(t, strings.Repeat(unit, n)).Body), want); got != n {
			t.Errorf("%q: %d of %d came through", unit, got, n)
		}
	}
	var links, definitions strings.Builder
	for i := range n {
		fmt.Fprintf(&links, "[%d] ", i)
		fmt.Fprintf(&definitions, "[%d]: a.md\n", i)
	}
	if got := len(loadClean(t, links.String()+"\n\n"+definitions.String()).Links); got != n {
		t.Errorf("%d of %d references came through", got, n)
	}
}

func TestFencesOfOtherDialectsNameTheirLanguage(t *testing.T) {
	for info, want := range map[string]string{"JS:App.js": "js App.js", "{r}": "r ", "{.python}": "python ", "{linenos=true}": " "} {
		if c := loadClean(t, "```"+info+"\nx\n```").Code[0]; c.Lang+" "+c.File != want {
			t.Errorf("%s gives %q and %q", info, c.Lang, c.File)
		}
	}
}
