package refresh

import (
	"cmp"
	"io"
	"net/url"
	"regexp"
	"strings"

	"letopis/internal/diag"
	"letopis/internal/history/source"
)

// longestMarkdown stays under the 65,536 characters of a pull request's body.
const longestMarkdown = 60_000

// reportStart matches the first line of every report, which is its Summary.
var reportStart = regexp.MustCompile(`^(Checked [0-9]+ sources?: |No source was fetched\.)`)

// IsReport reports whether a text begins as the reports that Markdown writes do.
func IsReport(text io.RuneReader) bool { return reportStart.MatchReader(text) }

// Markdown is the report for a pull request. Other people's words are set as
// code, where GitHub sees no mention, no reference and no markup.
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
	if len(r.dropped) > 0 {
		section("## "+droppedHeading, r.dropped)
	}
	var b strings.Builder
	for _, block := range blocks {
		if b.Len()+len(block) > longestMarkdown {
			b.WriteString("\nThe rest does not fit here: see the changes under `content/archive`.\n")
			break
		}
		b.WriteString(block)
	}
	// An invisible word joiner after each @ keeps a name from notifying its owner,
	// even when someone copies it out of the code.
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

// codeSpan turns backticks into apostrophes, since a backtick could end the span.
func codeSpan(text string) string {
	return "`" + strings.ReplaceAll(cmp.Or(text, " "), "`", "'") + "`"
}

func fenced(indent, language string, lines []string) string {
	body, fence := indent+strings.Join(lines, "\n"+indent), "```"
	for strings.Contains(body, fence) {
		fence += fence
	}
	return indent + fence + language + "\n" + body + "\n" + indent + fence + "\n"
}

var linkEscapes = strings.NewReplacer(
	"(", "%28", ")", "%29", "@", "%40", "<", "%3C", ">", "%3E", " ", "%20", "`", "%60", `\`, "%5C",
)

// markdownLink goes through GitHub's redirector: a plain link in a pull request
// would post a cross-reference into the very thread that the site only reads. Another
// server has no redirector, so there a thread's address is set as code.
func markdownLink(address string) string {
	u, err := url.Parse(address)
	if err != nil || (u.Scheme != "https" && u.Scheme != "http") {
		return ""
	}
	if source.ServerOf(address) == source.DefaultServer {
		u.Host = "redirect.github.com"
	} else if _, err := source.ParseThread(address); err == nil {
		return " (" + codeSpan(diag.OneLine(address)) + ")"
	}
	return " ([link](" + linkEscapes.Replace(diag.OneLine(u.String())) + "))"
}
