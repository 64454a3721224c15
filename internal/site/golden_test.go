package site

import (
	"html"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"letopis/internal/testkit"
)

// TestWholePages builds the made-up site in testdata/site, and compares a page
// of each kind with its file in testdata/golden. After a change to the templates,
// run it with -update and read the diff.
func TestWholePages(t *testing.T) {
	fsys := os.DirFS("testdata/site")
	if _, problems := new(Builder).Plan(fsys, Options{}); len(problems) > 0 {
		t.Fatal(problems)
	}
	out := rendered(t, fsys, Options{})
	for golden, name := range map[string]string{
		"article.html":    "ru/articles/boil/index.html",
		"article.en.html": "en/articles/boil/index.html",
		"story.html":      "ru/stories/retries/index.html",
		"cheatsheet.html": "ru/commands/index.html",
		"explainer.html":  "ru/temperature/index.html",
		"lesson.html":     "ru/lessons/tea/index.html",
		"home.html":       "ru/index.html",
		"list.html":       "ru/articles/index.html",
		"list.en.html":    "en/articles/index.html",
		"tags.html":       "ru/tags/index.html",
		"redirect.html":   "ru/kipyatok/index.html",
		"root.html":       "index.html",
		"404.html":        "404.html",
		"feed.txt":        "ru/feed.xml",
		"sitemap.txt":     "sitemap.xml",
	} {
		t.Run(golden, func(t *testing.T) { out.matches(t, name, golden) })
	}

	names := slices.DeleteFunc(slices.Sorted(maps.Keys(out)), assetFolder.MatchString)
	names = slices.DeleteFunc(names, cardFile.MatchString)
	testkit.Golden(t, "golden/files.txt", strings.Join(names, "\n")+"\n")
}

// assetFolder is named for a hash that changes with every edit of a style sheet or a script.
var assetFolder = regexp.MustCompile(`assets/[0-9a-f]{8}/`)

// cardFile is named for a hash of all that the card shows.
var cardFile = regexp.MustCompile(`previews/[0-9a-f]{16}\.png`)

// matches compares a file of the output with a golden one, in a form that makes
// a diff easy to read. A no-break space is spelt out. XML, which is one long
// line, gets a line for each element, and the HTML inside it is unescaped.
func (files texts) matches(t *testing.T, name, golden string) {
	t.Helper()
	files.has(t, name)
	text := assetFolder.ReplaceAllString(files[name], "assets/HASH/")
	text = cardFile.ReplaceAllString(text, "previews/HASH.png")
	if strings.HasSuffix(name, ".xml") {
		text = html.UnescapeString(strings.ReplaceAll(text, "><", ">\n<")) + "\n"
	}
	testkit.Golden(t, "golden/"+golden, strings.ReplaceAll(text, "\u00a0", "&nbsp;"))
}
