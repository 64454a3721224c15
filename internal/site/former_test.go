package site

import (
	"fmt"
	"strings"
	"testing"
)

func TestAddressesOfTheFirstReleaseKeepWorking(t *testing.T) {
	files := texts{
		"content/ru/undo.md":     titled("Откат", "date: 2024-01-02\nslug: otkat\naliases: [back]", "[раз](../en/undo.md) [два](../../../docs/)"),
		"content/en/undo.md":     titled("Undo", "date: 2024-01-02\ntags: [state]", "[one](p1) [two](/ru/ru/otkat/) [three](/p2/) ![](map.svg)"),
		"content/en/index.md":    "Welcome.",
		"content/en/map.svg":     "<svg/>",
		"content/retries.md":     titled("Повторы", "date: 2024-01-02\nslug: retries #old\ntags:\n  - go #lang", "[туда](guide.mdx)"),
		"content/guide.mdx":      "# Руководство",
		"static/docs/index.html": "",
	}
	for i := range perPage / 2 {
		files[fmt.Sprintf("content/ru/p%d.md", i)], files[fmt.Sprintf("content/en/p%d.md", i)] = "", ""
	}
	out := rendered(t, files.fs(), Options{BaseURL: "https://example.org/"})
	for from, to := range map[string]string{
		"ru/ru/otkat/": "ru/otkat/", "ru/en/undo/": "en/undo/", "ru/en/": "en/", "ru/ru/back/": "ru/otkat/", "ru/retries-old/": "ru/retries/",
		"guide.mdx/": "ru/guide/", "ru/tags/go-sharp-lang/": "ru/tags/", "ru/articles/page/2/": "ru/articles/", "en/articles/page/2/": "en/articles/",
	} {
		out.has(t, fileOf(from), `content="0; url=/`+to+`"`)
	}
	out.has(t, "ru/tags/state/index.html")
	out.has(t, "en/undo/index.html", `href="/en/p1/"`, `href="/ru/otkat/"`, `href="/en/p2/"`, `src="/en/map.svg"`)
	out.has(t, "en/feed.xml", "<id>https://example.org/ru/en/undo/</id>", `href="https://example.org/en/undo/"`)
	out.has(t, "ru/feed.xml", "<id>https://example.org/ru/ru/otkat/</id>", "<id>https://example.org/ru/retries-old/</id>")
	if strings.Contains(out["sitemap.xml"], "/ru/en/") {
		t.Error("the sitemap lists a redirect")
	}
}

func TestATagOfAPageThatChangedItsLanguageRedirects(t *testing.T) {
	out := rendered(t, texts{"content/en/undo.md": titled("Undo", "tags: [state]", "")}.fs(), Options{})
	out.has(t, "ru/tags/state/index.html", `url=/en/tags/state/"`)
	out.has(t, "ru/tags/index.html", `url=/en/tags/"`)
}

func TestASiteCanPublishInSpiteOfDeadLinks(t *testing.T) {
	files := texts{
		"content/a.md": "[форум](/forum/?a=1&b) ![](none.png) [раз](#нет) [два](b.md) [три](/notes/ru/a/)",
		"content/b.md": titled("Б", "draft: true", ""),
	}
	options := Options{BaseURL: "https://example.org/notes/"}
	_, problems := new(Builder).Plan(files.fs(), options)
	if len(problems) != 4 || !problems.Failed() || !strings.Contains(problems[0].Hint, `"dead_links: warn" in letopis.yaml`) {
		t.Errorf("by default: %v", problems)
	}
	files["letopis.yaml"] = "dead_links: warn #for now"
	s, problems := new(Builder).Plan(files.fs(), options)
	if len(problems) != 4 || problems.Failed() || len(problems.Grouped()) != 1 {
		t.Fatalf("as warnings: %v", problems)
	}
	html, _ := s.ReadFile("ru/a/index.html")
	texts{"a": string(html)}.has(t, "a", `href="/forum/?a=1&amp;b"`, `src="none.png"`, `href="/notes/ru/a/">три`)
}

func TestAFileWithNoLanguageBesideOneInTheFirstNamesTheCure(t *testing.T) {
	for _, other := range []string{"# Обо мне", titled("Обо мне", "slug: me", "")} {
		_, problems := new(Builder).Plan(texts{"content/about.md": "# About", "content/about.ru.md": other}.fs(), Options{})
		if len(problems) != 1 || !strings.Contains(problems[0].Hint, "put another first under languages in letopis.yaml") {
			t.Errorf("got %v", problems)
		}
	}
}
