package browsertest

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// landsOn follows the best result of a query, and checks that these marks, and no others, are in view and on top.
func (b *tab) landsOn(query string, want ...string) {
	b.t.Helper()
	b.find(query)
	eval[bool](b, `window.stale = [...document.querySelectorAll("mark.found")]; true`)
	b.press(kb.Enter)
	b.until(`[...document.querySelectorAll("mark.found")].some((mark) => !window.stale?.includes(mark)) && !location.search`)
	got := eval[[]string](b, `[...document.querySelectorAll("mark.found")].filter((mark) => {
		const {left, top, width, height} = mark.getClientRects()[0] ?? {};
		return width && document.elementFromPoint(left + width / 2, top + height / 2) === mark;
	}).map((mark) => mark.textContent)`)
	if !slices.Equal(got, want) {
		b.t.Errorf("%s: in view are %q, want %q", query, got, want)
	}
}

func TestAResultLandsOnItsWords(t *testing.T) {
	screens := strings.Repeat("Строка.\n\n", 80)
	base := serveFiles(t, map[string]string{"content/articles/long.ru.md": "---\ntitle: Длинная статья\ntags: [ярлык]\n---\n" +
		screens + "Конец вступления.\n\n## Первый раздел\n\nКрасный шар и out.\n\n" + screens + "Красные *кубы* и `-out`.\n\n" + screens +
		"## Второй раздел\n\n" + screens + "<details><summary>Ответ</summary>\n\nТайное слово.\n\n</details>\n\n" +
		"| а | б |\n|---|---|\n|лево|право|\n\n```\n" + strings.Repeat("x ", 200) + "далеко\n```\n\n" + screens})
	b := newTab(t)
	for _, c := range [][]string{
		{"красный куб", "Красные ", "кубы"},
		{"-out", "-out"},
		{"вступление", "вступления"},
		{"второй тайный", "Тайное"},
		{"право", "право"},
		{"далеко", "далеко"},
		{"первый раздел", "Первый раздел"},
		{"длинная статья", "Длинная статья"},
		{"ярлык", "ярлык"},
		{"кпасные кубы", "Красные ", "кубы"},
	} {
		b.visit(base + "ru/")
		b.landsOn(c[0], c[1:]...)
	}

	// On the page itself nothing is loaded again, and Esc leaves the text as it was.
	eval[bool](b, `window.kept = true`)
	b.landsOn("-out", "-out")
	b.landsOn("тайное", "Тайное")
	b.landsOn("вступление", "вступления")
	b.audit()
	b.press(kb.Escape)
	b.until(`window.kept && !document.querySelector("main mark") && document.querySelector(".prose").textContent.includes("Конец вступления.")`)
}

func TestAResultUncoversWhatThePageHides(t *testing.T) {
	base := serveProject(t)
	b := newTab(t)
	for page, hidden := range map[string]string{
		"ru/lessons/drift/":         ".hint:not([open]) > p",
		"ru/cheatsheets/terraform/": ".alert[data-for][hidden] > p:not(.label)",
		"ru/explainers/variables/":  ".ladder-steps > li:last-child > p:not(.label)",
	} {
		b.visit(base + page)
		// The query is the last words of something covered, whatever the page says today.
		query := eval[string](b, `document.querySelector("`+hidden+`").textContent.trim().split(/\s+/).slice(-7).join(" ")`)
		b.visit(base + "ru/")
		b.find(query)
		b.press(kb.Enter)
		b.until(`location.pathname.endsWith("` + page + `") && [...document.querySelectorAll("mark.found")].some((mark) => {
			const {top, bottom} = mark.getBoundingClientRect();
			return mark.closest(".hint[open], [data-for][hidden], .ladder-steps > :last-child") &&
				mark.checkVisibility({visibilityProperty: true}) && top >= 0 && bottom <= innerHeight;
		})`)
	}
}
