package manual

import (
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/testkit"
	"letopis/internal/testkit/storytest"
)

func shelved(t *testing.T, stored storytest.Manual) *Manual {
	t.Helper()
	m, err := new(Shelf).Open(storytest.New(t).Manual(stored).Archive(), storytest.ManualKey)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func textAt(t *testing.T, m *Manual, path string) *Text {
	t.Helper()
	text, err := m.Pages[slices.IndexFunc(m.Pages, func(p *Page) bool { return p.Path == path })].Read()
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// filesAt makes a manual with a short page at each path.
func filesAt(paths ...string) storytest.Manual {
	files := map[string]string{}
	for _, path := range paths {
		files[path] = "Some words.\n"
	}
	return storytest.ManualOf(files)
}

func TestAFolderIsNamedWithoutItsPlace(t *testing.T) {
	for repo, want := range map[string]string{
		"example/urn": "example/urn", "https://git.example/a/b/urn.git": "b/urn", "git@git.example:b/urn.git": "b/urn",
		"../urn": "urn", "./urn/": "urn", "/home/ann/urn/.git": "urn", `C:\Users\ann\urn`: "urn", "file:///home/ann/urn": "urn",
		".": "kettle", "../..": "kettle",
	} {
		m := Manual{Key: "manuals/kettle", Manual: &archive.Manual{Manual: source.Manual{Repo: repo}}}
		storytest.Equal(t, repo, m.RepoName(), want)
	}
	clone := Manual{Manual: &archive.Manual{Manual: source.Manual{Repo: "../copy"}, URL: "https://git.example/b/urn"}}
	storytest.Equal(t, "a clone", clone.RepoName(), "b/urn")
}

func TestEachPageHasAnAddressOfItsOwnInTheOrderOfReading(t *testing.T) {
	stored := filesAt("README.md", "a.md", "a.mediawiki", "a/index.html.md", "B.md", "b.md", "con.md", "feed.xml.md",
		"step-10.md", "step-9.md", "what is it?.md", "чай.md")
	stored.Entry("step-9.md").Formerly = []string{"nine.md", "step-10.md"}
	m := shelved(t, stored)
	var got []string
	for _, p := range m.Pages {
		got = append(got, p.Path+" "+p.Route)
	}
	storytest.Equal(t, "routes", strings.Join(got, "\n"), strings.Join([]string{
		"README.md README/", "a.md a/", "a/index.html.md a/index/", "a.mediawiki a.mediawiki/", "B.md B/", "b.md b.md/", "con.md con-/",
		"feed.xml.md feed-xml/", "step-9.md step-9/", "step-10.md step-10/", "what is it?.md what-is-it-/", "чай.md чай/",
	}, "\n"))
	if len(m.Redirects) != 1 || m.Redirects["nine/"].Path != "step-9.md" {
		t.Errorf("the redirects are %v, want only that of nine/", m.Redirects)
	}
}

func TestFoldersThatDifferInCaseShareOneSpelling(t *testing.T) {
	stored := filesAt("Docs/a.md", "docs/B.md")
	stored.Entry("docs/B.md").Formerly = []string{"DOCS/c.md"}
	m := shelved(t, stored)
	if m.Pages[1].Route != "Docs/B/" || m.Redirects["Docs/c/"] != m.Pages[1] {
		t.Errorf("the route is %s, and the redirects are %v", m.Pages[1].Route, m.Redirects)
	}
}

func TestARemovedPageIsNobodysNeighbour(t *testing.T) {
	stored := filesAt("a.md", "b.md", "c.md")
	stored.Entry("b.md").Removed = &archive.Removal{Commit: "1", Landed: storytest.When("2021-01-01")}
	pages := shelved(t, stored).Pages
	if a, b, c := pages[0], pages[1], pages[2]; a.Previous != nil || a.Next != c || b.Previous != a || b.Next != c || c.Previous != a {
		t.Errorf("a leads to %s, and c back to %s", a.Next.Path, c.Previous.Path)
	}
}

func TestWhereALinkLeads(t *testing.T) {
	stored := filesAt("web/docs/cli/plan.mdx", "web/docs/cli/apply.mdx", "web/docs/index.mdx")
	stored.Entry("web/docs/cli/apply.mdx").Formerly = []string{"web/docs/commands/apply.html.md"}
	m := shelved(t, stored)
	const root, apply = "../../../../", "../../../../web/docs/cli/apply/"
	for written, want := range map[string]string{
		"apply.mdx#Saved_Plans":     apply + "#saved-plans",
		"../apply":                  apply,
		"/kettle/cli/apply":         apply,
		"/docs/commands/apply.html": apply,
		"..":                        root + "web/docs/",
		"#options":                  "#options",
		"https://github.com/example/kettle/blob/main/web/docs/cli/apply.mdx": apply,
		"https://example.org/cli/apply":                                      "https://example.org/cli/apply",
		"graph.png":                                                          m.URL.File(m.Tip, "web/docs/cli/graph.png"),
		"/teapot/cli/apply":                                                  "",
		"../../../../outside.md":                                             "",
	} {
		target, err := url.Parse(written)
		if err != nil {
			t.Fatal(err)
		}
		storytest.Equal(t, written, textAt(t, m, "web/docs/cli/plan.mdx").Page.resolve(target), want)
	}
}

func TestMarginsAndFacts(t *testing.T) {
	text := textAt(t, shelved(t, storytest.KettleManual()), "docs/retries.md")
	var got []string
	for _, b := range slices.Concat(text.Blocks, text.Gone) {
		if m := b.Margin; m.Age > 1 {
			got = append(got, fmt.Sprintf("%.9s: %s, age %d, %d wordings, %d threads, %s",
				b.Paragraph.Text(), m.Last.Change, m.Age, m.Wordings, len(m.Threads), m.Last.Subject))
		}
	}
	storytest.Equal(t, "the margins that are not of the oldest age", strings.Join(got, "\n"),
		"A request: reworded, age 3, 3 wordings, 3 threads, Promise again\n"+
			"retry {\n : reworded, age 2, 2 wordings, 0 threads, Edit of 2023-01-01\n"+
			"Retries c: removed, age 3, 1 wordings, 0 threads, Edit of 2024-04-04")
	storytest.Equal(t, "facts", text.Facts, Facts{Moves: 1, Paragraphs: len(text.Blocks), Rewritten: 2, Threads: 3, Open: 1})
}

func TestLives(t *testing.T) {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(textAt(t, shelved(t, storytest.KettleManual()), "docs/retries.md").Lives()); err != nil {
		t.Fatal(err)
	}
	testkit.Golden(t, "lives.json", out.String())
}

func TestAPagesTitleAndSummary(t *testing.T) {
	const front = "---\ntitle: Tea - Docs\n---\n"
	for source, want := range map[string]string{
		front + "# Tea {#top}\n\nBrew it.\n":                  "Tea: Brew it.",
		front + "> We have moved.\n\n# Tea\n\nBrew it.\n":     "Tea: Brew it.",
		front + "Brew it.\n\n# Green\n\n# Black\n":            "Tea - Docs: Brew it.",
		"```\nTitle: On tea\n```\n\n# Abstract\n\nBrew it.\n": "On tea: Brew it.",
		"Brew it.\n": "a.md: Brew it.",
	} {
		text := textAt(t, shelved(t, storytest.ManualOf(map[string]string{"a.md": source})), "a.md")
		storytest.Equal(t, source, text.Title()+": "+text.Summary(), want)
	}
}

// This is what keeps a manual's work from being done again when an article is saved under serve.
func TestAShelfKeepsWhatWasRenderedUntilTheManualChanges(t *testing.T) {
	site, shelf := storytest.New(t).Manual(filesAt("a.md")), new(Shelf)
	read := func() *Text {
		m, err := shelf.Open(site.Archive(), storytest.ManualKey)
		site.Must(err)
		return textAt(t, m, "a.md")
	}
	if first := read(); read() != first {
		t.Error("an unchanged page was rendered again")
	}
	site.Manual(storytest.ManualOf(map[string]string{"a.md": "Other words.\n"}))
	storytest.Equal(t, "after a fetch", read().Summary(), "Other words.")
}
