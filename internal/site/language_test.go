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

func TestAThirdLanguageIsNotPassedOffAsEnglishOrAsTheTheme(t *testing.T) {
	out := rendered(t, texts{
		"letopis.yaml":    "languages: [ru, en, de]\ntitle: {ru: Пасека}\ndescription: {ru: О пчёлах, en: Bees}",
		"content/a.de.md": "# A",
	}.fs(), Options{BaseURL: "https://example.org/"})
	out.has(t, "de/index.html", `og:locale" content="de_DE"`, `og:site_name" content="Пасека"`, `og:description" content="Bees"`)
	out.has(t, "ru/index.html", `og:locale" content="ru_RU"`)
}

// A file copied from an older release lacks the keys that came later.
func TestASitesStringsChangeOnlyTheKeysThatTheyHave(t *testing.T) {
	out := rendered(t, texts{
		"content/a.md":                     titled("А", "date: 2024-03-08\nupdated: 2024-05-01", ""),
		"content/a.en.md":                  titled("A", "", ""),
		"templates/strings/ru/site.yaml":   "site.feed: Подписка",
		"templates/strings/en/site.yaml":   "site.feed: Subscribe",
		"templates/strings/ru/custom.yaml": "site.skip: К делу",
		"templates/strings/ru/._site.yaml": "\x00\x05",
	}.fs(), Options{})
	out.has(t, "ru/a/index.html", "Подписка", "К делу", "обновлено 1 мая 2024")
	out.has(t, "en/a/index.html", "Subscribe", "updated 1 May 2024")
}
