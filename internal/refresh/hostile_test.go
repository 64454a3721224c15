package refresh_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	rawhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"

	"letopis/internal/history/archive"
	"letopis/internal/testkit"
	"letopis/internal/testkit/desk"
	"letopis/internal/testkit/fakehub"
)

// Each carries the word "gotcha" to where it would do harm. They are short,
// since the report keeps only the first words of a text.
var hostileTexts = []string{
	`</title></script><script>gotcha()</script>`,
	`"'><img src=x onerror=gotcha()> ]]><svg onload=gotcha()>`,
	`[a](javascript:gotcha()) <a href="JavaScript:gotcha()">b</a>`,
	`{{print "got" "cha-ran"}} gotcha %s %!d ![](//gotcha.example/p)`,
	"\x1b]0;gotcha\x07\x1b[2J\u202egotcha\u009b1m",
	"\u2067gotcha\u200f\x01\uffff z" + strings.Repeat("\u0301", 40),
	"`` ` @gotcha fixes #1 ```\n```\n# gotcha <b id=gotcha>",
}

// acting matches the control characters of those texts, raw or as JSON escapes them, and a tower of marks.
var acting = regexp.MustCompile("[\x01\x07\x1b\u009b\u200f\u202e\u2067\uffff]|\u0301{10}|\\\\u00(?:01|07|1b)")

func TestHostileTextStaysText(t *testing.T) {
	for i, hostile := range hostileTexts {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			d := kettleDesk(t)
			d.Write(kettlePage, strings.Replace(kettleStory, "kind: story", "kind: story\ndate: 2025-01-01", 1))
			d.Fetch()
			turnHostile(d, hostile)
			d.Options.Repin = true
			d.Write("content/review.md", "---\ntitle: Review\ndate: 2025-01-01\n---\n::: quote example/kettle#48#discussion_r11\n:::\n")
			d.Write("content/stories/event.ru.md", "---\ntitle: Event\nkind: story\n---\n## A\n\n::: event example/kettle#48 renamed\n:::\n")
			report, problems := d.Try()
			if problems.Failed() {
				t.Fatal(problems)
			}
			files, _ := d.Build()
			testkit.MustSay(t, files["ru/stories/kettle/index.html"], "gotcha")
			for name, text := range files {
				checkPublished(t, name, text)
			}

			var rendered bytes.Buffer
			markdown := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(rawhtml.WithUnsafe()))
			if err := markdown.Convert([]byte(report.Markdown()), &rendered); err != nil {
				t.Fatal(err)
			}
			testkit.MustSay(t, report.Markdown(), "gotcha", "!@gotcha")
			for node := range parsedHTML(t, "the report", rendered.String()).Descendants() {
				if node.Type == html.TextNode && strings.Contains(node.Data, "gotcha") && node.Parent.Data != "code" {
					t.Errorf("the report has %q outside code", node.Data)
				}
			}

			d.Write("content/misquote.md", "---\ntitle: Misquote\n---\n::: quote example/kettle#48 @keeper from=\"A request was\" to=\"rule\"\n:::\n")
			_, problems = d.TryBuild()
			if terminal := report.Text() + report.Markdown() + fmt.Sprint(problems); !problems.Failed() || acting.MatchString(terminal) {
				t.Errorf("the terminal gets %q", terminal)
			}
		})
	}
}

func TestASparseTableInOneCommentStopsNoFetch(t *testing.T) {
	d := kettleDesk(t)
	table := strings.Repeat("|a", 2000) + "\n" + strings.Repeat("|-", 2000) + "\n" + strings.Repeat("|\n", 4000)
	changeThread(d, func(thread *fakehub.Thread) {
		thread.Comments = append(thread.Comments, fakehub.Comment{ID: "issuecomment-10", Author: "eve", Created: d.Options.Today, Body: table})
	})
	d.Write("content/table.md", "---\ntitle: Table\n---\n::: quote example/kettle#48 @eve\n:::\n")
	d.Fetch()
	// As a table it would have eight million cells.
	if files, _ := d.Build(); !strings.Contains(files["ru/table/index.html"], "|a|a|a") || len(files["ru/table/index.html"]) > 4*len(table) {
		t.Errorf("the page has %d bytes", len(files["ru/table/index.html"]))
	}
}

