package site

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"golang.org/x/net/html"

	"letopis"
	"letopis/internal/diag"
)

// texts are files by name: a site's sources, or its output.
type texts map[string]string

func (files texts) fs() fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, text := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

// titled writes a page with a title, more front matter, and a body.
func titled(title, front, body string) string {
	return "---\ntitle: " + title + "\n" + front + "\n---\n" + body + "\n"
}

func planned(t *testing.T, fsys fs.FS, options Options) *Site {
	t.Helper()
	s, problems := (&Builder{Labs: letopis.Labs}).Plan(fsys, options)
	if problems.Failed() {
		t.Fatal(problems)
	}
	return s
}

// rendered builds a site in memory, and checks every link of the result.
func rendered(t *testing.T, fsys fs.FS, options Options) texts {
	t.Helper()
	s, out := planned(t, fsys, options), texts{}
	var mu sync.Mutex
	if problems := s.Render(func(name string, content io.ReadSeeker) error {
		data, err := io.ReadAll(content)
		mu.Lock()
		defer mu.Unlock()
		out[name] = string(data)
		return err
	}); len(problems) > 0 {
		t.Fatal(problems)
	}
	out.checkLinks(t, s.base)
	return out
}

// attributes returns the values of the named attributes in a page.
func attributes(text string, names ...string) []string {
	var values []string
	tokens := html.NewTokenizer(strings.NewReader(text))
	for tokens.Next() != html.ErrorToken {
		for _, a := range tokens.Token().Attr {
			if slices.Contains(names, a.Key) {
				values = append(values, a.Val)
			}
		}
	}
	return values
}

// checkLinks follows each link as a browser would, knowing nothing of the plan.
func (files texts) checkLinks(t *testing.T, b base) {
	t.Helper()
	ids := map[string][]string{}
	for name, text := range files {
		if strings.HasSuffix(name, ".html") {
			ids[name] = attributes(text, "id")
			if sorted := slices.Sorted(slices.Values(ids[name])); len(slices.Compact(slices.Clone(sorted))) != len(sorted) {
				t.Errorf("%s repeats an id: %q", name, sorted)
			}
		}
	}
	for name := range ids {
		here, err := url.Parse(b.Origin + b.URL(name))
		if err != nil {
			t.Fatal(err)
		}
		for _, link := range attributes(files[name], "href", "src") {
			to, err := here.Parse(link)
			if err == nil && to.Host != here.Host {
				continue
			}
			if err != nil || link == "" || !strings.HasPrefix(to.Path, b.Root) {
				t.Errorf("%s: the link %q leaves the site", name, link)
				continue
			}
			target := fileOf(strings.TrimPrefix(to.Path, b.Root))
			if to.Fragment == darkOnly || to.Fragment == lightOnly {
				to.Fragment = "" // it names a theme, not a place
			}
			if _, ok := files[target]; !ok || to.Fragment != "" && !slices.Contains(ids[target], to.Fragment) {
				t.Errorf("%s: the link %q is dead", name, link)
			}
		}
	}
}

func (files texts) has(t *testing.T, name string, parts ...string) {
	t.Helper()
	text, ok := files[name]
	if !ok {
		t.Fatalf("no %s among %q", name, slices.Sorted(maps.Keys(files)))
	}
	for _, part := range parts {
		if !strings.Contains(strings.ReplaceAll(text, "\u00a0", " "), part) {
			t.Errorf("%s lacks %q", name, part)
		}
	}
}

func (files texts) lacks(t *testing.T, name string, parts ...string) {
	t.Helper()
	files.has(t, name)
	for _, part := range parts {
		if strings.Contains(files[name], part) {
			t.Errorf("%s has %q", name, part)
		}
	}
}

// reported fails unless planning and rendering give just one problem, an error
// at the given place that holds each of the parts.
func reported(t *testing.T, files texts, place string, parts ...string) {
	t.Helper()
	s, problems := new(Builder).Plan(files.fs(), Options{})
	if !problems.Failed() {
		problems.Add(s.Render(func(string, io.ReadSeeker) error { return nil }))
	}
	if len(problems) != 1 || problems[0].Severity != diag.Error || !strings.HasPrefix(problems[0].Error(), place) || problems[0].Hint == "" {
		t.Fatalf("want one error with a hint at %s, got %v", place, problems)
	}
	for _, part := range parts {
		if !strings.Contains(problems[0].Error(), part) {
			t.Errorf("%q lacks %q", problems[0].Error(), part)
		}
	}
}

