package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

var longText = strings.Repeat("Абзац, который занимает место на экране.\n\n", 30)

// smallSite has every kind of Markdown, and every page that the site makes itself.
var smallSite = map[string]string{
	"content/articles/drift.ru.md": "---\ntitle: Дрейф\ndate: 2024-03-08\ntags: [план]\nseries: Основы\naliases: [/ru/old/]\n---\n" +
		"Вступление с `очень_длинным_идентификатором.который_не_помещается_в_строку_телефона`[^1].\n\n" +
		"```console\n$ echo \"$HOME\"\n/home/demo\n$ tofu plan \\\n    -out=p.bin\nSaved.\n```\n\n" +
		"```hcl file=main.tf mark=1\nn = var.big ? 3 : 1 # и ещё один длинный комментарий, который не помещается в строку\n```\n\n" +
		"> [!WARNING]\n> Осторожно, [двери](#откат).\n\n- [x] сделано\n- [ ] нет\n\n" +
		"| Флаг | Смысл | Ещё столбец | И последний |\n| - | - | - | - |\n| `-detailed-exitcode` | код возврата | достопримечательность | человеконенавистничество |\n\n" +
		"## План\n\n" + longText + "## Откат\n\n" + longText + "### Итог\n\nКонец.\n\n[^1]: Сноска.\n",
	"content/articles/drift.en.md": "---\ntitle: Drift\n---\nText.\n",
	"content/articles/alone.ru.md": "---\ntitle: Без перевода\ndate: 2024-03-09\ntags: [план]\nseries: Основы\n---\nТекст.\n",
}

func TestTheRootLeadsToTheReadersLanguageAndRemembersAChoice(t *testing.T) {
	base, b := serveFiles(t, smallSite), newTab(t)
	arrive := func(languages, want string) {
		t.Helper()
		call(b, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "test", AcceptLanguage: languages})
		b.visit(base)
		if got := eval[string](b, `location.href`); got != base+want {
			t.Errorf("a browser in %s arrives at %s, want %s", languages, got, want)
		}
	}
	arrive("de,en-US", "en/")
	arrive("de", "ru/")

	b.visit(base + "ru/articles/drift/")
	b.click("a.language")
	b.until(`location.pathname === "/notes/en/articles/drift/"`)
	b.ready()
	b.shows("h1", "Drift")
	arrive("ru-RU", "en/")
}

func TestAnAliasKeepsTheFragment(t *testing.T) {
	b := open(t, serveFiles(t, smallSite)+"ru/old/#откат")
	if got := eval[string](b, `decodeURI(location.pathname + location.hash)`); got != "/notes/ru/articles/drift/#откат" {
		t.Errorf("arrived at %s", got)
	}
}

func TestCopyTakesCommandsWithoutPromptsOrOutput(t *testing.T) {
	b := open(t, serveFiles(t, smallSite)+"ru/articles/drift/")
	if got, want := b.copied(".code[data-copy] .copy"), "echo \"$HOME\"\ntofu plan \\\n    -out=p.bin"; got != want {
		t.Errorf("copied %q, want %q", got, want)
	}
	if got := b.copied(".file + .copy"); !strings.HasPrefix(got, "n = var.big ? 3 : 1 #") || strings.Contains(got, "\n") {
		t.Errorf("copied %q", got)
	}
}

func TestTheContentsFollowTheReader(t *testing.T) {
	b := open(t, serveFiles(t, smallSite)+"ru/articles/drift/")
	b.shows(".toc a", "План", "Откат", "Итог")
	b.shows(".toc [aria-current]")
	b.click(".toc li:nth-child(2) a")
	b.until(`document.querySelector(".toc [aria-current]")?.textContent === "Откат"`)
	eval[chromedp.Void](b, `scrollTo(0, 1e6)`)
	b.until(`document.querySelector(".toc [aria-current]")?.textContent === "Итог"`)
}

func TestScrollingUpALongPageOffersTheWayBack(t *testing.T) {
	b := open(t, serveFiles(t, map[string]string{"content/long.ru.md": "# Top\n\n## Top\n\n" + strings.Repeat(longText, 5)})+"ru/long/")
	const offered = `document.querySelector(".to-top").checkVisibility()`
	scroll := func(y string) bool {
		return eval[bool](b, `new Promise((done) => { addEventListener("scroll", () => done(`+offered+`)); scrollTo(0, `+y+`); })`)
	}
	if scroll("4000") {
		t.Error("it is in the way of someone who reads on")
	}
	if !scroll("3800") {
		t.Fatal("it is not offered")
	}
	b.audit()
	b.click(".to-top")
	b.until(`scrollY === 0 && !` + offered)
}

func TestTheChosenThemeSurvivesAReload(t *testing.T) {
	b := open(t, serveFiles(t, smallSite)+"ru/")
	paper := func() string { return eval[string](b, `getComputedStyle(document.body).backgroundColor`) }
	light := paper()
	b.click(".theme")
	b.reload()
	if paper() == light {
		t.Error("the page is still light")
	}
	if b.click(".theme"); paper() != light {
		t.Error("the page is still dark")
	}
}

func TestWithoutScriptsThereIsTextAndNoDeadControl(t *testing.T) {
	base := serveFiles(t, smallSite)
	b := openWithoutScripts(t, base+"ru/articles/drift/")
	b.shows("h2[id='план'], h3", "План", "Итог")
	b.shows("button")
	b.do(chromedp.Navigate(base))
	b.shows(".gate small", "Русский", "English")
}

func TestPlainPagesAreAccessible(t *testing.T) {
	base, b := serveFiles(t, smallSite), newTab(t)
	for _, route := range []string{"ru/articles/drift/", "en/", "en/articles/", "ru/tags/", "ru/tags/план/", "404.html"} {
		b.visit(base + route)
		b.audit()
	}
}
