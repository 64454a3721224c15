package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/app"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/lineage"
)

type diffCommand struct {
	repoFlag
	JSON bool   `help:"Print the changes as JSON." name:"json"`
	Path string `arg:"" help:"A file or a folder, under any name that it ever had."`
	From string `arg:"" help:"A release, a branch, a commit, or a day such as 2024-12-09."`
	To   string `arg:"" help:"Another."`
}

func (*diffCommand) Help() string {
	return `Lists the paragraphs, headings and blocks of code that were added, reworded or removed, and follows them across renames and split pages. A day means what had landed on the default branch by its end.

Examples:

  letopis diff docs/install.md v1.4.0 v2.0.0
  letopis diff docs 2024-01-01 HEAD
  letopis diff --repo bitcoin/bips --json bip-0003.md 2025-06-01 2026-01-01`
}

func (c *diffCommand) Run(ctx context.Context, t terminal) error {
	status := newStatusLine(t.err)
	diffed, err := app.Diff(ctx, app.DiffOptions{RepoOptions: c.options(status), Path: c.Path, From: c.From, To: c.To})
	status.clear()
	if err != nil {
		return err
	}
	defer t.noteUnread(diffed.Unread)
	if c.JSON {
		return printJSON(t.out, diffed)
	}
	s := styleFor(t.out)
	parts := []string{s.diffTotals(c.From, c.To, diffed)}
	for _, page := range byPage(diffed) {
		parts = append(parts, s.changedPage(page))
	}
	_, err = io.WriteString(t.out, strings.Join(parts, "\n"))
	return err
}

func (s style) diffTotals(from, to string, d app.Diffed) string {
	counts := map[archive.Change]int{}
	for _, c := range d.Changes {
		counts[c.Change]++
	}
	var totals []string
	for _, change := range []archive.Change{archive.Reworded, app.Added, archive.Removed} {
		if counts[change] > 0 {
			totals = append(totals, fmt.Sprint(counts[change], " ", change))
		}
	}
	if d.Absent {
		totals = []string{"neither has this path, under any of its names"}
	} else if len(totals) == 0 {
		totals = []string{"no wording changed"}
	}
	line := s.paint(bold, from+" → "+to) + ": " + strings.Join(totals, ", ")
	if d.Moved > 0 {
		line += "; " + diag.Plural(d.Moved, "paragraph") + " moved unchanged"
	}
	return line + "\n"
}

// A changedPage is the changes that are shown under one path.
type changedPage struct {
	path    string
	sources []string
	changes []app.Change
}

// byPage groups changes by page. A paragraph that was removed from a file which has since
// been renamed or split is shown on the page that took its neighbours.
func byPage(d app.Diffed) []*changedPage {
	heirs := map[string]string{}
	for _, page := range slices.Backward(slices.Sorted(maps.Keys(d.Sources))) {
		for _, source := range d.Sources[page] {
			heirs[source] = page
		}
	}
	for _, c := range d.Changes {
		if c.Change != archive.Removed {
			delete(heirs, c.Path)
		}
	}
	var pages []*changedPage
	byPath, last := map[string]*changedPage{}, &changedPage{}
	for _, c := range d.Changes {
		path := c.Path
		if c.Change == archive.Removed && slices.Contains(last.sources, path) {
			path = last.path
		} else if c.Change == archive.Removed {
			path = cmp.Or(heirs[path], path)
		}
		if byPath[path] == nil {
			byPath[path] = &changedPage{path: path, sources: d.Sources[path]}
			pages = append(pages, byPath[path])
		}
		last = byPath[path]
		last.changes = append(last.changes, c)
	}
	return pages
}

var changeInks = map[archive.Change]ink{app.Added: green, archive.Reworded: yellow, archive.Removed: red}

// changedPage lists a page's changes under the headings of their sections.
func (s style) changedPage(page *changedPage) string {
	var b strings.Builder
	printLine(&b, s.paint(bold, page.path))
	for _, source := range page.sources {
		printLine(&b, s.paint(faint, "from "+source))
	}
	marginOf := func(c app.Change) []stroke {
		line := stroke{faint, strconv.Itoa(c.Line)}
		if c.Path != page.path {
			line.text = ""
		}
		return []stroke{{changeInks[c.Change], fmt.Sprintf("  %-8s", c.Change)}, line}
	}
	g := grid{numeric: map[int]bool{1: true}}
	for _, c := range page.changes {
		g.fit(marginOf(c))
	}
	blank, section := g.paint(s, nil), ""
	for _, c := range page.changes {
		if now := sectionOf(c); now != section {
			if section = now; c.Kind != lineage.Heading && section != "" {
				printLine(&b, "\n"+blank+s.paint(faint, "# "+section))
			}
		}
		lines := s.change(c, len(blank))
		if c.Path != page.path {
			lines = append(lines, s.paint(faint, fmt.Sprintf("(was at %s:%d)", c.Path, c.Line)))
		}
		margin := "\n" + g.paint(s, marginOf(c))
		for _, line := range lines {
			printLine(&b, margin+line)
			margin = blank
		}
	}
	return b.String()
}

// sectionOf returns the heading that a change stands under, or is.
func sectionOf(c app.Change) string {
	at := c.Edit.After
	if c.Change == archive.Removed {
		at = c.Edit.Before
	}
	if at.Kind == lineage.Heading {
		return at.Text
	}
	return at.Section
}

func (s style) change(c app.Change, margin int) []string {
	var lines []string
	switch {
	case c.Change != archive.Reworded:
		lines = s.wordingOf(c.Kind, c.Before+c.After, margin, changeInks[c.Change])
	case c.Kind == lineage.Code:
		lines = s.codeDiff(c.Before, c.After)
	case c.Kind == lineage.Heading:
		lines = s.wrap(margin, append([]stroke{{bold, "# "}}, s.wordDiff(c.Before, c.After)...)...)
	default:
		lines = s.wrap(margin, s.wordDiff(c.Before, c.After)...)
	}
	switch {
	case c.Edit.Split:
		lines = append(lines, s.paint(faint, "(split off from another paragraph)"))
	case c.Edit.Joined:
		lines = append(lines, s.paint(faint, "(joined to another paragraph)"))
	}
	return lines
}
