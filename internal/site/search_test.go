package site

import (
	"strings"
	"testing"
)

// searchText joins the files of one language's index that are under a folder.
func (files texts) searchText(folder string) string {
	var all strings.Builder
	for name, text := range files {
		if strings.HasPrefix(name, "search/"+folder) {
			all.WriteString(text)
		}
	}
	return all.String()
}

func TestSearchHoldsWhatIsPublishedAndNothingElse(t *testing.T) {
	out := rendered(t, texts{
		"content/index.ru.md": titled("Главная", "", "Вступление."),
		"content/a.ru.md":     titled("Первая", "tags: [метка]", "## Раздел\n\nТекст."),
		"content/b.ru.md":     titled("Черновик", "draft: true", "Тайна."),
	}.fs(), Options{BaseURL: "https://example.org/notes"})
	out.has(t, "ru/a/index.html", `data-index="/notes/search/ru/"`)
	out.has(t, "search/ru/words/0.json", `"вступление"`, `"метка"`, `"раздел"`, `"текст"`)
	out.has(t, "search/ru/pages/1.json", `"url":"/notes/ru/a/"`, `"id":"раздел"`)
	if all := strings.ToLower(out.searchText("")); strings.Contains(all, "тайна") || strings.Contains(all, "черновик") {
		t.Error("a draft can be found")
	}
}
