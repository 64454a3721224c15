package refresh

import (
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/text/worddiff"
)

// A note is one item of a report: a line, and perhaps a diff and a link under it.
type note struct {
	text []span
	// pos is the place in the site that the note concerns, if there is one.
	pos  diag.Pos
	url  string
	diff []worddiff.Edit
	// nested sets the note under the one before it.
	nested bool
}

// A span is a piece of a note's line.
type span struct {
	text string
	// foreign marks text that somebody else wrote, such as a title or a login.
	// Each form of the report has its own way to make that harmless.
	foreign bool
}

func ours(text string) span   { return span{text: text} }
func theirs(text string) span { return span{text: text, foreign: true} }

// say makes a note's line.
func say(text ...span) []span { return text }

// same reports whether two notes say one thing about one place.
func (n note) same(other note) bool { return n.pos == other.pos && slices.Equal(n.text, other.text) }

// line writes the note's place and text, passing what is foreign through harmless.
func (n note) line(harmless func(string) string) string {
	text := n.text
	if n.pos.File != "" {
		place := diag.Pos{File: n.pos.File, Line: n.pos.Line}
		text = slices.Concat(say(theirs(place.String()), ours(": ")), text)
	}
	var b strings.Builder
	for _, s := range text {
		if s.foreign {
			b.WriteString(harmless(diag.OneLine(s.text)))
		} else {
			b.WriteString(s.text)
		}
	}
	return b.String()
}

// diffLines writes each kept, deleted or inserted phrase on lines of its own,
// marked as in a patch.
func (n note) diffLines() []string {
	const (
		context = 6  // words kept on each side of a change
		width   = 13 // words to a line, so that no reader scrolls sideways
		longest = 40 // lines, after which the archive's own diff reads better
	)
	var lines []string
	for i, edit := range n.diff {
		words := strings.Fields(diag.Printable(edit.Text))
		if edit.Op == worddiff.Keep && len(words) > 2*context {
			head, tail := words[:context], words[len(words)-context:]
			if i == 0 {
				head = nil
			} else if i == len(n.diff)-1 {
				tail = nil
			}
			words = slices.Concat(head, []string{"…"}, tail)
		}
		mark := map[worddiff.Op]string{worddiff.Keep: "  ", worddiff.Delete: "- ", worddiff.Insert: "+ "}[edit.Op]
		for line := range slices.Chunk(words, width) {
			lines = append(lines, mark+strings.Join(line, " "))
		}
	}
	if len(lines) > longest {
		lines = append(lines[:longest], "  …")
	}
	return lines
}
