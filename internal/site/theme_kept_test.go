package site

import (
	"strings"
	"testing"
)

func TestASecondPlanSeesEveryChangeToTheTheme(t *testing.T) {
	var b Builder
	files := texts{"content/a.ru.md": titled("А", "", "Текст.")}
	for _, step := range []struct{ file, text, want string }{
		{"content/b.ru.md", titled("Б", "", "Текст."), "colophon"},
		{"templates/partials/footer.html", "first", "first"},
		{"templates/partials/footer.html", `{{t "site.feed"}}!`, "Atom!"},
		{"templates/strings/ru/own.yaml", "site.feed: Своё", "Своё!"},
	} {
		files[step.file] = step.text
		s, problems := b.Plan(files.fs(), Options{})
		if problems.Failed() {
			t.Fatal(problems)
		}
		if page, err := s.ReadFile("ru/a/index.html"); !strings.Contains(string(page), step.want) {
			t.Errorf("after %s changed, the page lacks %q: %v", step.file, step.want, err)
		}
	}
}
