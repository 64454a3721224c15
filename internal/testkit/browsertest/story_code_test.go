package browsertest

import (
	"testing"

	"letopis/internal/testkit/desk"
	"letopis/internal/testkit/fakehub"
)

const codeWorld = `
repos:
  - name: example/kettle
    commits:
      - {author: A, date: 2024-01-01T10:00:00Z, message: One, files: {a.md: "~~~hcl\nretry {\n  limit = 3\n}\n~~~\n"}}
      - {author: A, date: 2024-02-01T10:00:00Z, message: Two, files: {a.md: "~~~hcl\nretry {\n  limit = 0\n}\n~~~\n"}}
`

const codeStory = `---
title: Retries
kind: story
paragraphs:
  retry: {repo: "https://forge.example/example/kettle", path: a.md, find: retry limit}
---

::: revision retry on=2024-02-01
:::

::: history retry
:::
`

func TestStoryComparesCode(t *testing.T) {
	d := desk.New(t, fakehub.Parse(t, codeWorld))
	d.Write("content/retries.ru.md", codeStory)
	d.Fetch()
	b := open(t, serve(t, d.Files())+"ru/retries/")
	for _, card := range []string{".revision", ".history"} {
		b.shows(card+" :is(del, ins) mark", "3", "0")
		b.audit()
		b.click(card + ` [value="sides"]`)
		b.shows(card+" .sides pre", "retry { limit = 3 }", "retry { limit = 0 }")
		b.click(card + ` [value="clean"]`)
		b.shows(card+" pre", "retry { limit = 0 }")
		b.counts(card+" :is(del, ins, mark, select)", 0)
	}
	b.click(`.history [value="previous"]`)
	b.shows(".history pre", "retry { limit = 3 }")
}
