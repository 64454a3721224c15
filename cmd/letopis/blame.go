package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"letopis/internal/app"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/lineage"
	"letopis/internal/text/word"
)

type blameCommand struct {
	repoFlag
	whyFlags
	At    string   `help:"End history at this branch, tag or commit instead of HEAD." placeholder:"REV"`
	JSON  bool     `help:"Print every revision of every paragraph as JSON." name:"json"`
	Paths []string `arg:"" name:"path" help:"Files, folders or globs; \".\" is all the documentation." sep:"none"`
}

func (*blameCommand) Help() string {
	return `Shows each paragraph, heading and block of code of a page beside its last rewording: the day on which that landed, its author, pull request and release. Moves, new wrapping and new markup are not rewordings. A folder is summed up page by page.

Examples:

  letopis blame docs/install.md
  letopis blame --why docs/install.md
  letopis blame --at v1.4.0 docs
  letopis blame --repo bitcoin/bips --json .`
}

func (c *blameCommand) Run(ctx context.Context, t terminal) error {
	defer runtime.KeepAlive(make([]byte, blameBallast))
	status := newStatusLine(t.err)
	blamed, warnings, err := c.blame(ctx, status)
	status.clear()
	if err != nil {
		return err
	}
	defer t.warn(warnings)
	defer t.noteUnread(blamed.Unread)
	if c.JSON {
		return printJSON(t.out, blamed)
	}
	s := styleFor(t.out)
	var parts []string
	var summed []app.BlamedPage
	for _, page := range blamed.Pages {
		if page.Named {
			parts = append(parts, s.blamedPage(page)+s.lives(page))
		} else {
			summed = append(summed, page)
		}
	}
	if len(summed) > 0 {
		parts = append(parts, s.summary(summed, c.Why))
	}
	_, err = io.WriteString(t.out, strings.Join(parts, "\n"))
	return err
}

func (c *blameCommand) blame(ctx context.Context, status *statusLine) (app.Blamed, diag.List, error) {
	o := app.BlameOptions{RepoOptions: c.options(status), At: c.At, Paths: c.Paths}
	if c.Why {
		return app.BlameWhy(ctx, c.threadsOf(o, status))
	}
	blamed, err := app.Blame(ctx, o)
	return blamed, nil, err
}

// A tally counts the paragraphs of some pages, and how often they changed.
type tally struct {
	paragraphs, reworded, rewordings, mentions int
	// latest is the last wording to land.
	latest archive.Revision
}

func (t *tally) add(page app.BlamedPage) {
	for _, p := range page.Paragraphs {
		wordings := p.Wordings()
		t.paragraphs++
		t.mentions += len(p.Mentions)
		t.reworded += min(len(wordings)-1, 1)
		t.rewordings += len(wordings) - 1
		if last := wordings[len(wordings)-1]; !last.Landed.Before(t.latest.Landed) {
			t.latest = last
		}
	}
}

func (t tally) String() string {
	if t.reworded == 0 {
		return diag.Plural(t.paragraphs, "paragraph") + ", none reworded"
	}
	return fmt.Sprintf("%s, %d reworded, %s in all",
		diag.Plural(t.paragraphs, "paragraph"), t.reworded, diag.Plural(t.rewordings, "rewording"))
}

// longestAuthor keeps one long name from narrowing the text of a whole page.
const longestAuthor = 19

// credit gives the cells of a revision: its day of landing, author, pull request and release.
func credit(r archive.Revision, with ink) (day, author, pull, release stroke) {
	return stroke{with, diag.Day(r.LandedDay())}, stroke{with, word.Abridge(r.Author, longestAuthor)},
		stroke{with, pullLabel(r.Pull)}, stroke{with, r.Release}
}

// marginOf returns what stands beside a paragraph: one row for grep, or two narrow
// ones for a terminal. A paragraph that was never reworded is shown quietly.
func (s style) marginOf(p app.Paragraph) [][]stroke {
	wordings, with := p.Wordings(), faint
	if len(wordings) > 1 {
		with = plain
	}
	day, author, pull, release := credit(wordings[len(wordings)-1], with)
	line, count := stroke{faint, strconv.Itoa(p.Line)}, stroke{yellow, diag.Plural(len(wordings), "wording")}
	if s.width == 0 {
		return [][]stroke{{line, day, author, pull, release, count}}
	}
	if len(wordings) == 1 {
		count.text = ""
	}
	return [][]stroke{{line, day, author}, {{}, count, {with, strings.TrimSpace(pull.text + " " + release.text)}}}
}

func (s style) blamedPage(page app.BlamedPage) string {
	var b strings.Builder
	var total tally
	total.add(page)
	fmt.Fprintf(&b, "%s\n%s\n", s.paint(bold, page.Path), s.paint(faint, total.String()))
	g := grid{numeric: map[int]bool{0: true}}
	for _, p := range page.Paragraphs {
		for _, row := range s.marginOf(p) {
			g.fit(row)
		}
	}
	const rule = "│ "
	blank := g.paint(s, nil)
	for i, p := range page.Paragraphs {
		margin, text := s.marginOf(p), s.wordingOf(p.Kind, p.Text, uniseg.StringWidth(blank+rule), plain)
		if i == 0 {
			b.WriteString("\n")
		} else if s.width > 0 {
			printLine(&b, blank+s.paint(faint, strings.TrimSpace(rule)))
		}
		if len(margin) > 1 && strings.TrimSpace(g.paint(style{}, margin[1])) == "" {
			margin = margin[:1]
		}
		for row := range max(len(margin), len(text)) {
			line := blank
			if row < len(margin) {
				line = g.paint(s, margin[row])
			}
			if line += s.paint(faint, rule); row < len(text) {
				line += text[row]
			}
			printLine(&b, line)
		}
	}
	return b.String()
}

// wordingOf paints one wording whole, for a place after a margin. If with is plain,
// headings and code get inks of their own.
func (s style) wordingOf(kind lineage.Kind, text string, margin int, with ink) []string {
	switch kind {
	case lineage.Code:
		return s.code(cmp.Or(with, cyan), text)
	case lineage.Heading:
		return s.wrap(margin, stroke{cmp.Or(with, bold), "# " + text})
	}
	return s.wrap(margin, stroke{with, text})
}

// summary gives each page a row. The path comes last, since it may be of any length.
func (s style) summary(pages []app.BlamedPage, why bool) string {
	rows := [][]stroke{{{bold, "Paragraphs"}, {bold, "Reworded"}, {bold, "Mentions"}, {bold, "Last wording"}}}
	paths := []string{s.paint(bold, "Page")}
	var total tally
	for _, page := range pages {
		var t tally
		t.add(page)
		total.add(page)
		row := []stroke{
			{plain, strconv.Itoa(t.paragraphs)}, {yellow, strconv.Itoa(t.reworded)}, {plain, strconv.Itoa(t.mentions)},
		}
		if t.reworded == 0 {
			row[1].ink = faint
		}
		if day, author, pull, release := credit(t.latest, faint); t.paragraphs > 0 {
			row = append(row, stroke{plain, day.text}, author, pull, release)
		}
		rows, paths = append(rows, row), append(paths, s.paint(plain, page.Path))
	}
	g := grid{numeric: map[int]bool{0: true, 1: true, 2: true}}
	for _, row := range rows {
		if !why {
			row[2].text = "" // a column that is empty takes no room
		}
		g.fit(row)
	}
	var b strings.Builder
	for i, row := range rows {
		printLine(&b, g.paint(s, row)+paths[i])
	}
	fmt.Fprintf(&b, "\n%s: %s\n", diag.Plural(len(pages), "page"), total)
	return b.String()
}
