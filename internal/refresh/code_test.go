package refresh_test

import (
	"regexp"
	"strings"
	"testing"

	"letopis/internal/testkit/desk"
	"letopis/internal/testkit/fakehub"
)

const codeWorld = `
repos:
  - name: example/kettle
    commits:
      - author: Keeper
        date: 2024-01-01T10:00:00Z
        message: Begin
        files: {doc.md: "# Failed requests\n\nSoup is served at noon.\n\n~~~\nretry {\n  limit = 3\n}\n~~~\n"}
      - author: Keeper
        date: 2024-02-01T10:00:00Z
        message: Rewrite
        tag: v2
        files: {doc.md: "# Retrying failed requests\n\n~~~hcl\nretry {\n  limit = 0\n}\n~~~\n"}
      - author: Keeper
        date: 2024-03-01T10:00:00Z
        message: Add a note
        files: {menu.md: "Lunch comes at twelve.\n"}
`

// codeStory returns a story of one home, which has the given keys besides its repository.
func codeStory(keys, body string) string {
	return "---\ntitle: T\nkind: story\nparagraphs:\n  p: {repo: \"https://forge.example/example/kettle\", " + keys + "}\n---\n\n" + body
}

const historyCard = "::: history p\n:::\n"

func wantAll(t *testing.T, page string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.ReplaceAll(page, "\u00a0", " "), part) {
			t.Errorf("the page lacks %q:\n%s", part, page)
		}
	}
}

func TestAStoryTellsOfCodeOrAHeading(t *testing.T) {
	d := desk.New(t, fakehub.Parse(t, codeWorld))
	d.Write(kettlePage, codeStory(`path: doc.md, find: "limit = 3"`,
		"::: revision p on=2024-02-01\n:::\n\n::: revision p on=2024-01-01 mark=limit\n:::\n\n"+historyCard))
	d.Fetch()
	wantAll(t, storyPage(d), "примера кода",
		`<del>  <span class="a">limit</span> = <mark><span class="n">3</span></mark>`,
		`<ins>  <span class="a">limit</span> = <mark><span class="n">0</span></mark>`,
		`  <mark><span class="a">limit</span></mark> = <span class="n">3</span>`)

	d.Write(kettlePage, codeStory("path: doc.md, find: retrying failed requests", historyCard))
	d.Fetch()
	wantAll(t, storyPage(d), "заголовка", `class="wording of-heading"`, "<ins>Retrying failed</ins>")
}

func TestAStoryCorrectsItsTrace(t *testing.T) {
	d := desk.New(t, fakehub.Parse(t, codeWorld))
	wordings := func(keys string) int {
		d.Write(kettlePage, codeStory(keys, historyCard))
		d.Fetch()
		page := storyPage(d)
		if labelled := strings.Contains(page, "уточнено автором"); labelled != (strings.Count(keys, ",") > 1) {
			t.Errorf("with %s, the card's label of a correction is shown: %v", keys, labelled)
		}
		return strings.Count(page, `<blockquote class="wording`)
	}
	const lunch, heading = "path: menu.md, find: lunch comes", "path: doc.md, find: retrying failed requests"
	if found, corrected := wordings(lunch), wordings(lunch+`, descends: "v2^:doc.md:3"`); found != 1 || corrected != 2 {
		t.Errorf("%d wordings are found, and %d with an ancestor; want 1 and 2", found, corrected)
	}
	found := wordings(heading)
	commits := regexp.MustCompile(`/commit/([0-9a-f]{7})`).FindAllStringSubmatch(storyPage(d), -1)
	if corrected := wordings(heading + ", begins: " + commits[len(commits)-1][1]); found != 2 || corrected != 1 {
		t.Errorf("%d wordings are found, and %d from a later beginning; want 2 and 1", found, corrected)
	}

	d.Write(kettlePage, codeStory(lunch+", begins: "+commits[0][1], historyCard))
	_, problems := d.Try()
	if len(problems) != 1 {
		t.Fatalf("got %v", problems)
	}
	wantAll(t, problems[0].Error(), kettlePage+":5:", "cannot begin at commit", "name one of its revisions")
}
