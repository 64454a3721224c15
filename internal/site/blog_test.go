package site

import (
	"encoding/xml"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"letopis/internal/diag"
)

// warned fails unless planning gives just one problem, a warning at the given place.
func warned(t *testing.T, files texts, place, words string) {
	t.Helper()
	_, problems := new(Builder).Plan(files.fs(), Options{})
	if len(problems) != 1 || problems[0].Severity != diag.Warning || problems[0].Hint == "" ||
		!strings.HasPrefix(problems[0].Error(), place) || !strings.Contains(problems[0].Error(), words) {
		t.Errorf("want one warning at %s with %q, got %v", place, words, problems)
	}
}

func (files texts) feed(t *testing.T, lang string) atomFeed {
	t.Helper()
	var feed atomFeed
	if err := xml.Unmarshal([]byte(files[lang+"/feed.xml"]), &feed); err != nil {
		t.Fatal(err)
	}
	return feed
}

// found returns what the pattern's group matches in a file, in order.
func (files texts) found(name, pattern string) []string {
	var all []string
	for _, m := range regexp.MustCompile(pattern).FindAllStringSubmatch(files[name], -1) {
		all = append(all, strings.ReplaceAll(m[1], "\u00a0", " "))
	}
	return all
}

func TestAPageIsSignedByItsAuthorsOrElseByTheSites(t *testing.T) {
	out := rendered(t, texts{
		"letopis.yaml":    "author:\n  ru: {name: Анна, url: 'https://anna.example/'}\n  en: Anna",
		"content/a.md":    titled("А", "date: 2024-03-08\nupdated: 2024-05-01", ""),
		"content/a.en.md": titled("A", "", ""),
		"content/b.md":    titled("Б", "date: 2024-03-07\nauthor: [Пётр, Ольга]", ""),
	}.fs(), Options{})
	out.has(t, "ru/a/index.html", `<a rel="author" href="https://anna.example/">Анна</a>`, "8 марта 2024", "обновлено 1 мая 2024")
	out.has(t, "en/a/index.html", "<span>Anna</span>", "updated 1 May 2024")
	out.has(t, "ru/b/index.html", "<span>Пётр, Ольга</span>")
	out.lacks(t, "ru/b/index.html", "Анна", "обновлено")
	feed := out.feed(t, "ru")
	if got := fmt.Sprint(feed.Authors, feed.Entries[1].Authors); got != "[{Анна https://anna.example/}] [{Пётр } {Ольга }]" {
		t.Errorf("the feed's authors are %s", got)
	}
}

func TestTrueAndFalseAreNotNames(t *testing.T) {
	out := rendered(t, texts{
		"letopis.yaml": "author: Анна",
		"content/a.md": titled("А", "author: false\nimage: false", ""),
		"content/b.md": titled("Б", "author: true", ""),
	}.fs(), Options{})
	out.lacks(t, "ru/a/index.html", `class="credit"`, `class="cover"`)
	out.has(t, "ru/b/index.html", "<span>Анна</span>")
}

func TestTheSecondSynonymOfAKeyIsAWarning(t *testing.T) {
	page := titled("А", "cover: https://example.org/a.png\nimages: [https://example.org/b.png]", "")
	warned(t, texts{"content/a.md": page}, "content/a.md:4", `"images"`)
}

func TestAnAboutPageIsInSearchButInNoListOrFeed(t *testing.T) {
	out := rendered(t, texts{
		"letopis.yaml":     "author: Анна",
		"content/about.md": titled("Обо мне", "kind: page\ndate: 2024-03-09\ntags: [чай, я]\nseries: Чай", "Самовары."),
		"content/a.md":     titled("А", "date: 2024-03-08\ntags: [чай]\nseries: Чай", ""),
	}.fs(), Options{})
	out.has(t, "ru/about/index.html", "Самовары.")
	out.lacks(t, "ru/about/index.html", "чтения", "Анна", "По той же теме")
	out.has(t, "sitemap.xml", "/ru/about/")
	searchable := false
	for name, text := range out {
		if strings.HasPrefix(name, "search/") {
			searchable = searchable || strings.Contains(text, "/ru/about/")
		} else if name != "sitemap.xml" && name != "ru/about/index.html" {
			out.lacks(t, name, "/about/", "/tags/%D1%8F")
		}
	}
	if !searchable {
		t.Error("search does not know the page")
	}
}

