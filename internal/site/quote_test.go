package site

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/net/html"

	st "letopis/internal/testkit/storytest"
)

// quoting renders a site whose one page quotes a comment of bob's with the given arguments.
func quoting(t *testing.T, body, arguments string, more texts) texts {
	t.Helper()
	dir := st.New(t).Thread(st.Issue, st.Talk(st.Said("ann", "2022-01-01", "Hello."), st.Said("bob", "2022-01-02", body))).Dir()
	page := "---\ntitle: T\ndate: 2025-01-01\n---\n" + st.Cards("quote a/b#1 @bob "+arguments)
	for _, files := range []texts{{"content/s.ru.md": page}, more} {
		if err := os.CopyFS(dir, files.fs()); err != nil {
			t.Fatal(err)
		}
	}
	return rendered(t, os.DirFS(dir), Options{BaseURL: "https://site.example/"})
}

var (
	folded = regexp.MustCompile(`(?s)<details.*?</details>`)
	anyTag = regexp.MustCompile(`<[^>]*>`)
)

// inSight returns the words of a page's card that no click has to open.
func inSight(page string) string {
	_, card, _ := strings.Cut(page, `<figure class="exhibit`)
	card, _, _ = strings.Cut(card, "</figure>")
	return strings.Join(strings.Fields(html.UnescapeString(anyTag.ReplaceAllString(folded.ReplaceAllString(card, ""), " "))), " ")
}

func TestACardKeepsInSightWhatAnExcerptLeavesOut(t *testing.T) {
	// This is the template of the release in which it laid an excerpt out block by block.
	own, err := os.ReadFile("testdata/story-overrides/templates/directives/quote.html")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ body, arguments, want string }{
		{"Я не думаю, что этот флаг безопасен.", `from="этот флаг" to="безопасен"`, "Я не думаю, что этот флаг безопасен."},
		{"Он не очень надёжен.", `from=Он to=Он from=надёжен to=надёжен cut=ok`, "Он не очень надёжен."},
		{"> Is it safe?\n\nNo.\n\n> Is it red?\n\nYes.", `from="Is it safe" to=safe from=Yes to=Yes`,
			"bob цитирует Is it safe? No. bob цитирует Is it red? Yes."},
		{"Нельзя:\n\n1. Мыть.\n2. Ронять.", `from=Ронять to=Ронять`, "Нельзя: Ронять."},
	} {
		for theme, files := range map[string]texts{"built-in": nil, "own": {"templates/directives/quote.html": string(own)}} {
			out := quoting(t, c.body, c.arguments, files)
			feed := strings.ReplaceAll(html.UnescapeString(out["ru/feed.xml"]), "[…]", "")
			for where, shown := range map[string]string{"page": inSight(out["ru/s/index.html"]), "feed": inSight(feed)} {
				if !strings.Contains(shown, c.want) {
					t.Errorf("with the %s template, the %s shows %q, want %q", theme, where, shown, c.want)
				}
			}
		}
	}
}

func TestARetellingThatItsCardHidesIsPublishedNowhere(t *testing.T) {
	const retelling = "\nОн против флага.\n\nИ очень *сердит*."
	for name, text := range quoting(t, "Я не думаю, что этот флаг безопасен.", retelling, nil) {
		if strings.Contains(text, "против флага") || strings.Contains(text, "сердит") {
			t.Errorf("%s has the retelling", name)
		}
	}
	quoting(t, "I do not think that this flag is safe.", retelling, nil).has(t, "ru/s/index.html", `content="Он против флага.`)
}

func TestWhoSaidWhatIsClearWithNoStyleSheet(t *testing.T) {
	out := quoting(t, "> The flag is always safe.\n\nIt is ~~safe~~ risky.", "", nil)
	feed := html.UnescapeString(out["ru/feed.xml"])
	if !regexp.MustCompile(`<blockquote>.*bob цитирует.*always safe.</p></blockquote><p>It is <del>safe</del>`).MatchString(feed) {
		t.Errorf("the feed has %s", feed)
	}
	searched := ""
	for name, text := range out {
		if strings.HasPrefix(name, "search/ru/") {
			searched += text
		}
	}
	for _, want := range []string{"[bob цитирует: The flag is always safe.]", "It is [зачёркнуто: safe] risky."} {
		if !strings.Contains(searched, want) {
			t.Errorf("the search index lacks %q", want)
		}
	}
}
