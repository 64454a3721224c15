package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"letopis/internal/app"
	"letopis/internal/diag"
	"letopis/internal/text/word"
)

type scoutCommand struct {
	repoFlag
	threadsFlag
	At    string   `help:"End history at this branch, tag or commit instead of HEAD." placeholder:"REV"`
	Top   int      `help:"Show this many paragraphs. The JSON has all." default:"20" placeholder:"N"`
	JSON  bool     `help:"Print every paragraph that has something to tell as JSON." name:"json"`
	Paths []string `arg:"" optional:"" default:"." name:"path" help:"Files, folders or globs; by default all the documentation." sep:"none"`
}

func (*scoutCommand) Help() string {
	return `Ranks paragraphs by how much there is to tell: changes of meaning, reverts, failed attempts, threads, people and years open. Typos, mass edits and the first review of a new document count for little or nothing. It also lists the open issues that quote words which have since changed or gone.

Examples:

  letopis scout
  letopis scout --repo bitcoin/bips --top 50
  letopis scout --threads none --json docs`
}

// Validate is called by kong.
func (c *scoutCommand) Validate() error {
	if c.Top < 0 {
		return errors.New("--top is a number of paragraphs, and cannot be negative")
	}
	return nil
}

func (c *scoutCommand) Run(ctx context.Context, t terminal) error {
	status := newStatusLine(t.err)
	docs := app.BlameOptions{RepoOptions: c.options(status), At: c.At, Paths: c.Paths}
	scouted, err := app.Scout(ctx, c.threadsOf(docs, status))
	status.clear()
	if err != nil {
		return err
	}
	defer t.warn(scouted.Warnings)
	defer t.noteUnread(scouted.Unread)
	if c.JSON {
		return printJSON(t.out, scouted)
	}
	s := styleFor(t.out)
	var b strings.Builder
	shown := scouted.Paragraphs[:min(c.Top, len(scouted.Paragraphs))]
	for i, lead := range shown {
		b.WriteString(s.lead(i+1, lead, c.draftCommand(lead)) + "\n")
	}
	switch all := len(scouted.Paragraphs); {
	case all == 0:
		b.WriteString("No paragraph has changed its meaning or been discussed.\n")
	case all > len(shown):
		fmt.Fprintf(&b, "Shown: %d of %s with something to tell. For more, use --top.\n",
			len(shown), diag.Plural(all, "paragraph"))
	default:
		fmt.Fprintf(&b, "%s with something to tell.\n", diag.Plural(all, "paragraph"))
	}
	_, err = io.WriteString(t.out, b.String()+s.staleIssues(scouted.Stale))
	return err
}

// draftCommand is run in a site, so a clone's folder is named in full.
func (c *scoutCommand) draftCommand(lead app.Lead) string {
	repo := c.Repo
	if info, err := os.Stat(repo); err == nil && info.IsDir() {
		if whole, err := filepath.Abs(repo); err == nil {
			repo = whole
		}
	}
	command := fmt.Sprintf("letopis new story %s --docs %s", shellWord(lead.Target), shellWord(repo))
	if at := cmp.Or(lead.At, c.At); at != "" {
		command += " --at " + shellWord(at)
	}
	if c.Threads != "" {
		command += " --threads " + shellWord(c.Threads)
	}
	return command
}

var plainWord = regexp.MustCompile(`^[\pL\pN_@%+=:,./-]+$`)

// shellWord makes a path, which is anybody's text, safe to paste into a POSIX shell as an argument.
func shellWord(text string) string {
	if strings.HasPrefix(text, "-") {
		text = "./" + text
	}
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// shownLetters is enough of a paragraph to tell what it is about: two lines of a terminal.
const shownLetters = 200

func (s style) lead(place int, lead app.Lead, command string) string {
	numbers := make([]string, len(lead.Threads))
	for i, name := range lead.Threads {
		numbers[i] = name[strings.LastIndex(name, "#"):]
	}
	lines := s.wrap(len(indent), stroke{plain, word.Abridge(lead.Text, shownLetters)})
	lines = append(lines, s.wrap(len(indent), stroke{yellow, strings.Join(lead.Reasons, "; ")})...)
	lines = append(lines, s.wrap(len(indent), stroke{faint, strings.Join(numbers, " ")})...)
	lines = append(lines, s.paint(cyan, diag.OneLine(command)))
	return s.paint(bold, fmt.Sprintf("%2d. %s:%d", place, diag.OneLine(lead.Path), lead.Line)) + indented(lines)
}

func (s style) staleIssues(stale []app.StaleIssue) string {
	if len(stale) == 0 {
		return ""
	}
	var b strings.Builder
	fmt.Fprintf(&b, "\n%s\n", s.paint(bold, "Stale issues: open, and quoting words that have since changed or gone"))
	for _, issue := range stale {
		fate := fmt.Sprintf("%s:%d was %s on %s by %.10s",
			issue.Path, issue.Line, issue.Change, diag.Day(issue.Landed.UTC()), issue.Commit)
		if issue.Pull != 0 {
			fate += " (" + pullLabel(issue.Pull) + ")"
		}
		lines := s.wrap(len(indent), stroke{faint, "quotes: "}, stroke{plain, word.Abridge(issue.Passage, shownLetters)})
		if !issue.Gone {
			stands := stroke{plain, word.Abridge(issue.Text, shownLetters)}
			lines = append(lines, s.wrap(len(indent), stroke{faint, "stands: "}, stands)...)
		}
		lines = append(lines, s.paint(yellow, diag.OneLine(fate)), s.paint(faint, issue.URL))
		fmt.Fprintf(&b, "\n%s %s%s", s.paint(bold, issue.Thread), s.paint(plain, diag.OneLine(issue.Title)), indented(lines))
	}
	return b.String()
}
