package site

import (
	"strings"
	"testing"
)

func TestAnOverrideThatDoesNotFitIsNamed(t *testing.T) {
	story := titled("А", "kind: story", "::: quote https://blog.example/post by=Ann on=2024-01-01\n> Words.\n:::")
	for _, c := range []struct{ name, text, line, words string }{
		{"layouts/story.html", "\n" + `{{template "partials/page-head.html" 5}}`, ":2", "does not fit the built-in partials/page-head.html"},
		{"partials/story-card.html", "", ":", "does not define"},
		{"js/search-index.js", "export class Indexer {}", ":", "does not export Index,"},
	} {
		reported(t, texts{"content/a.md": story, "templates/" + c.name: c.text},
			"templates/"+c.name+c.line, c.words, "letopis theme "+c.name)
	}
}

func TestEveryWayToExportAName(t *testing.T) {
	for _, script := range []string{
		"export function land() {}", "export async function land() {}", "export const a = 1, land = 2;",
		"export {\n  mine as land,\n};", `export * from "./mine.js";`,
	} {
		if !exports(script, "land") {
			t.Errorf("%q does export land", script)
		}
	}
	if script := "function land() {}\nexport function landing(land) {}"; exports(script, "land") {
		t.Errorf("%q does not export land", script)
	}
}

func TestAQuoteTemplateForCommentsAloneShowsNoOtherSource(t *testing.T) {
	for own, showsAll := range map[string]bool{"MINE": false, "MINE{{with .Quote.Work}}{{end}}": true} {
		out := rendered(t, texts{
			"content/a.md":           titled("А", "", "::: quote a/b#1\nПересказ.\n:::"),
			"content/b.md":           titled("Б", "", "::: quote a/b@4f1c9e2\nПересказ.\n:::"),
			"templates/" + quoteCard: own,
		}.fs(), Options{})
		out.has(t, "ru/a/index.html", "MINE")
		if got := strings.Contains(out["ru/b/index.html"], "MINE"); got != showsAll {
			t.Errorf("%q shows a commit's message: %v", own, got)
		}
	}
}
