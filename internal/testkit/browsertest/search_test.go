package browsertest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func searchSite() map[string]string {
	files := map[string]string{}
	add := func(name, title, body string) {
		files["content/articles/"+name+".md"] = "---\ntitle: " + title + "\n---\n" + body + "\n"
	}
	add("ready.ru", "Готовые отчёты", "Список ошибок и запись.")
	add("old.ru", "Старый отчет", "Много настроек. В цитате сказано: it is configured already.")
	add("names.ru", "Имена", "Вступление.\n\n## Search\n\n## Search results\n\n## Ресурсы\n\n```hcl\nid = demo_log_bucket.main\n```\n\n"+
		"## Флаги и коды\n\nДобавьте `-detailed-exitcode`, иначе будет `NoSuchKey`.")
	add("loose.ru", "Россыпь", "Слова demo, log, log, bucket, bucket стоят порознь. Дрейф, дрейф и дрейф.\n\n## Дрейф\n\nДрейф.")
	add("drift.ru", "Откуда берётся дрейф", longText)
	add("markup.ru", `"Тег <b>жирный</b>"`, "`<img src=x onerror=alert(1)> разметка &amp; constructor`")
	add("drift.en", "Where drift comes from", "The provider planned two policies.")
	for n := range 7 {
		add(fmt.Sprintf("note%d.ru", n), fmt.Sprint("Номер ", n), "Заметка.")
	}
	return files
}

func (b *tab) searchSettled() {
	b.t.Helper()
	b.until(`document.querySelector(".search-results").ariaBusy === "false"`)
}

// find types a query over the last one, and returns the titles found.
func (b *tab) find(query string) []string {
	b.t.Helper()
	b.press("k", chromedp.KeyModifiers(kb.ModifierCtrl))
	call(b, input.InsertText, input.InsertTextParams{Text: query}) // chromedp takes "Ё" for a control key
	b.searchSettled()
	return b.texts(".search-title")
}

func TestSearchFindsWordsHoweverTheyAreTyped(t *testing.T) {
	b := open(t, serveFiles(t, searchSite())+"ru/")
	const ready, old, names, loose = "Готовые отчёты", "Старый отчет", "Имена", "Россыпь"
	for _, c := range []struct {
		query  string
		titles []string
		marks  string
	}{
		{"отчет", []string{old, ready}, "отчет отчёты"},
		{"ОТЧЁТОВ", []string{old, ready}, "отчет отчёты"},
		{"ошибка", []string{ready}, "ошибок"},
		{"настройка", []string{old}, "настроек"},
		{"записями", []string{ready}, "запись"},
		{"добавить", []string{names}, "Добавьте"},
		{"configuring", []string{old}, "configured"},
		{"bucket", []string{loose, names}, "bucket bucket bucket"},
		{"main", []string{names}, "main"},
		{"demo_log_bucket.main", []string{names}, "demo_log_bucket.main"},
		{"demo_log_bucket", []string{names, loose}, "demo_log_bucket demo log log bucket bucket"},
		{"--detailed-exit", []string{names}, "-detailed-exitcode"},
		{"such key", []string{names}, "SuchKey"},
		{"много настр", []string{old}, "Много настроек"},
		{"много н", []string{old}, "Много"},
		{"jib,rf", []string{ready}, "ошибок"},
		{"ьфшт", []string{names}, "main"},
		{"configured yfcnhjqrf", []string{old}, "настроек configured"},
		{"вступлнеие", []string{names}, "Вступление"},
		{"список небылиц", []string{ready}, "Список"},
		{"дрейф", []string{"Откуда берётся дрейф", loose}, "дрейф Дрейф Дрейф"},
		{"policy", nil, ""},
		{"__proto__", nil, ""},
		{"?!", nil, ""},
	} {
		if got := b.find(c.query); !slices.Equal(got, c.titles) {
			t.Errorf("%s: found %q, want %q", c.query, got, c.titles)
		}
		if got := strings.Join(b.texts(".search mark"), " "); got != c.marks {
			t.Errorf("%s: marked %q, want %q", c.query, got, c.marks)
		}
	}
	for query, status := range map[string]string{
		"отчет":          "Найдено страниц: 2",
		"jib,rf":         "Найдено страниц по запросу «ошибка»: 1",
		"список небылиц": "Страниц со всеми этими словами нет. Найдено похожих: 1",
		"<i>небылица":    "По запросу «<i>небылица» ничего не нашлось.",
	} {
		b.find(query)
		b.shows(".search [role=status]", status)
	}
}

