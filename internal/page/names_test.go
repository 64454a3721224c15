package page

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"letopis/internal/diag"
)

// loadNames loads empty files of the given names.
func loadNames(names string) (*Content, diag.List) {
	fsys := fstest.MapFS{}
	for name := range strings.FieldsSeq(names) {
		fsys["content/"+name] = &fstest.MapFile{}
	}
	return new(Loader).Load(fsys, languages)
}

func TestLanguageFoldersAndMDX(t *testing.T) {
	for _, c := range []struct{ files, want, warning string }{
		{"en/undo.md ru/undo.md", "en/undo/ ru/undo/", ""},
		{"EN/a/index.md a/index.md en/_index.md", "en/a/ ru/a/ en/", ""},
		{"en/x.en.md ru/x.ru.md en/map.png", "en/x/ ru/x/ en/map.png", ""},
		{"en.md it/linux.md", "ru/en/ ru/it/linux/", ""},
		{"en/grammar.ru.md en/grammar.en.md", "en/en/grammar/ ru/en/grammar/", ""},
		{"index.ru.md ru/index.md", "ru/ ru/ru/", "is at /ru/ru/ and not at /ru/, because content/index.ru.md is there"},
		{"ru/x.md ru/x.en.md", "en/ru/x/ ru/ru/x/", "its translation is beside it"},
		{"de/x.md en/x.md", "ru/de/x/ en/x/", "add de to languages"},
		{"posts/en/x.md", "ru/posts/en/x/", `although its folder is called "en"`},
		{"a.mdx a.en.MDX b/index.mdx en/c.mdx", "en/a/ ru/a/ ru/b/ en/c/", ""},
		{"a.md a.mdx", "ru/a/ a.mdx", "content/a.md is the same page"},
		{"a/README.md a/index.mdx", "ru/a/ a/index.mdx", "content/a/README.md is the same page"},
		{"a/README.mdx a/index.mdx", "ru/a/readme/ ru/a/", ""},
	} {
		content, problems := loadNames(c.files)
		if got := strings.Join(describe(content), " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.files, got, c.want)
		}
		expectWarning(t, c.files, problems, c.warning)
	}
}

// expectWarning expects one warning that holds the text, or none for an empty text.
func expectWarning(t *testing.T, input string, problems diag.List, text string) {
	t.Helper()
	if len(problems) != min(1, len(text)) || problems.Failed() || !strings.Contains(fmt.Sprint(problems), text) {
		t.Errorf("%q:\n got %v\nwant %q", input, problems, text)
	}
}

func TestAVersionInALanguagesFolderKeepsItsOwnAddressAndTitle(t *testing.T) {
	content, problems := new(Loader).Load(site(
		"ru/undo.md", "---\ntitle: Откат\nslug: otkat\ndate: 2024-01-02\n---", "en/undo.md", `It is "simple".`), languages)
	en := content.Pages[0]
	if got := fmt.Sprint(en.Route, " ", en.Title, " ", diag.Day(en.Date), " ", show(en.Body)); got != "undo/ undo 2024-01-02 <p>It is “simple”.</p>" {
		t.Errorf("got %s, and %v", got, problems)
	}
}

func TestAMissingTranslationIsNamedAsItsOriginalIs(t *testing.T) {
	for file, want := range map[string]string{
		"a/x.md": "a/x.en.md", "x.RU.mdx": "x.en.mdx", "ru/a/x.md": "en/a/x.md", "ru/index.ru.md": "en/index.en.md", "en/x.ru.md": "en/x.en.md",
	} {
		if content, _ := loadNames(file); content.Pages[0].PathIn("en") != "content/"+want {
			t.Errorf("%s: got %s, want %s", file, content.Pages[0].PathIn("en"), want)
		}
	}
}

func TestADateInTheName(t *testing.T) {
	for _, file := range []string{
		"2021-05-04-old.md", "_posts/2021-5-4-old.en.markdown", "2021-05-04.md", "2021-05-04-trip/index.md", "2021/05/04/old.md",
		"2021/05-04-old.mdx", "2021_05_04_old.md", "20210504-old.md", "04.05.2021-план.md", "notes-2021-05-04.md", "2020-01-01/2021-05-04-a.md",
	} {
		if content, problems := loadNames(file); diag.Day(content.Pages[0].Date) != "2021-05-04" || len(problems) > 0 {
			t.Errorf("%s: got %v and %v", file, content.Pages[0].Date, problems)
		}
	}
	for _, file := range []string{"release-2021.1.3.md", "2021-review.md", "2021/05/x.md", "cve-2021-44-22.md", "120210504.md"} {
		if content, _ := loadNames(file); !content.Pages[0].Date.IsZero() {
			t.Errorf("%s is dated %v", file, content.Pages[0].Date)
		}
	}
	content, _ := new(Loader).Load(site("2021-05-04-a.md", "---\ndate: 2022-01-02\n---"), languages)
	if p := content.Pages[0]; diag.Day(p.Date) != "2022-01-02" || p.Route != "2021-05-04-a/" {
		t.Errorf("with a date of its own: %v at %s", p.Date, p.Route)
	}
}

