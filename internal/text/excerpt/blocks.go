package excerpt

import (
	"html/template"
	"strings"

	"letopis/internal/text/document"
)

// A Block is the part of an excerpt that lies in one block of its comment.
type Block struct {
	Kind document.Kind
	// Quoted is set on words that the comment's author merely quotes.
	Quoted bool
	// Number is an Item's place in an ordered list, or zero.
	Number int
	Runs   []Run
}

// A Run is inline HTML, with the spaces that part it from its neighbours. In
// Code and Suggestion blocks its lines are meant for a <pre>.
type Run struct {
	HTML template.HTML
	// Cut is set when HTML is what a cut hides.
	Cut bool
}

// Blocks returns the excerpt for display. Each of marks is matched like a quotation
// and put in <mark> wherever it occurs. Those that occur nowhere are returned too.
func (e *Excerpt) Blocks(marks ...string) (blocks []Block, unmatched []string) {
	d := e.doc
	marked, unmatched := d.findMarks(marks, e.pieces)

	current := -1
	add := func(run Run) {
		runs := &blocks[len(blocks)-1].Runs
		if n := len(*runs); n > 0 && !run.Cut && !(*runs)[n-1].Cut {
			(*runs)[n-1].HTML += run.HTML
		} else {
			*runs = append(*runs, run)
		}
	}
	for i, p := range e.pieces {
		if i > 0 {
			add(Run{HTML: " "})
			add(Run{HTML: d.CutHTML(e.cut(i), d.Blocks[current].Quoted), Cut: true})
		}
		for j := d.BlockAt(p.Start); j < len(d.Blocks) && d.Blocks[j].Start < p.End; j++ {
			b := d.Blocks[j]
			if j == current {
				add(Run{HTML: " "})
			} else {
				blocks, current = append(blocks, Block{Kind: b.Kind, Quoted: b.Quoted, Number: b.Number}), j
			}
			add(Run{HTML: d.InlineHTML(d.indented(b.Within(p), b), marked, b.Kind)})
		}
	}
	first := &blocks[0].Runs[0]
	first.HTML = template.HTML(e.lead) + first.HTML
	add(Run{HTML: template.HTML(e.trail)})
	return blocks, unmatched
}

// indented widens a stretch of code to the indentation of its first line.
func (d *index) indented(s document.Range, b document.Block) document.Range {
	before := strings.TrimRight(d.Text[b.Start:s.Start], " \t")
	if b.Kind.Preformatted() && (before == "" || strings.HasSuffix(before, "\n")) {
		s.Start = b.Start + len(before)
	}
	return s
}