func TestSearchShowsMarkupAsText(t *testing.T) {
	b := open(t, serveFiles(t, searchSite())+"ru/")
	b.find("разметка constructor")
	b.shows(".search-title, .search-snippet", "Тег <b>жирный</b>", "<img src=x onerror=alert(1)> разметка &amp; constructor")
}

func TestSearchFindsAPageWithNoTranslation(t *testing.T) {
	b := open(t, serveFiles(t, searchSite())+"en/")
	b.find("ошибка")
	b.shows(".search-title[lang=ru], .search .label", "Готовые отчёты", "ARTICLE · IN RUSSIAN")
	if got := b.find("planning a policy"); !slices.Equal(got, []string{"Where drift comes from"}) {
		t.Errorf("found %q", got)
	}
	if got := b.find("берётся"); len(got) > 0 {
		t.Errorf("a page that has a translation is found in its other language: %q", got)
	}
}

func TestSearchByKeyboard(t *testing.T) {
	b := open(t, serveFiles(t, searchSite())+"ru/articles/names/")
	if loaded := eval[[]string](b, `performance.getEntriesByType("resource").map((r) => r.name).filter((n) => /search[-/]/.test(n))`); len(loaded) > 0 {
		t.Errorf("loaded before search was opened: %q", loaded)
	}
	const selected = `document.getElementById(document.activeElement.getAttribute("aria-activedescendant"))`
	b.press("/")
	b.searchSettled()
	b.audit()
	b.press("заметка/")
	b.searchSettled()
	b.shows(".search-title", "Номер 0", "Номер 1", "Номер 2", "Номер 3", "Номер 4")
	b.audit()
	b.press(kb.ArrowDown)
	b.until(selected + `.pathname === "/notes/ru/articles/note1/"`)
	b.press(kb.ArrowUp + kb.ArrowUp)
	b.shows(".search [aria-selected=true]", "Показать ещё")
	b.press(kb.Enter)
	b.until(selected + `.pathname?.endsWith("/note5/") && !document.querySelector(".search-more")`)
	b.press(kb.Escape)
	b.until(`!document.querySelector(".search").open`)

	// Enter does not wait for the results, and a section of this page closes the dialog too.
	b.click(".search-open")
	b.press("exitcode" + kb.Enter)
	b.until(`decodeURI(location.hash) === "#флаги-и-коды" && !document.querySelector(".search").open`)
	b.find("россыпь")
	b.click(".search a")
	b.until(`location.href.endsWith("/notes/ru/articles/loose/")`)
}

func TestAnEarlyEnterSurvivesARepeatedSearch(t *testing.T) {
	b := open(t, serveFiles(t, searchSite())+"ru/")
	b.find("отчет")
	eval[bool](b, `window.online = fetch; window.held = Promise.withResolvers();
		window.fetch = (...args) => held.promise.then(() => online(...args)); true`)
	b.press("k", chromedp.KeyModifiers(kb.ModifierCtrl))
	b.press("россыпь" + kb.Enter)
	b.press("k", chromedp.KeyModifiers(kb.ModifierCtrl))
	eval[bool](b, `setTimeout(held.resolve, 100); true`)
	b.until(`location.href.endsWith("/notes/ru/articles/loose/")`)
}

func TestAnEnterBeforeTheScriptHasLoadedIsKept(t *testing.T) {
	b := open(t, serveFiles(t, searchSite())+"ru/")
	// All in one task, so that no import can finish in between.
	eval[bool](b, `document.querySelector(".search-open").click();
		document.activeElement.value = "россыпь";
		document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter"}))`)
	b.until(`location.href.endsWith("/notes/ru/articles/loose/")`)
}

