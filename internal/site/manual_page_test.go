package site

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"letopis/internal/history/archive"
	"letopis/internal/manual"
	"letopis/internal/testkit"
	"letopis/internal/testkit/storytest"
)

func builtWith(t *testing.T, m storytest.Manual) texts {
	t.Helper()
	return rendered(t, os.DirFS(storytest.New(t).Manual(m).Dir()), Options{})
}

func TestWholePagesOfAManual(t *testing.T) {
	out := builtWith(t, storytest.KettleManual())
	out.matches(t, "en/manuals/kettle/docs/retries/index.html", "manual-page.html")
	out.has(t, "en/manuals/kettle/docs/old/index.html", "This page was removed on 6 May 2023.", "It whistles.")
	out.has(t, "en/manuals/kettle/retries/index.html", "/en/manuals/kettle/docs/retries/")
}

func TestEveryPageSaysWhereAManualEnds(t *testing.T) {
	m := storytest.KettleManual()
	m.Ended = &archive.Removal{Commit: "abc123", Landed: storytest.When("2026-01-02")}
	builtWith(t, m).has(t, "en/manuals/kettle/docs/setup/index.html",
		"removed from the repository on 2 January 2026", "https://github.com/example/kettle/commit/abc123")
}

func TestAPageSaysHowOftenItMoved(t *testing.T) {
	m := storytest.ManualOf(map[string]string{"a.md": "A.", "b.md": "B.", "c.md": "C."})
	for path, formerly := range map[string]string{"a.md": "d.md", "b.md": "e.md f.md", "c.md": "g.md h.md i.md"} {
		m.Entry(path).Born, m.Entry(path).Formerly = storytest.When("2020-01-01"), strings.Fields(formerly)
	}
	out := builtWith(t, m)
	for route, want := range map[string]string{"a": "moved once", "b": "moved twice", "c": "moved 3 times"} {
		out.has(t, "en/manuals/kettle/"+route+"/index.html", want)
	}
}

func TestAManualWithoutCommentsHasNoColumnForThem(t *testing.T) {
	const front, column = "en/manuals/kettle/index.html", `<span class="count talk">comments</span>`
	builtWith(t, storytest.KettleManual()).has(t, front, column)
	builtWith(t, storytest.ManualOf(map[string]string{"a.md": "A."})).lacks(t, front, column)
}

func TestCustomStylesHaveTheLastWordInAManual(t *testing.T) {
	const custom = ".manual { --left: 9rem }"
	files := texts{"content/index.md": titled("Home", "", ""), "templates/css/custom.css": custom}
	if sheet := string(planned(t, files.fs(), Options{}).theme.assets[manualSheet]); !strings.HasSuffix(sheet, custom+"\n") {
		t.Errorf("the sheet of manuals ends with %q", sheet[len(sheet)-len(custom):])
	}
}

func TestBrokenLinksInAManualAreNotTheWritersProblem(t *testing.T) {
	m := storytest.ManualOf(map[string]string{
		"a.md":     "[gone](gone.md), [nowhere](#nowhere), [odd](%zz), [out](../../x), ![](), {{< ref \"x\" >}}\n\n::: quote x\n",
		"empty.md": "",
	})
	s, problems := new(Builder).Plan(os.DirFS(storytest.New(t).Manual(m).Dir()), Options{})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	for name, want := range map[string]string{"a": ", odd, out,", "empty": "0 paragraphs"} {
		page, err := s.ReadFile("en/manuals/kettle/" + name + "/index.html")
		if err != nil {
			t.Fatal(err)
		}
		texts{name: string(page)}.has(t, name, want)
	}
}

func TestHostileTextInAManualStaysText(t *testing.T) {
	const path, hostile = "<evil>.md", "\"'><evil onload=x>\u202e\x1b"
	m := storytest.ManualOf(map[string]string{path: "# `" + hostile + "`\n\nWords `" + hostile + "`\n\n```\"><evil>\n" + hostile + "\n```\n"})
	url := m.Discussed(path, 1, archive.StateOpen, "2021-01-01", hostile)
	for _, p := range m.Paragraphs() {
		later := storytest.Revised("2022-01-01", archive.Reworded, path, p.Revisions[0].Text)
		later.Author, later.Subject, later.Release = hostile, hostile, hostile
		p.Revisions[0].Text += hostile
		p.Revisions = append(p.Revisions, later)
		p.Attempts = []archive.ManualAttempt{{Thread: 1, Text: hostile}}
		p.Mentions = []archive.ManualMention{{
			Kind: "quote", Thread: 1, Comment: "issuecomment-1", Author: hostile, Date: later.Date, Said: hostile, URL: url,
		}}
	}
	out := builtWith(t, m)
	out.has(t, "en/manuals/kettle/-evil-/index.html", "&lt;evil onload=x&gt;")
	for name := range out {
		if strings.HasPrefix(name, "en/manuals/") && strings.HasSuffix(name, ".html") {
			out.lacks(t, name, "<evil", "\u202e", "\x1b")
		}
	}

	const livesName = "manual-data/manuals/kettle/-evil-/lives.json"
	out.lacks(t, livesName, "\u202e", `\u001b`)
	var lives manual.Lives
	if err := json.Unmarshal([]byte(out[livesName]), &lives); err != nil || len(lives.Paragraphs) != 3 {
		t.Fatalf("%d lives, %v", len(lives.Paragraphs), err)
	}
	for _, life := range lives.Paragraphs {
		for _, step := range life.Steps {
			if strings.Contains(string(step.HTML), "<evil") {
				t.Errorf("a wording has markup of its own: %s", step.HTML)
			}
		}
	}
}

// manualBudget is what the median page of a manual may weigh, gzipped, with all that it loads at once.
const manualBudget = 40_000

// LETOPIS_MANUAL_SITE names another site to weigh, such as one with a real manual.
func TestTheMedianPageOfAManualIsLight(t *testing.T) {
	root := os.Getenv("LETOPIS_MANUAL_SITE")
	if root == "" {
		root = testkit.Root(t)
	}
	s, out := planned(t, os.DirFS(root), Options{Drafts: true}), texts{}
	load := func(name string) {
		data, err := s.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		out[name] = string(data)
	}
	for name := range s.theme.assets {
		load(s.theme.folder + name)
	}
	var weights []int
	for _, e := range s.Entries {
		if e.Book == nil {
			continue
		}
		for _, p := range e.Book.Pages {
			if name := fileOf(e.route() + p.Route); p.Removed == nil {
				load(name)
				weights = append(weights, out.weigh(t, name, s.Root))
			}
		}
	}
	if len(weights) == 0 {
		t.Fatal("the site has no manual")
	}
	slices.Sort(weights)
	median := weights[len(weights)/2]
	t.Logf("%d pages: the median is %d bytes, nine in ten are within %d, and the heaviest is %d",
		len(weights), median, weights[len(weights)*9/10], weights[len(weights)-1])
	if median > manualBudget {
		t.Errorf("the median page is over %d bytes", manualBudget)
	}
}
