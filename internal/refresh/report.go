package refresh

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"letopis/fetch"
	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/source"
)

// A Report says what a fetch changed, and what the writer should look at.
type Report struct {
	// Problems are what went wrong, in the pages or with their sources.
	Problems diag.List

	sources []sourceNews
	// attention is what this fetch gave the writer to look at. lingering is what
	// needed a look before this fetch too.
	attention, lingering []note
	// dropped lists the pins that --repin took out of the lock.
	dropped []note
	// pinned holds the keys whose pins this fetch made or moved.
	pinned map[archive.Key]bool
	// edited holds the addresses of the comments that this fetch found edited.
	edited []string
	usage  fetch.Usage

	checked, failed, untried, frozen int
}

const droppedHeading = "Pins dropped, since no page uses them"

func (r *Report) countPins(keys []archive.Key) {
	if r.pinned == nil {
		r.pinned = map[archive.Key]bool{}
	}
	for _, key := range keys {
		r.pinned[key] = true
	}
}

// pinnedCards gives "3 quotes and 1 revision", or "" if nothing was pinned.
func (r *Report) pinnedCards() string {
	counts := map[source.Kind]int{}
	for key := range r.pinned {
		counts[key.Source.Kind]++
	}
	var parts []string
	if n := len(r.pinned) - counts[source.KindHome]; n > 0 {
		parts = append(parts, diag.Plural(n, "quote"))
	}
	if n := counts[source.KindHome]; n > 0 {
		parts = append(parts, diag.Plural(n, "revision"))
	}
	return strings.Join(parts, " and ")
}

// sourceNews is what changed in one source.
type sourceNews struct {
	heading note
	notes   []note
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
	if cards := r.pinnedCards(); cards != "" {
		text += " Pinned " + cards + "."
	}
	if len(r.dropped) > 0 {
		text += " Dropped " + diag.Plural(len(r.dropped), "pin") + "."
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
	if len(r.dropped) > 0 {
		section(droppedHeading+":", r.dropped)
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