func TestTitlesFollowTheKeysAndTextsWaitForAPause(t *testing.T) {
	files := searchSite()
	for n := range 20 {
		files[fmt.Sprintf("content/articles/more%d.ru.md", n)] = fmt.Sprintf("---\ntitle: Выпуск %d\n---\nНовости.\n", n)
	}
	b := open(t, serveFiles(t, files)+"ru/")
	// The clock stands still, and the wait for a pause ends only when the test says so.
	eval[bool](b, `performance.now = () => 0;
		window.unheld = setTimeout;
		window.setTimeout = (then, delay) => delay > 1000 ? (window.stopTyping = then, 0) : unheld(then, delay); true`)
	b.press("/")
	b.searchSettled()
	call(b, input.InsertText, input.InsertTextParams{Text: "заметка"})
	b.until(`window.stopTyping !== undefined`)
	b.shows(".search-title", "Номер 0", "Номер 1", "Номер 2", "Номер 3", "Номер 4")
	if eval[bool](b, `performance.getEntriesByType("resource").some((r) => r.name.includes("/pages/"))`) {
		t.Error("a page's text was fetched in the middle of typing")
	}
	b.press(kb.ArrowDown)
	eval[bool](b, `stopTyping(); true`)
	b.searchSettled()
	b.shows(".search [aria-selected=true] :is(.search-title, mark)", "Номер 1", "Заметка")
}

func TestSearchRecoversFromALostConnection(t *testing.T) {
	b := open(t, serveFiles(t, searchSite())+"ru/")
	for _, again := range []func(){
		func() { b.press("ы") },
		func() { b.press(kb.Enter) },
		func() { eval[bool](b, `dispatchEvent(new Event("online"))`) },
	} {
		b.reload()
		eval[bool](b, `window.online = fetch; window.fetch = () => Promise.reject(new TypeError("offline")); true`)
		b.find("отчет")
		b.shows(".search [role=status]", searchFailed)
		eval[bool](b, `window.fetch = online; true`)
		again()
		b.until(`document.querySelectorAll(".search-title").length === 2`)
	}
}

const searchFailed = "Поиск не загрузился. Проверьте соединение и повторите запрос."

// serveThrough publishes a site behind a handler of the test's own, which may pass a request on.
func serveThrough(t *testing.T, files map[string]string, handle func(http.ResponseWriter, *http.Request, http.Handler)) string {
	t.Helper()
	origin, err := url.Parse(strings.TrimSuffix(serveFiles(t, files), subPath))
	if err != nil {
		t.Fatal(err)
	}
	site := httputil.NewSingleHostReverseProxy(origin)
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { handle(w, r, site) }))
	t.Cleanup(front.Close)
	return front.URL + subPath
}

func TestSearchRecoversFromAScriptThatDidNotLoad(t *testing.T) {
	var lost atomic.Int32
	b := open(t, serveThrough(t, searchSite(), func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		// A script that another imports comes cut short, three times. Unlike an error, that is not on the console.
		if strings.HasSuffix(r.URL.Path, "search-forms.js") && lost.Add(1) <= 3 {
			w.Header().Set("Content-Type", "text/javascript")
			w.Header().Set("Cache-Control", "no-store")
			return
		}
		site.ServeHTTP(w, r)
	})+"ru/")
	b.press("/")
	b.until(fmt.Sprintf(`document.querySelector(".search [role=status]").textContent === %q`, searchFailed))
	for lost.Load() <= 3 {
		b.press(kb.ArrowDown)
	}
	b.press("отчет")
	b.until(`document.querySelectorAll(".search-title").length === 2`)
}

func TestAMissingPageSpeaksTheLanguageOfItsAddress(t *testing.T) {
	base := serveThrough(t, searchSite(), func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		if strings.Contains(r.URL.Path, "nowhere") {
			r.URL.Path = subPath + "404.html"
		}
		site.ServeHTTP(w, r)
	})
	b := open(t, base+"en/articles/nowhere/")
	b.shows(".menu a, .search-open span, .language", "Articles", "Search", "Русский")
	b.until(`document.documentElement.lang === "en" && document.title.startsWith(document.querySelector("[lang=en] > h1").textContent)`)
	b.audit()
	if got := b.find("policy"); !slices.Equal(got, []string{"Where drift comes from"}) {
		t.Errorf("found %q", got)
	}
	for _, address := range []string{"ru/nowhere/", "enough/nowhere/"} {
		b.visit(base + address)
		b.shows(".menu a, .search-open span, .language", "Статьи", "Поиск", "English")
	}
}
