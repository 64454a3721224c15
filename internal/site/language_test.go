package site

import (
	"strings"
	"testing"
)

func TestAThirdLanguageHasItsOwnNameAndAWarning(t *testing.T) {
	files := texts{"letopis.yaml": "languages: [ru, de, uk, en-gb]", "content/a.md": "# А", "templates/strings/uk/a.yaml": "kinds.article: Статті"}
	_, problems := new(Builder).Plan(files.fs(), Options{})
	if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), `letopis.yaml: warning: the theme has no words in "de"`) {
		t.Errorf("got %v", problems)
	}
	rendered(t, files.fs(), Options{}).has(t, "ru/a/index.html", ">Deutsch<", ">Українська<", ">British English<")
}