var bilingual = texts{
	"content/articles/x.ru.md":      titled("Дрейф", "date: 2024-03-08\ntags: [план]", "См. [другую](y.ru.md#откат).\n\n![Схема](map.png)\n\n## План\n\n[Сюда](#план)."),
	"content/articles/x.en.md":      titled("Drift", "tags: [plan]", "Text."),
	"content/articles/y.ru.md":      titled("Без перевода", "date: 2024-03-09\ntags: [план]", "## Откат"),
	"content/articles/map.png":      "picture",
	"content/articles/z.ru.md":      titled("Черновик", "draft: true", "Тайна."),
	"content/articles/w/index.md":   titled("Ещё черновик", "draft: true", "![Тайна](secret.png)"),
	"content/articles/w/secret.png": "secret",
}

func TestAnUntranslatedPageStaysInItsLanguage(t *testing.T) {
	out := rendered(t, bilingual.fs(), Options{})
	out.has(t, "ru/articles/y/index.html", `class="language" href="/en/articles/"`)
	out.lacks(t, "ru/articles/y/index.html", "hreflang")
	out.lacks(t, "en/tags/index.html", "план")
	out.lacks(t, "en/feed.xml", "articles/y")
}

func TestDraftsAndTheirPicturesStayBack(t *testing.T) {
	for name, text := range rendered(t, bilingual.fs(), Options{}) {
		if strings.Contains(text, "Тайна") || strings.Contains(text, "Черновик") || strings.Contains(name, "secret") {
			t.Errorf("%s shows a draft", name)
		}
	}
	out := rendered(t, bilingual.fs(), Options{Drafts: true})
	out.has(t, "ru/articles/z/index.html", "Тайна", "черновик")
	out.has(t, "articles/w/secret.png", "secret")
}

func TestASubPathAppearsOnceInEveryAddress(t *testing.T) {
	for _, base := range []string{"https://example.org/notes", "https://example.org/notes/"} {
		out := rendered(t, bilingual.fs(), Options{BaseURL: base})
		out.has(t, "ru/articles/x/index.html", `<link rel="canonical" href="https://example.org/notes/ru/articles/x/">`)
		for name := range out {
			out.lacks(t, name, "notes/notes", "notes//", "example.org/ru")
		}
	}
}

func TestListsArePaged(t *testing.T) {
	files := texts{}
	for i := range 45 {
		files[fmt.Sprintf("content/p%02d.md", i)] = titled(fmt.Sprint("Страница ", i), fmt.Sprintf("date: %d-01-01\ntags: [C++, C]", 1980+i), "")
	}
	out := rendered(t, files.fs(), Options{})
	for _, list := range []string{"ru/articles/", "ru/tags/c/", "ru/tags/c-plus-plus/"} {
		out.has(t, list+"index.html", "/ru/p44/", "/ru/p25/", "45 материалов", `rel="next" href="/`+list+`page/2/"`)
		out.lacks(t, list+"index.html", "/ru/p24/", `rel="prev"`)
		out.has(t, list+"page/3/index.html", "/ru/p04/", "/ru/p00/", "Страница 3 из 3")
		out.lacks(t, list+"page/3/index.html", `rel="next"`)
	}
}

func TestAnIndexPageIntroducesItsList(t *testing.T) {
	out := rendered(t, texts{
		"content/index.md":            titled("Привет", "", "О сайте."),
		"content/articles/x.md":       titled("Первая", "tags: [план]", ""),
		"content/tags/план/_index.md": titled("Всё о плане", "", "Вступление."),
	}.fs(), Options{})
	out.has(t, "ru/tags/план/index.html", "<h1>Всё о плане</h1>", "Вступление.", "Первая")
	out.has(t, "en/index.html", "<h1>Letopis</h1>", "Первая")
}

