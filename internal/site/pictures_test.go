package site

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"
)

const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100"/>`

func blankPNG(t *testing.T, width, height int) string {
	t.Helper()
	var out strings.Builder
	if err := png.Encode(&out, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestAPictureGetsWhatItLacksOfItsSize(t *testing.T) {
	for written, want := range map[string]string{
		`![а](d.svg#gh-light-mode-only)`:           `alt="а" width="200" height="100" loading="lazy">`,
		`![а](</Моя схема.png>)`:                   `alt="а" width="30" height="20" loading="lazy">`,
		`![а](broken.png)`:                         `alt="а" loading="lazy">`,
		`![а](https://other.example/n/d.svg)`:      `alt="а" loading="lazy">`,
		`<img src="d.svg" width="50">`:             `d.svg" width="50" height="25">`,
		`<img src="d.svg" height=20px />`:          `d.svg" height="20px" width="40"/>`,
		`<img src="d.svg" width="9" height="9">`:   `d.svg" width="9" height="9" style="aspect-ratio:9/9">`,
		`<img src="d.svg" width="50%">`:            `d.svg" width="50%">`,
		`<img src="d.svg" style="max-height:1em">`: `d.svg" style="max-height:1em">`,
		`<img src="d.svg" class="icon">`:           `d.svg" class="icon">`,
		"# А ![а](d.svg)":                          `alt="а" width="200" height="100" loading="lazy">`,
	} {
		out := rendered(t, texts{
			"content/a.md": written, "content/d.svg": drawing, "content/broken.png": "x", "static/Моя схема.png": blankPNG(t, 30, 20),
		}.fs(), Options{BaseURL: "https://example.org/n/"})
		if got := out.found("ru/a/index.html", `(<img[^>]*>)`); len(got) != 1 || !strings.HasSuffix(got[0], want) {
			t.Errorf("%s: got %q, want %s", written, got, want)
		}
	}
}

func TestAFeedHasOneOfAPairOfThemedPicturesAndWholeAddresses(t *testing.T) {
	out := rendered(t, texts{
		"content/a.md": titled("А", "date: 2024-03-08", "[![](l.svg)](#gh-light-mode-only) ![](k.svg#gh-dark-mode-only)\n\n"+
			`<picture><source srcset="s.svg, s.svg 2x"><img src="l.svg"></picture>`),
		"content/l.svg": drawing, "content/k.svg": drawing, "content/s.svg": drawing,
	}.fs(), Options{BaseURL: "https://example.org/"})
	out.has(t, "ru/feed.xml", "https://example.org/l.svg", "https://example.org/s.svg, https://example.org/s.svg 2x")
	out.lacks(t, "ru/feed.xml", "k.svg")
}

// preview returns the address of the picture for links to a page.
func (files texts) preview(t *testing.T, name string) string {
	t.Helper()
	got := files.found(name, `og:image" content="([^"]*)"`)
	if len(got) != 1 {
		t.Fatalf("%s has the previews %q", name, got)
	}
	return got[0]
}

func TestEveryPageHasAPreviewThatTheSiteServes(t *testing.T) {
	out := rendered(t, os.DirFS("testdata/site"), Options{})
	for name := range out {
		if !strings.HasSuffix(name, "index.html") {
			continue
		}
		file, inside := strings.CutPrefix(out.preview(t, name), "https://example.org/notes/")
		header, err := png.DecodeConfig(strings.NewReader(out[file]))
		if !inside || err != nil || header.Width != 1200 || header.Height != 630 {
			t.Errorf("%s: the preview %s is %d by %d: %v", name, file, header.Width, header.Height, err)
		}
		out.has(t, name, `name="twitter:card" content="summary_large_image"`, `og:image:width" content="1200"`)
	}
	card := planned(t, os.DirFS("testdata/site"), Options{}).bySource["content/stories/retries.ru.md"].card()
	if card.Title != "Повторять или нет" || len(card.Map.Paragraphs) == 0 || len(card.Map.Threads[0].Marks) == 0 {
		t.Errorf("the story's card is %+v", card)
	}
}

func TestTheCoverIsThePreviewUnlessMessengersCannotShowIt(t *testing.T) {
	out := rendered(t, texts{
		"content/a/index.md": titled("А", "image: {path: c.png, alt: Чайник}\ndate: 2024-03-08", "![](../d.svg)"),
		"content/a.en.md":    titled("A", "", ""),
		"content/b.md":       titled("Б", "image: d.svg", "![](d.svg)"),
		"content/c.md":       titled("В", "image: https://other.example/photo?w=1", ""),
		"content/a/c.png":    blankPNG(t, 30, 20), "content/d.svg": drawing,
	}.fs(), Options{BaseURL: "https://example.org/n/"})
	for name, want := range map[string]string{
		"ru/a/": "https://example.org/n/a/c.png", "en/a/": "https://example.org/n/a/c.png",
		"ru/b/": "https://example.org/n/" + cardsFolder, "ru/c/": "https://other.example/photo?w=1",
	} {
		if got := out.preview(t, name+"index.html"); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
	out.has(t, "ru/a/index.html", `<img class="cover" src="/n/a/c.png" alt="Чайник" width="30" height="20">`, `og:image:width" content="30"`)
	out.has(t, "ru/feed.xml", "https://example.org/n/a/c.png")
	out.lacks(t, "ru/b/index.html", `class="cover"`)
}

func TestAMissingCoverIsOneWarning(t *testing.T) {
	warned(t, texts{"content/a.md": titled("А", "image: covre.png", ""), "content/a.en.md": titled("A", "", ""), "content/cover.png": ""},
		"content/a.md:3", `did you mean "cover.png"?`)
}

func TestOlderArticlesShareACard(t *testing.T) {
	files := texts{
		"content/guide.md":    titled("Разбор", "kind: explainer\ndate: 1990-01-01", ""),
		"content/japanese.md": titled("水を沸かす", "date: 1990-01-01\nkind: explainer", ""),
	}
	for i := range ownCards + 2 {
		files[fmt.Sprintf("content/p%d.md", i)] = titled(fmt.Sprint("Статья ", i), fmt.Sprintf("date: %d-01-01", 2030-i), "")
	}
	out := rendered(t, files.fs(), Options{})
	shares := func(name, list string) bool {
		return out.preview(t, "ru/"+name+"/index.html") == out.preview(t, "ru/"+list+"/index.html")
	}
	for i := range ownCards + 2 {
		if got := shares(fmt.Sprint("p", i), "articles"); got != (i >= ownCards) {
			t.Errorf("article %d shares a card: %v", i, got)
		}
	}
	if shares("guide", "explainers") || !shares("japanese", "explainers") {
		t.Error("a page of another kind has its own card, unless the font lacks its letters")
	}
}
