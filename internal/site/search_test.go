package site

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"letopis/internal/testkit"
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

func TestSearchHoldsTheWordsThatCardsShow(t *testing.T) {
	unfetched := rendered(t, texts{"content/a.ru.md": titled("История", "kind: story\ndescription: О цитатах.",
		"::: quote example/a#1 on=2024-01-02\n> Hidden *behind*\n> a retelling.\n\nПересказ.\n:::\n\n"+
			"::: quote https://example.org/post by=Автор on=2024-01-03\n> Printed as pasted.\n\nПеревод.\n:::")}.fs(), Options{})
	unfetched.lacks(t, "ru/a/index.html", "Hidden")
	unfetched.lacks(t, "search/ru/pages/0.json", "Hidden", "retelling")
	unfetched.has(t, "search/ru/pages/0.json", "Пересказ", "Printed as pasted")

	// The sample pulls the first of these from the archive, and pastes the second.
	sample := rendered(t, os.DirFS(testkit.Root(t)), Options{}).searchText("ru/pages/")
	for _, words := range []string{"sending it twice", "to one adverb"} {
		if n := strings.Count(sample, words); n != 1 {
			t.Errorf("%q is in the index %d times", words, n)
		}
	}
}

func BenchmarkSearchIndexOfAThousandPages(b *testing.B) {
	dir := b.TempDir()
	if err := exec.Command(testkit.Program(b, "python3"), testkit.Shared(b, "bench/corpus"), "--pages", "1000", dir).Run(); err != nil {
		b.Fatal(err)
	}
	s, problems := new(Builder).Plan(os.DirFS(dir), Options{})
	for b.Loop() {
		s.files, s.groups = map[string]*file{}, nil
		problems.Add(s.planSearch())
		if problems.Add(s.Render(func(string, io.ReadSeeker) error { return nil })); problems.Failed() {
			b.Fatal(problems)
		}
	}
}