func TestASeriesRunsByDateAndRelatedPagesShareATag(t *testing.T) {
	s := planned(t, texts{
		"content/c.md": titled("Один", "series: Основы\ndate: 2024-01-01\ntags: [a]", ""),
		"content/b.md": titled("Два", "series: Основы\ndate: 2024-01-02\ntags: [a, b]", ""),
		"content/a.md": titled("Три", "series: Основы\ndate: 2024-01-03", ""),
		"content/d.md": titled("Родня", "tags: [b]", ""),
		"content/e.md": titled("Чужая", "tags: [c]", ""),
	}.fs(), Options{})
	entry := func(name string) *Entry { return s.bySource["content/"+name+".md"] }
	if got, want := *entry("b").InSeries(), (SeriesPlace{2, 3, entry("c"), entry("a")}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := entry("b").Related(); !slices.Equal(got, []*Entry{entry("d")}) {
		t.Errorf("related: %v", got)
	}
}

func TestReadingTimeCountsCyrillic(t *testing.T) {
	out := rendered(t, texts{
		"content/a.md": titled("А", "", strings.Repeat("план ", 1000)),
		"content/b.md": titled("Б", "", strings.Repeat("plan ", 1000)),
	}.fs(), Options{})
	out.has(t, "ru/a/index.html", ">6 минут")
	out.has(t, "ru/b/index.html", ">6 минут")
}

func TestASiteOverridesTheThemeFileByFile(t *testing.T) {
	files := texts{
		"content/a.md":                   titled("А", "", ""),
		"templates/partials/footer.html": `<footer>{{t "own.words"}}</footer>`,
		"templates/strings/ru/own.yaml":  "own.words: Своими словами",
		"templates/css/custom.css":       "body { color: red }",
	}
	s := planned(t, files.fs(), Options{})
	text, err := s.ReadFile("ru/a/index.html")
	if err != nil || !bytes.Contains(text, []byte("<footer>Своими словами</footer>")) || !bytes.Contains(text, []byte("masthead")) {
		t.Errorf("%v: %s", err, text)
	}
	if sheet := s.theme.assets["site.css"]; !bytes.HasSuffix(sheet, []byte("red }\n")) || !bytes.Contains(sheet, []byte("--paper")) {
		t.Error("custom.css is not the end of the built-in sheet")
	}
}

func TestABrokenTemplateNamesItsLine(t *testing.T) {
	for text, cause := range map[string]string{
		"\n{{if}}":           "missing value",
		"\n{{.Nothing}}":     "Nothing",
		"\n{{t \"no.key\"}}": "no.key",
	} {
		reported(t, texts{"content/a.md": titled("А", "", "> [!TIP]\n> Да."), "templates/partials/alert.html": text},
			"templates/partials/alert.html:2", cause)
	}
}

func TestAnUnknownDirective(t *testing.T) {
	reported(t, texts{"content/a.md": titled("А", "", "::: qoute a/b#1\n:::")}, "content/a.md:5:", `unknown directive "qoute"`, `did you mean "quote"?`)
}

func TestASummaryHasNoWordsThatThePageHides(t *testing.T) {
	out := rendered(t, texts{"content/a.md": titled("А", "", "::: quote a/b#1\n> Unchecked words.\n\nПересказ.\n:::")}.fs(), Options{})
	out.has(t, "ru/a/index.html", `name="description" content="Пересказ."`)
	for name := range out {
		out.lacks(t, name, "Unchecked words")
	}
}

func TestAnAnchorInCapitalsLeadsToItsHeading(t *testing.T) {
	out := rendered(t, texts{
		"content/a.md": titled("А", "", "## Setup\n\n[Сюда](#Setup), [туда](b.md#Откат)."),
		"content/b.md": titled("Б", "", "## Откат"),
	}.fs(), Options{})
	out.has(t, "ru/a/index.html", `href="#setup">Сюда`, `/ru/b/#%D0%BE%D1%82%D0%BA%D0%B0%D1%82"`)
}

func TestADraftWarnsOnlyWhenItIsPublished(t *testing.T) {
	files := texts{"content/a.md": titled("А", "draft: true", "```sh colour=red\nls\n```")}
	for drafts, want := range map[bool]int{false: 0, true: 1} {
		if _, problems := new(Builder).Plan(files.fs(), Options{Drafts: drafts}); problems.Count(diag.Warning) != want {
			t.Errorf("with drafts %v, want %d warnings, got %v", drafts, want, problems)
		}
	}
}

func TestACyrillicHostIsPublishedAsPunycode(t *testing.T) {
	out := rendered(t, bilingual.fs(), Options{BaseURL: "https://Пример.рф:8443/"})
	for _, name := range []string{"robots.txt", "sitemap.xml", "ru/feed.xml", "ru/articles/x/index.html"} {
		out.has(t, name, "https://xn--e1afmkfd.xn--p1ai:8443/")
	}
}

func TestTheSitesOwnNamesCannotBeTaken(t *testing.T) {
	a := titled("А", "", "Текст.")
	reported(t, texts{"content/a.md": a, "static/search/ru/index.json": "{}"}, "static/search/ru/index.json", "fills itself")
	reported(t, texts{"content/a.md": a, "static/" + manifestName: "x"}, "static/"+manifestName, "its own")
	reported(t, texts{"content/a.md": titled("А", "aliases: [/]", "")}, "content/a.md:3", "the address / is taken")
}

func TestALayoutWrittenForHugoDoesNotEmptyThePages(t *testing.T) {
	const layout = "templates/layouts/article.html"
	reported(t, texts{"content/a.md": titled("А", "", "Текст."), layout: `{{define "main"}}{{.Page.Title}}{{end}}` + "\n"}, layout+":1", "shows nothing")
}

func TestALinkedFolderInStaticIsReportedByThePlan(t *testing.T) {
	fsys := fstest.MapFS{
		"content/a.md":     {Data: []byte(titled("А", "", ""))},
		"static/img/p.png": {},
		"static/link":      {Mode: fs.ModeSymlink, Data: []byte("img")},
	}
	if _, problems := new(Builder).Plan(fsys, Options{}); len(problems) != 1 || problems[0].File != "static/link" {
		t.Errorf("got %v", problems)
	}
}