// turnHostile puts the text in a comment, a title, a name, a review's path and lines,
// a commit's message and author, and the paragraph.
func turnHostile(d *desk.Desk, hostile string) {
	when := time.Date(2025, 1, 2, 0, 0, 0, 0, time.UTC)
	d.Hub.Change(func(w *fakehub.World) {
		w.People["keeper"] = hostile
		thread := w.Threads[0]
		thread.Title, thread.Events = hostile, []archive.Event{{Kind: archive.EventRenamed, At: when, Actor: "keeper", From: hostile + "?", To: hostile}}
		thread.Comments[1].Body += "\n\n" + hostile
		thread.Comments[2].Body = "Look: " + hostile
		thread.Comments = append(thread.Comments, fakehub.Comment{ID: "issuecomment-10", Author: "keeper", Created: when, Body: hostile})
		thread.Pull = &archive.Pull{}
		thread.Comments = append(thread.Comments, fakehub.Comment{ID: "discussion_r11", Author: "keeper", Created: when,
			Body: "So:\n````suggestion\n" + hostile + "!\n````", Diff: &archive.Diff{Path: hostile, Hunk: "@@ -1 +1 @@\n+" + hostile, Lines: 3}})
	})
	line := strings.ReplaceAll(hostile, "\n", " ")
	repo := fakehub.Parse(d.T, kettleWorld).Repos[0]
	repo.Commits = append(repo.Commits, fakehub.Commit{Author: strings.NewReplacer("<", "", ">", "").Replace(line), Date: when, Message: hostile,
		Files: map[string]string{"doc.md": "# Retries\n\nA failed request is usually retried up to the limit you set. " + strings.ReplaceAll(line, "<", `\<`) + "\n"}})
	d.Forge.Push(repo)
}

func checkPublished(t *testing.T, name, text string) {
	if strings.Contains(text, "gotcha-ran") {
		t.Errorf("%s ran a template", name)
	}
	if found := acting.FindString(text); found != "" && path.Ext(name) != ".png" && !strings.HasPrefix(name, "assets/") {
		t.Errorf("%s has %+q", name, found)
	}
	switch path.Ext(name) {
	case ".html":
		parsedHTML(t, name, text)
	case ".json":
		if !json.Valid([]byte(text)) {
			t.Errorf("%s is not JSON", name)
		}
	case ".xml", ".svg":
		for decoder := xml.NewDecoder(strings.NewReader(text)); ; {
			token, err := decoder.Token()
			if err != nil {
				if !errors.Is(err, io.EOF) {
					t.Errorf("%s: %v", name, err)
				}
				return
			}
			// A feed reader takes an entry's text for HTML.
			if inner, ok := token.(xml.CharData); ok {
				parsedHTML(t, name, string(inner))
			}
		}
	}
}

// parsedHTML fails the test if the marked text became anything but text.
func parsedHTML(t *testing.T, name, text string) *html.Node {
	document, err := html.Parse(strings.NewReader(text))
	if err != nil {
		t.Fatal(name, err)
	}
	for node := range document.Descendants() {
		if node.Type == html.TextNode && node.Parent.Data == "script" && strings.Contains(node.Data, "gotcha") && !json.Valid([]byte(node.Data)) {
			t.Errorf("%s has the script %q", name, node.Data)
		}
		for _, a := range node.Attr {
			acts := strings.HasPrefix(a.Key, "on") || a.Key == "src" || a.Key == "id" || a.Key == "style" ||
				strings.HasPrefix(strings.ToLower(strings.TrimSpace(a.Val)), "javascript:")
			if strings.Contains(a.Key, "gotcha") || (acts && strings.Contains(a.Val, "gotcha")) {
				t.Errorf("%s has <%s %s=%q>", name, node.Data, a.Key, a.Val)
			}
		}
	}
	return document
}