func TestACommentIsNoPartOfAValue(t *testing.T) {
	for _, lines := range []string{
		"slug: retries #old\ndraft: false #todo\nkind: story #1\ndate: 2024-01-02 #when\nseries: Шаги #todo\n" +
			"tags:\n  - go #lang\n  - issue #48\naliases:\n  - /a/ #2019\ntitle: Issue #48",
		"slug: retries\t#old\ndraft: #true\nkind: 'story' #a\ndate: 2024-01-02 # b\nseries: [Шаги] #c\n" +
			"tags: go, issue #48\naliases: /a/ #d\ntitle: Issue #48",
	} {
		p := loadClean(t, "---\n"+lines+"\n---\n")
		got := fmt.Sprintf("%s %v %s %s %s %q %q %s", p.Slug, p.Draft, p.Kind, diag.Day(p.Date), p.Series, p.Tags, p.Aliases, p.Title)
		if want := `retries false story 2024-01-02 Шаги ["go" "issue #48"] ["/a/"] Issue #48`; got != want {
			t.Errorf("%s\n got %s\nwant %s", lines, got, want)
		}
	}
}

func TestWhatAnotherGeneratorHoldsBackIsNotPublishedInSilence(t *testing.T) {
	front := func(lines string) string { return "---\n" + lines + "\n---\n" }
	for _, lines := range []string{
		"expiryDate: 2020-01-01", "date: 2020-01-01\npublishDate: 2099-01-01", "headless: true", "unlisted: true", "permalink: false",
		"eleventyExcludeFromCollections: true", "draft: false\npublished: false", "status: draft", "publish: no",
		"build:\n  render: never", "_build: {list: never}", "cascade:\n  draft: true", "cascade:\n  - draft: true",
	} {
		_, problems := load(front(lines))
		expectWarning(t, lines, problems, "may hold a page back in another generator, but here the page is published")
	}
	for warning, fsys := range map[string]fstest.MapFS{
		`content/_drafts/a.md: warning: this page is published, although other generators leave out what is called "_drafts"`: site("_drafts/a.md", ""),
		`what is called "_partial"`:                           site("docs/_partial.mdx", ""),
		`what is called "drafts"`:                             site("drafts/a.md", ""),
		"its folder's page content/a/_index.md is a draft":    site("a/_index.md", front("draft: true"), "a/b/c.md", front("draft: false")),
		"its version content/ru/a.md is a draft":              site("ru/a.md", front("draft: true"), "en/a.md", ""),
		"content/.eleventyignore:1:1: warning: this file is":  site(".eleventyignore", "notes.md"),
		"content/a/a.json:1:3: warning: this file is not":     site("a/a.json", `{"permalink": false}`),
		"content/mkdocs.yml:2:1: warning: this file is not":   site("mkdocs.yml", "site_name: a\ndraft_docs: b.md"),
		"_config.yml:1:1: warning: this file is not read, so": {"_config.yml": {Data: []byte("exclude: [a.md]")}, "content/a.md": {}},
		"": site("_posts/a.md", "", "a/_index.md", "", "drafts.md", "", "_b.md", front("draft: false"), "_c.md", front("published: false"),
			"d.md", front("draft: true"), "d/e.md", "", "_config.yml", "title: a"),
	} {
		_, problems := new(Loader).Load(fsys, languages)
		expectWarning(t, warning, problems, warning)
	}
}

func TestOnlyADateAfterTodayIsStillToCome(t *testing.T) {
	content, _ := new(Loader).Load(site(
		"2030-01-01-today.md", "", "later.md", "---\npublishDate: 2030-01-02\n---", "2031-01-01-draft.md", "---\ndraft: true\n---"), languages)
	problems := WarnOfFutureDates(content.Pages, time.Date(2030, 1, 1, 0, 30, 0, 0, time.FixedZone("", 3*60*60)))
	expectWarning(t, "", problems, "content/later.md:2:1: warning: this page is published, although its date, 2030-01-02, is still to come")
}
