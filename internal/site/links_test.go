package site

import (
	"maps"
	"strings"
	"testing"
)

var linked = texts{
	"content/articles/other.ru.md":       titled("Другая", "slug: иная", "## Якорь"),
	"content/articles/other.en.md":       titled("Other", "slug: other", "## Anchor"),
	"content/articles/моя заметка.md":    titled("Заметка", "", ""),
	"content/notes/deep/index.ru.md":     titled("Глубоко", "", ""),
	"content/notes/deep/мой рисунок.png": "picture",
	"content/articles/draft.md":          titled("Черновик", "draft: true", ""),
	"content/articles/cover.JPG":         "picture",
	"content/src/app/main.go":            "package main",
	"static/logo.svg":                    "<svg/>",
}

func withPage(name, body string) texts {
	files := maps.Clone(linked)
	files[name] = titled("Здесь", "", body)
	return files
}

func TestLinksNameFilesOrAddresses(t *testing.T) {
	const other = "/ru/articles/%D0%B8%D0%BD%D0%B0%D1%8F/"
	const picture = "/notes/deep/%D0%BC%D0%BE%D0%B9%20%D1%80%D0%B8%D1%81%D1%83%D0%BD%D0%BE%D0%BA.png"
	for target, want := range map[string]string{
		"other.ru.md#якорь":                   other + "#%D1%8F%D0%BA%D0%BE%D1%80%D1%8C",
		"other.md#Якорь":                      other + "#%D1%8F%D0%BA%D0%BE%D1%80%D1%8C",
		"other.en.md#user-content-anchor":     "/en/articles/other/#anchor",
		"other.md#readme":                     other,
		`..\\notes\\deep\\index.md`:           "/ru/notes/deep/",
		"./other.md":                          other,
		"other.en.md#anchor":                  "/en/articles/other/#anchor",
		"/content/articles/other.ru.md":       other,
		"../иная/":                            other,
		"/articles/other/":                    other,
		"/en/articles/other/?a=1":             "/en/articles/other/?a=1",
		"../notes/deep/":                      "/ru/notes/deep/",
		"../notes/deep/index.md":              "/ru/notes/deep/",
		"../notes/deep/мои\u0306 рисунок.png": picture,
		"../notes/deep/мой%20рисунок.png":     picture,
		"/logo.svg":                           "/logo.svg",
		"../../static/logo.svg":               "/logo.svg",
		"/articles/":                          "/ru/articles/",
		"/ru/feed.xml":                        "/ru/feed.xml",
		"/":                                   "/",
	} {
		t.Run(target, func(t *testing.T) {
			out := rendered(t, withPage("content/articles/here.ru.md", "[туда](<"+target+">)").fs(), Options{})
			out.has(t, "ru/articles/here/index.html", `<a href="`+want+`">туда`)
		})
	}
}

func TestALinkWithNoLanguageStaysInItsOwn(t *testing.T) {
	out := rendered(t, withPage("content/articles/here.en.md", "[a](other.md) [b](../notes/deep/)").fs(), Options{})
	out.has(t, "en/articles/here/index.html", `"/en/articles/other/">a`, `"/ru/notes/deep/">b`)
}

func TestHugosRefFindsAPageAsHugoDoes(t *testing.T) {
	for _, name := range []string{"../articles/other.md", "/articles/other", "articles/other.en.md", "other", "other.md"} {
		out := rendered(t, withPage("content/notes/here.en.md", `[a]({{< relref "`+name+`#anchor" >}})`).fs(), Options{})
		out.has(t, "en/notes/here/index.html", `"/en/articles/other/#anchor">a`)
	}
}

func TestALinkToAFolderWithNoPageIsOnlyAWarning(t *testing.T) {
	_, problems := new(Builder).Plan(withPage("content/here.md", "[а](src/)").fs(), Options{})
	if len(problems) != 1 || problems.Failed() || !strings.Contains(problems[0].Message, "a folder with no page") {
		t.Errorf("got %v", problems)
	}
}

func TestDeadLinks(t *testing.T) {
	for link, want := range map[string]string{
		"[а](ohter.ru.md)":        `did you mean "other.ru.md"?`,
		"[а](other.ru.md#якор)":   `did you mean "якорь"?`,
		"[а](#нигде)":             "has no anchor #нигде",
		"[а](draft.md)":           "is a draft",
		"![а](map.png)":           "put it at content/articles/map.png",
		"![а](/Logo.svg)":         `did you mean "/logo.svg"?`,
		"![а](cover.jpg)":         `did you mean "cover.JPG"?`,
		"[а](../src/app/mian.go)": `did you mean "../src/app/main.go"?`,
		`[а]({{< ref "нет" >}})`:  "leads to no page",
		"[а](../../go.mod)":       "only what is under content/",
	} {
		reported(t, withPage("content/articles/here.ru.md", link), "content/articles/here.ru.md:5:", want)
	}
}

func TestAliasesRedirect(t *testing.T) {
	out := rendered(t, texts{
		"content/articles/x.ru.md": titled("Икс", "aliases: [old, /ru/before/, /posts/x.html]", ""),
		"content/articles/x.en.md": titled("Ex", "", ""),
	}.fs(), Options{})
	for name, to := range map[string]string{
		"ru/articles/old/index.html": "/ru/", "en/articles/old/index.html": "/en/",
		"ru/before/index.html": "/ru/", "posts/x.html": "/ru/",
	} {
		out.has(t, name, `url=`+to+`articles/x/"`)
	}
	out.lacks(t, "sitemap.xml", "old")
}

func TestOneAddressHasOneOwner(t *testing.T) {
	a := titled("А", "", "")
	reported(t, texts{"content/a.md": a, "content/b.md": titled("Б", "slug: a", "")}, "content/b.md:3", "/ru/a/ is taken by content/a.md")
	reported(t, texts{"content/a.md": a, "content/b.md": titled("Б", "aliases: [a]", "")}, "content/b.md:3", "is taken by content/a.md")
	reported(t, texts{"content/a.md": a, "content/a.ru.md": a}, "content/a.ru.md:1", "is taken by content/a.md")
	reported(t, texts{"content/a.md": a, "content/a.ru.md": titled("Б", "slug: b", "")}, "content/a.ru.md:1", "same page in the same language")
	reported(t, texts{"content/a.md": a, "static/sitemap.xml": ""}, "static/sitemap.xml", "Letopis makes itself")
	reported(t, texts{"content/a.md": a, "static/ru/a": ""}, "static/ru/a", "is taken by content/a.md")
	reported(t, texts{"content/a.md": titled("А", "aliases: [../../../out]", "")}, "content/a.md:3", "cannot be an address")
}