func TestTheMenuGrowsFromPagesAndFromTheConfiguration(t *testing.T) {
	out := rendered(t, texts{
		"letopis.yaml": "base_url: https://example.org/n/\nmenu:\n- about.ru.md\n- {title: {ru: Блог, en: Blog}, url: articles/}\n" +
			"- {title: Chat, url: 'https://chat.example/'}",
		"content/about.ru.md": titled("Обо мне", "kind: page", ""),
		"content/about.en.md": titled("About", "", ""),
		"content/now.md":      titled("Сейчас", "kind: page\nmenu: true", ""),
		"content/a.md":        titled("А", "", ""),
	}.fs(), Options{})
	for name, want := range map[string]string{
		"ru/a/index.html":     `"/n/ru/now/">Сейчас "/n/ru/about/">Обо мне "/n/ru/articles/" aria-current="true">Блог "https://chat.example/">Chat`,
		"en/about/index.html": `"/n/ru/now/">Сейчас "/n/en/about/" aria-current="true">About "/n/en/articles/">Blog "https://chat.example/">Chat`,
	} {
		menu := texts{"": out.found(name, `(?s)<nav class="menu"(.*?)</nav>`)[0]}
		if got := strings.Join(menu.found("", `<a href=(.*)</a>`), " "); got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
	out.lacks(t, "ru/index.html", "aria-current")
}

func TestAMenuLeavesOutAListThatItsLanguageLacks(t *testing.T) {
	out := rendered(t, texts{
		"letopis.yaml": "menu: [tags/, {title: Чай, url: tags/чай/}]",
		"content/a.md": titled("А", "tags: [чай]", ""),
	}.fs(), Options{})
	out.has(t, "ru/a/index.html", ">Чай</a>")
	out.lacks(t, "en/index.html", ">Чай</a>", "/en/tags/")
}

func TestABadItemOfTheMenuNamesItsLine(t *testing.T) {
	for item, words := range map[string]string{
		"abuot.md": `did you mean "about.md"?`, "https://chat.example/": "no words", "{title: Чат}": "leads nowhere",
	} {
		reported(t, texts{"content/about.md": titled("А", "", ""), "letopis.yaml": "menu:\n- " + item}, "letopis.yaml:2", words)
	}
}

func TestTemplatesReadParams(t *testing.T) {
	out := rendered(t, texts{
		"letopis.yaml":    "params:\n  counter: 012\n  accent: #fff\n  chat: {name: '@tea'}",
		"content/a.md":    titled("А", "params: {mood: тихо, comments: false, teas: [улун, пуэр]}", ""),
		"content/a.en.md": titled("A", "params: {mood: calm}", ""),
		"templates/layouts/article.html": `[{{.Site.Params.counter}} {{.Site.Params.accent}} ` +
			`{{.Site.Params.chat.Fields.name}} {{with .Page.Params}}` +
			`{{.mood}} {{.teas}} {{range .teas.Items}}+{{.}}{{end}}{{if .comments}} on{{end}}{{.absent}}{{if eq .absent.Text "x"}} equal{{end}}{{end}}]`,
	}.fs(), Options{})
	out.has(t, "ru/a/index.html", "[012 #fff @tea тихо улун, пуэр +улун+пуэр]")
	out.has(t, "en/a/index.html", "[012 #fff @tea calm улун, пуэр +улун+пуэр]")
}

func TestAParamSaysNoAsAnyOtherKeyDoes(t *testing.T) {
	out := rendered(t, texts{
		"letopis.yaml":                   "params:\n  a: no\n  b: Off\n  c: нет\n  d: false #later\n  e: 'no'\n  f: 0\n  g: yes",
		"content/a.md":                   "# А",
		"templates/layouts/article.html": `[{{range $key, $value := .Site.Params}}{{$key}}={{$value}};{{end}}]`,
	}.fs(), Options{})
	out.has(t, "ru/a/index.html", "[e=no;f=0;g=yes;]")
}

func TestBackticksAreShownNowhere(t *testing.T) {
	out := rendered(t, texts{
		"letopis.yaml": "title: Про `tofu`",
		"content/a.md": titled("Зачем `moved`", "description: Про `moved`\ndate: 2024-03-08", ""),
	}.fs(), Options{})
	out.has(t, "ru/a/index.html", "<h1>Зачем <code>moved</code></h1>", `og:title" content="Зачем moved"`)
	for name := range out {
		if !strings.HasPrefix(name, "assets/") && !strings.HasPrefix(name, cardsFolder) {
			out.lacks(t, name, "`")
		}
	}
}

func TestListsAndFeedsGoByTheMoment(t *testing.T) {
	out := rendered(t, texts{
		"content/a.md": titled("morning", "date: 2024-03-08 09:00\nupdated: 2024-04-01", ""),
		"content/b.md": titled("evening", "date: 2024-03-08 21:00", ""),
		"content/c.md": titled("east", "date: 2024-03-09T01:00:00+09:00", ""),
		"content/d.md": titled("undated", "", ""),
		"content/e.md": titled("updated", "updated: 2024-03-01", ""),
		"content/f.md": titled("explainer", "date: 2024-01-01\nkind: explainer", ""),
	}.fs(), Options{BaseURL: "https://example.org/"})
	want := []string{"evening", "east", "morning", "updated", "explainer", "undated"}
	if got := out.found("ru/index.html", `>(\w+)</a></h3>`); !slices.Equal(got, want) {
		t.Errorf("the home page has %q", got)
	}
	if got := out.found("ru/feed.xml", `<title>(\w+)</title>`); !slices.Equal(got, want[:5]) {
		t.Errorf("the feed has %q", got)
	}
	out.has(t, "ru/c/index.html", "9 марта 2024")
	out.has(t, "ru/feed.xml", "</subtitle><updated>2024-04-01T00:00:00Z</updated>", "<id>https://example.org/ru/a/</id>",
		"<published>2024-03-08T09:00:00Z</published><updated>2024-04-01T00:00:00Z</updated>")
	out.has(t, "sitemap.xml", "/ru/a/</loc><lastmod>2024-04-01")
}

func TestANewPostChangesNoOtherEntryOfTheFeed(t *testing.T) {
	files := texts{"content/undated.md": titled("Без даты", "", "")}
	out := rendered(t, files.fs(), Options{})
	out.lacks(t, "ru/feed.xml", "1970", "0001", "<entry>")
	out.has(t, "ru/feed.xml", "<updated>2000-01-01T00:00:00Z</updated>") // Atom demands one
	if got := planned(t, files.fs(), Options{}).Undated(); !slices.Equal(got, []string{"content/undated.md"}) {
		t.Errorf("the undated pages are %q", got)
	}

	files["content/old.md"] = titled("Старая", "date: 2024-03-08", "")
	before := rendered(t, files.fs(), Options{}).found("ru/feed.xml", `(?s)<entry>(.*?)</entry>`)
	files["content/new.md"] = titled("Новая", "date: 2024-03-09", "")
	after := rendered(t, files.fs(), Options{}).found("ru/feed.xml", `(?s)<entry>(.*?)</entry>`)
	if len(before) != 1 || !slices.Equal(after[1:], before) {
		t.Errorf("before: %q\nafter: %q", before, after)
	}
}

func TestAnUpdateBeforeTheDateIsAWarning(t *testing.T) {
	warned(t, texts{"content/a.md": titled("А", "date: 2024-03-08\nupdated: 2023-03-09", "")}, "content/a.md:4", "before its date")
}
