package refresh

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"letopis/fetch"
	"letopis/internal/diag"
	"letopis/internal/text/worddiff"
)

// A Report says what a fetch changed, and what the writer should look at.
type Report struct {
	// Problems are what went wrong, in the pages or with their sources.
	Problems diag.List

	sources []sourceNews
	// attention is what this fetch gave the writer to look at, and lingering
	// what was so before it.
	attention, lingering []note
	// edited holds the addresses of the comments that this fetch found edited.
	edited []string
	usage  fetch.Usage

	checked, failed, untried, frozen, pinned int
}

type sourceNews struct {
	heading note
	notes   []note
}

// A note is one line of a report. Its text is ours, with a %s for each foreign
// string; those are anybody's, and each form of the report makes them harmless.
type note struct {
	text    string
	foreign []string
	pos     diag.Pos
	url     string
	diff    []worddiff.Edit
	nested  bool
}

func (n *sourceNews) tell(text string, foreign ...string) {
	n.notes = append(n.notes, note{text: text, foreign: foreign})
}

// line writes the note, passing what is foreign through harmless.
func (n note) line(harmless func(string) string) string {
	var b strings.Builder
	if n.pos.File != "" {
		b.WriteString(harmless(diag.OneLine(diag.Pos{File: n.pos.File, Line: n.pos.Line}.String())) + ": ")
	}
	for i, ours := range strings.Split(n.text, "%s") {
		if i > 0 {
			b.WriteString(harmless(diag.OneLine(n.foreign[i-1])))
		}
		b.WriteString(ours)
	}
	return b.String()
}

// diffLines gives a phrase to a line, marked as in a patch.
func (n note) diffLines() []string {
	const (
		context = 6  // words kept on each side of a change
		width   = 12 // words to a line, so that no reader scrolls sideways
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
		for line := range slices.Chunk(words, width+1) {
			lines = append(lines, mark+strings.Join(line, " "))
		}
	}
	if len(lines) > longest {
		lines = append(lines[:longest], "  …")
	}
	return lines
}

// Summary is the report in one line.
func (r *Report) Summary() string {
	text := "Checked " + diag.Plural(r.checked+r.failed, "source") + ": "
	switch {
	case r.checked+r.failed == 0:
		text = "No source was fetched."
	case r.failed > 0:
		text += fmt.Sprintf("%d changed, %d failed.", len(r.sources), r.failed)
	case len(r.sources) > 0:
		text += fmt.Sprintf("%d changed.", len(r.sources))
	default:
		text += "nothing changed."
	}
	if r.untried > 0 {
		text += " Left " + diag.Plural(r.untried, "more thread") + " for the next run."
	}
	if r.pinned > 0 {
		text += " Pinned " + diag.Plural(r.pinned, "quote") + "."
	}
	if r.frozen > 0 {
		text += " Skipped " + diag.Plural(r.frozen, "frozen source") + "."
	}
	return text
}

func inReadingOrder(notes []note) []note {
	return slices.SortedStableFunc(slices.Values(notes), func(a, b note) int {
		return cmp.Or(cmp.Compare(a.pos.File, b.pos.File), cmp.Compare(a.pos.Line, b.pos.Line))
	})
}

// Text is the report for a terminal, without the problems.
func (r *Report) Text() string {
	var b strings.Builder
	asIs := func(s string) string { return s }
	section := func(heading string, notes []note) {
		b.WriteString(heading + "\n")
		for _, n := range notes {
			indent := "  "
			if n.nested {
				indent = "    "
			}
			b.WriteString(indent + n.line(asIs) + "\n")
			for _, line := range n.diffLines() {
				b.WriteString(indent + "  " + line + "\n")
			}
			if n.url != "" {
				b.WriteString(indent + "  " + diag.OneLine(n.url) + "\n")
			}
		}
		b.WriteString("\n")
	}
	for _, s := range r.sources {
		section(s.heading.line(asIs), s.notes)
	}
	if len(r.attention) > 0 {
		section("To look at:", inReadingOrder(r.attention))
	}
	if len(r.lingering) > 0 {
		section("As before:", inReadingOrder(r.lingering))
	}
	b.WriteString(r.Summary())
	if r.usage.Requests > 0 {
		fmt.Fprintf(&b, "\n%s to GitHub", diag.Plural(r.usage.Requests, "request"))
		if r.usage.Unchanged > 0 {
			fmt.Fprintf(&b, ", %d answered “not modified”", r.usage.Unchanged)
		}
		b.WriteString(".")
	}
	return b.String() + "\n"
}

// longestMarkdown stays under the 65,536 characters of a pull request's body.
const longestMarkdown = 60_000

// Markdown is the report for a pull request. What is foreign stands in code,
// where GitHub sees no mention, no reference and no markup.
func (r *Report) Markdown() string {
	blocks := []string{r.Summary() + "\n"}
	section := func(heading string, notes []note) {
		blocks = append(blocks, "\n"+heading+"\n\n")
		for _, n := range notes {
			blocks = append(blocks, n.markdownItem())
		}
	}
	if len(r.attention) > 0 {
		section("## To look at", inReadingOrder(r.attention))
	}
	if len(r.Problems) > 0 {
		blocks = append(blocks, "\n## Problems\n\n")
		for _, p := range r.Problems.Sorted() {
			blocks = append(blocks, fenced("", "text", strings.Split(p.Error(), "\n")))
		}
	}
	if len(r.sources) > 0 {
		blocks = append(blocks, "\n## What changed\n")
	}
	for _, s := range r.sources {
		section("### "+s.heading.line(codeSpan)+markdownLink(s.heading.url), s.notes)
	}
	if len(r.lingering) > 0 {
		section("## As before", inReadingOrder(r.lingering))
	}
	var b strings.Builder
	for _, block := range blocks {
		if b.Len()+len(block) > longestMarkdown {
			b.WriteString("\nThe rest does not fit here: see the changes under `content/archive`.\n")
			break
		}
		b.WriteString(block)
	}
	// The joiner keeps a name from being a mention even when copied out of code.
	return strings.ReplaceAll(b.String(), "@", "@\u2060")
}

func (n note) markdownItem() string {
	indent := ""
	if n.nested {
		indent = "  "
	}
	item := indent + "- " + n.line(codeSpan) + markdownLink(n.url) + "\n"
	if lines := n.diffLines(); len(lines) > 0 {
		item += fenced(indent+"  ", "diff", lines)
	}
	return item
}

// codeSpan gives up backticks, a long enough run of which ends any span.
func codeSpan(text string) string { return "`" + strings.ReplaceAll(cmp.Or(text, " "), "`", "'") + "`" }

func fenced(indent, language string, lines []string) string {
	body, fence := indent+strings.Join(lines, "\n"+indent), "```"
	for strings.Contains(body, fence) {
		fence += fence
	}
	return indent + fence + language + "\n" + body + "\n" + indent + fence + "\n"
}

var linkEscapes = strings.NewReplacer("(", "%28", ")", "%29", "@", "%40", "<", "%3C", ">", "%3E", " ", "%20", "`", "%60", `\`, "%5C")

// markdownLink goes through GitHub's redirector: a plain link in a pull request
// would post a cross-reference into the very thread that the site only reads.
func markdownLink(address string) string {
	u, err := url.Parse(address)
	if err != nil || (u.Scheme != "https" && u.Scheme != "http") {
		return ""
	}
	if u.Host == "github.com" {
		u.Host = "redirect.github.com"
	}
	return " ([link](" + linkEscapes.Replace(diag.OneLine(u.String())) + "))"
}
