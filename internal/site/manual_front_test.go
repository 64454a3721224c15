package site

import (
	"encoding/xml"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"letopis/internal/testkit"
)

// kettleSite is the sample manual and the sample story of this repository's site.
func kettleSite(t *testing.T) texts {
	t.Helper()
	root, files := os.DirFS(testkit.Root(t)), texts{}
	err := fs.WalkDir(root, "content", func(name string, entry fs.DirEntry, err error) error {
		wanted := strings.HasPrefix(name, "content/archive/") || path.Dir(name) == "content/manuals" ||
			strings.HasPrefix(name, "content/stories/usually.")
		if err != nil || entry.IsDir() || !wanted {
			return err
		}
		data, err := fs.ReadFile(root, name)
		files[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestAManualAsPartOfTheSite(t *testing.T) {
	out := rendered(t, kettleSite(t).fs(), Options{BaseURL: "https://example.org/notes"})
	const front, request = "ru/manuals/kettle/", "manuals/kettle/reference/request/"
	for golden, name := range map[string]string{
		"manual-front.html": front + "index.html", "manual-changes.en.html": "en/manuals/kettle/changes.html",
		"manual-feed.txt": front + "feed.xml",
	} {
		t.Run(golden, func(t *testing.T) { out.matches(t, name, golden) })
	}
	t.Run("the home page, the sitemap and its own pages lead to it", func(t *testing.T) {
		out.has(t, "ru/index.html", "teaser-manual", "5 страниц")
		out.has(t, "sitemap.xml", front+"changes.html", front+"reference/whistle/")
		out.has(t, fileOf("en/"+request), `href="https://example.org/notes/en/manuals/kettle/feed.xml"`)
	})
	t.Run("a story and its paragraph link to each other in each language", func(t *testing.T) {
		for _, lang := range []string{"ru/", "en/"} {
			_, link, _ := strings.Cut(out[fileOf(lang+"stories/usually/")], `class="told" href="/notes/`+lang+request+"#")
			id, _, _ := strings.Cut(link, `"`)
			_, block, found := strings.Cut(out[fileOf(lang+request)], `id="`+id+`"`)
			block, _, _ = strings.Cut(block, `class="block`)
			if !found || !strings.Contains(block, "never retried") || !strings.Contains(block, lang+"stories/usually/") {
				t.Errorf("%s: the story leads to %q, which is %s", lang, id, block)
			}
			if n := strings.Count(out[fileOf(lang+request)], "told-in"); n != 1 {
				t.Errorf("%s: %d paragraphs have a story", lang, n)
			}
		}
	})
	t.Run("the feed names each entry once, newest first", func(t *testing.T) {
		var feed atomFeed
		if err := xml.Unmarshal([]byte(out[front+"feed.xml"]), &feed); err != nil || len(feed.Entries) < 5 {
			t.Fatal(len(feed.Entries), err)
		}
		seen, last := map[string]bool{}, feed.Updated
		for _, e := range feed.Entries {
			if seen[e.ID] || e.Updated.After(last) {
				t.Errorf("%s of %s is repeated or out of order", e.ID, e.Updated)
			}
			seen[e.ID], last = true, e.Updated
		}
	})
	t.Run("one index serves both languages", func(t *testing.T) {
		shared := out.searchText("manuals/pages/")
		if !strings.Contains(shared, "Descale the kettle regularly") || strings.Contains(shared, "/notes/") ||
			strings.Contains(out.searchText("ru/"), "cloudy") {
			t.Errorf("the index of manuals is %s", shared)
		}
	})
}

func TestADraftManualLeavesNoTrace(t *testing.T) {
	files := kettleSite(t)
	for _, lang := range []string{"ru", "en"} {
		name := "content/manuals/kettle." + lang + ".md"
		files[name] = strings.Replace(files[name], "---\n", "---\ndraft: true\n", 1)
	}
	for name, text := range rendered(t, files.fs(), Options{}) {
		if strings.Contains(name, "manual") || !strings.HasPrefix(name, "assets/") && strings.Contains(text, "manuals/") {
			t.Errorf("%s tells of the draft", name)
		}
	}
}

func TestADraftStoryIsNotLinkedFromItsParagraph(t *testing.T) {
	files := kettleSite(t)
	files["content/manuals/kettle.ru.md"], _, _ = strings.Cut(files["content/manuals/kettle.ru.md"], "Откройте")
	delete(files, "content/manuals/kettle.en.md")
	delete(files, "content/stories/usually.en.md")
	files["content/stories/usually.ru.md"] = strings.Replace(files["content/stories/usually.ru.md"], "---\n", "---\ndraft: true\n", 1)
	out := rendered(t, files.fs(), Options{})
	out.lacks(t, "ru/manuals/kettle/index.html", "usually")
	out.lacks(t, "ru/manuals/kettle/reference/request/index.html", "stories/usually")
	// The other language is offered the one that there is.
	out.has(t, "en/index.html", `data-url="/ru/manuals/kettle/"`)
}

func TestManyStaleIssuesAreFolded(t *testing.T) {
	s := planned(t, kettleSite(t).fs(), Options{})
	overview, err := s.Editions[0].Manuals()[0].Overview()
	if err != nil {
		t.Fatal(err)
	}
	overview.Stale = slices.Repeat(overview.Stale[:1], 7)
	page, err := s.ReadFile("en/manuals/kettle/index.html")
	shown, folded, _ := strings.Cut(strings.ReplaceAll(string(page), "\u00a0", " "), "2 more issues")
	if strings.Count(shown, ">#61<") != 5 || strings.Count(folded, ">#61<") != 2 {
		t.Errorf("%v\n%s", err, page)
	}
}
